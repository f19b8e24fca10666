use panoply_games::Direction;
use yew::prelude::*;

use super::input::GameInput;
use crate::{browser, hooks::use_window_event};

/// While `is_listening`, arrows, WASD, Space, Escape and P go to the game and scroll nothing.
#[hook]
pub fn use_game_keys(is_listening: bool, on_input: Callback<GameInput>) {
    let send = Callback::from(move |input| {
        if is_listening || input == GameInput::ReleaseAll {
            on_input.emit(input);
        }
    });
    let on_down = send.clone();
    use_window_event("keydown", move |event: &KeyboardEvent| {
        let Some(input) = game_input(event).filter(|_| is_listening && is_for_game(event)) else {
            return;
        };
        if input == GameInput::Action && browser::closest(event, "button, a, summary").is_some() {
            return;
        }
        event.prevent_default();
        if !event.repeat() {
            on_down.emit(input);
        }
    });
    let on_up = send.clone();
    use_window_event("keyup", move |event: &KeyboardEvent| {
        if let Some(GameInput::Press(direction)) = game_input(event) {
            on_up.emit(GameInput::Release(direction));
        }
    });
    let on_blur = send.clone();
    use_window_event("blur", move |_: &Event| on_blur.emit(GameInput::Blur));
    use_effect_with(is_listening, move |_| {
        move || send.emit(GameInput::ReleaseAll)
    });
}

/// By the key's place, so that WASD keeps its shape on any layout.
pub fn game_input(event: &KeyboardEvent) -> Option<GameInput> {
    Some(match &*event.code() {
        "ArrowUp" | "KeyW" => GameInput::Press(Direction::Up),
        "ArrowDown" | "KeyS" => GameInput::Press(Direction::Down),
        "ArrowLeft" | "KeyA" => GameInput::Press(Direction::Left),
        "ArrowRight" | "KeyD" => GameInput::Press(Direction::Right),
        "Space" => GameInput::Action,
        "Escape" | "KeyP" => GameInput::Pause,
        _ => return None,
    })
}

/// False for a key that is meant for a dialog, a field or the browser.
pub fn is_for_game(event: &KeyboardEvent) -> bool {
    let is_taken = browser::closest(event, "dialog, input, select, textarea").is_some();
    !(is_taken || event.ctrl_key() || event.meta_key() || event.alt_key())
}
