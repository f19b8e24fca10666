//! Other outfits beside the present ones.

use panoply_games::simulator::{
    percent,
    studies::{Ruling, Trial},
};
use yew::prelude::*;

use super::{
    apply::{ApplyButton, ApplyNote, use_is_current},
    caption,
    gear_card::GearCard,
};
use crate::{
    components::{Change, nothing},
    state::Shared,
};

#[derive(PartialEq, Properties)]
pub struct TrialResultProps {
    pub trial: Shared<Trial>,
    /// "the outfits for DPS".
    pub what: &'static str,
}

/// The win rate now and in the outfits, with Apply only if they are a gain.
#[component]
pub fn TrialResult(TrialResultProps { trial, what }: &TrialResultProps) -> Html {
    let is_current = use_is_current(&trial.present);
    let Some(ruling) = trial.ruling() else {
        return nothing();
    };
    let totals = &trial.totals;
    let [now, then] = [totals.rival, totals.tally].map(|tally| percent(tally.win_rate().value));
    let interval = trial.gain().points_interval();
    let measured = format!("An estimate: {interval} points, measured in fresh fights.");
    let reason = match ruling {
        Ruling::Same => "The party keeps what it wears.".to_owned(),
        _ if totals.tally.runs == 0 => "This fight cannot be won, so only DPS counts.".to_owned(),
        Ruling::Better => measured,
        Ruling::OnlyMoreDps => "These won every fight that the present gear won.".to_owned(),
        Ruling::Unproven => format!("Keep the present gear: these show no sure gain. {measured}"),
        Ruling::Worse => format!("Keep the present gear: these win less often. {measured}"),
    };
    html! {
        <div class="stack trial">
            <p class="hint">{ caption(&trial.present) }</p>
            if totals.tally.runs > 0 {
                <p class="verdict">
                    if ruling == Ruling::Same {
                        { format!("{now} wins now") }
                    } else {
                        { format!("{now} wins now → {then} ") }
                        <Change text={totals.lead_points() + " points"} />
                    }
                </p>
            }
            <p>{ reason }</p>
            if ruling.is_gain() {
                <div class="actions">
                    <ApplyButton
                        what={*what}
                        party={trial.proposed.fight.party.clone()}
                        disabled={!is_current}
                    />
                </div>
            }
            if ruling.is_gain() && is_current { <ApplyNote /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProposedGearProps {
    pub trial: Shared<Trial>,
}

#[component]
pub fn ProposedGear(ProposedGearProps { trial }: &ProposedGearProps) -> Html {
    let fight = &trial.proposed.fight;
    html! {
        <div class="charts">
            for (at, hero) in fight.party.iter().enumerate() {
                <GearCard
                    name={fight.name(at)}
                    note={format!("{} DPS", hero.sheet().dps)}
                    hero={hero.clone()}
                />
            }
        </div>
    }
}
