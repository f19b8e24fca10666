//! "Why did I lose?": the party's odds, and the single changes that raise them most.

use panoply_classic::Item;

use super::{Effort, Finding, changes, search::CandidateSearch};
use crate::simulator::{Experiment, Job, StudySetup, Tally, Totals};

#[derive(Clone)]
pub struct Advice {
    /// The party as it is, on the runs that confirm the findings. Those are the first, as in the
    /// odds, which then show the very rate that a finding promised.
    pub baseline: Tally,
    /// How many changes are tried.
    pub tried: usize,
    search: CandidateSearch,
    baseline_runs: u32,
    is_searching: bool,
}

impl Advice {
    pub fn new(setup: StudySetup, items: &[Item], effort: Effort) -> Self {
        let mut candidates = changes::level_ups(&setup.fight.party);
        candidates.extend(changes::new_items(&setup.fight.party, items, |_| {
            usize::MAX
        }));
        let tried = candidates.len();
        let search = CandidateSearch::new(setup, candidates, effort, 0);
        let baseline_runs = effort.confirming_runs;
        Self {
            baseline: Tally::default(),
            tried,
            search,
            baseline_runs,
            is_searching: false,
        }
    }

    pub fn setup(&self) -> &StudySetup {
        &self.search.setup
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.search.findings()
    }
}

impl Experiment for Advice {
    fn next_round(&mut self) -> Vec<Job> {
        self.is_searching = self.baseline.runs > 0;
        match self.is_searching {
            _ if !self.setup().fight.encounter.can_be_won() => Vec::new(),
            false => vec![self.setup().job(0..self.baseline_runs)],
            true if self.baseline.wins == self.baseline.runs => Vec::new(),
            true => self.search.next_round(),
        }
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        match self.is_searching {
            true => self.search.take(job, totals),
            false => self.baseline.merge(totals.tally),
        }
    }

    fn planned_runs(&self) -> u32 {
        self.baseline_runs + self.search.planned_runs()
    }
}
