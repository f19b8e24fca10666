//! Takes a replay to the page of its game.

use super::{Route, State, arena};
use crate::format::Recording;

pub fn page(recording: &Recording) -> Route {
    match recording {
        Recording::Arena(_) => Route::Arena,
    }
}

/// Puts the replay on its page, at its start.
#[inline(never)]
pub fn open(state: &mut State, recording: &Recording) {
    match recording {
        Recording::Arena(replay) => arena::load(state, replay.clone()),
    }
}
