//! The simulator: five questions about a fight, each answered by playing it many times.

mod advice;
mod apply;
mod balance;
mod charts;
mod comparison;
mod odds;
mod outfit;
mod pool;
mod run;
mod settings;
mod stash;
mod worker;

use run::{Inquiry, Run};

use super::{
    Route, State, Ui,
    arena::{self, Lineup},
    markup::{Node, el},
    widgets::{Button, hint, panel, row, title},
};
use crate::{hero::Keyword, simulation::Setup};

#[derive(Clone, Copy, Default, PartialEq, strum::VariantArray, strum::VariantNames)]
enum Question {
    #[default]
    Odds,
    #[strum(serialize = "A against B")]
    Comparison,
    #[strum(serialize = "Why did I lose?")]
    Advice,
    #[strum(serialize = "Outfit the party")]
    Outfit,
    #[strum(serialize = "Balance map")]
    Balance,
}

const PURPOSES: [&str; 5] = [
    "Play one fight thousands of times, to see how often the party wins and who does the work.",
    "Send two parties into the same fights, with the same dice, to see which does better.",
    "Try each other item and one more level on each hero, to see which single change helps most.",
    "Share out a stash in which each item exists once, for the highest total DPS.",
    "For designers: every class against every encounter, in its best gear at that level.",
];

/// The party and the encounter are the arena's.
#[derive(Default)]
pub struct Simulator {
    question: Question,
    settings: settings::Settings,
    /// Party B. Only its members count.
    rival: Lineup,
    stash: stash::Stash,
    outfit: Option<outfit::Outfit>,
    /// The latest for each question.
    runs: [Option<Box<Run>>; 5],
    /// Whose run is going on.
    running: Option<Question>,
    pool: pool::Pool,
    applied: Option<apply::Applied>,
}

#[inline(never)]
pub fn view(ui: &Ui) -> Node {
    let question = ui.simulator.question;
    let tab = |each: &Question| {
        let (each, button) = (*each, Button::new(each.id()).pressed(*each == question));
        button.click(ui, move |state| state.simulator.question = each)
    };
    let tabs = row("actions questions", Question::ALL.iter().map(tab).collect());
    let controls = match question {
        Question::Odds => odds::controls(ui),
        Question::Comparison => comparison::controls(ui),
        Question::Advice => advice::controls(ui),
        Question::Outfit => outfit::controls(ui),
        Question::Balance => balance::controls(ui),
    };
    let parts = vec![
        title("Simulator", Vec::new()),
        tabs.named("group", "Question"),
        hint(PURPOSES[question.index()]),
        panel("stack", "Set-up", controls).key(10 + question.index()),
        if question == Question::Outfit { outfit::view(ui) } else { Node::default() },
        run::view(ui),
    ];
    row("stack simulator", parts)
}

/// The arena's pickers. The long list of encounters is folded away.
fn lineup(ui: &Ui, party: &'static str) -> Node {
    let members = arena::party(ui, |state| &mut state.arena.lineup, &ui.arena.lineup);
    let encounter = ui.arena.lineup.encounter(ui);
    let chosen = format!("Encounter: {}, level {}", encounter.name, encounter.level);
    let encounters = el("details").with(el("summary").text(&chosen)).with(arena::encounters(ui));
    row("stack", vec![encounters.class("encounters"), section(party, members)])
}

fn section(name: &str, content: Vec<Node>) -> Node {
    el("div").class("stack").named("group", name).with(el("h3").text(name)).each(content)
}

/// `None` while the party is empty or the seed is wrong.
fn setup(state: &State, lineup: &Lineup) -> Option<Setup> {
    let settings = &state.simulator.settings;
    Some(Setup { fight: lineup.fight(state, settings.seed().ok()?)?, tactic: settings.tactic })
}

/// "Torvald and Linnet against Fen Ambush", since the set-up may have changed since the run.
fn caption(setup: &Setup) -> String {
    format!("{} against {}", names(setup), setup.fight.encounter.name)
}

fn names(setup: &Setup) -> String {
    let names: Vec<&str> = setup.fight.party.iter().map(|hero| hero.name()).collect();
    crate::hero::join_words(&names, "and")
}

/// "1,000,000".
fn grouped(number: u32) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1_000),
    }
}

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| (*text).to_owned()).collect()
}

/// Opens "Why did I lose?" on the arena's party and encounter.
pub fn ask_why(state: &mut State) {
    state.simulator.question = Question::Advice;
    state.go(Route::Simulator);
}
