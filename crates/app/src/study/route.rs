//! The best gear at each level.

use panoply_optimizer::{Hindrance, Optimized, Outfit};
use panoply_rules::{Calculation, Loadout};

use super::{AdvisedBuild, CheckedSearch, SearchTask, Study, spread_levels};

/// A game with more levels is looked at in so many places, and at the build's own.
const MOST_STOPS: u16 = 100;

impl Study {
    pub fn route_jobs(&self, checked_search: &CheckedSearch) -> Vec<SearchTask> {
        let mut levels = spread_levels(self.ruleset.levels.unwrap_or(1), MOST_STOPS);
        if let Err(place) = levels.binary_search(&self.level()) {
            levels.insert(place, self.level());
        }
        let job = |level| {
            let mut loadout = self.fitted(Loadout {
                level,
                ..self.loadout.clone()
            });
            let (_, mut query) = checked_search.job_for(self, &loadout);
            query
                .subject_to
                .clone_from(&checked_search.query.subject_to);
            // A slot that is empty only because its gear is out of reach is not one to leave empty.
            for (at, slot) in self.ruleset.slots.iter().enumerate() {
                if query.locked.iter().all(|id| **id != *slot.id) {
                    loadout.worn[at].clone_from(&self.loadout.worn[at]);
                }
            }
            (self.ruleset.plan_of(&loadout), query)
        };
        levels.into_iter().map(job).collect()
    }

    /// An outcome for each level that has a legal outfit: the best within the limits, or else the
    /// nearest to them. Its differences are from the one before.
    /// Where the goal does not care, it wears the build's own gear, or else that of the one before.
    pub fn route(
        &self,
        checked_search: &CheckedSearch,
        answers: &[Optimized],
    ) -> Vec<AdvisedBuild> {
        let mut stops: Vec<AdvisedBuild> = Vec::new();
        for best in answers.iter().filter_map(best_or_nearest) {
            let found = self.ruleset.resolve(&best.plan).0;
            let bare = Loadout {
                worn: vec![None; found.worn.len()],
                ..found.clone()
            };
            let last = stops.last().map(|stop| &stop.loadout);
            let mut loadout =
                self.wearing_more_of(&self.loadout, found, checked_search, usize::MAX);
            if let Some(last) = last {
                let mut like = last.clone();
                // What the stop before has no use for is no reason to go without.
                for (slot, gear) in like.worn.iter_mut().enumerate() {
                    if gear.is_none() || loadout.worn[slot] == self.loadout.worn[slot] {
                        gear.clone_from(&loadout.worn[slot]);
                    }
                }
                let taken_off = self.taken_off(&loadout);
                loadout = self.wearing_more_of(&like, loadout, checked_search, taken_off);
            }
            stops.push(self.outcome(checked_search, loadout, last.unwrap_or(&bare)));
        }
        stops
    }

    /// With the gear of `model` where that costs nothing, and takes off at most so many pieces.
    fn wearing_more_of(
        &self,
        model: &Loadout,
        found: Loadout,
        checked_search: &CheckedSearch,
        most_off: usize,
    ) -> Loadout {
        let like = Loadout {
            worn: model.worn.clone(),
            ..found.clone()
        };
        let is_allowed = |loadout: &Loadout, sheet: &Calculation| {
            checked_search.allows(self, sheet) && self.taken_off(loadout) <= most_off
        };
        self.nearest_to(&like, found, checked_search, &is_allowed)
    }
}

/// One that breaks a check of the game is no build to follow.
fn best_or_nearest(answer: &Optimized) -> Option<&Outfit> {
    let obstacle = answer.obstacle.as_ref().filter(|obstacle| {
        let mut hindrances = obstacle.each().iter().map(|each| each.hindrance);
        hindrances.all(|hindrance| matches!(hindrance, Hindrance::Constraint(_)))
    });
    answer
        .results
        .first()
        .or_else(|| obstacle?.nearest.as_ref())
}
