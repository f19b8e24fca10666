//! Holds the state, hands out its parts, and carries out what it asks for.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use panoply_app::{
    session::{HistoryDirection, Session},
    storage::{Scoped, Store},
};
use wasm_bindgen::JsValue;
use yew::{html::ChildrenProps, platform::spawn_local, prelude::*};

use super::{
    AppState, Dispatch, LibraryAction, context::provide, parts::use_session_parts,
    use_focus_requests,
};
use crate::{
    bridge::{HIDE_EVENT, use_modules},
    browser,
    browser_store::BrowserStore,
    hooks::{use_window_capture, use_window_event},
    route::Route,
    site,
};

#[component]
pub fn AppStateProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let state = use_reducer(|| {
        let store: Rc<dyn Store> = match site::scope() {
            "" => Rc::new(BrowserStore::new()),
            scope => Rc::new(Scoped {
                store: BrowserStore::new(),
                scope: scope.to_owned(),
            }),
        };
        let session = Session::start_with(store, &site::new_tab_id(), site::game().cloned());
        AppState::new(session, Route::current())
    });
    let dispatch = use_state(|| Dispatch::to(state.dispatcher()));
    use_saving(&state);
    let targets = use_focus_requests(state.screen.focus.clone());
    use_modules(&state);

    let page = use_session_parts(&state.session, children.clone());
    let page = provide(state.screen.bridge.clone(), page);
    let page = provide(state.screen.shell.clone(), page);
    let page = provide(targets, page);
    provide(Dispatch::clone(&dispatch), page)
}

/// Saves after each change, and once more as the page goes, since no effect may run after that.
#[hook]
fn use_saving(state: &UseReducerHandle<AppState>) {
    let handle = state.clone();
    use_effect_with(state.session.clone(), move |session| {
        // Long work goes on from a timer, so that the page is drawn and heard between its slices.
        let is_long = session.progress().is_some();
        if !is_long {
            work(&handle, Session::work);
        }
        let timer = is_long.then(|| Timeout::new(0, move || work(&handle, Session::work)));
        move || drop(timer)
    });

    let handle = state.clone();
    let put_away = move |_: &Event| {
        browser::announce(HIDE_EVENT, &JsValue::NULL);
        work(&handle, Session::save);
    };
    use_window_event("pagehide", put_away.clone());
    use_window_capture("visibilitychange", move |event: &Event| {
        if browser::document().hidden() {
            put_away(event);
        }
    });

    let handle = state.clone();
    use_window_event("beforeunload", move |event: &Event| {
        handle.dispatch(LibraryAction::RetrySaving.into());
        work(&handle, Session::save);
        if handle.session.has_unsaved() {
            event.prevent_default();
        }
    });

    // Some browsers ask the user, so this waits until there is something to keep.
    use_effect_with(
        state
            .session
            .history()
            .next(HistoryDirection::Undo)
            .is_some(),
        |has_changed| {
            if *has_changed {
                spawn_local(async { _ = browser::ask_to_persist().await });
            }
        },
    );
}

/// A handle reads the latest state and dispatches at once, so no action can come in between.
fn work(state: &UseReducerHandle<AppState>, work: fn(&mut Session)) {
    if state.session.has_work() {
        let mut session = state.session.clone();
        work(&mut session);
        state.dispatch(LibraryAction::Worked(session).into());
    }
}
