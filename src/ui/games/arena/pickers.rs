//! Choosing who fights whom.

use std::sync::Arc;

use panoply_app::format::Kind;
use panoply_classic::{Hero, sheet_text::level_and_class};
use panoply_games::battle::MAX_SIDE;
use yew::prelude::*;

use super::{Lineup, Member, Opponent};
use crate::{
    components::{BuildPicker, Button, EncounterSummary, HeroFigure},
    games::context::use_saves,
    state::Shared,
};

#[derive(PartialEq, Properties)]
pub struct PartyPickerProps {
    pub lineup: Lineup,
    pub on_change: Callback<Vec<Member>>,
}

#[component]
pub fn PartyPicker(PartyPickerProps { lineup, on_change }: &PartyPickerProps) -> Html {
    let saves = use_saves();
    let party = lineup.party(&saves);
    let builds = saves.list(Kind::Build).into_iter();
    let builds = Shared::new(
        builds
            .map(|(key, build)| (key.clone(), build.record.clone()))
            .collect(),
    );
    let members: Vec<Member> = party.iter().map(|(member, _)| member.clone()).collect();
    let remove = |at: usize| {
        let rest = [&members[..at], &members[at + 1..]].concat();
        on_change.reform(move |()| rest.clone())
    };
    // In a full party, a build takes the place of a ready-made hero.
    let place = match members.len() {
        MAX_SIDE => members
            .iter()
            .position(|member| matches!(member, Member::Ready(_))),
        free => Some(free),
    };
    let add_at = |at: usize| {
        let members = members.clone();
        on_change.reform(move |key| {
            [
                &members[..at],
                &[Member::Build(key)],
                members.get(at + 1..).unwrap_or_default(),
            ]
            .concat()
        })
    };
    html! {
        <>
            if party.is_empty() {
                <p class="hint">{ "Nobody yet. Add your builds, or take the ready-made party." }</p>
            } else {
                <ul class="cards" data-pace="quick">
                    for (at, (member, hero)) in party.iter().enumerate() {
                        <li key={at}>
                            <MemberCard
                                hero={hero.clone()}
                                is_ready_made={matches!(member, Member::Ready(_))}
                                on_remove={remove(at)}
                            />
                        </li>
                    }
                </ul>
            }
            <div class="actions">
                if let Some(at) = place { <BuildPicker {builds} on_add={add_at(at)} /> }
                <Button
                    label="Take the ready-made party"
                    disabled={lineup.members == Member::ready_party()}
                    on_press={on_change.reform(|()| Member::ready_party())}
                />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct MemberCardProps {
    hero: Arc<Hero>,
    is_ready_made: bool,
    on_remove: Callback<()>,
}

#[component]
fn MemberCard(
    MemberCardProps {
        hero,
        is_ready_made,
        on_remove,
    }: &MemberCardProps,
) -> Html {
    let origin = if *is_ready_made { ", ready-made" } else { "" };
    html! {
        <div class="member">
            <HeroFigure hero={hero.clone()} />
            <div>
                <b class="card-name">{ hero.name() }</b>
                <p>{ level_and_class(hero) }</p>
                <small>{ format!("{} DPS{origin}", hero.sheet().dps) }</small>
            </div>
            <Button
                label="Remove"
                about={hero.name().to_owned()}
                icon="close"
                compact=true
                on_press={on_remove.clone()}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct EncounterPickerProps {
    pub lineup: Lineup,
    pub on_change: Callback<Opponent>,
}

#[component]
pub fn EncounterPicker(EncounterPickerProps { lineup, on_change }: &EncounterPickerProps) -> Html {
    let saves = use_saves();
    let chosen = lineup.encounter(&saves);
    html! {
        <div class="cards" role="radiogroup" aria-label="Encounter">
            for (at, (opponent, encounter)) in Opponent::all(&saves).into_iter().enumerate() {
                <label key={at} class="pick">
                    <input
                        type="radio"
                        name="encounter"
                        checked={Arc::ptr_eq(&encounter, &chosen)}
                        onclick={on_change.reform(move |_| opponent.clone())}
                    />
                    <EncounterSummary encounter={encounter.clone()} />
                </label>
            }
        </div>
    }
}
