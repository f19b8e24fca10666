//! Hands out a study's runs in batches, and sees that each is counted exactly once.

use std::ops::Range;

use super::{Job, Totals};

const RUNS_A_BATCH: u32 = 2_000;

/// A question that is answered by rounds of runs.
pub trait Experiment {
    /// Called first, and then whenever every run of the last round is in. No jobs: it is finished.
    fn next_round(&mut self) -> Vec<Job>;

    /// Takes some of the runs of the job at this place in the round.
    fn take(&mut self, job: usize, totals: &Totals);

    /// About how many runs it takes in all.
    fn planned_runs(&self) -> u32;
}

/// Some runs of the job at this place in the round.
type Part = (usize, Range<u32>);

pub struct Runner<S> {
    pub study: S,
    jobs: Vec<Job>,
    /// The last is handed out first.
    waiting: Vec<Part>,
    /// By the batch's id.
    away: Vec<(u32, Part)>,
    runs: u32,
    fights: u32,
}

impl<S: Experiment> Runner<S> {
    pub fn new(study: S) -> Self {
        let (jobs, waiting, away) = Default::default();
        let mut runner = Self {
            study,
            jobs,
            waiting,
            away,
            runs: 0,
            fights: 0,
        };
        runner.begin_round();
        runner
    }

    fn begin_round(&mut self) {
        self.jobs = self.study.next_round();
        self.waiting = self
            .jobs
            .iter()
            .map(|job| job.runs.clone())
            .enumerate()
            .rev()
            .collect();
    }

    pub fn is_finished(&self) -> bool {
        self.jobs.is_empty()
    }

    /// How many fights have been counted. A run against a rival is two.
    pub fn fights(&self) -> u32 {
        self.fights
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let planned = self.study.planned_runs().max(self.runs + 1);
        if self.is_finished() {
            1.0
        } else {
            f64::from(self.runs) / f64::from(planned)
        }
    }

    /// The next batch, to be known by `id`, which no other has had. `None` while the rest of the
    /// round is away.
    pub fn hand_out(&mut self, id: u32) -> Option<Job> {
        let (job, all) = self.waiting.pop()?;
        let runs = all.start..all.end.min(all.start + RUNS_A_BATCH);
        self.wait(job, runs.end..all.end);
        self.away.push((id, (job, runs.clone())));
        Some(Job {
            runs,
            ..self.jobs[job].clone()
        })
    }

    /// Counts the first runs of a batch; any others are handed out again. A batch that is not
    /// away, since it was recalled or is another runner's, is dropped.
    pub fn take(&mut self, id: u32, totals: &Totals) {
        let Some(place) = self.away.iter().position(|(away, _)| *away == id) else {
            return;
        };
        let (_, (job, runs)) = self.away.swap_remove(place);
        self.study.take(job, totals);
        self.runs += totals.tally.runs;
        self.fights += totals.tally.runs + totals.rival.runs;
        self.wait(job, runs.start + totals.tally.runs..runs.end);
        if self.waiting.is_empty() && self.away.is_empty() {
            self.begin_round();
        }
    }

    /// Gives a batch up for lost, so that it is handed out again.
    pub fn recall(&mut self, id: u32) {
        self.take(id, &Totals::default());
    }

    fn wait(&mut self, job: usize, runs: Range<u32>) {
        if !runs.is_empty() {
            self.waiting.push((job, runs));
        }
    }
}
