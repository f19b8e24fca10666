//! The maze. Yew draws its menus and status; `static/js/maze` draws the race itself.

mod board;
mod instructions;
mod lobby;
mod overlay;
mod race;
mod runner;
mod scene;
mod shop;
mod state;
mod status_bar;
mod swipe;

use board::Board;
use instructions::Instructions;
use lobby::{ChallengeOffer, Leaderboard, StartMenu};
use overlay::{Overlay, ReplayOverlay};
use panoply_games::maze::day_of;
pub use race::MazeRace;
pub use state::{AfterRun, Challenge, MazeAction, MazeScreen, MazeState};
use status_bar::{RaceStatus, StatusBar};
use swipe::SwipeArea;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    components::{PageTitle, Sprite},
    games::{
        components::{SoundSwitch, TouchPad},
        context::use_action,
        input::GameInput,
        keys::use_game_keys,
    },
    state::{Shared, use_shared},
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = loadPanoplyMaze)]
    fn load_board() -> Result<(), JsValue>;
}

#[component]
pub fn MazePage() -> Html {
    let maze = use_shared::<MazeState>();
    use_effect_with((), |()| _ = load_board());
    let content = match (&maze.screen, maze.race()) {
        (MazeScreen::Replay(race, watched), _) => {
            return html! { <RaceView race={race.clone()} watched={watched.clone()} /> };
        }
        (_, Some(race)) => return html! { <RaceView {race} /> },
        (MazeScreen::Main | MazeScreen::Menu, _) => match &maze.challenge {
            Some(challenge) => html! { <ChallengeOffer challenge={challenge.clone()} /> },
            None => html! { <StartMenu /> },
        },
        (MazeScreen::Instructions, _) => html! { <Instructions /> },
        (MazeScreen::Leaderboard, _) => html! { <Leaderboard /> },
    };
    html! { <div class="stack"><PageTitle text="Maze"><SoundSwitch /></PageTitle>{ content }</div> }
}

/// The props of each part of a race.
#[derive(PartialEq, Properties)]
pub struct RaceProps {
    race: Shared<MazeRace>,
}

#[derive(PartialEq, Properties)]
struct RaceViewProps {
    race: Shared<MazeRace>,
    /// What is being watched, if the race is not the user's own.
    #[prop_or_default]
    watched: Option<Shared<Challenge>>,
}

#[component]
fn RaceView(RaceViewProps { race, watched }: &RaceViewProps) -> Html {
    let on_input = use_action(MazeAction::Input);
    use_game_keys(true, on_input.clone());
    html! {
        <div class="maze-game" data-racing={race.is_racing().then_some("")}>
            <StatusBar status={RaceStatus::of(race, watched.is_some())} />
            <div class="maze-stage">
                <SwipeArea on_input={&on_input}><Board race={race.clone()} /></SwipeArea>
                if !race.is_racing() {
                    <div class="maze-veil">
                        if let Some(watched) = watched {
                            <ReplayOverlay race={race.clone()} watched={watched.clone()} />
                        } else {
                            <Overlay race={race.clone()} />
                        }
                    </div>
                }
            </div>
            if watched.is_none() { <Controls is_waiting={race.is_waiting()} {on_input} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ControlsProps {
    is_waiting: bool,
    on_input: Callback<GameInput>,
}

#[component]
fn Controls(
    ControlsProps {
        is_waiting,
        on_input,
    }: &ControlsProps,
) -> Html {
    html! {
        <div class="maze-controls">
            <p class="hint">
                if *is_waiting {
                    <b>{ "The clock starts when you move. " }</b>
                } else {
                    <span class="maze-thumbs">{ "Swipe the board, or slide across the pad." }</span>
                }
                <span class="maze-keys">
                    <kbd>{ "← ↑ ↓ →" }</kbd>{ " or " }<kbd>{ "WASD" }</kbd>{ " walk · " }
                    <kbd>{ "Space" }</kbd>{ " bomb · " }<kbd>{ "Esc" }</kbd>{ " pause" }
                </span>
            </p>
            <TouchPad {on_input} action="Bomb" />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MazeArtProps {
    name: &'static str,
}

/// A picture from `static/art/maze.svg`.
#[component]
fn MazeArt(MazeArtProps { name }: &MazeArtProps) -> Html {
    html! { <Sprite sheet="maze" name={*name} class="maze-art" /> }
}

/// "6.5" for 65.
fn tenths(value: u32) -> String {
    format!("{}.{}", value / 10, value % 10)
}

/// "Daily maze, 2027-01-31", if the seed is a day's. Days go by UTC, to be the same everywhere.
fn daily_title(seed: u32) -> Option<String> {
    let date = String::from(js_sys::Date::new(&(day_of(seed)? as f64).into()).to_iso_string());
    Some(format!("Daily maze, {}", date.split('T').next()?))
}
