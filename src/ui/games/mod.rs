//! The arena, the simulator, the castle and the maze: a second wasm module, which the page loads
//! when one of them is first opened. Each has a folder with its page and its state.
//!
//! Nothing outside this folder may name what is in it, or the linker puts it back in the page's
//! module. The two talk through [`crate::bridge`].

mod arena;
mod castle;
mod components;
mod context;
mod input;
mod keys;
mod maze;
mod next_run;
mod root;
mod runs;
mod saves;
mod scores;
mod simulator;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::{
    bridge::{Module, PageClient},
    browser,
    state::Shared,
};

/// Takes over the document's `#games` element, once the page is running.
///
/// # Panics
///
/// Anywhere but in a browser's window.
pub fn run_games() {
    let client = Shared::new(PageClient::through_window());
    if !client.is_same_release() {
        return client.report_start(Module::Games);
    }
    if let Some(element) = browser::document().get_element_by_id("games") {
        browser::report_panics();
        crate::styles::add();
        let props = root::GamesProps { client };
        yew::Renderer::<root::Games>::with_root_and_props(element, props).render();
    }
}
