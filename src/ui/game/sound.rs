//! Sound effects, off until switched on.

use wasm_bindgen::prelude::*;

use crate::ui::{State, Ui, markup::Node, widgets::Button};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = playPanoplySound)]
    fn play_sound(name: &str) -> Result<(), JsValue>;
}

/// `name` is one of those in `static/js/sound.js`.
pub fn play(state: &State, name: &str) {
    if state.is_sound_on {
        let _ = play_sound(name);
    }
}

pub fn switch(ui: &Ui) -> Node {
    Button::new("Sound").icon("sound").pressed(ui.is_sound_on).click(ui, |state| {
        state.is_sound_on ^= true;
        play(state, "coin");
    })
}
