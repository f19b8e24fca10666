//! Holds the games' state, hands out its parts, and carries out what it asks for.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{
    arena::ArenaPage,
    castle::CastlePage,
    context::GamesDispatch,
    maze::{MazeAction, MazePage},
    simulator::{SimulatorPage, SimulatorProvider},
    state::{GamesAction, GamesState, Surroundings},
};
use crate::{
    bridge::{CHANGE_EVENT, GameRequest, HIDE_EVENT, Module, PageClient},
    browser,
    components::{LoadingPage, nothing},
    hooks::{use_timeout, use_window_event},
    route::Page,
    state::{Shared, provide, use_change, use_focus_requests, use_shared},
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = playPanoplySound)]
    fn play_sound(name: &str) -> Result<(), JsValue>;
}

#[derive(PartialEq, Properties)]
pub struct GamesProps {
    pub client: Shared<PageClient>,
}

/// The root. It stays while another page is on show, so a fight waits and a simulation goes on.
#[component]
pub fn Games(GamesProps { client }: &GamesProps) -> Html {
    let state = use_reducer(|| GamesState::new(client.clone(), &browser::random_id()));
    let dispatch = GamesDispatch::clone(&use_state(|| GamesDispatch::to(state.dispatcher())));
    let targets = use_focus_requests(state.focus.clone());
    use_page(&state, &dispatch);
    use_effect_with(
        (state.accepted.clone(), dispatch.clone()),
        |(question, dispatch)| {
            if let Some(question) = question {
                question.carry_out(dispatch);
            }
        },
    );
    use_effect_with(state.sound.clone(), |request| {
        if let Some(sound) = request {
            let _ = play_sound((**sound).into());
        }
    });

    let page = html! {
        <SimulatorProvider client={client.clone()}><CurrentGame /></SimulatorProvider>
    };
    let page = provide(state.arena.clone(), page);
    let page = provide(state.castle.clone(), page);
    let page = provide(state.maze.clone(), page);
    let page = provide(state.saves.clone(), page);
    let page = provide(state.surroundings.clone(), page);
    let page = provide(targets, page);
    provide(dispatch, page)
}

/// Listens to the page, and tells it what it keeps for the arena.
#[hook]
fn use_page(state: &GamesState, dispatch: &GamesDispatch) {
    let follow = dispatch.sends(GamesAction::Follow);
    let parts_crossed = state.surroundings.parts_crossed;
    use_timeout(
        parts_crossed,
        (parts_crossed > 0).then_some(0),
        follow.clone(),
    );
    use_window_event(CHANGE_EVENT, move |_: &Event| follow.emit(()));
    // A pause saves the run, and the page writes it before it goes.
    let pause = dispatch.sends(MazeAction::Pause);
    use_window_event(HIDE_EVENT, move |_: &Event| pause.emit(()));
    use_effect_with(state.client.clone(), |client| {
        client.report_start(Module::Games)
    });

    let client = state.client.clone();
    use_change(state.arena.clone(), move |arena| arena.save(&client));
    use_effect_with(
        (state.client.clone(), state.arena.fight.is_some()),
        |(client, has_fight)| {
            client.send(GameRequest::HasFight(*has_fight));
        },
    );
}

#[component]
fn CurrentGame() -> Html {
    let surroundings = use_shared::<Surroundings>();
    let content = match surroundings.page {
        Some(Page::Arena) => html! { <ArenaPage /> },
        Some(Page::Simulator) => html! { <SimulatorPage /> },
        // The page has gone to one of those two, whose records are still crossing.
        _ if surroundings.parts_crossed > 0 => {
            return html! { <LoadingPage text="Reading your builds and items…" /> };
        }
        Some(Page::Castle) => html! { <CastlePage /> },
        Some(Page::Maze) => html! { <MazePage /> },
        _ => return nothing(),
    };
    html! { <main class="page">{ content }</main> }
}
