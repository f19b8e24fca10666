//! What a guardian asks of the build.

use panoply_classic::SurvivalStat;
use panoply_games::castle::{CastleRun, GuardianTrial};
use yew::prelude::*;

use super::VisitProps;
use crate::components::{EnemyPicture, nothing};

/// With the hero's own number for it.
pub fn demand(run: &CastleRun, trial: GuardianTrial) -> String {
    let (why, what, number) = match trial {
        GuardianTrial::Defence => (
            "only strikes",
            "defence",
            SurvivalStat::Defence.show(run.sheet.defence),
        ),
        GuardianTrial::Ward => (
            "only casts",
            "ward",
            SurvivalStat::Ward.show(run.sheet.ward),
        ),
        GuardianTrial::Weapon => ("shrugs off abilities", "DPS", run.sheet.dps.to_string()),
        GuardianTrial::Abilities => (
            "turns weapons",
            "ability power",
            SurvivalStat::SpellPower.show(run.ability_power()),
        ),
    };
    format!("It {why}, so bring {what}. Yours is {number}.")
}

/// Told ahead, so that doors and loot can be chosen for it.
#[component]
pub fn NextGuardian(VisitProps { visit }: &VisitProps) -> Html {
    let run = &visit.run;
    let Some(guardian) = run.content().next_guardian(run.depth + 1) else {
        return nothing();
    };
    let enemy = &guardian.monster.enemy;
    let depth = guardian.monster.depth;
    let title = if run.content().last_depth() == Some(depth) {
        "Last"
    } else {
        "Next"
    };
    html! {
        <div class="guardian">
            <EnemyPicture art={enemy.art} />
            <p>
                <b>{ format!("{title} guardian: {}, at corridor {depth}. ", enemy.name) }</b>
                { demand(run, guardian.trial) }
            </p>
        </div>
    }
}
