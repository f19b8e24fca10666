//! One web worker, and every way in which it can answer or fail.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::pool;
use crate::{
    simulation::{self, Job, RELEASE, Totals},
    ui::App,
};

/// A browser can end a worker without a word, so this much silence counts as its death.
const PATIENCE_MILLISECONDS: u32 = 10_000;

/// A batch's id and totals, or why the worker is of no more use.
pub type News = Result<(u32, Totals), String>;

pub struct Worker {
    pub id: u32,
    /// The ids of the batches that it has not answered, cancelled ones included.
    pub batches: Vec<u32>,
    thread: web_sys::Worker,
    watchdog: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `None` where workers are missing or forbidden.
    pub fn spawn(id: u32, app: &App) -> Option<Self> {
        let thread = web_sys::Worker::new(&format!("js/worker.js?release={RELEASE}")).ok()?;
        let listen = |name: &'static str| {
            let (app, options) = (app.clone(), EventListenerOptions::enable_prevent_default());
            let hear: Box<dyn Fn(&Event)> = Box::new(move |it| pool::hear(&app, id, news(it)));
            EventListener::new_with_options(&thread, name, options, hear)
        };
        let _listeners = [listen("message"), listen("error")];
        Some(Self { id, batches: Vec::new(), thread, watchdog: None, _listeners })
    }

    pub fn send(&mut self, batch: u32, job: &Job, app: &App) {
        self.batches.push(batch);
        // A message that is lost shows as silence.
        let _ = self.thread.post_message(&Uint8Array::from(&*simulation::request(batch, job)));
        if self.watchdog.is_none() {
            self.watch(app);
        }
    }

    pub fn note_answer(&mut self, batch: u32, app: &App) {
        self.batches.retain(|it| *it != batch);
        self.watch(app);
    }

    fn watch(&mut self, app: &App) {
        let (app, id) = (app.clone(), self.id);
        let give_up = move || pool::hear(&app, id, Err("it stopped answering".to_owned()));
        let is_busy = !self.batches.is_empty();
        self.watchdog = is_busy.then(|| Timeout::new(PATIENCE_MILLISECONDS, give_up));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

fn news(event: &Event) -> News {
    // The page reports an error itself, so it need not also count as uncaught.
    event.prevent_default();
    let data = Reflect::get(event, &"data".into()).unwrap_or_default();
    match data.dyn_ref::<Uint8Array>() {
        Some(reply) => Ok(simulation::read_reply(&reply.to_vec())?),
        None => Err(data.as_string().unwrap_or("it could not be loaded, or crashed".to_owned())),
    }
}
