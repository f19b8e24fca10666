//! The end of a fight.

use std::sync::Arc;

use super::{Bout, fight, lineup::Member};
use crate::{
    battle::{Fight, Outcome},
    format::Recording,
    hero::{Hero, Keyword, Stat, whole_or_two_decimals},
    ui::{
        Route, State, Ui, browser,
        game::replay_buttons,
        markup::{Node, text},
        simulator,
        widgets::{Button, actions, choice_frame, table},
    },
};

pub fn view(ui: &Ui, bout: &Bout, outcome: Outcome) -> Node {
    let (battle, fight) = (bout.play.battle(), &bout.play.fight);
    let line = |(at, hero): (usize, &Arc<Hero>)| {
        let it = battle.fighter(at);
        let figures = [it.damage_dealt, it.healing, it.damage_taken];
        let mut cells = Vec::from(figures.map(|amount| text(&Stat::Health.show(amount.round()))));
        let button = Button::new("Edit").about(hero.name()).icon("edit").compact();
        cells.push(button.click(ui, move |state| edit(state, at)));
        (fight.name(at), cells)
    };
    let headings = ["Hero", "Dealt", "Healed", "Taken", "Build"].map(str::to_owned);
    let rows = fight.party.iter().enumerate().map(line).collect();
    let mut buttons = vec![Button::new("Retry").icon("undo").primary().click(ui, retry)];
    if outcome == Outcome::Defeat && !bout.members.is_empty() {
        buttons.push(Button::new("Why did I lose?").icon("dice").click(ui, simulator::ask_why));
    }
    buttons.extend(replay_buttons(ui, replay));
    let heading =
        format!("{} after {} s", outcome.label(), whole_or_two_decimals(battle.seconds()));
    let content = vec![table("Damage and healing", headings.into(), rows), actions(buttons)];
    choice_frame(&heading, content).attr("data-outcome", outcome.id())
}

fn replay(state: &State) -> Option<Recording> {
    Some(Recording::Arena(state.arena.bout.as_ref()?.play.replay()?.into()))
}

/// The same fight with new luck, and with any edits made to its builds since.
fn retry(state: &mut State) {
    let Some(bout) = state.arena.bout.take() else { return };
    if bout.members.is_empty() {
        let again = Fight { seed: browser::random_seed(), ..bout.play.fight };
        state.arena.bout = Some(Bout::new(again, Vec::new()));
        state.focus.set(Some(".menu"));
    } else {
        fight(state);
    }
}

/// Opens a hero in the builder. One who is not among the user's builds becomes one first.
fn edit(state: &mut State, at: usize) {
    let Some(bout) = &state.arena.bout else { return };
    let (member, hero) = (bout.members.get(at).cloned(), Hero::clone(&bout.play.fight.party[at]));
    if let Some(Member::Build(key)) = &member
        && (key == state.session.open_key() || state.session.open(key))
    {
        return state.go(Route::Builder);
    }
    state.create(hero);
    state.say(format!("“{}” is now among your builds.", state.hero().name()));
    let own = Member::Build(state.session.open_key().clone());
    let fought = state.arena.bout.iter_mut().flat_map(|bout| &mut bout.members);
    for each in fought.chain(&mut state.arena.lineup.members) {
        if Some(&*each) == member.as_ref() {
            *each = own.clone();
        }
    }
}
