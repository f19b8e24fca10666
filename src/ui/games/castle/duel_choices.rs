//! The hero's actions in a duel, and what a win teaches.

use panoply_classic::whole_or_two_decimals;
use panoply_games::{
    battle::{Ability, Affinity, BattleAction, HERO, Offer},
    castle::{CastleRun, Move},
};
use panoply_input::words::{Keyword, join_words};
use yew::prelude::*;

use super::{CastleAction, VisitProps};
use crate::{
    components::nothing,
    games::{
        components::{ActionChoice, action_look},
        context::use_dispatch,
    },
};

const STANCE_LENGTH: &str = "Until the next turn";

/// The same buttons stand through the monster's turn, so that the focus keeps its place.
#[component]
pub fn DuelActions(VisitProps { visit }: &VisitProps) -> Html {
    let dispatch = use_dispatch();
    let Some(duel) = &visit.run.duel else {
        return nothing();
    };
    let choice = |(
        at,
        Offer {
            action,
            cost,
            forecasts,
            ..
        },
    ): (usize, Offer)| {
        let forecast = forecasts[0];
        let (icon, about) = action_look(&duel.battle, action);
        let damage = whole_or_two_decimals(duel.battle.shown_forecast(forecast).damage);
        let affinity = Some(forecast.affinity).filter(|affinity| *affinity != Affinity::Neutral);
        let (summary, about) = match action {
            BattleAction::Attack => (format!("{damage} damage"), about),
            // A phone shows only the summary.
            BattleAction::Defend => ("Half damage taken".to_owned(), STANCE_LENGTH.to_owned()),
            BattleAction::Rest => (
                format!("+{} energy, +50% damage taken", forecast.energy),
                STANCE_LENGTH.to_owned(),
            ),
            BattleAction::Ability(ability) => {
                let note = affinity
                    .map(|affinity| format!(" ({})", affinity.id()))
                    .unwrap_or_default();
                (
                    format!("{damage} damage{note}, {cost} energy"),
                    describe(&visit.run, duel.battle.ability(ability)),
                )
            }
        };
        let refusal = duel.check(action).err();
        let detail = refusal
            .filter(|_| !duel.is_monsters_turn())
            .map_or(about, |refusal| refusal.to_string());
        let on_choose = refusal
            .is_none()
            .then(|| dispatch.sends::<()>(CastleAction::Make(Move::Act(action))));
        let name = duel.fight.action_name(action);
        html! {
            <ActionChoice
                key={at}
                {name}
                {icon}
                {summary}
                {detail}
                {affinity}
                is_first={at == 0}
                {on_choose}
            />
        }
    };
    html! {
        <div class="choices" data-waiting={duel.is_monsters_turn().then_some("")}>
            { for duel.battle.offers_to(HERO).into_iter().enumerate().map(choice) }
        </div>
    }
}

#[component]
pub fn Lessons(VisitProps { visit }: &VisitProps) -> Html {
    let dispatch = use_dispatch();
    let run = &visit.run;
    let content = visit.run.content();
    let learn = |lesson| dispatch.sends::<()>(CastleAction::Make(Move::Learn(lesson)));
    let lesson = |(place, at): (usize, &usize)| {
        let ability = content.ability(*at);
        let beaten = Keyword::ids(&content.rules.chart.strong_against(ability.element));
        let mut detail = format!("Strong against {}.", join_words(&beaten, "and"));
        if let Some(known) = run.known_of(ability.element) {
            detail += &format!(" Replaces {}.", content.ability(known).name);
        }
        html! {
            <ActionChoice
                name={format!("Learn {}", ability.name)}
                icon={ability.element.id()}
                summary={format!("{}, {} energy", describe(run, ability), ability.energy)}
                {detail}
                is_first={place == 0}
                on_choose={learn(Some(*at))}
            />
        }
    };
    html! {
        <div class="choices wide">
            { for run.lessons.iter().enumerate().map(lesson) }
            <ActionChoice
                name="Learn nothing"
                icon="close"
                is_first={run.lessons.is_empty()}
                on_choose={learn(None)}
            />
        </div>
    }
}

/// "Fire, power 13, 25% chance of burn".
fn describe(run: &CastleRun, ability: &Ability) -> String {
    let power = whole(run.ability_power() * ability.damage);
    let chance = whole(ability.chance * 100.0);
    let status = ability
        .status
        .map(|status| format!(", {chance}% chance of {}", status.id()));
    format!(
        "{}, power {power}{}",
        ability.element.label(),
        status.unwrap_or_default()
    )
}

fn whole(amount: f64) -> String {
    whole_or_two_decimals(amount.round())
}
