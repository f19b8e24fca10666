//! "Why did I lose?": the party's odds, and the single changes that raise them most.

use super::{Finding, changes, search::Search};
use crate::{
    hero::Item,
    simulation::{Job, Setup, Study, Tally, Totals},
};

const BASELINE_RUNS: u32 = 8_000;

#[derive(Clone)]
pub struct Advice {
    /// The party as it is.
    pub baseline: Tally,
    /// How many changes are tried.
    pub tried: usize,
    search: Search,
    is_searching: bool,
}

impl Advice {
    pub fn new(setup: Setup, items: &[Item]) -> Self {
        let mut candidates = changes::level_ups(&setup.fight.party);
        candidates.extend(changes::new_items(&setup.fight.party, items, false));
        let tried = candidates.len();
        let search = Search::new(setup, candidates, BASELINE_RUNS);
        Self { baseline: Tally::default(), tried, search, is_searching: false }
    }

    pub fn setup(&self) -> &Setup {
        &self.search.setup
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.search.findings()
    }
}

impl Study for Advice {
    fn next_round(&mut self) -> Vec<Job> {
        self.is_searching = self.baseline.runs > 0;
        match self.is_searching {
            true => self.search.next_round(),
            false => vec![self.setup().job(0..BASELINE_RUNS)],
        }
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        match self.is_searching {
            true => self.search.take(job, totals),
            false => self.baseline.merge(totals.tally),
        }
    }

    fn planned_runs(&self) -> u32 {
        BASELINE_RUNS + self.search.planned_runs()
    }
}
