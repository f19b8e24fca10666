//! How a component of the games reads what is shared, and sends actions.

use yew::prelude::*;

use super::{
    saves::Saves,
    state::{GamesAction, GamesState, Surroundings},
};
use crate::{
    hooks::use_timeout,
    state::{self, Shared, use_shared},
};

pub type GamesDispatch = state::Dispatch<GamesState>;

#[hook]
pub fn use_dispatch() -> GamesDispatch {
    use_context().expect("Games provides the dispatcher")
}

/// A callback that makes an action of its value. It is the same on every render.
#[hook]
pub fn use_action<T, A>(action: fn(T) -> A) -> Callback<T>
where
    T: 'static,
    A: Into<GamesAction> + 'static,
{
    let dispatch = use_dispatch();
    use_callback(dispatch, move |value, dispatch| {
        dispatch.send(action(value))
    })
}

#[hook]
pub fn use_saves() -> Shared<Saves> {
    use_shared()
}

/// Calls `then` after `delay` milliseconds, counted from the last `beat`. An open dialog holds it.
#[hook]
pub fn use_game_clock(beat: usize, delay: Option<u32>, then: Callback<()>) {
    let is_held = use_shared::<Surroundings>().is_dialog_open;
    use_timeout(beat, delay.filter(|_| !is_held), then);
}
