//! Finds the changes that raise the win rate most, by successive halving.
//!
//! Every candidate gets a few runs; the better half get twice as many, and so on. The winners were
//! chosen partly for their luck, so their gains are measured afresh, on seeds that chose nothing.

use std::{cmp::Reverse, ops::Range};

use super::Candidate;
use crate::simulator::{Estimate, Experiment, Job, StudySetup, Totals};

const FINALISTS: usize = 8;
/// Standard errors for 95% over all the finalists together (Bonferroni: 0.05 / 8, two-sided).
const Z_FINALISTS: f64 = 2.734_4;

/// How many runs advice rests on.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For every candidate.
    pub first_runs: u32,
    pub confirming_runs: u32,
}

impl Effort {
    pub const FULL: Self = Self {
        first_runs: 64,
        confirming_runs: 10_000,
    };
}

/// A change whose gain held on fresh seeds.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub candidate: Candidate,
    pub win_rate: Estimate,
    pub gain: Estimate,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unstarted,
    Halving,
    Confirming,
    Finished,
}

#[derive(Clone)]
pub struct CandidateSearch {
    pub setup: StudySetup,
    /// Those still in the race.
    field: Vec<(Candidate, Totals)>,
    stage: Stage,
    first_runs: u32,
    /// Set aside for the last round.
    confirming: Range<u32>,
    /// The latest halving's. Each follows on, so no seed is used twice.
    runs: Range<u32>,
    planned_runs: u32,
}

impl CandidateSearch {
    /// It confirms on the runs from `first_run` on, and chooses on those after them.
    pub fn new(
        setup: StudySetup,
        candidates: Vec<Candidate>,
        effort: Effort,
        first_run: u32,
    ) -> Self {
        let Effort {
            first_runs,
            confirming_runs,
        } = effort;
        let mut left = candidates.len();
        let mut runs = first_runs;
        let mut planned_runs = 0;
        while left > FINALISTS {
            planned_runs += left as u32 * runs;
            left = survivors(left);
            runs *= 2;
        }
        planned_runs += left as u32 * confirming_runs;
        let field = candidates
            .into_iter()
            .map(|candidate| (candidate, Totals::default()))
            .collect();
        let confirming = first_run..first_run + confirming_runs;
        let stage = Stage::Unstarted;
        let runs = confirming.end..confirming.end;
        Self {
            setup,
            field,
            stage,
            first_runs,
            confirming,
            runs,
            planned_runs,
        }
    }

    /// The first run that it has not used.
    pub fn next_run(&self) -> u32 {
        self.runs.end
    }

    /// The greatest gain first; none before the search has finished.
    pub fn findings(&self) -> Vec<Finding> {
        // Only the last round has a rival to lead.
        if self.stage != Stage::Finished {
            return Vec::new();
        }
        let finding = |place: usize| {
            let (candidate, totals) = &self.field[place];
            let win_rate = totals.tally.win_rate();
            let gain = totals.lead(Z_FINALISTS);
            let is_confirmed = gain.low > 0.0;
            is_confirmed.then(|| Finding {
                candidate: candidate.clone(),
                win_rate,
                gain,
            })
        };
        self.ranking().into_iter().filter_map(finding).collect()
    }

    /// Places in the field, the best first: by wins, then by mean standing.
    fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.field.len()).collect();
        places.sort_by_key(|place| {
            let (_, Totals { tally, .. }) = &self.field[*place];
            Reverse((tally.wins, tally.standing / u64::from(tally.runs.max(1))))
        });
        places
    }

    /// Keeps the better half. The best change to each of the leading subjects always stays, so
    /// that eight fine swords do not crowd out the helmet.
    fn halve(&mut self) {
        let mut leaders = Vec::<usize>::new();
        let mut rest = Vec::new();
        for place in self.ranking() {
            let subject = |place: usize| self.field[place].0.subject();
            let is_new = leaders
                .iter()
                .all(|leader| subject(*leader) != subject(place));
            if is_new && leaders.len() < FINALISTS {
                &mut leaders
            } else {
                &mut rest
            }
            .push(place);
        }
        let count = survivors(self.field.len());
        if count > FINALISTS {
            leaders.extend(rest);
        }
        self.field = leaders
            .iter()
            .take(count)
            .map(|place| self.field[*place].clone())
            .collect();
    }
}

fn survivors(count: usize) -> usize {
    count.div_ceil(2).max(FINALISTS)
}

impl Experiment for CandidateSearch {
    fn next_round(&mut self) -> Vec<Job> {
        match self.stage {
            Stage::Unstarted => {}
            Stage::Halving => self.halve(),
            Stage::Confirming | Stage::Finished => {
                self.stage = Stage::Finished;
                return Vec::new();
            }
        }
        let is_last = self.field.len() <= FINALISTS;
        if is_last {
            self.stage = Stage::Confirming;
        } else {
            let count = (self.runs.len() as u32 * 2).max(self.first_runs);
            self.stage = Stage::Halving;
            self.runs = self.runs.end..self.runs.end + count;
        }
        let job = |(candidate, totals): &mut (Candidate, Totals)| {
            let changed = self.setup.with_party(candidate.party.clone());
            if !is_last {
                return changed.job(self.runs.clone());
            }
            *totals = Totals::default();
            changed.job_against(&self.setup, self.confirming.clone())
        };
        self.field.iter_mut().map(job).collect()
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        self.field[job].1.merge(totals);
    }

    fn planned_runs(&self) -> u32 {
        self.planned_runs
    }
}
