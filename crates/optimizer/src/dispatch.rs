//! Shares jobs among workers, and gathers what they find. It is the page's half, and has no search.
//!
//! Each job starts on one worker. Once no job is waiting, the idle ones join in. Those on one job
//! keep passing on half of their best regions, so that none spends its time on poor ones.

use std::sync::Arc;

use panoply_input::ReadError;
use panoply_rules::{Plan, Ruleset};

use crate::{
    Obstacle, Optimized, Outfit, Query,
    message::{Order, Reply},
    podium::RankedOutfits,
    region::Region,
    request::Request,
};

/// A worker's time between replies. It is short while another worker waits for regions.
const SLICE_MILLISECONDS: f64 = 25.0;
const SHORT_SLICE_MILLISECONDS: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct SearchJob {
    pub plan: Plan,
    pub query: Query,
    /// From when a worker first answers for it. Without this it runs until it is proved.
    pub seconds: Option<f64>,
}

/// How far a job has come.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The best so far, and a bound that holds.
    pub answer: Result<Optimized, ReadError>,
    /// From 0 to 1. It is a guess, from the time and from how far the bound has fallen.
    pub progress: f64,
    /// Whether it is proved, refused or out of time.
    pub is_over: bool,
}

pub struct WorkDealer {
    ruleset: Arc<Ruleset>,
    /// The id of the first job. The others follow it.
    first_id: u32,
    runs: Vec<Run>,
    /// By worker.
    posts: Vec<Option<Post>>,
}

struct Run {
    job: SearchJob,
    podium: RankedOutfits<Outfit>,
    stage: Stage,
    /// Not yet handed on, each with the worker that spared it.
    regions: Vec<(usize, Region)>,
    bound: f64,
    /// The first that was known once there was a result.
    first_bound: Option<f64>,
    progress: f64,
    obstacle: Option<Obstacle>,
    /// The results, once their ties are broken.
    ranked: Option<Vec<Outfit>>,
    began: Option<f64>,
}

#[derive(PartialEq)]
enum Stage {
    Waiting,
    Searching,
    /// It is proved, and a worker breaks its ties, or looks for the reason that it has no result.
    Closing,
    Proved,
    Stopped,
    Refused(ReadError),
}

/// A worker's part in a run.
#[derive(Clone, Copy)]
struct Post {
    run: usize,
    /// Of the regions that it holds.
    bound: f64,
    has_work: bool,
    is_away: bool,
}

impl WorkDealer {
    /// The jobs take the ids from `first_id` on.
    pub fn new(ruleset: Arc<Ruleset>, jobs: Vec<SearchJob>, workers: usize, first_id: u32) -> Self {
        let run = |job: SearchJob| Run {
            podium: RankedOutfits::new(job.query.top),
            job,
            stage: Stage::Waiting,
            regions: Vec::new(),
            bound: f64::INFINITY,
            first_bound: None,
            progress: 0.0,
            obstacle: None,
            ranked: None,
            began: None,
        };
        Self {
            ruleset,
            first_id,
            runs: jobs.into_iter().map(run).collect(),
            posts: vec![None; workers],
        }
    }

    pub fn ruleset(&self) -> &Arc<Ruleset> {
        &self.ruleset
    }

    pub fn is_finished(&self) -> bool {
        self.runs.iter().all(Run::is_over)
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.runs.iter().map(Run::standing).collect()
    }

    /// What a worker that owes no reply should do next, if anything. It holds no ruleset.
    pub fn order(&mut self, worker: usize, now: f64) -> Option<Order> {
        let own = self.posts[worker].filter(|post| !self.runs[post.run].is_over());
        let waiting = self.runs.iter().position(|run| run.stage == Stage::Waiting);
        let spared = || {
            self.runs
                .iter()
                .position(|run| !run.regions.is_empty() && !run.is_over())
        };
        let is_free = |post: &Option<Post>| {
            post.is_none_or(|post| !post.has_work && !post.is_away || self.runs[post.run].is_over())
        };
        let others = self
            .posts
            .iter()
            .enumerate()
            .filter(|(at, _)| *at != worker);
        let idle = others
            .filter(|(_, post)| waiting.is_none() && is_free(post))
            .count();
        // With nothing else to do, a worker gets ready to help.
        let unjoined = || {
            self.runs
                .iter()
                .position(|run| run.stage == Stage::Searching && own.is_none())
        };
        let busy = own.filter(|post| post.has_work).map(|post| post.run);
        let at = busy.or(waiting).or_else(spared).or_else(unjoined)?;
        let run = &mut self.runs[at];
        let own = own.filter(|post| post.run == at);

        // Every so-manyth, so that the others that wait get as good a share.
        let mut turns = (0..=idle).cycle();
        let is_due = |(giver, _): &mut (usize, Region)| {
            (*giver != worker || busy.is_none()) && turns.next() == Some(0)
        };
        let regions: Vec<_> = run
            .regions
            .extract_if(.., is_due)
            .map(|region| region.1)
            .collect();
        let is_first = run.stage == Stage::Waiting;
        let held = if is_first {
            f64::INFINITY
        } else {
            own.map_or(f64::NEG_INFINITY, |own_post| own_post.bound)
        };
        let bound = regions
            .iter()
            .fold(held, |most, region| most.max(region.bound));
        let has_work = is_first || busy.is_some() || !regions.is_empty();
        self.posts[worker] = Some(Post {
            run: at,
            bound,
            has_work,
            is_away: true,
        });
        if is_first {
            run.stage = Stage::Searching;
        }
        let is_shared = idle > 0
            || self
                .posts
                .iter()
                .flatten()
                .filter(|post| post.run == at)
                .count()
                > 1;
        let should_spare = is_shared && run.regions.iter().all(|(giver, _)| *giver != worker);
        let slice = if idle > 0 && run.stage == Stage::Searching {
            SHORT_SLICE_MILLISECONDS
        } else {
            SLICE_MILLISECONDS
        };
        Some(Order {
            job: self.first_id.wrapping_add(at as u32),
            ruleset: None,
            texts: own
                .is_none()
                .then(|| (run.job.plan.to_json(), run.job.query.written().to_string())),
            is_first,
            regions,
            known: run
                .podium
                .entries
                .iter()
                .map(|(entry, _)| entry.clone())
                .collect(),
            should_spare,
            is_closing: run.stage == Stage::Closing,
            milliseconds: slice.min(run.milliseconds_left(now)),
        })
    }

    /// A reply about a job of another dispatch is dropped.
    pub fn take(&mut self, worker: usize, reply: Reply, now: f64) {
        let at = reply.job.wrapping_sub(self.first_id) as usize;
        let Some(post) = self.posts[worker].as_mut().filter(|post| post.run == at) else {
            return;
        };
        *post = Post {
            run: at,
            bound: reply.bound,
            has_work: reply.has_work,
            is_away: false,
        };
        let run = &mut self.runs[at];
        if run.is_over() {
            return;
        }
        if let Some(refusal) = reply.refusal {
            // Only a refusal's text comes back. Reading the job here gives each problem's place.
            let fault = Request::new(&self.ruleset, &run.job.plan, &run.job.query).err();
            run.stage = Stage::Refused(fault.unwrap_or(ReadError::TooLarge(refusal)));
            return;
        }
        run.began.get_or_insert(now);
        for (entry, outfit) in reply.found {
            run.podium.offer(entry, outfit);
        }
        run.regions
            .extend(reply.spared.into_iter().map(|region| (worker, region)));
        run.obstacle = reply.obstacle.or(run.obstacle.take());
        run.ranked = reply.ranked.or(run.ranked.take());

        let posts = || {
            self.posts
                .iter()
                .flatten()
                .filter(|post| post.run == at && post.has_work)
        };
        let bounds = posts()
            .map(|post| post.bound)
            .chain(run.regions.iter().map(|region| region.1.bound));
        run.note_bound(bounds.fold(f64::NEG_INFINITY, f64::max), now);
        let is_exhausted = posts().next().is_none() && run.regions.is_empty();
        let is_late = run.milliseconds_left(now) <= 0.0;
        run.stage = match run.stage {
            Stage::Closing if is_exhausted || is_late => Stage::Proved,
            Stage::Closing => Stage::Closing,
            _ if is_exhausted && !is_late => {
                self.posts[worker] = Some(Post {
                    run: at,
                    bound: run.bound,
                    has_work: true,
                    is_away: false,
                });
                Stage::Closing
            }
            _ if is_exhausted => Stage::Proved,
            _ if is_late || reply.is_stuck => Stage::Stopped,
            _ => Stage::Searching,
        };
    }
}

impl Run {
    fn is_over(&self) -> bool {
        matches!(
            self.stage,
            Stage::Proved | Stage::Stopped | Stage::Refused(_)
        )
    }

    /// Takes that of the regions which are left. The search ends when it falls to the last result.
    fn note_bound(&mut self, open: f64, now: f64) {
        self.bound = open.max(self.podium.best());
        let fallen = self.podium.entries.last().map_or(0.0, |(last, _)| {
            let first = *self.first_bound.get_or_insert(open);
            (first - open) / (first - last.value)
        });
        let spent = self
            .job
            .seconds
            .map_or(0.0, |all| 1.0 - self.milliseconds_left(now) / (1e3 * all));
        // Each part of the fall costs more than the one before.
        self.progress = self.progress.max(fallen.powi(3)).max(spent);
    }

    fn milliseconds_left(&self, now: f64) -> f64 {
        let spent = self.began.map_or(0.0, |began| now - began);
        self.job
            .seconds
            .map_or(f64::INFINITY, |seconds| 1e3 * seconds - spent)
    }

    fn standing(&self) -> Standing {
        let found = || {
            self.podium
                .entries
                .iter()
                .map(|(_, outfit)| outfit.clone())
                .collect()
        };
        let answer = match &self.stage {
            Stage::Refused(error) => Err(error.clone()),
            stage => Ok(Optimized {
                results: self.ranked.clone().unwrap_or_else(found),
                proved: matches!(stage, Stage::Proved | Stage::Closing),
                bound: self.bound,
                obstacle: self.obstacle.clone(),
            }),
        };
        let progress = if self.is_over() {
            1.0
        } else {
            self.progress.min(1.0)
        };
        Standing {
            answer,
            progress,
            is_over: self.is_over(),
        }
    }
}
