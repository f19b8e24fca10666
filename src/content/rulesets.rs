//! The built-in rulesets.

use std::sync::{Arc, LazyLock};

use super::{catalogue, classes, shipped};
use crate::{
    hero::classic,
    reader::{Json, ReadError},
    ruleset::Ruleset,
};

pub const CLASSIC_ID: &str = "classic";

static CLASSIC: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    let classes = classes().iter().map(|class| classic::written_class(class)).collect();
    let items = catalogue().iter().map(classic::written_item).collect();
    Arc::new(shipped("classic.json", classic_with(classes, items)))
});

static DUSKMARCH: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    read_shipped("duskmarch.json", include_str!("../../static/rulesets/duskmarch.json"))
});

static SRD5: LazyLock<Arc<Ruleset>> =
    LazyLock::new(|| read_shipped("srd5.json", include_str!("../../static/rulesets/srd5.json")));

/// The id and name of each, which are known without reading it.
pub const GAMES: [(&str, &str); 3] =
    [(CLASSIC_ID, "Classic"), ("duskmarch", "Duskmarch"), ("srd5", "Fifth edition")];

pub(super) fn read_shipped(name: &str, text: &str) -> Arc<Ruleset> {
    Arc::new(shipped(name, Json::parse_strict(text).and_then(|file| Ruleset::read(&file))))
}

/// Classic's formulas, with these entries.
pub fn classic_with(classes: Vec<Json>, items: Vec<Json>) -> Result<Ruleset, ReadError> {
    let mut file = Json::parse_strict(classic::FILE)?;
    if let Json::Object(members) = &mut file {
        members.push(("classes".to_owned(), Json::List(classes)));
        members.push(("items".to_owned(), Json::List(items)));
    }
    Ruleset::read(&file)
}

impl Ruleset {
    /// A ruleset that comes with Panoply: `"classic"`, `"duskmarch"` or `"srd5"`.
    pub fn built_in(id: &str) -> Option<Arc<Self>> {
        let at = GAMES.iter().position(|(each, _)| *each == id)?;
        Some(Arc::clone([&CLASSIC, &DUSKMARCH, &SRD5][at]))
    }
}
