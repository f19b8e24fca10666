//! Keeps a worker on every core busy with the running jobs.

use std::{cell::RefCell, sync::Arc};

use js_sys::Date;
use panoply_optimizer::{Order, SearchJob, WorkDealer};
use panoply_rules::Ruleset;
use yew::Callback;

use super::{SearchReport, SearchStatus, WorkerError};
use crate::{
    browser,
    worker::{WorkerClient, WorkerKind, WorkerNews},
};

/// Drawing takes its time from the workers, which wait for the page between slices.
const REPORT_MILLISECONDS: f64 = 200.0;
/// Each holds its own copy of the ruleset.
const MOST_WORKERS: usize = 16;

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

#[derive(Default)]
struct Pool {
    workers: Vec<SearchWorker>,
    run: Option<Run>,
    /// No job's id is used twice, so a stale reply matches nothing.
    next_id: u32,
    /// They are sent once the pool is let go, as a listener may start or cancel.
    due: Vec<(Callback<SearchReport>, SearchReport)>,
}

struct SearchWorker {
    client: WorkerClient,
    /// The one that it was last sent.
    ruleset: Option<Arc<Ruleset>>,
}

impl SearchWorker {
    fn send(&mut self, mut order: Order, ruleset: &Arc<Ruleset>) {
        let known = self.ruleset.replace(ruleset.clone());
        if known.as_ref() != Some(ruleset) {
            order.ruleset = Some(ruleset.text_without_pictures().to_owned());
        }
        self.client.send_bytes(&panoply_optimizer::seal(&order));
    }
}

struct Run {
    dispatch: WorkDealer,
    on_report: Callback<SearchReport>,
    began: f64,
    reported: f64,
}

pub fn start(ruleset: Arc<Ruleset>, jobs: Vec<SearchJob>, on_report: Callback<SearchReport>) {
    change(|pool| {
        pool.end(SearchStatus::Cancelled);
        let cores = browser::window().navigator().hardware_concurrency() as usize;
        let spawn = |at| {
            let on_news = Callback::from(move |news| change(|pool| pool.hear(at, news)));
            Some(SearchWorker {
                client: WorkerClient::spawn(WorkerKind::Searcher, on_news).ok()?,
                ruleset: None,
            })
        };
        pool.workers
            .extend((pool.workers.len()..cores.clamp(1, MOST_WORKERS)).map_while(spawn));
        let first_id = pool.next_id;
        pool.next_id = first_id.wrapping_add(jobs.len() as u32);
        let dispatch = WorkDealer::new(ruleset, jobs, pool.workers.len(), first_id);
        pool.run = Some(Run {
            dispatch,
            on_report,
            began: Date::now(),
            reported: 0.0,
        });
        if pool.workers.is_empty() {
            pool.end(SearchStatus::Failed(WorkerError::Unavailable));
        }
    });
}

/// Does nothing if the run is another's.
pub fn cancel(on_report: &Callback<SearchReport>) {
    change(|pool| {
        if pool
            .run
            .as_ref()
            .is_some_and(|run| run.on_report == *on_report)
        {
            pool.end(SearchStatus::Cancelled);
        }
    });
}

/// Changes the pool, and then lets the run go on.
fn change(change: impl FnOnce(&mut Pool)) {
    let due = POOL.with_borrow_mut(|pool| {
        change(pool);
        pool.go_on();
        std::mem::take(&mut pool.due)
    });
    due.into_iter()
        .for_each(|(on_report, report)| on_report.emit(report));
}

impl Pool {
    fn hear(&mut self, at: usize, news: WorkerNews) {
        if at >= self.workers.len() {
            return;
        }
        match news.and_then(|reply| Ok(panoply_optimizer::open(&reply)?)) {
            Ok(reply) => {
                if let Some(run) = &mut self.run {
                    run.dispatch.take(at, reply, Date::now());
                }
            }
            // Its regions are lost, and the proof with them. The next run starts afresh.
            Err(reason) => {
                self.end(SearchStatus::Failed(WorkerError::Failed(reason)));
                self.workers.clear();
            }
        }
    }

    fn go_on(&mut self) {
        let (Some(run), now) = (&mut self.run, Date::now()) else {
            return;
        };
        if run.dispatch.is_finished() {
            return self.end(SearchStatus::Finished);
        }
        for (at, worker) in self
            .workers
            .iter_mut()
            .enumerate()
            .filter(|(_, worker)| worker.client.is_idle())
        {
            if let Some(order) = run.dispatch.order(at, now) {
                worker.send(order, run.dispatch.ruleset());
            }
        }
        if (now - run.reported).abs() >= REPORT_MILLISECONDS {
            run.reported = now;
            self.report(SearchStatus::Running);
        }
    }

    /// Replies to the run's last orders are dropped when they come.
    fn end(&mut self, status: SearchStatus) {
        self.report(status);
        self.run = None;
    }

    fn report(&mut self, status: SearchStatus) {
        if let Some(Run {
            dispatch,
            on_report,
            began,
            ..
        }) = &self.run
        {
            let jobs = dispatch.standings();
            let seconds = (Date::now() - began) / 1e3;
            self.due.push((
                on_report.clone(),
                SearchReport {
                    jobs,
                    status,
                    seconds,
                    workers: self.workers.len(),
                },
            ));
        }
    }
}
