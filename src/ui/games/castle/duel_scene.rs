use panoply_classic::SurvivalStat;
use panoply_games::{
    battle::{BattleAction, Event, HERO, MONSTER},
    castle::Duel,
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{VisitProps, room::CastleHero};
use crate::{
    components::{EnemyPicture, Icon, nothing},
    games::components::{BattleLog, FighterCard, LogLine},
};

/// How many of the latest events are spelled out.
const TOLD: usize = 60;

/// The two fighters, what the monster will do next, and the log.
#[component]
pub fn DuelScene(VisitProps { visit }: &VisitProps) -> Html {
    let Some(duel) = &visit.run.duel else {
        return nothing();
    };
    let battle = &duel.battle;
    let enemy = &duel.fight.encounter.enemies[0];
    let card = |index, picture: Html| {
        let has_fallen = if duel.is_won() {
            index == MONSTER
        } else {
            !battle.fighter(index).is_alive()
        };
        html! {
            <FighterCard
                name={duel.fight.name(index)}
                {index}
                fighter={*battle.fighter(index)}
                stats={*battle.stats(index)}
                events={Vec::from_iter(battle.shown_log(&duel.log).skip(duel.latest))}
                first_event={duel.latest}
                state={has_fallen.then_some("fallen")}
            >
                { picture }
            </FighterCard>
        }
    };
    let damage =
        SurvivalStat::Health.show(battle.shown_damage(MONSTER, HERO, battle.threat(duel.intent)));
    let (icon, intent) = match duel.intent {
        BattleAction::Ability(at) => {
            let ability = battle.ability(at);
            (
                ability.element.id(),
                format!("Next: {}, {damage} damage", ability.name),
            )
        }
        BattleAction::Attack => ("swords", format!("Next: Strike, {damage} damage")),
        BattleAction::Defend | BattleAction::Rest => ("defence", "Next: Defend".to_owned()),
    };
    let opening = battle
        .turn()
        .map(|first| format!("{} moves first.", duel.fight.name(first)));
    html! {
        <div class="stack">
            <div class="duel" data-element={enemy.element.id()}>
                <div class="heroes">
                    { card(HERO, html! { <CastleHero hero={visit.run.hero.clone()} /> }) }
                </div>
                <div class="enemies">
                    { card(MONSTER, html! { <EnemyPicture art={enemy.art} /> }) }
                    if battle.turn().is_some() {
                        <p class="intent"><Icon name={icon} />{ intent }</p>
                    }
                </div>
            </div>
            <BattleLog lines={log_lines(duel)} opening={opening.unwrap_or_default()} />
        </div>
    }
}

fn log_lines(duel: &Duel) -> Vec<LogLine> {
    let shown = duel.battle.shown_log(&duel.log);
    let latest = shown.enumerate().skip(duel.log.len().saturating_sub(TOLD));
    let lines = latest.map(|(at, moment)| {
        let text = match moment.event {
            Event::End(_) if duel.is_exhausted() => {
                format!(
                    "{} has no energy left, and collapses.",
                    duel.fight.name(MONSTER)
                )
            }
            Event::End(_) => String::new(),
            event => duel.fight.sentence(event),
        };
        LogLine {
            at,
            begins_turn: matches!(moment.event, Event::Act(_)),
            time: None,
            text,
        }
    });
    lines.collect()
}
