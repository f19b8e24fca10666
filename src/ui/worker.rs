//! The page's side of any web worker, and every way in which one can answer or fail.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use panoply_input::MessageError;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};
use yew::{Callback, platform::pinned::oneshot};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = startPanoplyWorker)]
    fn start_worker(binary: &str, release: &str) -> Result<Worker, JsValue>;
}

#[derive(Clone, Copy)]
pub enum WorkerKind {
    Simulator,
    Searcher,
    Workbook,
    Importer,
}

impl WorkerKind {
    fn start(self) -> Result<Worker, JsValue> {
        match self {
            Self::Simulator => {
                start_worker("worker", &panoply_games::simulator::RELEASE.to_string())
            }
            Self::Searcher => start_worker("searcher", panoply_optimizer::RELEASE),
            Self::Workbook => start_worker("workbook", panoply_import::RELEASE),
            Self::Importer => start_worker("importer", panoply_import::RELEASE),
        }
    }

    /// A browser can end a worker without a word, so this much silence counts as its death.
    fn patience_milliseconds(self) -> u32 {
        match self {
            Self::Simulator => 10_000,
            // A first reply waits for a large download, and for megabytes to be read.
            Self::Searcher | Self::Workbook | Self::Importer => 60_000,
        }
    }
}

/// Why a worker is of no more use. It displays as the end of a sentence.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WorkerFailure {
    #[error("this browser would not start it")]
    Forbidden,
    #[error("it could not be loaded, or crashed")]
    Crashed,
    #[error("it stopped answering")]
    Silent,
    #[error(transparent)]
    Message(#[from] MessageError),
    /// In the words of the worker.
    #[error("{0}")]
    Reported(String),
}

pub type WorkerNews = Result<Vec<u8>, WorkerFailure>;

/// A worker, which answers its requests in their order. It ends when this is dropped.
pub struct WorkerClient {
    thread: Worker,
    watchdog: Rc<Watchdog>,
    _listeners: [EventListener; 2],
}

impl WorkerClient {
    pub fn spawn(kind: WorkerKind, on_news: Callback<WorkerNews>) -> Result<Self, WorkerFailure> {
        let thread = kind.start().map_err(|_| WorkerFailure::Forbidden)?;
        let watchdog = Rc::new(Watchdog {
            kind,
            on_news,
            replies_owed: Cell::new(0),
            timeout: Cell::new(None),
        });
        let _listeners = ["message", "error"].map(|name| {
            let watchdog = watchdog.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&thread, name, options, move |event| {
                watchdog.note_reply();
                watchdog.on_news.emit(news(event));
            })
        });
        Ok(Self {
            thread,
            watchdog,
            _listeners,
        })
    }

    pub fn is_idle(&self) -> bool {
        self.watchdog.replies_owed.get() == 0
    }

    pub fn send(&self, request: &JsValue) {
        // A message that is lost shows as silence.
        let _ = self.thread.post_message(request);
        self.watchdog.note_request();
    }

    pub fn send_bytes(&self, request: &[u8]) {
        self.send(&Uint8Array::from(request));
    }
}

impl Drop for WorkerClient {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

struct Watchdog {
    kind: WorkerKind,
    on_news: Callback<WorkerNews>,
    replies_owed: Cell<u32>,
    timeout: Cell<Option<Timeout>>,
}

impl Watchdog {
    fn note_request(&self) {
        self.replies_owed.update(|owed| owed + 1);
        if self.replies_owed.get() == 1 {
            self.restart();
        }
    }

    fn note_reply(&self) {
        self.replies_owed.update(|owed| owed.saturating_sub(1));
        self.restart();
    }

    fn restart(&self) {
        let on_news = self.on_news.clone();
        let give_up = move || on_news.emit(Err(WorkerFailure::Silent));
        let is_busy = self.replies_owed.get() > 0;
        let patience = self.kind.patience_milliseconds();
        self.timeout
            .set(is_busy.then(|| Timeout::new(patience, give_up)));
    }
}

fn news(event: &Event) -> WorkerNews {
    // The page reports an error itself, so it need not also count as uncaught.
    event.prevent_default();
    let data = event.dyn_ref().map(MessageEvent::data).unwrap_or_default();
    if let Some(reply) = data.dyn_ref::<Uint8Array>() {
        return Ok(reply.to_vec());
    }
    Err(data
        .as_string()
        .map_or(WorkerFailure::Crashed, WorkerFailure::Reported))
}

/// A worker whose replies are awaited.
pub struct Conversation {
    client: WorkerClient,
    askers: Rc<RefCell<Askers>>,
}

#[derive(Default)]
struct Askers {
    waiting: VecDeque<oneshot::Sender<Vec<u8>>>,
    failure: Option<WorkerFailure>,
}

impl Conversation {
    /// Each job should have one of its own, since wasm never gives memory back.
    pub fn start(kind: WorkerKind) -> Result<Self, WorkerFailure> {
        let askers = Rc::new(RefCell::new(Askers::default()));
        let listeners = askers.clone();
        let on_news = Callback::from(move |news| listeners.borrow_mut().hear(news));
        let client = WorkerClient::spawn(kind, on_news)?;
        Ok(Self { client, askers })
    }

    pub async fn ask(&self, request: &JsValue) -> WorkerNews {
        let failure = || self.askers.borrow().failure.clone();
        if let Some(failure) = failure() {
            return Err(failure);
        }
        let (sender, reply) = oneshot::channel();
        self.askers.borrow_mut().waiting.push_back(sender);
        self.client.send(request);
        reply
            .await
            .map_err(|_| failure().unwrap_or(WorkerFailure::Crashed))
    }

    pub async fn ask_bytes(&self, request: &[u8]) -> WorkerNews {
        self.ask(&Uint8Array::from(request)).await
    }
}

impl Askers {
    fn hear(&mut self, news: WorkerNews) {
        match news {
            Ok(reply) => _ = self.waiting.pop_front().map(|asker| asker.send(reply)),
            Err(failure) => {
                self.failure.get_or_insert(failure);
                self.waiting.clear();
            }
        }
    }
}
