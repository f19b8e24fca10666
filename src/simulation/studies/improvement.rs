//! Improves a party's outfits for win rate, one confirmed change at a time. It climbs to a good
//! answer, which need not be the best.

use super::{Candidate, changes, search::Search};
use crate::{
    hero::Item,
    simulation::{Estimate, Job, Setup, Study, Totals, estimate::Z_95},
};

const MAX_STEPS: usize = 8;
const MEASURING_RUNS: u32 = 10_000;

#[derive(Clone)]
pub struct Improvement {
    pub start: Setup,
    pub steps: Vec<Candidate>,
    /// The improved party with the first one as its rival, on seeds that chose nothing.
    pub totals: Totals,
    stash: Vec<Item>,
    search: Search,
    is_measuring: bool,
    /// By the searches before this one.
    spent_runs: u32,
}

impl Improvement {
    /// The party wears nothing but items of the stash, and each only once.
    pub fn new(start: Setup, stash: Vec<Item>) -> Self {
        let search = search(start.clone(), &stash, 0);
        let (steps, totals) = Default::default();
        Self { start, steps, totals, stash, search, is_measuring: false, spent_runs: 0 }
    }

    pub fn best(&self) -> Setup {
        let last = self.steps.last();
        last.map_or_else(|| self.start.clone(), |it| self.start.with_party(it.party.clone()))
    }

    pub fn gain(&self) -> Estimate {
        self.totals.lead(Z_95)
    }
}

fn search(setup: Setup, stash: &[Item], first_run: u32) -> Search {
    let candidates = changes::new_items(&setup.fight.party, stash, true);
    Search::new(setup, candidates, first_run)
}

impl Study for Improvement {
    fn next_round(&mut self) -> Vec<Job> {
        while !self.is_measuring {
            let jobs = self.search.next_round();
            if !jobs.is_empty() {
                return jobs;
            }
            let (found, next) = (self.search.findings().into_iter().next(), self.search.next_run());
            let is_stuck = found.is_none();
            self.steps.extend(found.map(|it| it.candidate));
            self.is_measuring = is_stuck || self.steps.len() == MAX_STEPS;
            if self.is_measuring {
                return vec![self.best().job_against(&self.start, next..next + MEASURING_RUNS)];
            }
            self.spent_runs += self.search.planned_runs();
            self.search = search(self.best(), &self.stash, next);
        }
        Vec::new()
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        match self.is_measuring {
            true => self.totals.merge(totals),
            false => self.search.take(job, totals),
        }
    }

    fn planned_runs(&self) -> u32 {
        let searches = if self.is_measuring { 1 } else { MAX_STEPS - self.steps.len() };
        self.spent_runs + searches as u32 * self.search.planned_runs() + MEASURING_RUNS
    }
}
