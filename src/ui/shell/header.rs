//! The bar at the top of every page.

use crate::ui::{
    Dialog, Route, Ui, import,
    markup::{Node, el},
    widgets::{Button, crest, icon},
};

const ICONS: [&str; 8] = ["helm", "books", "chart", "anvil", "swords", "dice", "castle", "maze"];

pub fn view(ui: &Ui) -> Node {
    let links = Route::PAGES.into_iter().zip(ICONS).map(|(page, name)| {
        let current = (page.title() == ui.route.title()).then_some("page");
        el("a")
            .attr("href", page.hash())
            .maybe_attr("aria-current", current)
            .with(icon(name))
            .text(page.title())
    });
    let is_builder = matches!(ui.route, Route::Builder | Route::Unknown(_));
    let shortcuts = Button::new("Keyboard shortcuts").icon("keyboard").compact();
    el("header")
        .class("top")
        .with(skip(ui, "Skip to the page", "h1"))
        .maybe(is_builder.then(|| skip(ui, "Skip to the items", ".filters input")))
        .with(el("a").class("brand").attr("href", "#/").with(crest()).text("Panoply"))
        .with(el("nav").attr("aria-label", "Pages").each(links))
        .with(save_state(ui))
        .with(Button::new("Import").icon("import").click(ui, import::open))
        .with(shortcuts.click(ui, |state| state.dialog = Some(Dialog::Shortcuts)))
}

/// Unseen until Tab reaches it. It is no link, because the hash holds the route.
fn skip(ui: &Ui, label: &str, target: &'static str) -> Node {
    Button::new(label).click(ui, move |state| state.focus.set(Some(target))).class("button skip")
}

/// Says "Saved" only of what the store has really taken.
fn save_state(ui: &Ui) -> Node {
    let library = ui.session.library();
    let (class, name, text) = match library.get(ui.session.open_key()) {
        _ if library.trouble().is_some() => ("save-state loss", "warning", "Not saved"),
        Some(_) => ("save-state", "check", "Saved"),
        None => return el("span").class("save-state"),
    };
    el("span").class(class).with(icon(name)).text(text)
}
