//! The arena: choose a party and an encounter, fight, and watch replays.

mod battlefield;
mod fight;
mod fight_result;
mod kept;
mod lineup;
mod pace_controls;
mod pickers;
mod state;
mod turn_menu;

use battlefield::Battlefield;
use fight::{ArenaFight, Origin};
use fight_result::FightResult;
pub use lineup::{Lineup, Member, Opponent};
use pace_controls::PaceControls;
use panoply_classic::two_decimals;
use panoply_games::battle::Event;
pub use pickers::{EncounterPicker, PartyPicker};
pub use state::{ArenaAction, ArenaState};
use turn_menu::TurnMenu;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, PageTitle, Panel},
    games::{
        components::{BattleLog, LogLine},
        context::{use_action, use_saves},
    },
    state::{Shared, use_shared},
};

/// How many of the latest events are listed. A fight with the dummy can have a great many.
const LISTED: usize = 400;

#[component]
pub fn ArenaPage() -> Html {
    let arena = use_shared::<ArenaState>();
    match &arena.fight {
        Some(fight) => html! { <FightView fight={fight.clone()} speed={arena.speed} /> },
        None => html! { <FightSetup lineup={arena.lineup.clone()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct FightSetupProps {
    lineup: Lineup,
}

#[component]
fn FightSetup(FightSetupProps { lineup }: &FightSetupProps) -> Html {
    let disabled = lineup.party(&use_saves()).is_empty();
    let start = use_action(|()| ArenaAction::Start {
        seed: browser::random_seed(),
    });
    let set_party = use_action(ArenaAction::SetParty);
    let set_opponent = use_action(ArenaAction::SetOpponent);
    html! {
        <div class="stack">
            <PageTitle text="Arena" class="pinned">
                <Button label="Fight" icon="swords" primary=true {disabled} on_press={start} />
            </PageTitle>
            <Panel title="Party">
                <PartyPicker lineup={lineup.clone()} on_change={set_party} />
            </Panel>
            <Panel title="Encounter">
                <EncounterPicker lineup={lineup.clone()} on_change={set_opponent} />
            </Panel>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FightViewProps {
    fight: Shared<ArenaFight>,
    speed: usize,
}

#[component]
fn FightView(FightViewProps { fight, speed }: &FightViewProps) -> Html {
    let leave = use_action(|()| ArenaAction::Leave);
    let play = &fight.playthrough;
    // From the top, the focus scrolls no further than it must, and the field stays in view.
    use_effect_with(play.fight.seed, |_| {
        browser::window().scroll_to_with_x_and_y(0.0, 0.0)
    });
    let shown = play.battle().shown_log(play.log());
    let latest = shown
        .enumerate()
        .skip(play.log().len().saturating_sub(LISTED));
    let lines = latest.map(|(at, moment)| {
        let begins_turn = matches!(moment.event, Event::Act(_));
        let time = begins_turn.then(|| two_decimals(moment.seconds) + " s ");
        LogLine {
            at,
            begins_turn,
            time,
            text: play.fight.sentence(moment.event),
        }
    });
    html! {
        <div class="stack fight">
            <PageTitle text={play.fight.encounter.name.to_string()}>
                <Button label="Choose another fight" on_press={leave} />
            </PageTitle>
            <PaceControls fight={fight.clone()} speed={*speed} />
            <Battlefield fight={fight.clone()} />
            <div class="split">
                if let Some(outcome) = play.battle().outcome() {
                    <FightResult fight={fight.clone()} {outcome} />
                } else {
                    <TurnMenu fight={fight.clone()} />
                }
                <BattleLog lines={Vec::from_iter(lines)} opening="The fight begins." />
            </div>
        </div>
    }
}
