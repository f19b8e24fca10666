//! Keeps a worker on every core busy with the running study, or else the page's own thread.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo_timers::callback::Timeout;
use js_sys::Date;
use panoply_games::simulator::{self, Runner};
use panoply_input::words::count;
use yew::Callback;

use super::{
    inquiry::{Inquiry, InquiryReport, InquiryStage},
    state::SimulatorQuestion,
};
use crate::{
    browser,
    worker::{WorkerClient, WorkerFailure, WorkerKind, WorkerNews},
};

/// A worker has its next batch at hand, and so never waits for the page.
const BATCHES_A_WORKER: usize = 2;
const SLICE_MILLISECONDS: f64 = 8.0;
const TURNS_A_STEP: u64 = 4_000;
/// Replies come hundreds of times a second, and drawing takes its time from the workers.
const REPORT_MILLISECONDS: f64 = 250.0;

struct SimulatorWorker {
    id: u32,
    client: WorkerClient,
    /// The ids of the batches that it has not answered, cancelled ones included.
    batches: Vec<u32>,
}

pub struct WorkerPool {
    /// How workers and timers reach the pool.
    itself: Weak<RefCell<Self>>,
    on_report: Callback<InquiryReport>,
    runner: Option<Runner<Inquiry>>,
    began: f64,
    reported: f64,
    workers: Vec<SimulatorWorker>,
    /// Of workers and of batches. None is used twice, so a stale reply matches nothing.
    last_id: u32,
    /// Why each worker failed that has since the last start.
    failures: Vec<WorkerFailure>,
    next_slice: Option<Timeout>,
}

impl WorkerPool {
    pub fn new(on_report: Callback<InquiryReport>) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|itself| {
            RefCell::new(Self {
                itself: itself.clone(),
                on_report,
                runner: None,
                began: 0.0,
                reported: 0.0,
                workers: Vec::new(),
                last_id: 0,
                failures: Vec::new(),
                next_slice: None,
            })
        })
    }

    /// Cancels any other run, and fills the pool, so that workers which failed get another chance.
    pub fn start(&mut self, inquiry: Inquiry) {
        self.cancel();
        (self.runner, self.began, self.reported) = (Some(Runner::new(inquiry)), Date::now(), 0.0);
        self.failures.clear();
        let cores = browser::window().navigator().hardware_concurrency() as usize;
        for _ in self.workers.len()..cores.max(1) {
            self.last_id += 1;
            let id = self.last_id;
            let on_news = self.callback(move |pool, news| pool.hear(id, news));
            match WorkerClient::spawn(WorkerKind::Simulator, on_news) {
                Ok(client) => self.workers.push(SimulatorWorker {
                    id,
                    client,
                    batches: Vec::new(),
                }),
                Err(failure) => self.failures.push(failure),
            }
        }
        self.go_on();
    }

    /// Replies to the run's last batches are dropped when they come.
    pub fn cancel(&mut self) {
        self.report(InquiryStage::Cancelled);
        self.runner = None;
    }

    /// The question that is being answered, and how far that has come, from 0 to 1.
    pub fn running(&self) -> Option<(SimulatorQuestion, f64)> {
        self.runner
            .as_ref()
            .map(|runner| (runner.study.question(), runner.progress()))
    }

    /// A callback that changes the pool, and then lets the run go on.
    fn callback<T>(&self, change: impl Fn(&mut Self, T) + 'static) -> Callback<T> {
        let itself = self.itself.clone();
        Callback::from(move |value| {
            if let Some(pool) = itself.upgrade() {
                change(&mut pool.borrow_mut(), value);
                pool.borrow_mut().go_on();
            }
        })
    }

    fn go_on(&mut self) {
        let Some(runner) = &self.runner else { return };
        let now = Date::now();
        let progress = runner.progress();
        if runner.is_finished() {
            self.report(InquiryStage::Finished {
                seconds: (now - self.began) / 1e3,
                workers: self.workers.len(),
            });
            self.runner = None;
            return;
        }
        self.hand_out();
        if (now - self.reported).abs() >= REPORT_MILLISECONDS {
            self.reported = now;
            self.report(InquiryStage::Running { progress });
        }
        if self.workers.is_empty() {
            let play = self.callback(|pool, ()| pool.play_slice());
            self.next_slice = Some(Timeout::new(0, move || play.emit(())));
        }
    }

    fn hand_out(&mut self) {
        let Some(runner) = &mut self.runner else {
            return;
        };
        for load in 1..=BATCHES_A_WORKER {
            for worker in self
                .workers
                .iter_mut()
                .filter(|worker| worker.batches.len() < load)
            {
                self.last_id += 1;
                let Some(job) = runner.hand_out(self.last_id) else {
                    return;
                };
                worker.batches.push(self.last_id);
                worker
                    .client
                    .send_bytes(&simulator::request(self.last_id, &job));
            }
        }
    }

    fn hear(&mut self, id: u32, news: WorkerNews) {
        let Some(place) = self.workers.iter().position(|worker| worker.id == id) else {
            return;
        };
        match news.and_then(|reply| Ok(simulator::read_reply(&reply)?)) {
            Ok((batch, totals)) => {
                self.workers[place].batches.retain(|sent| *sent != batch);
                self.runner
                    .iter_mut()
                    .for_each(|runner| runner.take(batch, &totals));
            }
            Err(reason) => {
                let lost = self.workers.remove(place);
                self.failures.push(reason);
                if let Some(runner) = &mut self.runner {
                    lost.batches.iter().for_each(|batch| runner.recall(*batch));
                }
            }
        }
    }

    fn play_slice(&mut self) {
        let Some(runner) = &mut self.runner else {
            return;
        };
        let end = Date::now() + SLICE_MILLISECONDS;
        while Date::now() < end {
            self.last_id += 1;
            let Some(job) = runner.hand_out(self.last_id) else {
                return;
            };
            runner.take(self.last_id, &job.play(TURNS_A_STEP));
        }
    }

    fn report(&self, stage: InquiryStage) {
        if let Some(runner) = &self.runner {
            let inquiry = runner.study.clone();
            let fights = runner.fights();
            self.on_report.emit(InquiryReport {
                inquiry,
                fights,
                stage,
                trouble: self.trouble(),
            });
        }
    }

    fn trouble(&self) -> Option<String> {
        let failed = count(self.failures.len(), "worker");
        let reason = self.failures.last()?;
        let rest = match self.workers.len() {
            0 => "The page took over the work, which is slower".to_owned(),
            left => format!("The run went on with {}", count(left, "worker")),
        };
        Some(format!(
            "{failed} failed ({reason}). {rest}. The result is the same."
        ))
    }
}
