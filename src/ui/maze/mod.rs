//! The maze. Yew draws its menus and status; `static/js/maze` draws the race itself.

mod board;
mod game;
mod lobby;
mod menus;
mod scene;
mod shop;
mod status;

use std::cell::OnceCell;

use game::Game;
pub use game::pause;
use wasm_bindgen::prelude::*;

use super::{
    State, Ui,
    game::{MENU_FOCUS, sound},
    markup::{Node, group},
    widgets::{picture, row, sprite, title},
};
use crate::{
    content,
    game::Mode,
    maze::{Replay, Rules, Run},
    session::RunSlot,
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = loadPanoplyMaze)]
    fn load_board() -> Result<(), JsValue>;
}

pub struct Page {
    rules: Rules,
    screen: Screen,
    game: Option<Game>,
    /// Why the saved run cannot be resumed.
    problem: Option<String>,
    /// The run that ended last, which the leaderboard marks.
    latest: Option<RunSlot>,
    /// The function that the board calls for each frame.
    on_frame: OnceCell<JsValue>,
}

enum Screen {
    /// The game if there is one, and else the start menu.
    Main,
    Instructions,
    Leaderboard,
    Challenge(Box<Challenge>),
}

/// Someone's record, and what came of playing it again.
struct Challenge {
    recording: Replay,
    replayed: Run,
    is_verified: bool,
}

#[inline(never)]
pub fn view(ui: &Ui) -> Node {
    let Some(page) = &ui.maze else { return group() };
    let content = match (&page.screen, &page.game) {
        (Screen::Main, Some(game)) => return board::view(ui, page, game),
        (Screen::Main, None) => lobby::start(ui, page),
        (Screen::Instructions, _) => lobby::instructions(ui),
        (Screen::Leaderboard, _) => lobby::leaderboard(ui, page),
        (Screen::Challenge(challenge), _) => lobby::challenge(ui, page, challenge),
    };
    row("stack", vec![title("Maze", vec![sound::switch(ui)]), content]).key(1)
}

/// Shows the start menu, or the run that was left, paused.
#[inline(never)]
pub fn open(state: &mut State) {
    let _ = load_board();
    state.session.load_games();
    page(state).screen = Screen::Main;
    if page(state).game.as_ref().is_none_or(|game| game.run.is_over()) {
        game::restore(state, state.session.saved_run(Mode::Maze));
    }
}

/// Offers a race against a recorded run.
#[inline(never)]
pub fn challenge(state: &mut State, recording: &Replay) {
    open(state);
    pause(state);
    let (replayed, is_verified) = recording.replay();
    let challenge = Challenge { recording: recording.clone(), replayed, is_verified };
    page(state).screen = Screen::Challenge(Box::new(challenge));
}

fn page(state: &mut State) -> &mut Page {
    state.maze.get_or_insert_with(|| {
        let (rules, on_frame) = (content::maze_rules(), OnceCell::new());
        Box::new(Page {
            rules,
            screen: Screen::Main,
            game: None,
            problem: None,
            latest: None,
            on_frame,
        })
    })
}

fn show(state: &mut State, screen: Screen) {
    page(state).screen = screen;
    state.focus.set(Some(MENU_FOCUS));
}

/// A picture from `static/art/maze.svg`.
fn art(name: &str) -> Node {
    picture("maze-art").with(sprite("maze", name))
}

/// "6.5" for 65.
fn tenths(value: u32) -> String {
    format!("{}.{}", value / 10, value % 10)
}
