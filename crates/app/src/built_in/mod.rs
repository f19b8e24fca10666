//! The built-in rulesets.

mod editions;

use std::sync::{Arc, LazyLock};

use panoply_classic::{
    content::{catalogue, classes},
    ruleset,
};
use panoply_input::{Json, ReadError, shipped::shipped};
use panoply_rules::Ruleset;

pub use editions::{built_in_path, present_edition};

pub const CLASSIC_ID: &str = "classic";

static CLASSIC: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    let classes = classes()
        .iter()
        .map(|class| ruleset::written_class(class))
        .collect();
    let items = catalogue().iter().map(ruleset::written_item).collect();
    Arc::new(shipped("classic.json", classic_with(classes, items)))
});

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

/// Classic's formulas, with these entries.
pub fn classic_with(classes: Vec<Json>, items: Vec<Json>) -> Result<Ruleset, ReadError> {
    let mut file = Json::parse_strict(ruleset::FILE)?;
    if let Json::Object(members) = &mut file {
        members.push(("classes".to_owned(), Json::List(classes)));
        members.push(("items".to_owned(), Json::List(items)));
    }
    Ruleset::read(&file)
}

/// Classic's formulas, with the built-in classes and items.
pub fn classic_ruleset() -> Arc<Ruleset> {
    CLASSIC.clone()
}

/// A ruleset that comes with Panoply: `"classic"`, `"duskmarch"` or `"srd5"`.
///
/// It brings their files into whatever calls it, so the page fetches them instead.
pub fn built_in_ruleset(id: &str) -> Option<Arc<Ruleset>> {
    let at = GAMES.iter().position(|(each, _)| *each == id)?;
    Some(Arc::clone([&CLASSIC, &DUSKMARCH, &SRD5][at]))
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
