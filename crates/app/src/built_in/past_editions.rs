//! The released editions of built-in games that have since been revised.
//!
//! A save or a link of a built-in game names its file by fingerprint and carries none of it, so every
//! released file stays here unchanged.

use std::sync::{Arc, OnceLock};

use panoply_rules::Ruleset;

use crate::built_in::read_shipped;

struct PastEdition {
    fingerprint: &'static str,
    file: &'static str,
    /// It is read only when something names it.
    ruleset: OnceLock<Arc<Ruleset>>,
}

static PAST_EDITIONS: [PastEdition; 2] = [
    PastEdition {
        fingerprint: "512b1c8cbc68e6e74aac200a77cc5a3e",
        file: include_str!("../../../../static/rulesets/past/duskmarch-1.json"),
        ruleset: OnceLock::new(),
    },
    PastEdition {
        fingerprint: "39625e5a68ecc9c352f4fc289459a4b2",
        file: include_str!("../../../../static/rulesets/past/srd5-1.json"),
        ruleset: OnceLock::new(),
    },
];

pub fn past_edition(fingerprint: &str) -> Option<Arc<Ruleset>> {
    let edition = PAST_EDITIONS
        .iter()
        .find(|edition| edition.fingerprint == fingerprint)?;
    Some(
        edition
            .ruleset
            .get_or_init(|| read_shipped(fingerprint, edition.file))
            .clone(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_past_edition_still_has_its_fingerprint() {
        for PastEdition { fingerprint, .. } in &PAST_EDITIONS {
            assert_eq!(
                &**past_edition(fingerprint).unwrap().fingerprint(),
                *fingerprint
            );
        }
    }
}
