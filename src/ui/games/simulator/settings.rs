//! How a study is run, and the button that starts it.

use panoply_games::{
    battle::Tactic,
    replay::read_seed,
    simulator::{
        StudySetup,
        studies::{Company, Length},
    },
};
use panoply_input::{Json, Read, words::Keyword};
use serde::{Deserialize, Serialize};
use yew::{html::ChildrenProps, prelude::*};

use super::{
    grouped,
    inquiry::Inquiry,
    provider::{use_pool, use_simulator},
    state::{SimulatorAction, SimulatorQuestion, SimulatorState},
};
use crate::{
    components::{Button, FieldKind, KeywordSelect, Select, TextField},
    games::{arena::Lineup, context::use_dispatch, saves::Saves},
    state::{self, Focus},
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
const TACTICS: [(&str, Tactic); 2] = [
    ("Automatic", Tactic::Auto),
    ("Attack only", Tactic::AttackOnly),
];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub company: Company,
    /// As typed.
    seed: String,
    /// Positions among those on offer.
    tactic: usize,
    length: usize,
    runs_a_cell: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            company: Company::default(),
            seed: "1".to_owned(),
            tactic: 0,
            length: 1,
            runs_a_cell: 1,
        }
    }
}

impl Settings {
    /// Stored ones may not be.
    pub fn is_valid(&self) -> bool {
        self.tactic < TACTICS.len()
            && self.length < LENGTHS.len()
            && self.runs_a_cell < RUNS_A_CELL.len()
    }

    pub fn seed(&self) -> Read<u32> {
        read_seed(&Json::Text(self.seed.clone()))
    }

    pub fn tactic(&self) -> Tactic {
        TACTICS[self.tactic].1
    }

    pub fn length(&self) -> Length {
        LENGTHS[self.length].1
    }

    pub fn runs_a_cell(&self) -> u32 {
        RUNS_A_CELL[self.runs_a_cell]
    }

    /// `None` while the party is empty or the seed is wrong.
    pub fn setup(&self, lineup: &Lineup, saves: &Saves) -> Option<StudySetup> {
        Some(StudySetup {
            fight: lineup.fight(saves, self.seed().ok()?)?,
            tactic: self.tactic(),
        })
    }
}

/// "Automatic".
pub fn tactic_label(tactic: Tactic) -> &'static str {
    TACTICS
        .iter()
        .find(|entry| entry.1 == tactic)
        .map_or("", |entry| entry.0)
}

/// Starts a study. If another is running, it asks first.
#[hook]
pub fn use_start() -> Callback<Inquiry> {
    let dispatch = use_dispatch();
    let pool = use_pool();
    let starter = pool.clone();
    let to_progress = dispatch.sends(Focus::Progress);
    // The focus brings the results into view, and Cancel is the next stop.
    let start = to_progress.reform(move |inquiry| starter.borrow_mut().start(inquiry));
    Callback::from(move |inquiry: Inquiry| {
        let running = pool.borrow().running();
        let Some((question, progress)) = running else {
            return start.emit(inquiry);
        };
        let text = format!(
            "“{}” is {}% done. Only one study runs at a time.",
            question.id(),
            (progress * 100.0) as u32,
        );
        let ask = state::Question::new(
            "Cancel the run?",
            text,
            "Let it finish",
            "Cancel it and start",
        );
        dispatch.send(ask.then_call(start.reform(move |()| inquiry.clone())));
    })
}

#[derive(PartialEq, Properties)]
pub struct StartButtonProps {
    pub label: &'static str,
    /// Makes the study. Without it, the button is disabled.
    pub inquiry: Option<Callback<(), Inquiry>>,
}

#[component]
pub fn StartButton(StartButtonProps { label, inquiry }: &StartButtonProps) -> Html {
    let start = use_start();
    let disabled = inquiry.is_none();
    let inquiry = inquiry.clone();
    let on_press = move |()| {
        if let Some(inquiry) = &inquiry {
            start.emit(inquiry.emit(()));
        }
    };
    html! { <Button label={*label} icon="dice" primary=true {disabled} {on_press} /> }
}

/// The settings that the question has, and then its [`StartButton`]s.
#[component]
pub fn StartControls(ChildrenProps { children }: &ChildrenProps) -> Html {
    let simulator = use_simulator();
    let settings = &simulator.settings;
    let question = simulator.question;
    let problem = settings
        .seed()
        .err()
        .and_then(|problems| Some(problems.first()?.message.clone()));
    html! {
        <div class="actions settings">
            if matches!(question, SimulatorQuestion::Odds | SimulatorQuestion::Comparison) {
                <Select
                    label="How many"
                    options={LENGTHS.map(|length| length.0.to_owned()).to_vec()}
                    chosen={settings.length}
                    on_change={setter(&simulator, |settings, length| Settings { length, ..settings })}
                />
            } else if question == SimulatorQuestion::Balance {
                <KeywordSelect<Company>
                    label="Each class fights"
                    chosen={settings.company}
                    on_change={setter(&simulator, |settings, company| Settings { company, ..settings })}
                />
                <Select
                    label="Fights a cell"
                    options={RUNS_A_CELL.map(grouped).to_vec()}
                    chosen={settings.runs_a_cell}
                    on_change={setter(&simulator, |settings, runs_a_cell| Settings { runs_a_cell, ..settings })}
                />
            }
            <Select
                label="Tactics"
                options={TACTICS.map(|tactic| tactic.0.to_owned()).to_vec()}
                chosen={settings.tactic}
                on_change={setter(&simulator, |settings, tactic| Settings { tactic, ..settings })}
            />
            <TextField
                label="Seed"
                kind={FieldKind::Decimal}
                value={settings.seed.clone()}
                {problem}
                on_input={setter(&simulator, |settings, seed| Settings { seed, ..settings })}
            />
            { children.clone() }
        </div>
    }
}

fn setter<T: 'static>(
    simulator: &UseReducerHandle<SimulatorState>,
    set: fn(Settings, T) -> Settings,
) -> Callback<T> {
    let settings = simulator.settings.clone();
    let send = simulator.dispatcher().to_callback();
    send.reform(move |value| SimulatorAction::SetSettings(set(settings.clone(), value)))
}
