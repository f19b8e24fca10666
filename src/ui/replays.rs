//! Takes a replay to the page of its game.

use super::{Route, State, arena, castle, maze};
use crate::format::Recording;

pub fn page(recording: &Recording) -> Route {
    match recording {
        Recording::Arena(_) => Route::Arena,
        Recording::Castle(_) => Route::Castle,
        Recording::Maze(_) => Route::Maze,
    }
}

/// Puts the replay on its page, at its start.
#[inline(never)]
pub fn open(state: &mut State, recording: &Recording) {
    match recording {
        Recording::Arena(replay) => arena::load(state, replay.clone()),
        Recording::Castle(record) => castle::watch(state, record.clone()),
        Recording::Maze(recording) => maze::challenge(state, recording),
    }
}

impl State {
    /// Goes to the replay's page, and opens it there.
    pub fn watch(&mut self, recording: &Recording) {
        self.go(page(recording));
        open(self, recording);
        self.focus.set(Some("h1"));
    }
}
