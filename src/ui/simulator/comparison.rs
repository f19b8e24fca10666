//! Party A against party B.

use super::{Inquiry, caption, charts, lineup, odds, run, section, settings, setup};
use crate::{
    simulation::studies::{Comparison, Verdict},
    ui::{
        State, Ui,
        arena::{self, Lineup},
        markup::{Node, el},
        widgets::{hint, row},
    },
};

/// Party B, against A's encounter.
fn rival(state: &State) -> Lineup {
    let mut rival = state.arena.lineup.clone();
    rival.members.clone_from(&state.simulator.rival.members);
    rival
}

fn inquiry(state: &State) -> Option<Inquiry> {
    let (a, b) = (setup(state, &state.arena.lineup)?, setup(state, &rival(state))?);
    Some(Inquiry::Comparison(Comparison::new(a, b, state.simulator.settings.length())))
}

pub fn controls(ui: &Ui) -> Vec<Node> {
    let is_same = ui.arena.lineup.members == ui.simulator.rival.members;
    let note =
        is_same.then(|| hint("The parties are the same. Remove or add a hero in one of them."));
    vec![
        lineup(ui, "Party A"),
        section("Party B", arena::party(ui, |state| &mut state.simulator.rival, &rival(ui)))
            .maybe(note),
        run::controls(ui, vec![settings::length(ui)], "Compare", inquiry(ui).is_some(), inquiry),
    ]
}

pub fn view(study: &Comparison, is_finished: bool) -> Vec<Node> {
    if study.totals.tally.runs == 0 {
        return Vec::new();
    }
    let verdict = match study.verdict() {
        // Stopping when the lead looks good would find leads that are not there.
        _ if !is_finished => "No verdict before the last fight.",
        Verdict::A => "Party A wins more often.",
        Verdict::B => "Party B wins more often.",
        Verdict::TooClose => "Too close to call.",
    };
    let lead = study.lead();
    let difference = format!(
        "A's win rate less B's is {} points. The true difference is {}, with 95% confidence.",
        lead.points(),
        lead.points_interval(),
    );
    let sides = vec![
        odds::win_rate(&format!("A: {}", caption(&study.a)), study.totals.tally.win_rate()),
        odds::win_rate(&format!("B: {}", caption(&study.b)), study.totals.rival.win_rate()),
    ];
    let verdict = el("p").class("verdict").text(verdict);
    vec![verdict, hint(&difference), charts::lead(lead), row("charts", sides)]
}
