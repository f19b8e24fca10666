//! The fight that is studied, which is the arena's.

use panoply_games::simulator::StudySetup;
use yew::prelude::*;

use super::provider::use_simulator;
use crate::{
    components::nothing,
    games::{
        arena::{ArenaAction, ArenaState, EncounterPicker, PartyPicker},
        context::{use_action, use_saves},
    },
    state::use_shared,
};

/// `None` while the party is empty or the seed is wrong.
#[hook]
pub fn use_setup() -> Option<StudySetup> {
    let simulator = use_simulator();
    let arena = use_shared::<ArenaState>();
    let saves = use_saves();
    simulator.settings.setup(&arena.lineup, &saves)
}

/// The same, and also `None` for a fight that cannot be won. [`UnwinnableNote`] says why.
#[hook]
pub fn use_winnable_setup() -> Option<StudySetup> {
    use_setup().filter(|setup| setup.fight.encounter.can_be_won())
}

#[component]
pub fn UnwinnableNote() -> Html {
    let encounter = use_shared::<ArenaState>().lineup.encounter(&use_saves());
    html! {
        if !encounter.can_be_won() {
            <p class="problem" role="status">
                { "A training dummy cannot die, so no party can win this fight. Choose another \
                encounter to study win rates, or see the damage under Odds." }
            </p>
        } else {
            { nothing() }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct LineupPickersProps {
    #[prop_or("Party")]
    pub party: &'static str,
}

/// The long list of encounters is folded away.
#[component]
pub fn LineupPickers(LineupPickersProps { party }: &LineupPickersProps) -> Html {
    let lineup = use_shared::<ArenaState>().lineup.clone();
    let encounter = lineup.encounter(&use_saves());
    let set_party = use_action(ArenaAction::SetParty);
    let set_opponent = use_action(ArenaAction::SetOpponent);
    html! {
        <div class="stack">
            <details class="encounters">
                <summary>
                    { format!("Encounter: {}, level {}", encounter.name, encounter.level) }
                </summary>
                <EncounterPicker lineup={lineup.clone()} on_change={set_opponent} />
            </details>
            <Section name={*party}><PartyPicker {lineup} on_change={set_party} /></Section>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SectionProps {
    pub name: &'static str,
    pub children: Html,
}

#[component]
pub fn Section(SectionProps { name, children }: &SectionProps) -> Html {
    html! {
        <div class="stack" role="group" aria-label={*name}>
            <h3>{ *name }</h3>
            { children.clone() }
        </div>
    }
}
