//! A module's side of the bridge.

use js_sys::{Array, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::to_raw_value;

use crate::{
    bridge::{GameRequest, MESSAGE_EVENT, Message, Module, RELEASE, RecordNews, ShellNews, wire},
    browser,
};

/// Takes a message to the page and brings its answer back.
type Exchange = dyn Fn(&[u8]) -> Vec<u8>;

/// Asks the page, which has acted and answered by the time that a call returns.
pub struct PageClient {
    exchange: Box<Exchange>,
}

impl PageClient {
    pub fn new(exchange: impl Fn(&[u8]) -> Vec<u8> + 'static) -> Self {
        Self {
            exchange: Box::new(exchange),
        }
    }

    pub fn through_window() -> Self {
        Self::new(|message| {
            let exchange = Array::of1(&Uint8Array::from(message));
            browser::announce(MESSAGE_EVENT, &exchange);
            Uint8Array::new(&exchange.get(1)).to_vec()
        })
    }

    pub fn send(&self, request: GameRequest) {
        self.tell(&Message::Request(request));
    }

    /// Tells the page that the module is there.
    pub fn report_start(&self, module: Module) {
        let is_same_release = self.is_same_release();
        self.tell(&Message::Start {
            module,
            is_same_release,
        });
    }

    /// A page that was opened before an update may be given a module of a later release.
    pub fn is_same_release(&self) -> bool {
        self.ask::<String>(&Message::Release).as_deref() == Some(RELEASE)
    }

    pub fn shell_news(&self) -> ShellNews {
        self.ask(&Message::ShellNews).expect("the page answers")
    }

    pub fn record_news(&self) -> RecordNews {
        self.ask(&Message::RecordNews).expect("the page answers")
    }

    /// The stored settings of this name, unless there are none that this release can read.
    pub fn setup<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let text: Option<String> = self.ask(&Message::Setup(name.to_owned()))?;
        serde_json::from_str(&text?).ok()
    }

    pub fn keep_setup(&self, name: &str, setup: &impl Serialize) {
        let setup = to_raw_value(setup).expect("settings are plain data");
        self.tell(&Message::KeepSetup(name.to_owned(), setup));
    }

    pub fn ask<T: DeserializeOwned>(&self, message: &Message) -> Option<T> {
        wire::read(&self.tell(message)).ok()
    }

    pub fn tell(&self, message: &Message) -> Vec<u8> {
        (self.exchange)(&wire::write(message))
    }
}
