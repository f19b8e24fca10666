//! What the user has asked of the simulator, and its answers. The party and the encounter are the
//! arena's.

use std::rc::Rc;

use panoply_input::words::Keyword;
use serde::{Deserialize, Serialize};
use yew::Reducible;

use super::{inquiry::InquiryReport, settings::Settings, stash::Stash};
use crate::{
    games::arena::Member,
    state::{Kept, Shared},
};

#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "camelCase")]
pub enum SimulatorQuestion {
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

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SimulatorState {
    pub question: SimulatorQuestion,
    pub settings: Settings,
    /// Party B.
    pub rival: Vec<Member>,
    pub stash: Stash,
    /// The latest for each question.
    #[serde(skip)]
    pub reports: [Option<Shared<InquiryReport>>; SimulatorQuestion::ALL.len()],
}

impl Default for SimulatorState {
    fn default() -> Self {
        let (question, settings, stash, reports) = Default::default();
        Self {
            question,
            settings,
            rival: Member::ready_party(),
            stash,
            reports,
        }
    }
}

/// All but the answers.
impl Kept for SimulatorState {
    const PAGE: &str = "simulator";

    fn setup(&self) -> Self {
        Self {
            reports: Default::default(),
            ..self.clone()
        }
    }

    fn resume(self) -> Self {
        if self.settings.is_valid() {
            self
        } else {
            Self {
                settings: Settings::default(),
                ..self
            }
        }
    }
}

pub enum SimulatorAction {
    Ask(SimulatorQuestion),
    SetSettings(Settings),
    SetRival(Vec<Member>),
    SetStash(Stash),
    /// Asks it about another fight, so its last answer goes.
    AskAnew(SimulatorQuestion),
    Report(Box<InquiryReport>),
}

impl Reducible for SimulatorState {
    type Action = SimulatorAction;

    fn reduce(self: Rc<Self>, action: SimulatorAction) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match action {
            SimulatorAction::Ask(question) => state.question = question,
            SimulatorAction::SetSettings(settings) => state.settings = settings,
            SimulatorAction::SetRival(members) => state.rival = members,
            SimulatorAction::SetStash(stash) => state.stash = stash,
            SimulatorAction::AskAnew(question) => {
                state.question = question;
                state.reports[question as usize] = None;
            }
            SimulatorAction::Report(report) => {
                let question = report.inquiry.question();
                state.reports[question as usize] = Some(Shared::new(*report));
            }
        }
        Rc::new(state)
    }
}
