//! A study of any question, and how far it has come.

use panoply_games::simulator::{
    Experiment, Job, Totals,
    studies::{Advice, Balance, Comparison, Improvement, Odds, Trial},
};

use super::state::SimulatorQuestion;
use crate::state::Shared;

/// A clone is a snapshot: the study is copied when it next changes.
#[derive(Clone, PartialEq)]
pub enum Inquiry {
    Odds(Shared<Odds>),
    Comparison(Shared<Comparison>),
    Advice(Shared<Advice>),
    /// Of the outfits for DPS.
    Trial(Shared<Trial>),
    Improvement(Shared<Improvement>),
    Balance(Shared<Balance>),
}

pub struct InquiryReport {
    pub inquiry: Inquiry,
    pub fights: u32,
    pub stage: InquiryStage,
    /// What went wrong with the workers, if anything.
    pub trouble: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InquiryStage {
    /// From 0 to 1.
    Running {
        progress: f64,
    },
    Finished {
        seconds: f64,
        workers: usize,
    },
    Cancelled,
}

impl Inquiry {
    pub fn question(&self) -> SimulatorQuestion {
        match self {
            Self::Odds(_) => SimulatorQuestion::Odds,
            Self::Comparison(_) => SimulatorQuestion::Comparison,
            Self::Advice(_) => SimulatorQuestion::Advice,
            Self::Trial(_) | Self::Improvement(_) => SimulatorQuestion::Outfit,
            Self::Balance(_) => SimulatorQuestion::Balance,
        }
    }

    fn study(&mut self) -> &mut dyn Experiment {
        match self {
            Self::Odds(study) => &mut **study,
            Self::Comparison(study) => &mut **study,
            Self::Advice(study) => &mut **study,
            Self::Trial(study) => &mut **study,
            Self::Improvement(study) => &mut **study,
            Self::Balance(study) => &mut **study,
        }
    }
}

impl Experiment for Inquiry {
    fn next_round(&mut self) -> Vec<Job> {
        self.study().next_round()
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        self.study().take(job, totals);
    }

    fn planned_runs(&self) -> u32 {
        match self {
            Self::Odds(study) => study.planned_runs(),
            Self::Comparison(study) => study.planned_runs(),
            Self::Advice(study) => study.planned_runs(),
            Self::Trial(study) => study.planned_runs(),
            Self::Improvement(study) => study.planned_runs(),
            Self::Balance(study) => study.planned_runs(),
        }
    }
}
