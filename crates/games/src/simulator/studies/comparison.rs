//! Two parties against one encounter, on the same seeds.

use super::Length;
use crate::simulator::{Estimate, Job, Setup, Study, Totals, estimate::Z_95};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    A,
    B,
    TooClose,
}

#[derive(Clone)]
pub struct Comparison {
    pub a: Setup,
    pub b: Setup,
    /// B is the rival.
    pub totals: Totals,
    length: Length,
}

impl Comparison {
    /// The seed and the tactic are A's.
    pub fn new(a: Setup, b: Setup, length: Length) -> Self {
        Self { a, b, totals: Totals::default(), length }
    }

    /// A's win rate less B's.
    pub fn lead(&self) -> Estimate {
        self.totals.lead(Z_95)
    }

    pub fn verdict(&self) -> Verdict {
        match self.lead() {
            lead if lead.low > 0.0 => Verdict::A,
            lead if lead.high < 0.0 => Verdict::B,
            _ => Verdict::TooClose,
        }
    }
}

impl Study for Comparison {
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
