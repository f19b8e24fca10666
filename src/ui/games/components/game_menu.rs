use panoply_games::Direction;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    browser,
    games::{
        input::GameInput,
        keys::{game_input, is_for_game},
    },
    hooks::use_window_event,
    state::{Focus, use_focus_target},
};

/// A label, and what choosing it does.
pub type MenuOption = (&'static str, Callback<()>);

#[derive(PartialEq, Properties)]
pub struct GameMenuProps {
    pub label: &'static str,
    pub options: Vec<MenuOption>,
    /// Whether its options take every press of a quick series.
    #[prop_or_default]
    pub repeating: bool,
    /// Escape.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
}

/// The chosen option is the one with the focus, or else the first. A page shows one menu at a
/// time, so up, down, Enter and Escape work wherever the focus is.
#[component]
pub fn GameMenu(
    GameMenuProps {
        label,
        options,
        repeating,
        on_back,
    }: &GameMenuProps,
) -> Html {
    let first = use_focus_target(Focus::GameMenu);
    let nodes = use_memo(options.len(), |total| {
        [first]
            .into_iter()
            .chain((1..*total).map(|_| NodeRef::default()))
            .collect::<Vec<_>>()
    });

    let buttons = nodes.clone();
    let on_back = on_back.clone();
    use_window_event("keydown", move |event: &KeyboardEvent| {
        let chosen = buttons.iter().position(browser::holds_focus).unwrap_or(0);
        let total = buttons.len();
        let is_on_control = browser::closest(event, "button, a, summary").is_some();
        match (game_input(event), &*event.key()) {
            _ if !is_for_game(event) => return,
            // A key that is still held from walking must not run through the menu.
            (Some(GameInput::Press(_)), _) if event.repeat() => {}
            (Some(GameInput::Press(Direction::Down)), _) => {
                browser::focus(&buttons[(chosen + 1) % total])
            }
            (Some(GameInput::Press(Direction::Up)), _) => {
                browser::focus(&buttons[(chosen + total - 1) % total]);
            }
            (_, "Escape") => on_back.clone().unwrap_or_default().emit(()),
            (_, "Enter") if !is_on_control => {
                _ = buttons[chosen].cast().inspect(HtmlElement::click)
            }
            _ => return,
        }
        event.prevent_default();
    });

    let point = |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            browser::focus_in_place(&event.target_unchecked_into::<HtmlElement>());
        }
    };
    html! {
        <div
            class="game-menu"
            role="group"
            aria-label={*label}
            data-pace={repeating.then_some("repeating")}
        >
            for ((label, on_pick), node) in options.iter().zip(nodes.iter()) {
                <button
                    key={*label}
                    ref={node.clone()}
                    type="button"
                    onclick={on_pick.reform(|_| ())}
                    onpointermove={point}
                >
                    { *label }
                </button>
            }
        </div>
    }
}
