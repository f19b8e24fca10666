//! Where Classic differs from other games: its builds and its users' items have files of their own.
//!
//! In memory a Classic build is a plan like any other. It is a [`Hero`] in its file, its link and its
//! save, and for the games. A hero holds its gear in full, so Classic needs no past editions.

use std::sync::Arc;

use panoply_classic::{Hero, Item, entries};
use panoply_rules::{Gear, PlanEntry};

use super::{Edition, Kind, MOST_COPIES, OwnGear, ReceivedBuild, Record, RulesetBuild};
use crate::built_in::{CLASSIC_ID, classic_ruleset};

impl RulesetBuild {
    pub fn is_classic(&self) -> bool {
        *self.edition.id == *CLASSIC_ID
    }

    /// `None` for a build of another game.
    pub fn hero(&self) -> Option<Hero> {
        self.is_classic()
            .then(|| entries::hero_of(&self.name, &self.plan))
    }
}

impl From<&Hero> for RulesetBuild {
    fn from(hero: &Hero) -> Self {
        let edition = Edition::of(classic_ruleset());
        Self::new(hero.name.clone(), edition, entries::plan_of(hero))
    }
}

impl From<Hero> for Record {
    fn from(hero: Hero) -> Self {
        RulesetBuild::from(&hero).into()
    }
}

impl From<Hero> for ReceivedBuild {
    fn from(hero: Hero) -> Self {
        let build = RulesetBuild::from(&hero);
        Self {
            made_with: build.edition.clone(),
            build: Arc::new(build),
            ruleset: classic_ruleset().clone(),
            caveats: Vec::new(),
        }
    }
}

/// How many a player can have of a piece. The file of a workshop's item has no room for a count.
pub fn most_copies(game: &str, gear: &Gear) -> usize {
    if game == CLASSIC_ID && gear.item.written.is_some() {
        1
    } else {
        MOST_COPIES
    }
}

impl From<&Item> for OwnGear {
    fn from(item: &Item) -> Self {
        Self::new(CLASSIC_ID.into(), Arc::new(entries::written_item(item)))
    }
}

impl From<OwnGear> for Record {
    fn from(gear: OwnGear) -> Self {
        let is_of_workshop = *gear.game == *CLASSIC_ID && gear.listed_id().is_none();
        let written = is_of_workshop.then(|| gear.item.clone());
        match written.and_then(|json| entries::item_of(&PlanEntry::Own(json))) {
            Some(item) => Self::Item(item),
            None => Self::Gear(Arc::new(gear)),
        }
    }
}

impl Kind {
    /// The kind of save that holds a game's builds.
    pub fn of_builds(game: &str) -> Self {
        if game == CLASSIC_ID {
            Self::Build
        } else {
            Self::Plan
        }
    }
}
