//! The search, for components. It runs in workers, one a core, which start on first use and are
//! kept for as long as the page is open.

mod pool;

use std::{rc::Rc, sync::Arc};

use panoply_optimizer::{SearchJob, Standing};
use panoply_rules::Ruleset;
use yew::prelude::*;

use crate::worker::WorkerFailure;

/// How a list of jobs stands. A new one comes a few times a second, and one at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchReport {
    /// One for each job, in their order.
    pub jobs: Vec<Standing>,
    pub status: SearchStatus,
    pub seconds: f64,
    pub workers: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SearchStatus {
    Running,
    /// Every job is proved, refused or out of time.
    Finished,
    /// By its own component, or by another that started a search.
    Cancelled,
    Failed(WorkerError),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WorkerError {
    #[error("The search runs in web workers, and this browser or frame does not allow them.")]
    Unavailable,
    #[error("The search stopped, because a worker failed: {0}. Try again, or reload the page.")]
    Failed(WorkerFailure),
}

impl SearchReport {
    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.jobs.iter().map(|job| job.progress).sum::<f64>() / self.jobs.len().max(1) as f64
    }
}

#[derive(Clone, PartialEq)]
pub struct Optimizer {
    /// Of the last list that this component started.
    pub report: Option<Rc<SearchReport>>,
    /// It also tells the pool whose run it is.
    on_report: Callback<SearchReport>,
}

impl Optimizer {
    /// Cancels any other run, since one takes every core.
    pub fn start(&self, ruleset: Arc<Ruleset>, jobs: Vec<SearchJob>) {
        pool::start(ruleset, jobs, self.on_report.clone());
    }

    /// Reports the best so far at once, with its bound.
    pub fn cancel(&self) {
        pool::cancel(&self.on_report);
    }
}

/// A run is cancelled when its component goes.
#[hook]
pub fn use_optimizer() -> Optimizer {
    let report = use_state(|| None);
    let on_report = use_callback(report.setter(), |report, setter| {
        setter.set(Some(Rc::new(report)))
    });
    use_effect_with(on_report.clone(), |on_report| {
        let on_report = on_report.clone();
        move || pool::cancel(&on_report)
    });
    Optimizer {
        report: (*report).clone(),
        on_report,
    }
}
