//! The page's side of the bridge, in the browser.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::CustomEvent;
use yew::{platform::spawn_local, prelude::*};

use super::{CHANGE_EVENT, FILE_EVENT, Feed, MESSAGE_EVENT, Module, RELEASE, wire};
use crate::{
    browser,
    hooks::use_window_event,
    state::{AppState, BridgeAction, Dialog, ModuleStatus, ShellAction},
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = loadPanoplyModule)]
    fn load_module(name: &str, release: &str) -> Result<Promise, JsValue>;
}

/// Loads each module when it is first needed, answers it, and tells it of each change.
#[hook]
pub fn use_modules(state: &UseReducerHandle<AppState>) {
    let shell = &state.screen.shell;
    let bridge = &state.screen.bridge;
    let is_on_game = shell.route.is_game();
    use_loading(state, Module::Games, is_on_game || bridge.errand.is_some());
    use_loading(state, Module::Tools, shell.needs_tools());

    let feed = use_mut_ref(Feed::default);
    let handle = state.clone();
    use_window_event(MESSAGE_EVENT, move |event: &CustomEvent| {
        let exchange: Array = event.detail().unchecked_into();
        match wire::read(&Uint8Array::new(&exchange.get(0)).to_vec()) {
            Ok(message) => {
                let carry_out = |action| handle.dispatch(action);
                let answer = feed.borrow_mut().answer(&handle, message, carry_out);
                exchange.push(&Uint8Array::from(&answer[..]));
            }
            Err(error) => {
                let notice = format!("That could not be done, and nothing was changed. {error}");
                handle.dispatch(ShellAction::Say(notice).into());
            }
        }
    });

    let handle = state.clone();
    use_window_event(FILE_EVENT, move |event: &CustomEvent| {
        if let Some(Dialog::Import(import)) = &handle.screen.shell.dialog {
            let exchange: Array = event.detail().unchecked_into();
            for file in import.file.iter().chain(&import.tables) {
                exchange.push(&Uint8Array::from(&file.to_bytes()[..]));
            }
        }
    });

    // An edit in the builder is no news to a module until that is on show again.
    let session = (is_on_game || shell.needs_tools()).then(|| state.session.clone());
    let watched = (
        bridge.clone(),
        shell.clone(),
        state.screen.focus.clone(),
        session,
    );
    use_effect_with(watched, |(bridge, ..)| {
        if [bridge.games, bridge.tools].contains(&ModuleStatus::Ready) {
            browser::announce(CHANGE_EVENT, &JsValue::NULL);
        }
    });
}

#[hook]
fn use_loading(state: &UseReducerHandle<AppState>, module: Module, is_needed: bool) {
    let dispatcher = state.dispatcher();
    let is_awaited = state.screen.bridge.status(module) == ModuleStatus::Awaited;
    use_effect_with(is_needed && is_awaited, move |&should_load| {
        if should_load {
            spawn_local(async move {
                let loading = load_module(module.into(), RELEASE);
                if browser::settled(loading).await.is_err() {
                    dispatcher.dispatch(BridgeAction::Fail(module).into());
                }
            });
        }
    });
}
