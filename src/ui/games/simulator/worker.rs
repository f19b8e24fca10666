//! One web worker, and every way in which it can answer or fail.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use panoply_games::simulator::{self, Job, RELEASE, Totals};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent};
use yew::Callback;

/// A browser can end a worker without a word, so this much silence counts as its death.
const PATIENCE_MILLISECONDS: u32 = 10_000;

/// A batch's id and totals, or why the worker is of no more use.
pub type SimulatorNews = Result<(u32, Totals), String>;

pub struct SimulatorWorker {
    pub id: u32,
    /// The ids of the batches that it has not answered, cancelled ones included.
    pub batches: Vec<u32>,
    thread: web_sys::Worker,
    on_news: Callback<SimulatorNews>,
    watchdog: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl SimulatorWorker {
    /// `None` where workers are missing or forbidden.
    pub fn spawn(id: u32, on_news: Callback<SimulatorNews>) -> Option<Self> {
        let thread = web_sys::Worker::new(&format!("js/worker.js?release={RELEASE}")).ok()?;
        let _listeners = ["message", "error"].map(|name| {
            let on_news = on_news.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&thread, name, options, move |event| {
                on_news.emit(news(event))
            })
        });
        Some(Self {
            id,
            batches: Vec::new(),
            thread,
            on_news,
            watchdog: None,
            _listeners,
        })
    }

    pub fn send(&mut self, batch: u32, job: &Job) {
        self.batches.push(batch);
        // A message that is lost shows as silence.
        let _ = self
            .thread
            .post_message(&Uint8Array::from(&*simulator::request(batch, job)));
        if self.watchdog.is_none() {
            self.watch();
        }
    }

    pub fn note_answer(&mut self, batch: u32) {
        self.batches.retain(|sent| *sent != batch);
        self.watch();
    }

    fn watch(&mut self) {
        let on_news = self.on_news.clone();
        let give_up = move || on_news.emit(Err("it stopped answering".to_owned()));
        let is_busy = !self.batches.is_empty();
        self.watchdog = is_busy.then(|| Timeout::new(PATIENCE_MILLISECONDS, give_up));
    }
}

impl Drop for SimulatorWorker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

fn news(event: &Event) -> SimulatorNews {
    // The page reports an error itself, so it need not also count as uncaught.
    event.prevent_default();
    let data = event.dyn_ref().map(MessageEvent::data).unwrap_or_default();
    match data.dyn_ref::<Uint8Array>() {
        Some(reply) => Ok(simulator::read_reply(&reply.to_vec())?),
        None => Err(data
            .as_string()
            .unwrap_or("it could not be loaded, or crashed".to_owned())),
    }
}
