//! The maze. Yew draws its menus and status; `static/js/maze` draws the race itself.

mod board;
mod instructions;
mod lobby;
mod overlay;
mod runner;
mod scene;
mod shop;
mod status_bar;

use board::Board;
use instructions::Instructions;
use lobby::{ChallengeOffer, Leaderboard, StartMenu};
use overlay::Overlay;
use status_bar::{RaceStatus, StatusBar};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    session::MazeRace,
    ui::{
        components::{PageTitle, SoundSwitch, Sprite, TouchPad},
        hooks::use_game_keys,
        state::{MazeAction, MazeScreen, MazeState, Shared, use_action, use_shared},
    },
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
    let content = match (&maze.screen, maze.runs.run()) {
        (MazeScreen::Main, Some(race)) => return html! { <RaceView race={Shared::from(race)} /> },
        (MazeScreen::Main, None) => html! { <StartMenu /> },
        (MazeScreen::Instructions, _) => html! { <Instructions /> },
        (MazeScreen::Leaderboard, _) => html! { <Leaderboard /> },
        (MazeScreen::Challenge(challenge), _) => {
            html! { <ChallengeOffer challenge={challenge.clone()} /> }
        }
    };
    html! { <div class="stack"><PageTitle text="Maze"><SoundSwitch /></PageTitle>{ content }</div> }
}

/// The props of each part of a race.
#[derive(PartialEq, Properties)]
pub struct RaceProps {
    race: Shared<MazeRace>,
}

#[component]
fn RaceView(RaceProps { race }: &RaceProps) -> Html {
    let on_input = use_action(MazeAction::Input);
    use_game_keys(true, on_input.clone());
    html! {
        <div class="maze-game" data-racing={race.is_racing().then_some("")}>
            <StatusBar status={RaceStatus::of(race)} />
            <div class="maze-stage">
                <Board race={race.clone()} />
                if !race.is_racing() { <div class="maze-veil"><Overlay race={race.clone()} /></div> }
            </div>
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

/// By UTC, so that it is the same maze everywhere.
fn daily_seed() -> u32 {
    crate::maze::daily_seed(js_sys::Date::now() as u64)
}
