//! The page, as Yew components. They hold no rule and no formula.
//!
//! `docs/architecture.md` follows one equip from click to storage, and says how to add a page.

mod advice;
mod app;
mod bridge;
mod browser;
mod browser_store;
mod chosen_file;
mod components;
mod file_store;
mod games;
mod hooks;
mod importer;
mod pages;
mod route;
mod shell;
mod site;
mod state;
mod styles;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod tools;
mod worker;

pub use games::run_games;
pub use tools::run_tools;

/// Takes over the document's `#shell` element.
///
/// # Panics
///
/// Anywhere but in a browser's window.
pub fn run() {
    if let Some(root) = browser::document().get_element_by_id("shell") {
        browser::report_panics();
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
