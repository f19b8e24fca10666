//! The page, as Yew components. They hold no rule and no formula.
//!
//! `docs/architecture.md` follows one equip from click to storage, and says how to add a page.

mod app;
mod browser;
mod chosen_file;
mod components;
mod file_store;
mod hooks;
mod pages;
mod route;
mod shell;
mod site;
mod state;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

/// Takes over the document's `#app` element.
///
/// # Panics
///
/// Anywhere but in a browser's window.
pub fn run() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        yew::set_custom_panic_hook(Box::new(|panic| {
            browser::tell_loader("panoply:panic", &panic.to_string());
        }));
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
