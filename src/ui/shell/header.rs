//! The bar at the top of every page.

use yew::prelude::*;

use crate::ui::{
    Route, Ui, import,
    widgets::{Button, icon},
};

const ICONS: [&str; 4] = ["helm", "books", "chart", "anvil"];

pub fn view(ui: &Ui) -> Html {
    let links = Route::PAGES.into_iter().zip(ICONS).map(|(page, name)| {
        let current = (page.title() == ui.route.title()).then_some("page");
        html! { <a href={page.hash()} aria-current={current}>{ icon(name) }{ page.title() }</a> }
    });
    html! {
        <header class="top">
            <a class="brand" href="#/">
                <img src="art/crest.svg" alt="" width="32" height="32" />{ "Panoply" }
            </a>
            <nav aria-label="Pages">{ for links }</nav>
            { save_state(ui) }
            { Button::new("Import").icon("import").click(ui, import::open) }
        </header>
    }
}

/// Says "Saved" only of what the store has really taken.
fn save_state(ui: &Ui) -> Html {
    let library = ui.session.library();
    let (class, name, text) = match library.get(ui.session.open_key()) {
        _ if library.trouble().is_some() => ("save-state loss", "warning", "Not saved"),
        Some(_) => ("save-state", "check", "Saved"),
        None => return html! { <span class="save-state" /> },
    };
    html! { <span {class}>{ icon(name) }{ text }</span> }
}
