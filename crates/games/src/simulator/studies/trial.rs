//! Other outfits against the present ones, and whether they are worth putting on.

use std::sync::Arc;

use panoply_classic::{Hero, planner::total_dps};

use super::Effort;
use crate::simulator::{Estimate, Experiment, Job, StudySetup, Totals, estimate::Z_95};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// They are what the party wears.
    Same,
    /// The whole interval of the gain is above zero.
    Better,
    /// They have more DPS, and won every fight that the present gear did.
    OnlyMoreDps,
    /// The difference could be luck.
    Unproven,
    Worse,
}

impl Ruling {
    pub fn is_gain(self) -> bool {
        matches!(self, Self::Better | Self::OnlyMoreDps)
    }
}

/// It plays the first runs, as the odds do, so those then show the very rate that it promised.
/// The outfits must have been chosen without these runs.
#[derive(Clone)]
pub struct Trial {
    pub present: StudySetup,
    pub proposed: StudySetup,
    /// The present party is the rival.
    pub totals: Totals,
    runs: u32,
}

impl Trial {
    /// A fight that cannot be won is not played.
    pub fn new(present: StudySetup, party: Vec<Arc<Hero>>, effort: Effort) -> Self {
        let runs = if present.fight.encounter.can_be_won() {
            effort.confirming_runs
        } else {
            0
        };
        Self {
            proposed: present.with_party(party),
            present,
            totals: Totals::default(),
            runs,
        }
    }

    pub fn gain(&self) -> Estimate {
        self.totals.lead(Z_95)
    }

    /// `None` until every run is in.
    pub fn ruling(&self) -> Option<Ruling> {
        let before = &self.present.fight.party;
        let after = &self.proposed.fight.party;
        let has_more_dps = total_dps(after) > total_dps(before);
        (self.totals.tally.runs == self.runs).then(|| match self.gain() {
            _ if before == after => Ruling::Same,
            gain if gain.low > 0.0 => Ruling::Better,
            gain if gain.high < 0.0 => Ruling::Worse,
            _ if has_more_dps && self.totals.lost() == 0 => Ruling::OnlyMoreDps,
            _ => Ruling::Unproven,
        })
    }
}

impl Experiment for Trial {
    fn next_round(&mut self) -> Vec<Job> {
        let is_due = self.totals.tally.runs < self.runs;
        Vec::from_iter(is_due.then(|| self.proposed.job_against(&self.present, 0..self.runs)))
    }

    fn take(&mut self, _: usize, totals: &Totals) {
        self.totals.merge(totals);
    }

    fn planned_runs(&self) -> u32 {
        self.runs
    }
}
