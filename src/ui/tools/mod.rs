//! The play view, the planner, the workshop and the later steps of an import: a wasm module that the page loads when
//! one of them is first needed.
//!
//! Its components use the page's own hooks and actions. They read a copy of the page's session, and
//! what they dispatch crosses [`crate::bridge`] as a [`ToolRequest`](crate::bridge::ToolRequest).
//! Nothing outside this folder may name what is in it, or the linker puts it back in the page's module.

mod add_ons;
mod dialogs;
mod inventory;
mod offered_game;
mod page_notes;
mod planner;
mod play;
mod root;
mod state;
mod table_import;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod workshop;

use crate::{
    bridge::{Module, PageClient},
    browser,
    state::Shared,
};

/// Takes over the document's `#tools` element, once the page is running.
///
/// # Panics
///
/// Anywhere but in a browser's window.
pub fn run_tools() {
    let client = Shared::new(PageClient::through_window());
    if !client.is_same_release() {
        return client.report_start(Module::Tools);
    }
    if let Some(element) = browser::document().get_element_by_id("tools") {
        browser::report_panics();
        crate::styles::add();
        let props = root::ToolsProps { client };
        yew::Renderer::<root::Tools>::with_root_and_props(element, props).render();
    }
}
