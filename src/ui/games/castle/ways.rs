use panoply_classic::SurvivalStat;
use panoply_games::{
    battle::{Ability, Affinity, Element},
    castle::{CastlePlace, CastleRun, Door, Move, Sign, WalkGoal},
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{CastleAction, VisitProps, guardian::demand, room::DoorSign};
use crate::{
    components::ElementTag,
    games::{components::ActionChoice, context::use_dispatch},
};

pub fn place_name(run: &CastleRun) -> String {
    match &run.place {
        CastlePlace::Corridor(_) => match run.content().last_depth() {
            Some(last) => format!("Corridor {} of {last}", run.depth),
            None => format!("Corridor {}", run.depth),
        },
        CastlePlace::Healing { .. } => "Healing room".to_owned(),
        CastlePlace::Lair { .. } if !run.chest.is_empty() => "A chest".to_owned(),
        CastlePlace::Lair {
            is_beaten: true, ..
        } => "The door is open".to_owned(),
        CastlePlace::Lair { foe, .. } if foe.trial.is_some() => {
            format!("Guardian: {}", foe.enemy.name)
        }
        CastlePlace::Lair { foe, .. } => foe.enemy.name.to_string(),
    }
}

/// A button for each thing that the hero can walk to.
#[component]
pub fn Ways(VisitProps { visit }: &VisitProps) -> Html {
    let dispatch = use_dispatch();
    let run = &visit.run;
    let walk_to = |goal| dispatch.sends::<()>(CastleAction::WalkTo(goal));
    let walk = |made| walk_to(WalkGoal::Make(made));
    let leave =
        html! { <ActionChoice name="Leave" icon="step-forward" on_choose={walk(Move::Leave)} /> };
    let door = |(at, door): (usize, &Door)| {
        let sign = door.sign(run.content());
        let (colour, summary, affinity) = match sign {
            Sign::White => (
                "White".to_owned(),
                "A healing room, or an ice monster".to_owned(),
                None,
            ),
            Sign::Element(element) => {
                let (summary, affinity) = prospect(run, element);
                (element.label(), summary, Some(affinity))
            }
        };
        html! {
            <ActionChoice
                name={colour + if door.has_chest() { " door, with a chest" } else { " door" }}
                {summary}
                {affinity}
                on_choose={walk(Move::Enter(at))}
            >
                <DoorSign {sign} />
            </ActionChoice>
        }
    };
    let ways = match &run.place {
        CastlePlace::Corridor(doors) => doors.iter().enumerate().map(door).collect(),
        CastlePlace::Healing { is_dry: false } => html! {
            <>
                <ActionChoice
                    name="Drink"
                    icon="health"
                    summary="Restores health and energy"
                    on_choose={walk(Move::Drink)}
                />
                { leave }
            </>
        },
        CastlePlace::Lair { .. } if !run.chest.is_empty() => html! {
            <>
                <ActionChoice
                    name="Open the chest"
                    icon="star"
                    summary="Gear to wear for this run"
                    on_choose={walk_to(WalkGoal::OpenChest)}
                />
                { leave }
            </>
        },
        CastlePlace::Healing { .. }
        | CastlePlace::Lair {
            is_beaten: true, ..
        } => leave,
        CastlePlace::Lair { foe, .. } => html! {
            <ActionChoice
                name="Fight"
                icon="swords"
                summary={format!(
                    "Level {} · Speed {} · Health {}",
                    foe.level,
                    foe.speed,
                    SurvivalStat::Health.show(foe.enemy.health),
                )}
                detail={foe.trial.map_or_else(|| prospect(run, foe.enemy.element).0, |trial| demand(run, trial))}
                on_choose={walk(Move::Fight)}
            >
                <ElementTag element={foe.enemy.element} />
            </ActionChoice>
        },
    };
    // Each place has buttons of its own, so that a press begun in the last one takes no way here.
    html! { <div key={run.moves.len()} class="choices wide">{ ways }</div> }
}

/// What the hero has against this element, and how it is taken.
fn prospect(run: &CastleRun, element: Element) -> (String, Affinity) {
    let best = run
        .best_against(element)
        .map(|(at, affinity)| (run.content().ability(at), affinity));
    let harm = |ability: &Ability, affinity: Affinity| {
        run.ability_power() * ability.damage * affinity.factor()
    };
    let Some((ability, affinity)) =
        best.filter(|choice| harm(choice.0, choice.1) > run.sheet.dps.value())
    else {
        return ("Your best is your weapon".to_owned(), Affinity::Neutral);
    };
    let name = &ability.name;
    let summary = match affinity {
        Affinity::Weak => format!("Weak to your {name}"),
        Affinity::Neutral => format!("Your best is {name}"),
        Affinity::Resisted => format!("Resists your {name}"),
    };
    (summary, affinity)
}
