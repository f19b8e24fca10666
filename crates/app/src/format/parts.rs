//! The class and the items that a build holds in full, and the records that keep the same.

use std::sync::Arc;

use panoply_classic::{entries, ruleset::CLASSIC};
use panoply_input::Json;
use panoply_rules::{Gear, PlanEntry, Ruleset, Source};

use super::{OwnGear, Record, RulesetBuild};

impl RulesetBuild {
    /// Each as a record of its own.
    pub fn own_parts(&self) -> Vec<Record> {
        let items = self.plan.own_items().map(|item| self.own_item(item));
        self.own_class().into_iter().chain(items).collect()
    }

    /// Only Classic's workshop keeps classes.
    pub fn own_class(&self) -> Option<Record> {
        let class = self.plan.class.as_ref().filter(|_| self.is_classic())?;
        let is_own = matches!(class, PlanEntry::Own(_));
        is_own.then(|| entries::class_of(class).map(Record::Class))?
    }

    pub fn own_item(&self, item: &Arc<Json>) -> Record {
        OwnGear::new(self.edition.id.clone(), item.clone()).into()
    }
}

impl Record {
    /// Without what only says how many there are, so that it equals a build's part.
    pub fn as_part(&self) -> Self {
        match self {
            Self::Gear(gear) => OwnGear::new(gear.game.clone(), gear.item.clone()).into(),
            other => other.clone(),
        }
    }

    /// An own item or class, for a build of this ruleset.
    pub fn source(&self, ruleset: &Ruleset) -> Option<Arc<Source>> {
        match self {
            Self::Class(class) => Some(CLASSIC.class_source(class)),
            _ => Some(self.gear(ruleset)?.item),
        }
    }

    pub fn gear(&self, ruleset: &Ruleset) -> Option<Gear> {
        match self {
            Self::Item(item) => Some(Gear::from(&CLASSIC.item_source(item))),
            Self::Gear(gear) => gear.resolve(ruleset),
            _ => None,
        }
    }
}
