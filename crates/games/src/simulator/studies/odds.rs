//! How often one party wins one encounter, and how.

use super::Length;
use crate::{
    battle::Replay,
    simulator::{Example, Experiment, Job, StudySetup, Totals},
};

#[derive(Clone)]
pub struct Odds {
    pub setup: StudySetup,
    pub totals: Totals,
    length: Length,
}

impl Odds {
    pub fn new(setup: StudySetup, length: Length) -> Self {
        Self {
            setup,
            totals: Totals::default(),
            length,
        }
    }

    pub fn replay(&self, example: Example) -> Option<Replay> {
        self.setup.replay(self.totals.detail.as_ref()?.run(example))
    }
}

impl Experiment for Odds {
    fn next_round(&mut self) -> Vec<Job> {
        let runs = self
            .length
            .next(self.totals.tally.runs, self.totals.tally.win_rate());
        Vec::from_iter(runs.map(|runs| Job {
            is_detailed: true,
            ..self.setup.job(runs)
        }))
    }

    fn take(&mut self, _: usize, totals: &Totals) {
        self.totals.merge(totals);
    }

    fn planned_runs(&self) -> u32 {
        self.length
            .planned(self.totals.tally.runs, self.totals.tally.win_rate())
    }
}
