//! The best gear at each level.

use super::{Asking, Job, Outcome, Study, spread_levels};
use crate::{
    optimizer::Optimized,
    ruleset::{Calculation, Loadout},
};

/// A game with more levels is looked at in so many places.
const MOST_STOPS: u16 = 100;

impl Study {
    pub fn route_jobs(&self, asking: &Asking) -> Vec<Job> {
        let levels = spread_levels(self.ruleset.levels.unwrap_or(1), MOST_STOPS).into_iter();
        let at = |level| self.fitted(Loadout { level, ..self.loadout.clone() });
        levels.map(|level| asking.job_for(self, &at(level))).collect()
    }

    /// An outcome for each level that has a legal outfit. Its differences are from the one before.
    pub fn route(&self, asking: &Asking, answers: &[Optimized]) -> Vec<Outcome> {
        let is_legal =
            |it: &Calculation| it.inactive.is_empty() && self.ruleset.broken(it).is_empty();
        let mut stops: Vec<Outcome> = Vec::new();
        for answer in answers {
            let Some(best) = answer.results.first() else { continue };
            let found = self.ruleset.resolve(&best.plan).0;
            let bare = Loadout { worn: vec![None; found.worn.len()], ..found.clone() };
            let last = stops.last().map_or(&bare, |stop| &stop.loadout);
            // Only what is searched may be taken from the stop before.
            let mut like = Loadout { worn: last.worn.clone(), ..found.clone() };
            for (at, slot) in self.ruleset.slots.iter().enumerate() {
                if asking.query.locked.iter().any(|id| **id == *slot.id) {
                    like.worn[at] = found.worn[at].clone();
                }
            }
            let loadout = self.nearest_to(&like, found, asking, &is_legal);
            stops.push(self.outcome(asking, loadout, last));
        }
        stops
    }
}
