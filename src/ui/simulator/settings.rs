//! How a study is run.

use super::grouped;
use crate::{
    battle::Tactic,
    format::replay::read_seed,
    reader::{Json, Read},
    simulation::studies::{Company, Length},
    ui::{
        Ui,
        markup::Node,
        widgets::{Input, keyword_select, select},
    },
};

const LENGTHS: [(&str, Length); 8] = [
    ("1,000 fights", Length::Runs(1_000)),
    ("10,000 fights", Length::Runs(10_000)),
    ("100,000 fights", Length::Runs(100_000)),
    ("1,000,000 fights", Length::Runs(1_000_000)),
    ("10,000,000 fights", Length::Runs(10_000_000)),
    ("Until within 1 point", Length::Precision(0.01)),
    ("Until within 0.5 points", Length::Precision(0.005)),
    ("Until within 0.1 points", Length::Precision(0.001)),
];
const RUNS_A_CELL: [u32; 3] = [200, 1_000, 10_000];

pub struct Settings {
    pub tactic: Tactic,
    pub company: Company,
    /// As typed; `None` until then.
    seed: Option<String>,
    length: usize,
    runs_a_cell: usize,
}

impl Default for Settings {
    fn default() -> Self {
        let (tactic, company, seed) = Default::default();
        Self { tactic, company, seed, length: 1, runs_a_cell: 1 }
    }
}

impl Settings {
    fn seed_text(&self) -> &str {
        self.seed.as_deref().unwrap_or("1")
    }

    pub fn seed(&self) -> Read<u32> {
        read_seed(&Json::Text(self.seed_text().to_owned()))
    }

    pub fn length(&self) -> Length {
        LENGTHS[self.length].1
    }

    pub fn runs_a_cell(&self) -> u32 {
        RUNS_A_CELL[self.runs_a_cell]
    }
}

pub fn length(ui: &Ui) -> Node {
    let (options, chosen) = (LENGTHS.map(|it| it.0.to_owned()), ui.simulator.settings.length);
    select(ui, "How many", &options, chosen, |state, at| state.simulator.settings.length = at)
}

pub fn runs_a_cell(ui: &Ui) -> Node {
    let (options, chosen) = (RUNS_A_CELL.map(grouped), ui.simulator.settings.runs_a_cell);
    select(ui, "Fights a cell", &options, chosen, |state, at| {
        state.simulator.settings.runs_a_cell = at;
    })
}

pub fn company(ui: &Ui) -> Node {
    keyword_select(ui, "Each class fights", ui.simulator.settings.company, |state, company| {
        state.simulator.settings.company = company;
    })
}

pub fn tactic(ui: &Ui) -> Node {
    let options = super::strings(&["Automatic", "Attack only"]);
    let is_plain = ui.simulator.settings.tactic == Tactic::AttackOnly;
    select(ui, "Tactics", &options, is_plain.into(), |state, at| {
        state.simulator.settings.tactic = if at == 0 { Tactic::Auto } else { Tactic::AttackOnly };
    })
}

pub fn seed(ui: &Ui) -> Node {
    let settings = &ui.simulator.settings;
    let problems = settings.seed().err().unwrap_or_default();
    let problem = problems.first().map(|problem| &*problem.message);
    Input { problem, ..Input::new("Seed", "decimal", settings.seed_text()) }
        .input(ui, |state, text| state.simulator.settings.seed = Some(text))
}
