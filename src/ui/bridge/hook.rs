//! The page's side of the bridge, in the browser.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::CustomEvent;
use yew::{platform::spawn_local, prelude::*};

use super::{CHANGE_EVENT, Feed, MESSAGE_EVENT};
use crate::{
    bridge::RELEASE,
    browser,
    hooks::use_window_event,
    state::{AppState, BridgeAction, GamesStatus},
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = loadPanoplyGames)]
    fn load_games(release: &str) -> Result<Promise, JsValue>;
}

/// Loads the games' module when it is first needed, answers it, and tells it of each change.
#[hook]
pub fn use_games_module(state: &UseReducerHandle<AppState>) {
    let is_on_game = state.screen.shell.route.is_game();
    let is_needed = is_on_game || state.screen.bridge.errand.is_some();
    let dispatcher = state.dispatcher();
    use_effect_with(
        is_needed && state.screen.bridge.status == GamesStatus::Awaited,
        |&should_load| {
            if should_load {
                spawn_local(async move {
                    if browser::settled(load_games(RELEASE)).await.is_err() {
                        dispatcher.dispatch(BridgeAction::Fail.into());
                    }
                });
            }
        },
    );

    let feed = use_mut_ref(Feed::default);
    let handle = state.clone();
    use_window_event(MESSAGE_EVENT, move |event: &CustomEvent| {
        let exchange: Array = event.detail().unchecked_into();
        let text = exchange.get(0).as_string().unwrap_or_default();
        let Ok(message) = serde_json::from_str(&text) else {
            return;
        };
        let carry_out = |request| handle.dispatch(BridgeAction::Request(request).into());
        exchange.push(&feed.borrow_mut().answer(&handle, message, carry_out).into());
    });

    // An edit in the builder is no news to the games until they are on show again.
    let session = is_on_game.then(|| state.session.clone());
    let watched = (
        state.screen.bridge.clone(),
        state.screen.shell.clone(),
        state.screen.focus.clone(),
        session,
    );
    use_effect_with(watched, |(bridge, ..)| {
        if bridge.status == GamesStatus::Ready {
            browser::announce(CHANGE_EVENT, &JsValue::NULL);
        }
    });
}
