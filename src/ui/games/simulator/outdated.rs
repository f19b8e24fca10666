//! Whether a study's figures are still about what the user has.

use panoply_games::{battle::Tactic, simulator::StudySetup};
use yew::prelude::*;

use super::{inquiry::Inquiry, provider::use_simulator};
use crate::{
    games::{
        arena::{ArenaState, Lineup, Opponent},
        context::use_saves,
        saves::Saves,
    },
    state::use_shared,
};

/// Another seed or number of fights only estimates the same thing again, so neither counts.
#[hook]
pub fn use_is_outdated(inquiry: &Inquiry) -> bool {
    let simulator = use_simulator();
    let saves = use_saves();
    let arena = use_shared::<ArenaState>();
    let tactic = simulator.settings.tactic();
    let holds = |studied: &StudySetup| is_current(studied, &arena.lineup, &saves, tactic);
    let is_up_to_date = match inquiry {
        Inquiry::Odds(study) => holds(&study.setup),
        Inquiry::Advice(study) => holds(study.setup()),
        Inquiry::Trial(study) => holds(&study.present),
        Inquiry::Improvement(study) => holds(&study.present),
        Inquiry::Comparison(study) => {
            let rival = Lineup {
                members: simulator.rival.clone(),
                ..arena.lineup.clone()
            };
            holds(&study.a) && is_current(&study.b, &rival, &saves, tactic)
        }
        Inquiry::Balance(study) => {
            let encounters = Opponent::all(&saves)
                .into_iter()
                .map(|(_, encounter)| encounter);
            let winnable = encounters.filter(|encounter| encounter.can_be_won());
            study.tactic == tactic
                && study.classes == saves.content().classes
                && winnable.eq(study.rows.iter().map(|row| row.encounter.clone()))
        }
    };
    !is_up_to_date
}

pub fn is_current(studied: &StudySetup, lineup: &Lineup, saves: &Saves, tactic: Tactic) -> bool {
    lineup.heroes(saves) == studied.fight.party
        && lineup.encounter(saves) == studied.fight.encounter
        && tactic == studied.tactic
}
