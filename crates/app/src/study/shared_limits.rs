//! What Classic's best gear has been told to keep and to leave out, which holds for searches too.

use panoply_classic::{Hero, Item, content, planner::Constraints};
use panoply_input::words::Keyword;

use crate::format::search::Search;

/// By the ids that a search names them by.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedLimits {
    locked: Vec<String>,
    excluded: Vec<String>,
}

impl SharedLimits {
    /// As for the best gear, a locked item stays though it is excluded, and a worn one though it is
    /// built in.
    pub fn new(hero: &Hero, constraints: &Constraints, is_own_only: bool) -> Self {
        let is_kept = |item: &Item| hero.wears(item) && constraints.locked[item.slot()];
        let excluded = constraints.excluded.iter().filter(|item| !is_kept(item));
        let catalogue = content::catalogue().iter();
        let built_in = catalogue.filter(|item| is_own_only && !hero.wears(item));
        let slots = constraints.locked.iter();
        let locked = slots.filter(|(_, is_locked)| **is_locked);
        let left_out = excluded.chain(built_in);
        Self {
            locked: locked.map(|(slot, _)| slot.id().to_owned()).collect(),
            excluded: left_out.map(|item| item.name().to_owned()).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.locked.is_empty() && self.excluded.is_empty()
    }

    /// The search with these, beside its own.
    pub fn added_to(&self, search: &Search) -> Search {
        let both = |own: &[String], shared: &[String]| {
            own.iter()
                .filter(|id| !shared.contains(id))
                .chain(shared)
                .cloned()
                .collect()
        };
        Search {
            locked: both(&search.locked, &self.locked),
            excluded: both(&search.excluded, &self.excluded),
            ..search.clone()
        }
    }
}
