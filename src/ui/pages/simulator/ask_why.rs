use yew::prelude::*;

use super::{
    advice::ask_for_advice,
    provider::{use_pool, use_simulator},
    settings::use_start,
    state::{Question, SimulatorAction},
};
use crate::ui::{
    components::Button,
    route::Page,
    state::{
        ArenaAction, ArenaFight, ArenaState, Lineup, Opponent, Shared, ShellAction, use_dispatch,
        use_session, use_shared,
    },
};

#[derive(PartialEq, Properties)]
pub struct AskWhyButtonProps {
    pub fight: Shared<ArenaFight>,
}

/// Leads from a lost fight to fresh advice on it.
#[component]
pub fn AskWhyButton(AskWhyButtonProps { fight }: &AskWhyButtonProps) -> Html {
    let (dispatch, session, arena) = (use_dispatch(), use_session(), use_shared::<ArenaState>());
    let (simulator, pool, start, fight) = (use_simulator(), use_pool(), use_start(), fight.clone());
    let on_press = move |()| {
        // The simulator may have been given another party or encounter since the fight began.
        let mut all = Opponent::all(&session).into_iter();
        let fought = all.find(|(_, it)| *it == fight.playthrough.fight.encounter);
        let opponent = fought.map_or_else(|| arena.lineup.opponent.clone(), |(it, _)| it);
        let lineup = Lineup { members: fight.members.clone(), opponent };
        let setup = simulator.settings.setup(&lineup, &session);
        dispatch.send(ArenaAction::SetParty(lineup.members));
        dispatch.send(ArenaAction::SetOpponent(lineup.opponent));
        dispatch.send(ShellAction::Go(Page::Simulator));

        if pool.borrow().is_running(Question::Advice) {
            pool.borrow_mut().cancel();
        }
        simulator.dispatch(SimulatorAction::AskAnew(Question::Advice));
        if let Some(setup) = setup.filter(|it| it.fight.encounter.can_be_won()) {
            start.emit(ask_for_advice(setup, session.content()));
        }
    };
    html! { <Button label="Why did I lose?" icon="dice" {on_press} /> }
}
