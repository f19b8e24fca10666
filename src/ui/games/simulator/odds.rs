//! The odds of one fight.

use std::sync::Arc;

use panoply_classic::Hero;
use panoply_games::{
    replay::Recording,
    simulator::{Estimate, Example, HeroDetail, percent, studies::Odds},
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{
    caption,
    charts::{HistogramChart, WinRate},
    grouped,
    inquiry::Inquiry,
    provider::use_simulator,
    settings::{StartButton, StartControls},
    setup::{LineupPickers, Section, use_setup},
};
use crate::{
    components::{Button, ClassPortrait, nothing},
    games::{context::use_dispatch, state::GamesAction},
    state::Shared,
};

#[component]
pub fn OddsSetup() -> Html {
    let length = use_simulator().settings.length();
    let inquiry = use_setup().map(|setup| {
        Callback::from(move |()| Inquiry::Odds(Shared::new(Odds::new(setup.clone(), length))))
    });
    html! {
        <>
            <LineupPickers />
            <StartControls><StartButton label="Run" {inquiry} /></StartControls>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct OddsResultsProps {
    pub study: Shared<Odds>,
}

#[component]
pub fn OddsResults(OddsResultsProps { study }: &OddsResultsProps) -> Html {
    let dispatch = use_dispatch();
    let (tally, Some(detail)) = (study.totals.tally, &study.totals.detail) else {
        return nothing();
    };
    let [wins, losses, draws] = [tally.wins, tally.losses(), tally.draws].map(grouped);
    let watch = |example: Example| {
        let dispatch = dispatch.clone();
        let study = study.clone();
        Callback::from(move |()| {
            if let Some(replay) = study.replay(example) {
                dispatch.send(GamesAction::Watch(Recording::Arena(replay.into())));
            }
        })
    };
    html! {
        <>
            <WinRate whose={caption(&study.setup)} rate={tally.win_rate()} />
            <p>{ format!("Wins: {wins}. Losses: {losses}. Draws: {draws}.") }</p>
            <div class="actions">
                for example in Example::ALL {
                    <Button
                        label={format!("Watch the {} fight", example.id())}
                        icon="play"
                        on_press={watch(*example)}
                    />
                }
            </div>
            <Section name="Length of a fight">
                <div class="charts">
                    <HistogramChart name="Seconds" histogram={detail.seconds.clone()} />
                    <HistogramChart name="Turns" histogram={detail.turns.clone()} />
                </div>
            </Section>
            <Section name="Each hero, in one fight">
                <div class="charts">
                    for (hero, detail) in study.setup.fight.party.iter().zip(&detail.heroes) {
                        <HeroOdds hero={hero.clone()} detail={detail.clone()} runs={tally.runs} />
                    }
                </div>
            </Section>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HeroOddsProps {
    hero: Arc<Hero>,
    detail: HeroDetail,
    runs: u32,
}

#[component]
fn HeroOdds(HeroOddsProps { hero, detail, runs }: &HeroOddsProps) -> Html {
    html! {
        <div class="stack hero-odds" role="group" aria-label={hero.name().to_owned()}>
            <div class="line">
                <ClassPortrait figure={hero.class().figure} />
                <div>
                    <b class="card-name">{ hero.name() }</b>
                    <p>
                        { format!(
                            "Falls in {} of fights",
                            percent(Estimate::wilson(detail.deaths, *runs).value),
                        ) }
                    </p>
                </div>
            </div>
            <HistogramChart name="Damage" histogram={detail.damage.clone()} />
            if detail.healing.range().1 > 0.0 {
                <HistogramChart name="Healing" histogram={detail.healing.clone()} />
            } else {
                <p class="hint">{ "No healing." }</p>
            }
        </div>
    }
}
