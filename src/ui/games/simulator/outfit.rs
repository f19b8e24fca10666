//! Sharing out a stash: exactly for DPS, or by estimate for win rate.

use panoply_classic::{
    Item,
    planner::{outfit_party, total_dps},
};
use panoply_games::simulator::{
    StudySetup,
    studies::{Effort, Improvement, Ruling, Trial},
};
use yew::prelude::*;

use super::{
    inquiry::Inquiry,
    provider::use_simulator,
    settings::{StartButton, StartControls},
    setup::{LineupPickers, UnwinnableNote, use_setup, use_winnable_setup},
    stash::StashPicker,
    state::SimulatorAction,
    trial::{ProposedGear, TrialResult},
};
use crate::{components::Change, games::context::use_saves, state::Shared};

#[component]
pub fn OutfitSetup() -> Html {
    let simulator = use_simulator();
    let saves = use_saves();
    let on_change = simulator
        .dispatcher()
        .to_callback()
        .reform(SimulatorAction::SetStash);
    let checked_search = |setup: StudySetup, ask: fn(StudySetup, Vec<Item>) -> Inquiry| {
        let stash = simulator.stash.clone();
        let content = saves.content().clone();
        Callback::from(move |()| ask(setup.clone(), stash.items(&setup.fight.party, &content)))
    };
    let for_dps = use_setup().map(|setup| checked_search(setup, share_out));
    let for_wins = use_winnable_setup().map(|setup| checked_search(setup, improve));
    html! {
        <>
            <LineupPickers />
            <StashPicker stash={simulator.stash.clone()} {on_change} />
            <StartControls>
                <StartButton label="Share out" inquiry={for_dps} />
                <StartButton label="Improve for win rate" inquiry={for_wins} />
            </StartControls>
            <UnwinnableNote />
        </>
    }
}

fn share_out(present: StudySetup, stash: Vec<Item>) -> Inquiry {
    let party = outfit_party(&present.fight.party, &stash);
    Inquiry::Trial(Shared::new(Trial::new(present, party, Effort::FULL)))
}

fn improve(present: StudySetup, stash: Vec<Item>) -> Inquiry {
    Inquiry::Improvement(Shared::new(Improvement::new(present, stash, Effort::FULL)))
}

#[derive(PartialEq, Properties)]
pub struct SharedOutfitsProps {
    pub study: Shared<Trial>,
}

#[component]
pub fn SharedOutfits(SharedOutfitsProps { study }: &SharedOutfitsProps) -> Html {
    let [now, best] = [&study.present, &study.proposed].map(|setup| total_dps(&setup.fight.party));
    html! {
        <>
            <p class="verdict">
                { format!("{now} → {best} total DPS ") }
                if let Some(text) = best.percent_over(now) { <Change {text} /> }
            </p>
            <p class="hint">
                { "Exact: no other way to share out this stash gives more. But DPS leaves out \
                spells and defence, which “Improve for win rate” weighs too." }
            </p>
            <TrialResult trial={study.clone()} what="the outfits for DPS" />
            <ProposedGear trial={study.clone()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ImprovedOutfitsProps {
    pub study: Shared<Improvement>,
}

#[component]
pub fn ImprovedOutfits(ImprovedOutfitsProps { study }: &ImprovedOutfitsProps) -> Html {
    let steps = html! {
        <ul class="lines" aria-label="Changes">
            for step in &study.steps { <li>{ step.describe(&study.present.fight) }</li> }
        </ul>
    };
    let Some(trial) = study
        .trial
        .clone()
        .filter(|trial| trial.ruling().is_some())
        .map(Shared::new)
    else {
        return steps;
    };
    html! {
        <>
            <TrialResult trial={trial.clone()} what="the outfits for win rate" />
            if trial.ruling() == Some(Ruling::Same) {
                <p class="hint">
                    { "No change of gear raised the win rate by more than luck could. “Why did I \
                    lose?” also tries levels." }
                </p>
            } else {
                { steps }
                <ProposedGear {trial} />
                <p class="hint">{ "Better outfits may exist." }</p>
            }
        </>
    }
}
