//! A duel: the two fighters, the hero's actions, and what a win teaches.

use super::{Play, room::hero_picture, runs};
use crate::{
    battle::{Ability, Action, Affinity, Event, HERO, MONSTER, Moment, Offer},
    castle::{Duel, Move, Run},
    hero::{Keyword, join_words, whole_or_two_decimals},
    ui::{
        Ui,
        markup::{Node, el},
        widgets::{action_look, choice, enemy_picture, fighter_card, hint, icon, row},
    },
};

/// How many of the latest events are spelled out.
const TOLD: usize = 60;

pub fn scene(play: &Play, duel: &Duel) -> Node {
    let (fight, battle, enemy) = (&duel.fight, &duel.battle, &duel.fight.encounter.enemies[0]);
    let card = |index, picture| {
        let state = match duel.is_won() {
            true => (index == MONSTER).then_some("fallen"),
            false => (!battle.fighter(index).is_alive()).then_some("fallen"),
        };
        let events = (&duel.log[duel.latest..], duel.latest);
        fighter_card(fight, battle, index, picture, events).maybe_attr("data-state", state)
    };
    let intent = battle.turn().map(|_| {
        let (picture, words) = match duel.intent {
            Action::Ability(at) => {
                let (ability, damage) = (battle.ability(at), whole(battle.threat(at)));
                (ability.element.id(), format!("Next: {}, {damage} damage", ability.name))
            }
            _ => ("defence", "Next: Defend".to_owned()),
        };
        el("p").class("intent").with(icon(picture)).text(&words)
    });
    let sides = vec![
        row("heroes", vec![card(HERO, hero_picture(&play.run.hero))]),
        row("enemies", vec![card(MONSTER, enemy_picture(enemy))]).maybe(intent),
    ];
    let stage = row("duel", sides).attr("data-element", enemy.element.id());
    row("stack", vec![stage, log(duel)])
}

fn whole(amount: f64) -> String {
    whole_or_two_decimals(amount.round())
}

fn log(duel: &Duel) -> Node {
    let line = |(at, moment): (usize, &Moment)| {
        let words = match moment.event {
            Event::End(_) if duel.is_exhausted() => {
                format!("{} has no energy left, and collapses.", duel.fight.name(MONSTER))
            }
            Event::End(_) => String::new(),
            event => duel.fight.sentence(event),
        };
        el("p").key(at).flag("data-turn", matches!(moment.event, Event::Act(_))).text(&words)
    };
    let lines = duel.log.iter().enumerate().skip(duel.log.len().saturating_sub(TOLD)).map(line);
    let first = duel.battle.turn().filter(|_| duel.log.is_empty());
    let first = first.map(|it| hint(&format!("{} moves first.", duel.fight.name(it))));
    let panel = el("div").class("panel log").named("log", "Battle log").attr("tabindex", "0");
    panel.with(el("div").maybe(first).each(lines))
}

/// "Fire, power 13, 25% chance of burn".
fn describe(run: &Run, ability: &Ability) -> String {
    let power = whole(run.ability_power() * ability.damage);
    let status = ability
        .status
        .map(|it| format!(", {}% chance of {}", whole(ability.chance * 100.0), it.id()));
    format!("{}, power {power}{}", ability.element.label(), status.unwrap_or_default())
}

pub fn actions(ui: &Ui, run: &Run, duel: &Duel) -> Node {
    // The same buttons stand through the monster's turn, so that the focus keeps its place.
    let action = |Offer { action, cost, forecasts, .. }: Offer| {
        let (forecast, (picture, about)) = (forecasts[0], action_look(&duel.battle, action));
        let damage = whole(forecast.damage);
        let (summary, about) = match action {
            Action::Attack => (format!("{damage} damage"), about),
            Action::Defend => (String::new(), about),
            Action::Rest => (format!("+{} energy", forecast.energy), about),
            Action::Ability(at) => {
                let note = ["", " (weak)", " (resisted)"][forecast.affinity.index()];
                (
                    format!("{damage} damage{note}, {cost} energy"),
                    describe(run, duel.battle.ability(at)),
                )
            }
        };
        let refusal = duel.check(action).err();
        let handler = refusal
            .is_none()
            .then(|| ui.app.click(move |state| runs::make(state, Move::Act(action))));
        let about = refusal.filter(|_| !duel.is_monsters_turn()).map_or(about, |it| it.to_string());
        choice(&duel.fight.action_name(action), picture, [&summary, &about], handler).maybe_attr(
            "data-affinity",
            (forecast.affinity != Affinity::Neutral).then(|| forecast.affinity.id()),
        )
    };
    row("choices", duel.battle.offers_to(HERO).into_iter().map(action).collect())
        .flag("data-waiting", duel.is_monsters_turn())
}

pub fn lessons(ui: &Ui, run: &Run) -> Node {
    let content = run.content();
    let learn = |lesson| Some(ui.app.click(move |state| runs::make(state, Move::Learn(lesson))));
    let lesson = |at: &usize| {
        let ability = content.ability(*at);
        let beaten = Keyword::ids(&content.rules.chart.strong_against(ability.element));
        let mut about = format!("Strong against {}.", join_words(&beaten, "and"));
        if let Some(known) = run.known_of(ability.element) {
            about += &format!(" Replaces {}.", content.ability(known).name);
        }
        let summary = format!("{}, {} energy", describe(run, ability), ability.energy);
        choice(
            &format!("Learn {}", ability.name),
            ability.element.id(),
            [&summary, &about],
            learn(Some(*at)),
        )
    };
    let mut choices: Vec<Node> = run.lessons.iter().map(lesson).collect();
    choices.push(choice("Learn nothing", "close", ["", ""], learn(None)));
    row("choices wide", choices)
}
