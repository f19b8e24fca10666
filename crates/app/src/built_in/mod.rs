//! The built-in rulesets.

mod past_editions;

pub use past_editions::past_edition;
use std::sync::{Arc, LazyLock};

use panoply_classic::{
    content::{catalogue, classes},
    ruleset,
};
use panoply_input::{Json, ReadError, shipped::shipped};
use panoply_rules::Ruleset;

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

/// A ruleset that comes with Panoply: `"classic"`, `"duskmarch"` or `"srd5"`.
pub fn built_in_ruleset(id: &str) -> Option<Arc<Ruleset>> {
    let at = GAMES.iter().position(|(each, _)| *each == id)?;
    Some(Arc::clone([&CLASSIC, &DUSKMARCH, &SRD5][at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A link names a built-in ruleset by its fingerprint and carries none of it. Before changing a
    /// fingerprint that has been released, add its file to `past_editions`.
    #[test]
    fn built_in_rulesets_keep_their_fingerprints() {
        // Classic's builds hold their own items, and name no edition.
        let games = GAMES[1..]
            .iter()
            .map(|(id, _)| built_in_ruleset(id).unwrap());

        let found =
            Vec::from_iter(games.map(|game| format!("{} {}", game.id(), game.fingerprint())));

        assert_eq!(
            found,
            [
                "duskmarch 34d10e0ea1f1625fbe879bc0f7c6cc6c",
                "srd5 bf756b1124a43b6fa00078e7120e9549"
            ]
        );
    }
}
