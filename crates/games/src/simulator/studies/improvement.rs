//! Improves a party's present outfits for win rate, one confirmed change at a time. It climbs to a
//! good answer, which need not be the best.

use panoply_classic::{Item, planner::copies};

use super::{Candidate, Effort, Trial, changes, search::CandidateSearch};
use crate::simulator::{Experiment, Job, StudySetup, Totals};

const MAX_STEPS: usize = 8;

#[derive(Clone)]
pub struct Improvement {
    pub present: StudySetup,
    pub steps: Vec<Candidate>,
    /// Of all the steps together, once the climb has ended.
    pub trial: Option<Trial>,
    stash: Vec<Item>,
    effort: Effort,
    search: CandidateSearch,
    /// By the searches before this one.
    spent_runs: u32,
}

impl Improvement {
    pub fn new(present: StudySetup, stash: Vec<Item>, effort: Effort) -> Self {
        let party = &present.fight.party;
        let mut candidates = Vec::new();
        if present.fight.encounter.can_be_won() {
            // A party far from winning gains nothing by one item, so whole outfits are tried too.
            candidates.extend(changes::whole_outfits(party, &stash));
            candidates.extend(changes::new_items(party, &stash, |item| {
                copies(party, item)
            }));
        }
        // The first runs are kept for the trial.
        let search =
            CandidateSearch::new(present.clone(), candidates, effort, effort.confirming_runs);
        Self {
            present,
            steps: Vec::new(),
            trial: None,
            stash,
            effort,
            search,
            spent_runs: 0,
        }
    }

    /// Takes the best change of the search that has ended, and begins the next one or the trial.
    fn climb(&mut self) {
        let found = self.search.findings().into_iter().next();
        let is_stuck = found.is_none();
        self.steps.extend(found.map(|finding| finding.candidate));
        self.spent_runs += self.search.planned_runs();
        let worn = &self.present.fight.party;
        let party = self.steps.last().map_or(worn, |step| &step.party).clone();
        if is_stuck || self.steps.len() == MAX_STEPS {
            self.trial = Some(Trial::new(self.present.clone(), party, self.effort));
        } else {
            let candidates = changes::new_items(&party, &self.stash, |item| copies(worn, item));
            let setup = self.present.with_party(party);
            self.search =
                CandidateSearch::new(setup, candidates, self.effort, self.search.next_run());
        }
    }
}

impl Experiment for Improvement {
    fn next_round(&mut self) -> Vec<Job> {
        loop {
            if let Some(trial) = &mut self.trial {
                return trial.next_round();
            }
            let jobs = self.search.next_round();
            if !jobs.is_empty() {
                return jobs;
            }
            self.climb();
        }
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        match &mut self.trial {
            Some(trial) => trial.take(job, totals),
            None => self.search.take(job, totals),
        }
    }

    fn planned_runs(&self) -> u32 {
        let searches = if self.trial.is_some() {
            0
        } else {
            MAX_STEPS - self.steps.len()
        };
        self.spent_runs + searches as u32 * self.search.planned_runs() + self.effort.confirming_runs
    }
}
