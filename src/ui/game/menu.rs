//! A game's menu. The chosen option is the one with the focus, or else the first.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::controls::{Press, game_key, listen, press_of};
use crate::{
    game::Direction,
    ui::{
        State, Ui, browser,
        markup::{Node, On, el, group},
    },
};

/// For [`State::focus`], when a menu is opened.
pub const MENU_FOCUS: &str = ".game-menu button";

/// What choosing an option does.
pub type Pick = fn(&mut State);

/// A page shows one menu at a time. Up, down, Enter and Escape work wherever the focus is.
pub fn menu(ui: &Ui, label: &str, options: &[(&str, Pick)]) -> Node {
    let option = |(label, pick): &(&str, Pick)| {
        let point = |event: Event| drop(event.target_unchecked_into::<HtmlElement>().focus());
        let button = el("button").attr("type", "button").text(label);
        let button = button.flag("data-back", *label == "Back" || options.len() == 1);
        button.on(On::onclick, ui.app.click(*pick)).on(On::onpointermove, point.into())
    };
    let list = el("div").class("game-menu").named("group", label).each(options.iter().map(option));
    group().with(list).with(html! { <MenuKeys /> }.into())
}

#[component]
fn MenuKeys() -> Html {
    use_effect_with((), |()| {
        let listener = listen("keydown", Box::new(|event| _ = press_key(event)));
        move || drop(listener)
    });
    Html::default()
}

fn press_key(event: &Event) -> Option<()> {
    let key = game_key(event)?;
    let (first, last) = (browser::find(MENU_FOCUS)?, browser::find(".game-menu > :last-child")?);
    let chosen = browser::find(".game-menu :focus").unwrap_or_else(|| first.clone());
    let (next, around) = match press_of(key) {
        // A key that is still held from walking must not run through the menu.
        Some(Press::Move(_)) if key.repeat() => (None, chosen),
        Some(Press::Move(Direction::Down)) => (chosen.next_element_sibling(), first),
        Some(Press::Move(Direction::Up)) => (chosen.previous_element_sibling(), last),
        Some(Press::Pause) if key.key() == "Escape" => {
            browser::find(".game-menu [data-back]")?.click();
            return None;
        }
        _ if key.key() == "Enter" && browser::closest(event, "button, a, summary").is_none() => {
            event.prevent_default();
            chosen.click();
            return None;
        }
        _ => return None,
    };
    event.prevent_default();
    next.map_or(around, JsCast::unchecked_into).focus().ok()
}
