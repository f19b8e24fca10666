//! When a study has had enough runs.

use std::ops::Range;

use crate::simulator::{Estimate, MAX_RUNS};

/// The first look, and the least step from one look to the next.
const STEP: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Runs(u32),
    /// Until the interval reaches no further than this to either side.
    Precision(f64),
}

impl Length {
    /// The next round, once exactly the first `done` runs have given `estimate`.
    pub(super) fn next(self, done: u32, estimate: Estimate) -> Option<Range<u32>> {
        let end = match self {
            Self::Runs(_) => self.planned(done, estimate),
            Self::Precision(_) if done == 0 => STEP,
            Self::Precision(wanted) if estimate.precision() <= wanted => done,
            // An early estimate is too rough to plan far ahead by.
            Self::Precision(_) => self.planned(done, estimate).min(done * 8),
        };
        (end > done).then_some(done..end)
    }

    pub(super) fn planned(self, done: u32, estimate: Estimate) -> u32 {
        let runs = match self {
            Self::Runs(runs) => runs,
            Self::Precision(wanted) => {
                let excess = estimate.precision() / wanted;
                let steps = (f64::from(done) * excess * excess) as u32 / STEP + 1;
                steps.saturating_mul(STEP)
            }
        };
        runs.min(MAX_RUNS)
    }
}
