//! The built-in rulesets.

mod editions;

use std::sync::{Arc, LazyLock};

use panoply_classic::ruleset::CLASSIC;
use panoply_input::{Json, shipped::shipped};
use panoply_rules::Ruleset;

pub use editions::{built_in_path, present_edition};

pub const CLASSIC_ID: &str = "classic";

static DUSKMARCH: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    read_shipped(
        "duskmarch.json",
        include_str!("../../../../static/rulesets/duskmarch.json"),
    )
});

static SRD5: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    read_shipped(
        "srd5.json",
        include_str!("../../../../static/rulesets/srd5.json"),
    )
});

/// The id and name of each, which are known without reading it.
pub const GAMES: [(&str, &str); 3] = [
    (CLASSIC_ID, "Classic"),
    ("duskmarch", "Duskmarch"),
    ("srd5", "Fifth edition"),
];

fn read_shipped(name: &str, text: &str) -> Arc<Ruleset> {
    Arc::new(shipped(
        name,
        Json::parse_strict(text).and_then(|file| Ruleset::read(&file)),
    ))
}

/// It comes with the page, so that a first visit waits for no file.
pub fn classic_ruleset() -> &'static Arc<Ruleset> {
    &CLASSIC.ruleset
}

/// A ruleset that comes with Panoply: `"classic"`, `"duskmarch"` or `"srd5"`.
///
/// It brings their files into whatever calls it, so the page fetches them instead.
pub fn built_in_ruleset(id: &str) -> Option<Arc<Ruleset>> {
    match id {
        CLASSIC_ID => Some(classic_ruleset().clone()),
        "duskmarch" => Some(DUSKMARCH.clone()),
        "srd5" => Some(SRD5.clone()),
        _ => None,
    }
}

/// What the page would fetch, past editions included.
#[cfg(feature = "testing")]
pub fn all_built_in_files() -> &'static [Arc<Ruleset>] {
    static FILES: LazyLock<Vec<Arc<Ruleset>>> = LazyLock::new(|| {
        let read = |listing: &editions::Listing| {
            let path = format!(
                "{}/../../static/{}",
                env!("CARGO_MANIFEST_DIR"),
                listing.path
            );
            read_shipped(listing.path, &std::fs::read_to_string(path).unwrap())
        };
        editions::EDITIONS.iter().map(read).collect()
    });
    &FILES
}
