//! What the property tests of every crate share.

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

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
