//! Sharing out a stash: exactly for DPS, and then by estimate for win rate.

use std::sync::Arc;

use super::{Inquiry, Question, apply, caption, lineup, odds, run, setup, stash};
use crate::{
    hero::{Hero, Item, Keyword},
    planner::{outfit_party, total_dps},
    simulation::studies::Improvement,
    ui::{
        State, Ui,
        markup::{Node, el},
        widgets::{Button, actions, change, gear_list, hint, list, panel, row},
    },
};

pub struct Outfit {
    before: Vec<Arc<Hero>>,
    after: Vec<Arc<Hero>>,
    stash: Vec<Item>,
}

pub fn controls(ui: &Ui) -> Vec<Node> {
    let is_ready = !ui.arena.lineup.heroes(ui).is_empty();
    let start = Button::new("Share out").primary().enabled(is_ready).click(ui, share_out);
    vec![lineup(ui, "Party"), stash::view(ui), actions(vec![start])]
}

fn share_out(state: &mut State) {
    let before: Vec<_> = state.arena.lineup.heroes(state).into_iter().map(|it| it.1).collect();
    let (stash, simulator) = (stash::items(state), &mut state.simulator);
    simulator.outfit = Some(Outfit { after: outfit_party(&before, &stash), before, stash });
    if simulator.running == Some(Question::Outfit) {
        simulator.stop();
    }
    simulator.runs[Question::Outfit.index()] = None;
}

pub fn view(ui: &Ui) -> Node {
    let Some(Outfit { before, after, .. }) = &ui.simulator.outfit else { return Node::default() };
    let (now, best) = (total_dps(before), total_dps(after));
    let verdict = el("p").class("verdict").text(&format!("{now} → {best} total DPS "));
    let is_current = apply::is_current(ui, before);
    let button = apply::button(ui, "the outfits for DPS", after, is_current && before != after);
    let is_ready = is_current && setup(ui, &ui.arena.lineup).is_some();
    let improve = run::controls(ui, Vec::new(), "Improve for win rate", is_ready, |state| {
        let Outfit { after, stash, .. } = state.simulator.outfit.as_ref()?;
        let start = setup(state, &state.arena.lineup)?.with_party(after.clone());
        Some(Inquiry::Improvement(Improvement::new(start, stash.clone())))
    });
    let content = vec![
        row("heading", vec![verdict.maybe(best.percent_over(now).map(change)), button]),
        hint("Exact: no other way to share out this stash gives more."),
        outfits(after),
        apply::note(ui, is_current),
        hint("DPS leaves out spells and defence. Simulated fights can weigh those too."),
        improve,
    ];
    panel("stack results", "Highest total DPS", content)
}

fn outfits(party: &[Arc<Hero>]) -> Node {
    let outfit = |hero: &Arc<Hero>| {
        let dps = el("small").text(&format!(" {} DPS", hero.sheet().dps));
        let name = el("p").with(el("b").class("card-name").text(hero.name())).with(dps);
        row("stack hero-odds", vec![name, gear_list(hero)]).named("group", hero.name())
    };
    row("charts", party.iter().map(outfit).collect())
}

pub fn improved(ui: &Ui, study: &Improvement, is_finished: bool) -> Vec<Node> {
    let steps = list("lines", study.steps.iter().map(|step| el("p").text(&step.describe())));
    let (Some(outfit), true) = (&ui.simulator.outfit, is_finished) else { return vec![steps] };
    let (best, gain) = (study.best(), study.gain());
    let rate = odds::win_rate(&caption(&best), study.totals.tally.win_rate());
    if study.steps.is_empty() {
        return vec![rate, hint("No single swap raised the win rate by more than luck could.")];
    }
    let verdict = el("p").class("verdict").with(change(gain.points() + " points"));
    let (party, is_current) = (&best.fight.party, apply::is_current(ui, &outfit.before));
    let is_new = is_current && *party != outfit.before;
    let button = apply::button(ui, "the outfits for win rate", party, is_new);
    let caveat = format!(
        "An estimate: {} points, measured in fresh fights. Better outfits may exist.",
        gain.points_interval()
    );
    let heading = row("heading", vec![verdict.text(" over the outfits for DPS"), button]);
    vec![heading, hint(&caveat), rate, steps, outfits(party)]
}
