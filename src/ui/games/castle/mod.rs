//! The castle: menus, rooms to walk through, duels, and replays.

mod chest;
mod duel_choices;
mod duel_scene;
mod game_over;
mod gate;
mod guardian;
mod room;
mod side_panel;
mod state;
mod visit;
mod ways;

use chest::Outfit;
use duel_scene::DuelScene;
use gate::Gate;
use panoply_games::Direction;
use room::Room;
use side_panel::SidePanel;
pub use state::{AfterVisit, CastleAction, CastleScreen, CastleState};
pub use visit::CastleVisit;
use yew::prelude::*;

use crate::{
    components::{Button, PageTitle},
    games::{
        components::{SoundSwitch, TouchPad},
        context::{use_action, use_game_clock},
        keys::use_game_keys,
    },
    state::{Shared, use_shared},
};

#[component]
pub fn CastlePage() -> Html {
    let castle = use_shared::<CastleState>();
    let pause = use_action(|()| CastleAction::TogglePause);
    let visit = castle.visit();
    html! {
        <div class="stack castle">
            <PageTitle text="Castle">
                <SoundSwitch />
                if let Some(visit) = &visit {
                    <Button
                        label="Pause"
                        icon="pause"
                        pressed={visit.is_paused}
                        disabled={visit.is_over()}
                        on_press={pause}
                    />
                }
            </PageTitle>
            if let Some(visit) = visit {
                <VisitView {visit} held={castle.held.latest()} />
            } else {
                <Gate />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct VisitViewProps {
    visit: Shared<CastleVisit>,
    held: Option<Direction>,
}

/// A run or a replay: its scene, its panel, its keys and its clock.
#[component]
fn VisitView(VisitViewProps { visit, held }: &VisitViewProps) -> Html {
    let on_input = use_action(CastleAction::Input);
    let tick = use_action(|()| CastleAction::Tick);
    use_game_clock(visit.beats, visit.delay(*held), tick);
    use_game_keys(
        !visit.is_over() && visit.watched.is_none(),
        on_input.clone(),
    );
    html! {
        <div class="keep">
            if visit.run.duel.is_some() {
                <DuelScene visit={visit.clone()} />
            } else {
                <Room visit={visit.clone()} />
            }
            <div class="stack">
                if visit.is_walking() { <TouchPad {on_input} /> }
                <SidePanel visit={visit.clone()} />
            </div>
            if visit.run.duel.is_none() { <Outfit visit={visit.clone()} /> }
        </div>
    }
}

/// The props of each part of a visit.
#[derive(PartialEq, Properties)]
pub struct VisitProps {
    visit: Shared<CastleVisit>,
}
