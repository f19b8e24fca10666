//! Two parties against one encounter, on the same seeds.

use super::Length;
use crate::simulator::{Estimate, Experiment, Job, StudySetup, Totals, estimate::Z_95};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComparisonVerdict {
    A,
    B,
    TooClose,
}

#[derive(Clone)]
pub struct Comparison {
    pub a: StudySetup,
    pub b: StudySetup,
    /// B is the rival.
    pub totals: Totals,
    length: Length,
}

impl Comparison {
    /// The seed and the tactic are A's.
    pub fn new(a: StudySetup, b: StudySetup, length: Length) -> Self {
        Self {
            a,
            b,
            totals: Totals::default(),
            length,
        }
    }

    /// A's win rate less B's.
    pub fn lead(&self) -> Estimate {
        self.totals.lead(Z_95)
    }

    pub fn verdict(&self) -> ComparisonVerdict {
        match self.lead() {
            lead if lead.low > 0.0 => ComparisonVerdict::A,
            lead if lead.high < 0.0 => ComparisonVerdict::B,
            _ => ComparisonVerdict::TooClose,
        }
    }
}

impl Experiment for Comparison {
    fn next_round(&mut self) -> Vec<Job> {
        let runs = self.length.next(self.totals.tally.runs, self.lead());
        Vec::from_iter(runs.map(|runs| self.a.job_against(&self.b, runs)))
    }

    fn take(&mut self, _: usize, totals: &Totals) {
        self.totals.merge(totals);
    }

    fn planned_runs(&self) -> u32 {
        self.length.planned(self.totals.tally.runs, self.lead())
    }
}
