use yew::prelude::*;

use super::{
    advice::ask_for_advice,
    provider::use_simulator,
    settings::use_start,
    state::{SimulatorAction, SimulatorQuestion},
};
use crate::{
    components::Button,
    games::{
        arena::{ArenaAction, Lineup},
        context::{use_dispatch, use_saves},
        state::GamesAction,
    },
    route::Page,
};

#[derive(PartialEq, Properties)]
pub struct AskWhyButtonProps {
    /// The fight's own. The simulator may have been given another since the fight began.
    pub lineup: Lineup,
}

/// Leads from a lost fight to fresh advice on it.
#[component]
pub fn AskWhyButton(AskWhyButtonProps { lineup }: &AskWhyButtonProps) -> Html {
    let dispatch = use_dispatch();
    let saves = use_saves();
    let lineup = lineup.clone();
    let simulator = use_simulator();
    let start = use_start();
    let on_press = move |()| {
        dispatch.send(ArenaAction::SetParty(lineup.members.clone()));
        dispatch.send(ArenaAction::SetOpponent(lineup.opponent.clone()));
        dispatch.send(GamesAction::Go(Page::Simulator));
        simulator.dispatch(SimulatorAction::AskAnew(SimulatorQuestion::Advice));
        let setup = simulator.settings.setup(&lineup, &saves);
        if let Some(setup) = setup.filter(|setup| setup.fight.encounter.can_be_won()) {
            start.emit(ask_for_advice(setup, saves.content()));
        }
    };
    html! { <Button label="Why did I lose?" icon="dice" {on_press} /> }
}
