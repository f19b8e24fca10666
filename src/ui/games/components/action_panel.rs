//! The menu of a hero's actions, in the arena and the castle.

use panoply_games::battle::{Affinity, Battle, BattleAction};
use panoply_input::words::Keyword;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    browser,
    components::Icon,
    hooks::use_window_event,
    state::{Focus, use_focus_target},
};

#[derive(PartialEq, Properties)]
pub struct ActionPanelProps {
    pub heading: AttrValue,
    /// Whether digits choose among its [`ActionChoice`]s, and arrows move among them.
    #[prop_or_default]
    pub has_keys: bool,
    /// Whether it takes turn after turn, which may follow each other quickly.
    #[prop_or_default]
    pub is_quick: bool,
    #[prop_or_default]
    pub outcome: Option<&'static str>,
    /// Escape.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
    pub children: Html,
}

/// The panel that holds the focus for the length of a fight.
#[component]
pub fn ActionPanel(props: &ActionPanelProps) -> Html {
    let node = use_focus_target(Focus::ActionPanel);
    let first = use_focus_target(Focus::FirstChoice);
    let on_back = props.on_back.clone().unwrap_or_default();
    let has_keys = props.has_keys;
    // On the window, since a click on the field takes the focus out of the panel.
    use_window_event("keydown", move |event: &KeyboardEvent| {
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        let is_taken =
            browser::is_typed(event) || browser::closest(event, "dialog, select").is_some();
        match &*event.key() {
            _ if !has_keys || is_chord || is_taken => {}
            "Escape" => on_back.emit(()),
            key if key.starts_with("Arrow") && browser::closest(event, ".menu").is_none() => {}
            _ => choose_by_key(event, &first),
        }
    });
    html! {
        <section
            ref={node}
            class="panel stack menu"
            aria-label="Actions"
            tabindex="-1"
            data-outcome={props.outcome}
            data-pace={props.is_quick.then_some("quick")}
        >
            <h2>{ &props.heading }</h2>
            { props.children.clone() }
        </section>
    }
}

fn choose_by_key(event: &KeyboardEvent, first: &NodeRef) {
    let mut choices = std::iter::successors(first.cast(), Element::next_element_sibling);
    let key = event.key();
    let current = browser::closest(event, ".option");
    let next = match (&*key, current) {
        // An arrow that is still held from walking must not run through the menu.
        (key, _) if key.starts_with("Arrow") && event.repeat() => None,
        (key, None) if key.starts_with("Arrow") => choices.next(),
        ("ArrowDown" | "ArrowRight", Some(current)) => current.next_element_sibling(),
        ("ArrowUp" | "ArrowLeft", Some(current)) => current.previous_element_sibling(),
        (key, _) => {
            let chosen = key
                .parse::<usize>()
                .ok()
                .and_then(|number| choices.nth(number.checked_sub(1)?));
            chosen.inspect(|choice| choice.unchecked_ref::<HtmlElement>().click());
            return;
        }
    };
    event.prevent_default();
    next.inspect(|next| _ = next.unchecked_ref::<HtmlElement>().focus());
}

#[derive(PartialEq, Properties)]
pub struct ActionChoiceProps {
    pub name: AttrValue,
    /// Without one it is shown as unavailable.
    pub on_choose: Option<Callback<()>>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub summary: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
    #[prop_or_default]
    pub affinity: Option<Affinity>,
    /// The first of a panel's choices, which takes the focus when a turn begins.
    #[prop_or_default]
    pub is_first: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ActionChoice(props: &ActionChoiceProps) -> Html {
    let ActionChoiceProps {
        name,
        on_choose,
        icon,
        summary,
        detail,
        ..
    } = props;
    let first = use_focus_target(Focus::FirstChoice);
    html! {
        <button
            ref={if props.is_first { first } else { NodeRef::default() }}
            class="option"
            aria-disabled={on_choose.is_none().then_some("true")}
            data-affinity={props.affinity.map(Keyword::id)}
            onclick={on_choose.as_ref().map(|on_choose| on_choose.reform(|_| ()))}
        >
            <b>if let Some(icon) = icon { <Icon name={*icon} /> }{ name }</b>
            <span>{ summary }</span>
            <small>{ detail }</small>
            { props.children.clone() }
        </button>
    }
}

/// An action's icon, and what it does.
pub fn action_look(battle: &Battle, action: BattleAction) -> (&'static str, String) {
    match action {
        BattleAction::Attack => ("swords", "A weapon hit, less defence".to_owned()),
        BattleAction::Defend => (
            "defence",
            "Half damage taken until the next turn".to_owned(),
        ),
        BattleAction::Rest => (
            "rest",
            "Restores energy; +50% damage taken until the next turn".to_owned(),
        ),
        BattleAction::Ability(at) => (
            battle.ability(at).element.id(),
            battle.ability(at).description(),
        ),
    }
}
