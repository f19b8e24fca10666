//! The page. One [`State`] holds everything; views are functions of it, and hold no rule.
//!
//! `#[inline(never)]` marks where the code begins that `scripts/split-wasm` leaves for later.

mod app;
mod arena;
mod browser;
mod builder;
mod builds;
mod castle;
mod game;
mod import;
mod markup;
mod maze;
mod planner;
mod replays;
mod route;
mod share;
mod sheet;
mod shell;
mod simulator;
mod state;
#[cfg(test)]
mod tests;
mod widgets;
mod workshop;

use app::{App, Ui};
use route::Route;
use state::{Dialog, State};

/// Takes over the document's `#app` element.
pub fn run() {
    if let Some(root) = browser::find("#app") {
        yew::set_custom_panic_hook(Box::new(|panic| {
            browser::tell_loader("panoply:panic", &panic.to_string());
        }));
        yew::Renderer::<shell::Shell>::with_root(root.into()).render();
    }
}
