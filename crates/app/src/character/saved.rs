//! Between a character and the record that the library keeps of it.

use std::sync::Arc;

use panoply_rules::{Formula, Loadout, Ruleset, Source};

use super::{ClassView, ItemView, Layer};
use crate::format::{Record, RulesetBuild};

/// A build as it is saved. No rule is here: those are the ruleset's.
///
/// The methods with a default are for a game that has art and words of its own, which a ruleset's
/// file cannot hold. Where they give nothing, the character makes them from the ruleset.
pub trait SavedBuild {
    fn record(&self) -> Record;
    fn loadout(&self) -> Loadout;
    fn with(&self, loadout: &Loadout) -> Record;
    fn to_json(&self) -> String;
    fn share_code(&self) -> String;

    fn text(&self) -> Option<String> {
        None
    }

    fn gear_lines(&self) -> Option<Vec<(String, String)>> {
        None
    }

    fn figure(&self) -> Option<Vec<Layer>> {
        None
    }

    fn item_view(&self, _item: &Source) -> Option<ItemView> {
        None
    }

    /// The reasons, for an item that the ruleset finds inactive.
    fn why_unusable(&self, _item: &Source) -> Option<String> {
        None
    }

    fn class(&self) -> Option<ClassView> {
        None
    }

    /// The first `most` of those on offer, and how many there are.
    fn classes(&self, _most: usize) -> Option<(Vec<ClassView>, usize)> {
        None
    }

    /// The id of the stat that the class lives by.
    fn main_stat(&self) -> Option<&'static str> {
        None
    }

    /// The id of a stat that a comparison shows, though the sheet does not.
    fn compared_stat(&self) -> Option<&'static str> {
        None
    }

    /// What explains the stat with this id better than its own formula.
    fn plain_formula(&self, _stat: &str) -> Option<&'static Formula> {
        None
    }
}

pub struct SavedPlan {
    pub build: Arc<RulesetBuild>,
    pub ruleset: Arc<Ruleset>,
}

impl SavedBuild for SavedPlan {
    fn record(&self) -> Record {
        Record::Plan(self.build.clone())
    }

    fn loadout(&self) -> Loadout {
        self.ruleset.resolve(&self.build.plan).0
    }

    fn with(&self, loadout: &Loadout) -> Record {
        RulesetBuild {
            plan: self.ruleset.plan_of(loadout),
            ..RulesetBuild::clone(&self.build)
        }
        .into()
    }

    fn to_json(&self) -> String {
        self.build.to_json(&self.ruleset)
    }

    fn share_code(&self) -> String {
        self.build.share_code(&self.ruleset)
    }
}
