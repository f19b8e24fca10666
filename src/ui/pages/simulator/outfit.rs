//! Sharing out a stash: exactly for DPS, and then by estimate for win rate.

use std::sync::Arc;

use yew::prelude::*;

use super::{
    apply::{ApplyButton, ApplyNote, use_is_current},
    caption,
    charts::WinRate,
    inquiry::Inquiry,
    provider::{use_pool, use_simulator},
    settings::StartControls,
    setup::{LineupPickers, use_setup},
    stash::StashPicker,
    state::{Question, SimulatorAction},
};
use crate::{
    hero::{Hero, Item},
    planner::{outfit_party, total_dps},
    simulation::studies::Improvement,
    ui::{
        components::{Button, Change, GearList, Panel},
        state::{ArenaState, Shared, use_session, use_shared},
    },
};

pub struct Outfits {
    before: Vec<Arc<Hero>>,
    after: Vec<Arc<Hero>>,
    stash: Vec<Item>,
}

#[component]
pub fn OutfitSetup() -> Html {
    let (simulator, pool, session) = (use_simulator(), use_pool(), use_session());
    let party = use_shared::<ArenaState>().lineup.heroes(&session);
    let (stash, send, disabled) =
        (simulator.stash.clone(), simulator.dispatcher().to_callback(), party.is_empty());
    let on_change = send.reform(SimulatorAction::SetStash);
    let on_press = send.reform(move |()| {
        if pool.borrow().is_running(Question::Outfit) {
            pool.borrow_mut().cancel();
        }
        let stash = stash.items(&party, session.content());
        SimulatorAction::ShareOut(Outfits {
            after: outfit_party(&party, &stash),
            before: party.clone(),
            stash,
        })
    });
    html! {
        <>
            <LineupPickers />
            <StashPicker stash={simulator.stash.clone()} {on_change} />
            <div class="actions">
                <Button label="Share out" primary=true {disabled} {on_press} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct SharedOutfitsProps {
    pub outfits: Shared<Outfits>,
}

#[component]
pub fn SharedOutfits(SharedOutfitsProps { outfits }: &SharedOutfitsProps) -> Html {
    let Outfits { before, after, .. } = &**outfits;
    let (now, best, is_current) = (total_dps(before), total_dps(after), use_is_current(before));
    let inquiry = use_setup().filter(|_| is_current).map(|setup| {
        let (start, outfits) = (setup.with_party(after.clone()), outfits.clone());
        Callback::from(move |()| {
            Inquiry::Improvement(Shared::new(Improvement::new(
                start.clone(),
                outfits.stash.clone(),
            )))
        })
    });
    html! {
        <Panel class="stack results" title="Highest total DPS">
            <div class="heading">
                <p class="verdict">
                    { format!("{now} → {best} total DPS ") }
                    if let Some(text) = best.percent_over(now) { <Change {text} /> }
                </p>
                <ApplyButton
                    what="the outfits for DPS"
                    party={after.clone()}
                    disabled={!is_current || before == after}
                />
            </div>
            <p class="hint">{ "Exact: no other way to share out this stash gives more." }</p>
            <PartyGear party={after.clone()} />
            <ApplyNote {is_current} />
            <p class="hint">
                { "DPS leaves out spells and defence. Simulated fights can weigh those too." }
            </p>
            <StartControls label="Improve for win rate" {inquiry} />
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
pub struct ImprovedOutfitsProps {
    pub study: Shared<Improvement>,
    pub is_finished: bool,
}

#[component]
pub fn ImprovedOutfits(ImprovedOutfitsProps { study, is_finished }: &ImprovedOutfitsProps) -> Html {
    let before = use_simulator().outfits.as_ref().map(|it| it.before.clone()).unwrap_or_default();
    let is_current = use_is_current(&before);
    let steps =
        html! { <ul class="lines">for step in &study.steps { <li>{ step.describe() }</li> }</ul> };
    if !is_finished {
        return steps;
    }
    let (best, gain) = (study.best(), study.gain());
    let rate = html! { <WinRate whose={caption(&best)} rate={study.totals.tally.win_rate()} /> };
    let party = best.fight.party;
    html! {
        if study.steps.is_empty() {
            { rate }
            <p class="hint">{ "No single swap raised the win rate by more than luck could." }</p>
        } else {
            <div class="heading">
                <p class="verdict">
                    <Change text={gain.points() + " points"} />
                    { " over the outfits for DPS" }
                </p>
                <ApplyButton
                    what="the outfits for win rate"
                    party={party.clone()}
                    disabled={!is_current || party == before}
                />
            </div>
            <p class="hint">
                { format!(
                    "An estimate: {} points, measured in fresh fights. Better outfits may exist.",
                    gain.points_interval(),
                ) }
            </p>
            { rate }
            { steps }
            <PartyGear {party} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct PartyGearProps {
    party: Vec<Arc<Hero>>,
}

#[component]
fn PartyGear(PartyGearProps { party }: &PartyGearProps) -> Html {
    html! {
        <div class="charts">
            for hero in party {
                <div class="stack hero-odds" role="group" aria-label={hero.name().to_owned()}>
                    <p>
                        <b class="card-name">{ hero.name() }</b>
                        <small>{ format!(" {} DPS", hero.sheet().dps) }</small>
                    </p>
                    <GearList hero={hero.clone()} />
                </div>
            }
        </div>
    }
}
