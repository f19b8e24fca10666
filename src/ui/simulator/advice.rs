//! "Why did I lose?"

use super::{Inquiry, apply, caption, lineup, odds, run, section, setup};
use crate::{
    hero::count,
    simulation::{
        percent,
        studies::{Advice, Change, Finding},
    },
    ui::{
        Ui,
        markup::{Node, el},
        widgets::{change, describe_item, hint, item_icon, list, portrait, row},
    },
};

pub fn controls(ui: &Ui) -> Vec<Node> {
    let is_ready = setup(ui, &ui.arena.lineup).is_some();
    let start = run::controls(ui, Vec::new(), "Find out", is_ready, |state| {
        let items = state.session.shelves().armoury.items();
        Some(Inquiry::Advice(Advice::new(setup(state, &state.arena.lineup)?, items)))
    });
    vec![lineup(ui, "Party"), start]
}

pub fn view(ui: &Ui, advice: &Advice, is_finished: bool) -> Vec<Node> {
    let (setup, baseline, findings) = (advice.setup(), advice.baseline, advice.findings());
    if baseline.runs == 0 {
        return Vec::new();
    }
    let tried = count(advice.tried, "change");
    let summary = match findings.len() {
        _ if !is_finished => format!("Of {tried}, those that help are listed at the end."),
        0 if baseline.wins == baseline.runs => "This party won every fight as it is.".to_owned(),
        0 if baseline.wins == 0 => format!(
            "Of {tried}, none was enough. This party needs more than one: try Outfit the party, \
            more heroes, or an easier encounter."
        ),
        0 => format!("Of {tried}, none raised the win rate by more than luck could."),
        _ => format!("The best of {tried}, each confirmed in fresh fights. Gains do not add up."),
    };
    let is_current = apply::is_current(ui, &setup.fight.party);
    let lines = findings.iter().map(|it| finding(ui, it, is_current));
    let note = if findings.is_empty() { Node::default() } else { apply::note(ui, is_current) };
    vec![
        odds::win_rate(&caption(setup), baseline.win_rate()),
        section("What helps most", vec![hint(&summary), list("lines", lines), note]),
    ]
}

fn finding(ui: &Ui, finding: &Finding, is_current: bool) -> Node {
    let Finding { candidate, win_rate, gain } = finding;
    let (hero, what) = (&candidate.party[candidate.hero], candidate.describe());
    let (picture, detail) = match &candidate.change {
        Change::LevelUp => (portrait(hero.class()), format!("To level {}", hero.level())),
        Change::Equip(item) => (item_icon(item), describe_item(item)),
    };
    let words = el("div").with(el("b").text(&what)).with(el("p").with(el("small").text(&detail)));
    let outcome = format!("{}, to {}", gain.points_interval(), percent(win_rate.value));
    let numbers = el("div")
        .with(change(gain.points() + " points"))
        .with(el("p").with(el("small").text(&outcome)));
    let button = apply::button(ui, &what, &candidate.party, is_current);
    row("finding", vec![picture, words, numbers, button])
}
