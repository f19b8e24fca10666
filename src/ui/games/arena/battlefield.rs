use panoply_classic::two_decimals;
use yew::prelude::*;

use super::{ArenaAction, ArenaFight};
use crate::{
    components::{ClassPortrait, EnemyPicture, HeroFigure},
    games::{components::FighterCard, context::use_dispatch},
    state::Shared,
};

/// How many turns after the present one are shown.
const COMING: usize = 7;

#[derive(PartialEq, Properties)]
pub struct BattlefieldProps {
    pub fight: Shared<ArenaFight>,
}

/// The fighters as they stand, and whose turns are next.
#[component]
pub fn Battlefield(BattlefieldProps { fight }: &BattlefieldProps) -> Html {
    let battle = fight.playthrough.battle();
    let heroes = battle.hero_count();
    let all = battle.fighters().len();
    html! {
        <div class="panel battlefield">
            <ComingTurns fight={fight.clone()} />
            <ul class="side heroes" aria-label="Heroes">
                for index in 0..heroes { <li><Combatant fight={fight.clone()} {index} /></li> }
            </ul>
            <ul class="side enemies" aria-label="Enemies">
                for index in heroes..all { <li><Combatant fight={fight.clone()} {index} /></li> }
            </ul>
        </div>
    }
}

#[component]
fn ComingTurns(BattlefieldProps { fight }: &BattlefieldProps) -> Html {
    let battle = fight.playthrough.battle();
    let sides = &fight.playthrough.fight;
    html! {
        <div class="turns">
            <small>{ format!("{} s", two_decimals(battle.seconds())) }</small>
            <ul aria-label="Coming turns">
                for each in battle.turn().into_iter().chain(battle.coming_turns(COMING)) {
                    <li>
                        <span title={sides.name(each)}>
                            if let Some(enemy) = sides.enemy(each) {
                                <EnemyPicture art={enemy.art} />
                            } else {
                                <ClassPortrait figure={sides.party[each].class().figure} />
                            }
                            <small>{ sides.name(each) }</small>
                        </span>
                    </li>
                }
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CombatantProps {
    fight: Shared<ArenaFight>,
    index: usize,
}

#[component]
fn Combatant(CombatantProps { fight, index }: &CombatantProps) -> Html {
    let dispatch = use_dispatch();
    let index = *index;
    let battle = fight.playthrough.battle();
    let sides = &fight.playthrough.fight;
    let forecasts = fight.aimed().into_iter().flat_map(|offer| offer.forecasts);
    let command = forecasts
        .map(|forecast| forecast.command)
        .find(|command| command.target == index);
    let state = match command {
        _ if !battle.fighter(index).is_alive() => Some("fallen"),
        Some(_) => Some("target"),
        None => (battle.turn() == Some(index)).then_some("turn"),
    };
    html! {
        <FighterCard
            name={sides.name(index)}
            {index}
            fighter={*battle.fighter(index)}
            stats={*battle.stats(index)}
            events={fight.latest_events()}
            first_event={fight.latest}
            {state}
            is_boss={sides.encounter.is_boss && index == battle.hero_count()}
            on_choose={command.map(|command| dispatch.sends::<()>(ArenaAction::Command(command)))}
        >
            if let Some(enemy) = sides.enemy(index) {
                <EnemyPicture art={enemy.art} />
            } else {
                <HeroFigure hero={sides.party[index].clone()} />
            }
        </FighterCard>
    }
}
