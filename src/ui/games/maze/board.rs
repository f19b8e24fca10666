use js_sys::Int32Array;
use panoply_app::character::Layer;
use panoply_input::layout::compact;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{MazeAction, RaceProps, scene};
use crate::{
    components::styled_layers,
    games::context::use_dispatch,
    state::{Focus, use_focus_target},
};

/// The custom element of `static/js/maze/board.js`, which reports each frame and draws each scene.
#[component]
pub fn Board(RaceProps { race }: &RaceProps) -> Html {
    let dispatch = use_dispatch();
    let node = use_focus_target(Focus::Board);
    let on_frame = use_memo(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        Closure::<dyn Fn(f64)>::new(move |milliseconds: f64| {
            dispatch.send(MazeAction::Frame {
                microseconds: (milliseconds * 1e3) as u32,
            });
        })
    });
    let runners = [Some(&race.run), race.ghost.as_ref().map(|ghost| &ghost.run)];
    let figures = use_memo(
        runners.map(|run| run.map(|run| run.setup.hero.clone())),
        |heroes| {
            let layers = heroes.each_ref().map(|hero| {
                hero.as_deref()
                    .map(Layer::all_of)
                    .map(styled_layers)
                    .unwrap_or_default()
            });
            AttrValue::from(compact(&layers))
        },
    );
    // Nothing follows the board, so Tab would leave the page. It leads to the pause menu instead.
    let is_racing = race.is_racing();
    let onkeydown = move |event: KeyboardEvent| {
        if is_racing && event.key() == "Tab" && !event.shift_key() {
            event.prevent_default();
            dispatch.send(MazeAction::Pause);
        }
    };
    html! {
        <maze-board
            ref={node}
            role="application"
            aria-label="Maze board"
            tabindex="-1"
            data-pace="quick"
            figures={(*figures).clone()}
            ~onFrame={(*on_frame).as_ref().clone()}
            ~scene={JsValue::from(Int32Array::from(&scene::describe(race)[..]))}
            {onkeydown}
        />
    }
}
