//! What the tests of every crate share.

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

use crate::ReadError;

/// The same cases on every run, so that a failure is never a matter of luck.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Checks that a refusal tells its reader something: whole sentences, short enough to read, and for
/// a file of the right kind at least one problem.
#[track_caller]
pub fn assert_explains(error: &ReadError) {
    let messages = match error {
        ReadError::Invalid(problems) => problems
            .iter()
            .map(|problem| problem.message.clone())
            .collect(),
        other => vec![other.to_string()],
    };
    assert!(!messages.is_empty(), "no problem is named");
    for message in messages {
        assert!(message.ends_with(['.', '?']), "not a sentence: {message}");
        assert!(message.split(' ').count() >= 3, "too terse: {message}");
        assert!(message.chars().count() <= 600, "too long: {message}");
    }
}

/// Checks that the file at `path` holds this schema. With `UPDATE_SCHEMA` set, it is written first.
#[track_caller]
pub fn assert_schema_is_committed(path: &str, schema: &impl serde::Serialize) {
    let generated = serde_json::to_string_pretty(schema).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(
        committed == generated,
        "Run: UPDATE_SCHEMA=1 cargo test schema"
    );
}
