//! The odds of one fight.

use super::{Inquiry, caption, charts, grouped, lineup, run, section, settings, setup};
use crate::{
    format::Recording,
    hero::{Hero, Keyword},
    simulation::{Estimate, Example, HeroDetail, percent, studies::Odds},
    ui::{
        State, Ui,
        markup::{Node, el},
        widgets::{Button, actions, hint, portrait, row},
    },
};

pub fn controls(ui: &Ui) -> Vec<Node> {
    let is_ready = setup(ui, &ui.arena.lineup).is_some();
    let start = run::controls(ui, vec![settings::length(ui)], "Run", is_ready, |state| {
        let length = state.simulator.settings.length();
        Some(Inquiry::Odds(Odds::new(setup(state, &state.arena.lineup)?, length)))
    });
    vec![lineup(ui, "Party"), start]
}

pub fn view(ui: &Ui, odds: &Odds) -> Vec<Node> {
    let (tally, Some(detail)) = (odds.totals.tally, &odds.totals.detail) else { return Vec::new() };
    let [wins, losses, draws] = [tally.wins, tally.losses(), tally.draws].map(grouped);
    let counts = format!("Wins: {wins}. Losses: {losses}. Draws: {draws}.");
    let watch = |example: &Example| {
        let (example, label) = (*example, format!("Watch the {} fight", example.id()));
        Button::new(&label).icon("play").click(ui, move |state| watch(state, example))
    };
    let lengths = [("Seconds", &detail.seconds), ("Turns", &detail.turns)];
    let lengths = lengths.iter().map(|(name, it)| charts::histogram(name, it)).collect();
    let heroes = odds.setup.fight.party.iter().zip(&detail.heroes);
    let heroes = heroes.map(|(each, detail)| hero(each, detail, tally.runs)).collect();
    vec![
        win_rate(&caption(&odds.setup), tally.win_rate()),
        el("p").text(&counts),
        actions(Example::ALL.iter().map(watch).collect()),
        section("Length of a fight", vec![row("charts", lengths)]),
        section("Each hero, in one fight", vec![row("charts", heroes)]),
    ]
}

/// A win rate as a headline, with its interval and its chart.
pub fn win_rate(whose: &str, rate: Estimate) -> Node {
    let figure = el("p").with(el("b").class("headline").text(&percent(rate.value))).text(" wins");
    let interval = format!("The true rate is {}, with 95% confidence.", rate.interval());
    let interval = el("p").text(&interval);
    row("win-rate", vec![hint(whose), figure, interval, charts::win_rate("Win rate", rate)])
}

fn hero(hero: &Hero, detail: &HeroDetail, runs: u32) -> Node {
    let falls =
        format!("Falls in {} of fights", percent(Estimate::wilson(detail.deaths, runs).value));
    let name =
        el("div").with(el("b").class("card-name").text(hero.name())).with(el("p").text(&falls));
    let healing = match detail.healing.range().1 > 0.0 {
        true => charts::histogram("Healing", &detail.healing),
        false => hint("No healing."),
    };
    let heading = row("line", vec![portrait(hero.class()), name]);
    let parts = vec![heading, charts::histogram("Damage", &detail.damage), healing];
    row("stack hero-odds", parts).named("group", hero.name())
}

fn watch(state: &mut State, example: Example) {
    if let Some(Inquiry::Odds(odds)) = state.simulator.run().map(|run| &run.runner.study)
        && let Some(replay) = odds.replay(example)
    {
        state.watch(&Recording::Arena(replay.into()));
    }
}
