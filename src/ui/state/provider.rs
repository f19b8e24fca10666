//! Holds the state, hands out its parts, and carries out what it asks for.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use yew::{html::ChildrenProps, platform::spawn_local, prelude::*};

use super::{
    AppState, ArenaState, CastleState, Dispatch, LibraryAction, MazeAction, MazeState, Shared,
    ShellState, context::use_change, focus::FocusTargets,
};
use crate::{
    session::{Direction, Session},
    storage::{BrowserStore, Scoped, Store},
    ui::{
        browser,
        hooks::{use_window_capture, use_window_event},
        route::Route,
        site,
    },
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = playPanoplySound)]
    fn play_sound(name: &str) -> Result<(), JsValue>;
}

#[component]
pub fn AppStateProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let state = use_reducer(|| {
        let store: Rc<dyn Store> = match site::scope() {
            "" => Rc::new(BrowserStore::new()),
            scope => Rc::new(Scoped { store: BrowserStore::new(), scope: scope.to_owned() }),
        };
        let session = Session::start_with(store, &site::new_tab_id(), site::game().cloned());
        AppState::new(session, Route::current())
    });
    let targets = (*use_state(FocusTargets::default)).clone();
    use_saving(&state);
    let session = state.session.clone();
    use_change(state.arena.clone(), move |arena| arena.save(&session));
    // This component's effects run last, so every target has been drawn by now.
    use_effect_with((state.focus.clone(), targets.clone()), |(request, targets)| {
        if let Some(target) = request {
            browser::focus(targets.get(**target));
        }
    });
    use_effect_with(state.sound.clone(), |request| {
        if let Some(sound) = request {
            let _ = play_sound((**sound).into());
        }
    });

    html! {
        <ContextProvider<Dispatch> context={Dispatch(state.dispatcher())}>
            <ContextProvider<FocusTargets> context={targets}>
                <ContextProvider<Shared<Session>> context={state.session.clone()}>
                    <ContextProvider<Shared<ShellState>> context={state.shell.clone()}>
                        <ContextProvider<Shared<ArenaState>> context={state.arena.clone()}>
                            <ContextProvider<Shared<CastleState>> context={state.castle.clone()}>
                                <ContextProvider<Shared<MazeState>> context={state.maze.clone()}>
                                    { children.clone() }
                                </ContextProvider<Shared<MazeState>>>
                            </ContextProvider<Shared<CastleState>>>
                        </ContextProvider<Shared<ArenaState>>>
                    </ContextProvider<Shared<ShellState>>>
                </ContextProvider<Shared<Session>>>
            </ContextProvider<FocusTargets>>
        </ContextProvider<Dispatch>>
    }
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
        handle.dispatch(MazeAction::Pause.into());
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
    use_effect_with(state.session.history().next(Direction::Undo).is_some(), |has_changed| {
        if *has_changed {
            spawn_local(async { _ = browser::ask_to_persist().await });
        }
    });
}

/// A handle reads the latest state and dispatches at once, so no action can come in between.
fn work(state: &UseReducerHandle<AppState>, work: fn(&mut Session)) {
    if state.session.has_work() {
        let mut session = state.session.clone();
        work(&mut session);
        state.dispatch(LibraryAction::Worked(session).into());
    }
}
