//! The castle: menus, rooms to walk through, duels, and replays.

mod duel;
mod files;
mod menus;
mod play;
mod room;
mod runs;
mod side;

use files::Files;
use play::Play;
pub use runs::{arrive, enter, watch};

use super::{
    State, Ui,
    game::sound,
    markup::{Node, el},
    widgets::{Button, row, timer, title},
};

#[derive(Default)]
pub struct Castle {
    /// `None` until they have been fetched.
    files: Option<Result<Box<Files>, String>>,
    screen: Screen,
    /// The run on show. Without one, the page shows `screen`.
    play: Option<Box<Play>>,
    is_sagabi_chosen: bool,
    /// Whether a run begins as soon as the files are there.
    is_entering: bool,
    /// Why the saved run cannot be resumed.
    problem: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Screen {
    #[default]
    Menu,
    Learn(usize),
    Scores,
}

#[inline(never)]
pub fn view(ui: &Ui) -> Node {
    let (mut buttons, mut clock) = (vec![sound::switch(ui)], None);
    let content = match ui.castle.play.as_deref() {
        None => menus::view(ui),
        Some(play) => {
            let can_pause = play.watched.is_some() || play.run.duel.is_none();
            let pause = Button::new("Pause").icon("pause").pressed(play.is_paused);
            buttons.push(pause.enabled(can_pause && !play.is_over()).click(ui, runs::toggle_pause));
            clock = Some(timer(ui, play.beats, play.delay(ui.held.latest()), runs::tick));
            let [scene, side] = match &play.run.duel {
                Some(duel) => [duel::scene(play, duel), side::view(ui, play)],
                None => [room::scene(ui, play), side::view(ui, play)],
            };
            row("keep", vec![scene, side])
        }
    };
    el("div")
        .class("stack castle")
        .with(title("Castle", buttons))
        .each([content.key(usize::from(ui.castle.play.is_some()))])
        .maybe(clock)
        .with(files::loader(ui))
}

fn show(state: &mut State, screen: Screen) {
    (state.castle.play, state.castle.screen) = (None, screen);
    state.focus.set(Some(super::game::MENU_FOCUS));
}
