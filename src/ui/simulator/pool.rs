//! Keeps a worker on every core busy with the running study, or else the page's own thread.

use gloo_timers::callback::Timeout;
use js_sys::{Date, Reflect};

use super::{
    Inquiry, Simulator,
    worker::{News, Worker},
};
use crate::{
    hero::{Keyword, count},
    simulation::Runner,
    ui::{App, Route, browser},
};

/// A worker has its next batch at hand, and so never waits for the page.
const BATCHES_A_WORKER: usize = 2;
const SLICE_MILLISECONDS: f64 = 8.0;
const TURNS_A_STEP: u64 = 4_000;
/// Drawing takes its time from the workers, which have every core.
const REDRAW_MILLISECONDS: f64 = 250.0;

#[derive(Default)]
pub struct Pool {
    workers: Vec<Worker>,
    /// Of workers and of batches. None is used twice, so a stale reply matches nothing.
    last_id: u32,
    /// How many workers have failed since the last start, and why the last one did.
    failures: (usize, String),
    next_slice: Option<Timeout>,
    drawn_at: f64,
}

impl Pool {
    pub fn size(&self) -> usize {
        self.workers.len()
    }

    pub fn trouble(&self) -> Option<String> {
        let (failed, reason) = &self.failures;
        let rest = match self.size() {
            0 => "The page took over the work, which is slower".to_owned(),
            left => format!("The run went on with {}", count(left, "worker")),
        };
        let workers = count(*failed, "worker");
        (*failed > 0)
            .then(|| format!("{workers} failed ({reason}). {rest}. The result is the same."))
    }

    fn note_failure(&mut self, reason: String) {
        self.failures = (self.failures.0 + 1, reason);
    }
}

impl Simulator {
    fn work(&mut self) -> (&mut Pool, Option<&mut Runner<Inquiry>>) {
        let run = self.running.and_then(|it| self.runs[it.index()].as_mut());
        (&mut self.pool, run.map(|run| &mut run.runner))
    }
}

/// Fills the pool, so that workers which failed last time get another chance.
pub fn start(simulator: &mut Simulator, app: &App) {
    let navigator = Reflect::get(&browser::window(), &"navigator".into());
    let cores = navigator.and_then(|it| Reflect::get(&it, &"hardwareConcurrency".into()));
    let cores = cores.ok().and_then(|it| it.as_f64()).map_or(1, |cores| cores as usize);
    let pool = &mut simulator.pool;
    pool.failures.0 = 0;
    for _ in pool.size()..cores.max(1) {
        pool.last_id += 1;
        match Worker::spawn(pool.last_id, app) {
            Some(worker) => pool.workers.push(worker),
            None => pool.note_failure("this browser would not start it".to_owned()),
        }
    }
    hand_out(simulator, app);
}

fn hand_out(simulator: &mut Simulator, app: &App) {
    let (pool, Some(runner)) = simulator.work() else { return };
    if runner.is_finished() {
        return simulator.stop();
    }
    for load in 1..=BATCHES_A_WORKER {
        for worker in pool.workers.iter_mut().filter(|worker| worker.batches.len() < load) {
            pool.last_id += 1;
            let Some(job) = runner.hand_out(pool.last_id) else { return };
            worker.send(pool.last_id, &job, app);
        }
    }
    if pool.workers.is_empty() {
        let app = app.clone();
        pool.next_slice = Some(Timeout::new(0, move || step(&app, &play_slice)));
    }
}

pub fn hear(app: &App, id: u32, news: News) {
    step(app, &|simulator| {
        let (pool, runner) = simulator.work();
        let Some(place) = pool.workers.iter().position(|worker| worker.id == id) else { return };
        match &news {
            Ok((batch, totals)) => {
                pool.workers[place].note_answer(*batch, app);
                runner.into_iter().for_each(|runner| runner.take(*batch, totals));
            }
            Err(reason) => {
                let lost = pool.workers.remove(place);
                pool.note_failure(reason.clone());
                if let Some(runner) = runner {
                    lost.batches.iter().for_each(|batch| runner.recall(*batch));
                }
            }
        }
    });
}

fn play_slice(simulator: &mut Simulator) {
    let (pool, Some(runner)) = simulator.work() else { return };
    let end = Date::now() + SLICE_MILLISECONDS;
    while Date::now() < end {
        pool.last_id += 1;
        let Some(job) = runner.hand_out(pool.last_id) else { return };
        runner.take(pool.last_id, &job.play(TURNS_A_STEP));
    }
}

/// Replies come hundreds of times a second, so the page is drawn only after some of them.
fn step(app: &App, change: &dyn Fn(&mut Simulator)) {
    let is_due = app.update_unseen(|state| {
        let (simulator, now) = (&mut state.simulator, Date::now());
        change(simulator);
        hand_out(simulator, app);
        let is_old = (now - simulator.pool.drawn_at).abs() >= REDRAW_MILLISECONDS;
        if is_old {
            simulator.pool.drawn_at = now;
        }
        matches!(state.route, Route::Simulator) && (is_old || simulator.running.is_none())
    });
    if is_due {
        app.update(|_| {});
    }
}
