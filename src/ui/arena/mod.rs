//! The arena: choose a party and an encounter, fight, and watch replays.

mod bout;
mod controls;
mod field;
mod lineup;
mod log;
mod menu;
mod outcome;

use std::rc::Rc;

use bout::Bout;
pub use lineup::{Lineup, Member, encounters, party};

use super::{
    Route, State, Ui, browser,
    markup::Node,
    widgets::{Button, row, title},
};
use crate::battle::Replay;

#[derive(Default)]
pub struct Arena {
    pub lineup: Lineup,
    bout: Option<Bout>,
    /// A position in [`controls::SPEEDS`].
    speed: usize,
}

#[inline(never)]
pub fn view(ui: &Ui) -> Node {
    let Some(bout) = &ui.arena.bout else {
        let is_ready = !ui.arena.lineup.heroes(ui).is_empty();
        let start = Button::new("Fight").icon("swords").primary().enabled(is_ready);
        let heading = title("Arena", vec![start.click(ui, fight)]).class("heading pinned");
        return row("stack", vec![heading, lineup::view(ui)]);
    };
    let leave = Button::new("Choose another fight").click(ui, |state| {
        state.arena.bout = None;
        state.go(Route::Arena);
        state.focus.set(Some("h1"));
    });
    let decisions = match bout.play.battle().outcome() {
        Some(outcome) => outcome::view(ui, bout, outcome),
        None => menu::view(ui, bout),
    };
    let parts = vec![
        title(&bout.play.fight.encounter.name, vec![leave]),
        controls::view(ui, bout),
        field::view(ui, bout),
        row("split", vec![decisions, log::view(bout)]),
    ];
    row("stack bout", parts)
}

/// Starts the lineup's fight, with the builds as they are now.
fn fight(state: &mut State) {
    let lineup = &state.arena.lineup;
    if let Some(fight) = lineup.fight(state, browser::random_seed()) {
        let members = lineup.heroes(state).into_iter().map(|(member, _)| member).collect();
        state.arena.bout = Some(Bout::new(fight, members));
        // From the top, the focus scrolls no further than it must, and the field stays in view.
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
        state.focus.set(Some(".menu"));
    }
}

/// Goes straight into a fight that suits the open build.
#[inline(never)]
pub fn try_open_build(state: &mut State) {
    state.arena.lineup = Lineup::around(state.session.open_key().clone(), state.hero());
    state.go(Route::Arena);
    fight(state);
}

/// Puts a replay on the arena's page, at its start.
#[inline(never)]
pub fn load(state: &mut State, replay: Rc<Replay>) {
    state.arena.bout = Some(Bout::watching(replay));
}

/// A handler's way to the fight that is on.
fn with_bout(state: &mut State, change: impl FnOnce(&mut Bout)) {
    if let Some(bout) = &mut state.arena.bout {
        change(bout);
    }
}
