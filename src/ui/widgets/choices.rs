//! The menu of a hero's actions.

use wasm_bindgen::JsCast;
use yew::{Event, KeyboardEvent};

use super::icon;
use crate::{
    battle::{Action, Battle},
    hero::Keyword,
    ui::{
        browser,
        markup::{Handler, Node, On, el},
    },
};

/// The panel that holds the focus for the length of a fight.
pub fn choice_frame(heading: &str, content: Vec<Node>) -> Node {
    let panel = el("section").class("panel stack menu").attr("aria-label", "Actions");
    panel.attr("tabindex", "-1").with(el("h2").text(heading)).each(content)
}

/// Without a handler it is shown as unavailable.
pub fn choice(name: &str, picture: &str, lines: [&str; 2], handler: Option<Handler>) -> Node {
    let button = el("button")
        .class("option")
        .maybe_attr("aria-disabled", handler.is_none().then_some("true"))
        .with(el("b").maybe((!picture.is_empty()).then(|| icon(picture))).text(name))
        .with(el("span").text(lines[0]))
        .with(el("small").text(lines[1]));
    button.on(On::onclick, handler.unwrap_or_default())
}

/// An action's icon, and what it does.
pub fn action_look(battle: &Battle, action: Action) -> (&'static str, String) {
    match action {
        Action::Attack => ("swords", "A weapon hit, less defence".to_owned()),
        Action::Defend => ("defence", "Half damage taken until the next turn".to_owned()),
        Action::Rest => {
            ("rest", "Restores energy; +50% damage taken until the next turn".to_owned())
        }
        Action::Ability(at) => (battle.ability(at).element.id(), battle.ability(at).description()),
    }
}

/// Digits choose, arrows move, and Escape goes back. A click runs a handler, so this is not one.
pub fn choice_keys(frame: Node, back: impl Fn() + 'static) -> Node {
    let press_key = move |event: Event| {
        let press: &KeyboardEvent = event.unchecked_ref();
        match press.key().as_bytes() {
            _ if press.ctrl_key() || press.meta_key() || press.alt_key() => {}
            b"Escape" => back(),
            [digit @ b'1'..=b'9'] => {
                let selector = format!(".choices > :nth-child({})", char::from(*digit));
                browser::find(&selector).inspect(|choice| choice.click());
            }
            // An arrow that is still held from walking must not run through the menu.
            [b'A', b'r', ..] if press.repeat() => event.prevent_default(),
            [b'A', b'r', ..] if browser::closest(&event, "button").is_none() => {
                event.prevent_default();
                browser::focus(".menu .option");
            }
            _ => browser::step_focus(&event, ".option"),
        }
    };
    frame.on(On::onkeydown, press_key.into())
}
