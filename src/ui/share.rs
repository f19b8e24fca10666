//! Ways for a build to leave the page, and the preview of one that arrives by link.

use std::sync::Arc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{
    App, Dialog, Route, Ui, browser,
    markup::{Node, On, el},
    sheet,
    widgets::{Button, actions, error, figure, figure_layers, gear_list, hint, panel, row, title},
};
use crate::{
    format::{file_name, link, sheet_text, written},
    hero::{Hero, Keyword},
    reader::ReadError,
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`. Takes a `Card` of `static/js/card.js` as JSON, and gives a PNG.
    #[wasm_bindgen(catch, js_name = drawPanoplyCard)]
    fn draw_card(card: &str) -> Result<Promise, JsValue>;
}

pub fn download_json(hero: &Hero) {
    browser::download(&file_name(hero.name(), "json"), &hero.to_json());
}

pub fn share_link(app: &App) {
    show_link(app, link::PREFIX, &app.read(|state| state.hero().share_code()));
}

/// Shows the link, and copies it where the browser allows.
#[inline(never)]
pub fn show_link(app: &App, prefix: &str, code: &str) {
    let address = browser::window().location().href().unwrap_or_default();
    let page = address.split(['#', '?']).next().unwrap_or_default();
    let link = [page, prefix, code].concat();
    app.update(|state| state.dialog = Some(Dialog::Share(link.clone())));
    copy(app, link, "Link copied.");
}

fn copy(app: &App, text: String, notice: &'static str) {
    browser::when_settled(app, browser::write_clipboard(&text), move |state, outcome| {
        match (outcome, &state.dialog) {
            (Ok(_), _) => state.say(notice.to_owned()),
            (Err(_), Some(_)) => state.say("Select the link and copy it.".to_owned()),
            (Err(_), None) => state.dialog = Some(Dialog::CopyByHand(text)),
        }
    });
}

fn selectable(label: &'static str, text: &str) -> Node {
    let onfocus =
        |event: Event| event.target_unchecked_into::<web_sys::HtmlTextAreaElement>().select();
    let field = el("textarea").attr("aria-label", label).flag("readonly", true).value(text);
    field.on(On::onfocus, onfocus.into())
}

pub fn link_box(ui: &Ui, link: &str) -> Node {
    let (app, copied) = (ui.app.clone(), link.to_owned());
    let button = Button::new("Copy link").icon("copy").primary();
    row(
        "stack",
        vec![
            hint(
                "The link holds everything that it needs, your own items and classes included. It \
            changes nothing for whoever opens it, and nothing goes to a server.",
            ),
            selectable("Link", link),
            actions(vec![button.call(move || copy(&app, copied.clone(), "Link copied."))]),
        ],
    )
}

pub fn copy_by_hand(text: &str) -> Node {
    let advice =
        hint("This browser does not let the page use the clipboard, so copy it from here.");
    row("stack", vec![advice, selectable("Text to copy", text)])
}

/// The sheet's buttons.
pub fn exports(ui: &Ui, hero: &Arc<Hero>) -> Node {
    let button = |label, icon, export: fn(&App, &Hero)| {
        let (app, hero) = (ui.app.clone(), hero.clone());
        Button::new(label).icon(icon).call(move || export(&app, &hero))
    };
    row(
        "exports",
        vec![
            button("Copy as text", "copy", |app, hero| {
                copy(app, hero.to_string(), "Sheet copied.")
            }),
            button("Markdown", "export", |_, hero| {
                browser::download(&file_name(hero.name(), "md"), &sheet_text::markdown(hero));
            }),
            button("PNG card", "image", download_card),
            button("Print", "print", |_, _| drop(browser::window().print())),
        ],
    )
}

/// Each sprite of the hero with its look, as `drawFigure` in `static/js/card.js` takes them.
pub fn styled_layers(hero: &Hero) -> Vec<(String, String)> {
    let layers = figure_layers(hero).into_iter().map(|(sprite, item)| {
        let style = item.map(|item| if hero.can_use(item) { item.rarity.id() } else { "inactive" });
        (sprite, style.unwrap_or_default().to_owned())
    });
    layers.collect()
}

fn download_card(app: &App, hero: &Hero) {
    let card = [
        vec![(hero.name().to_owned(), sheet_text::level_and_class(hero))],
        sheet_text::stats(&hero.sheet()),
        sheet_text::gear(hero),
        styled_layers(hero),
    ];
    let name = file_name(hero.name(), "png");
    browser::when_settled(app, draw_card(&written::compact(&card)), move |state, png| match png {
        Ok(png) => browser::download_value(&name, &png),
        Err(_) => state.say("The card could not be drawn. Check your connection.".to_owned()),
    });
}

/// The page of a share link. Nothing is stored until the reader asks.
#[inline(never)]
pub fn preview(ui: &Ui, hero: &Hero) -> Node {
    let (hero, leave) = (Arc::new(hero.clone()), leave(ui));
    let copy = hero.clone();
    let save = Button::new("Save a copy").icon("plus").primary().click(ui, move |state| {
        state.create(Hero::clone(&copy));
        state.say(format!("“{}” is now among your builds.", copy.name()));
    });
    row(
        "stack",
        vec![
            title("Shared build", vec![save, leave]),
            hint("This is a preview, and your own builds are untouched. Save a copy to change it."),
            row(
                "shared",
                vec![
                    row("panel stage", vec![figure(&hero)]),
                    sheet::view(ui, &hero, None),
                    panel("screen-only", "Gear", vec![gear_list(&hero)]),
                ],
            ),
        ],
    )
}

pub fn broken_link(ui: &Ui, problem: &ReadError) -> Node {
    let heading = title("This link cannot be opened", vec![leave(ui)]);
    row("stack", vec![heading, error(&problem.to_string()), hint("Your own builds are untouched.")])
}

fn leave(ui: &Ui) -> Node {
    Button::new("Back to my builder").click(ui, |state| state.go(Route::Builder))
}
