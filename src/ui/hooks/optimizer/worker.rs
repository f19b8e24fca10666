//! One search worker, and every way in which it can answer or fail.

use std::sync::Arc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use panoply_optimizer::{Order, RELEASE, Reply};
use panoply_rules::Ruleset;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent};
use yew::Callback;

/// A browser can end a worker without a word, so this much silence counts as its death. A first
/// reply waits for a download, and for a ruleset of megabytes to be read.
const PATIENCE_MILLISECONDS: u32 = 60_000;

/// A reply, or why the worker is of no more use.
pub type SearchNews = Result<Reply, String>;

pub struct SearchWorker {
    thread: web_sys::Worker,
    /// The one that it was last sent.
    ruleset: Option<Arc<Ruleset>>,
    on_news: Callback<SearchNews>,
    /// It runs while the worker owes a reply.
    watchdog: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl SearchWorker {
    /// `None` where workers are missing or forbidden.
    pub fn spawn(on_news: Callback<SearchNews>) -> Option<Self> {
        let address = format!("js/worker.js?engine=searcher&release={RELEASE}");
        let thread = web_sys::Worker::new(&address).ok()?;
        let _listeners = ["message", "error"].map(|name| {
            let on_news = on_news.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&thread, name, options, move |event| {
                on_news.emit(news(event))
            })
        });
        Some(Self {
            thread,
            ruleset: None,
            on_news,
            watchdog: None,
            _listeners,
        })
    }

    pub fn is_ready(&self) -> bool {
        self.watchdog.is_none()
    }

    pub fn send(&mut self, mut order: Order, ruleset: &Arc<Ruleset>) {
        if self
            .ruleset
            .replace(ruleset.clone())
            .is_none_or(|known| known != *ruleset)
        {
            order.ruleset = Some(ruleset.to_json());
        }
        // A message that is lost shows as silence.
        let _ = self
            .thread
            .post_message(&Uint8Array::from(&*panoply_optimizer::seal(&order)));
        let on_news = self.on_news.clone();
        let give_up = move || on_news.emit(Err("it stopped answering".to_owned()));
        self.watchdog = Some(Timeout::new(PATIENCE_MILLISECONDS, give_up));
    }

    pub fn note_reply(&mut self) {
        self.watchdog = None;
    }
}

impl Drop for SearchWorker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

fn news(event: &Event) -> SearchNews {
    // The page reports an error itself, so it need not also count as uncaught.
    event.prevent_default();
    let data = event.dyn_ref().map(MessageEvent::data).unwrap_or_default();
    match data.dyn_ref::<Uint8Array>() {
        Some(reply) => Ok(panoply_optimizer::open(&reply.to_vec())?),
        None => Err(data
            .as_string()
            .unwrap_or("it could not be loaded, or crashed".to_owned())),
    }
}
