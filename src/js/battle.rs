//! `encounters`, `battle` and `replay`.

use panoply_games::{
    battle::{Cause, Event, Fight, Moment, Playthrough, Tactic, built_in, replay_file},
    replay::{self as file, Recording, Verdict},
};
use panoply_input::{Fields, Json, Read, layout::Number, value, words::Keyword};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    convert::{Thrown, argument, to_js},
    plain,
};

/// The built-in encounters, with the training dummy.
#[wasm_bindgen(unchecked_return_type = "{ id: string; name: string; level: number }[]")]
pub fn encounters() -> Result<JsValue, Thrown> {
    #[derive(Serialize)]
    struct Listed<'a> {
        id: &'a str,
        name: &'a str,
        level: u32,
    }

    let all = built_in::encounters().iter();
    let all = all.map(|(id, encounter)| Listed {
        id,
        name: &encounter.name,
        level: encounter.level.into(),
    });
    to_js(&all.collect::<Vec<_>>())
}

/// Plays a fight to its end. The same fight always gives the same result.
#[wasm_bindgen(unchecked_return_type = "BattleResult")]
pub fn battle(
    #[wasm_bindgen(unchecked_param_type = "Fight")] fight: &JsValue,
) -> Result<JsValue, Thrown> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Played<'a> {
        outcome: &'a str,
        seconds: f64,
        damage_dealt: &'a [f64],
        events: Vec<PlainEvent<'a>>,
        record: &'a str,
    }

    let (fight, tactic) = argument("fight", fight, read_fight)?;
    let mut play = Playthrough::new(fight);
    while play.step(tactic) {}
    let replay = play
        .replay()
        .ok_or_else(|| Thrown::input("The battle did not end."))?;
    to_js(&Played {
        outcome: replay.result.outcome.id(),
        seconds: replay.result.seconds,
        damage_dealt: &replay.result.damage_dealt,
        events: play
            .log()
            .iter()
            .map(|moment| PlainEvent::new(&play.fight, *moment))
            .collect(),
        record: &replay.to_json(),
    })
}

/// Opens a record, as JSON text, a link or a code, and plays it again to check its result.
#[wasm_bindgen(unchecked_return_type = "ReplayResult")]
pub fn replay(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] record: &JsValue,
) -> Result<JsValue, Thrown> {
    #[derive(Serialize)]
    struct Checked<'a> {
        mode: &'a str,
        outcome: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        score: Option<u32>,
        verified: bool,
    }

    let bytes =
        plain::bytes(record)?.ok_or_else(|| Thrown::input("Expected text or a Uint8Array."))?;
    let Verdict {
        mode,
        outcome,
        score,
        is_verified,
    } = Recording::parse(&bytes)?.verdict();
    to_js(&Checked {
        mode,
        outcome,
        score,
        verified: is_verified,
    })
}

fn read_fight(json: &Json) -> Read<(Fight, Tactic)> {
    let mut fields = Fields::new(json, &["party", "encounter", "seed", "tactics"])?;
    let fight = fight_from(&mut fields);
    fields.finish(fight)
}

pub(super) fn fight_from(fields: &mut Fields) -> Option<(Fight, Tactic)> {
    let party = fields.required("party", replay_file::read_party);
    let encounter = fields.required("encounter", built_in::read_encounter);
    let seed = fields.required("seed", file::read_seed);
    let tactic = fields.optional("tactics", |json| value::keyword(json, "a tactic"));
    let fight = Fight::new(party?, encounter?, built_in::rules(), seed?).ok()?;
    Some((fight, tactic.unwrap_or_default()))
}

/// The `BattleEvent` of `types.d.ts`, which has one shape for every kind of event.
#[derive(Default, Serialize)]
struct PlainEvent<'a> {
    r#type: &'a str,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    actor: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    element: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    affinity: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<&'a str>,
    text: String,
}

impl<'a> PlainEvent<'a> {
    fn new(fight: &'a Fight, Moment { seconds, event }: Moment) -> Self {
        let mut plain = Self {
            seconds,
            text: fight.sentence(event),
            ..Self::default()
        };
        let (kind, actor, target, amount) = match event {
            Event::Act(command) => {
                plain.action = Some(fight.action_id(command.action));
                ("act", Some(command.actor), Some(command.target), None)
            }
            Event::Damage {
                actor,
                target,
                amount,
                cause,
            } => {
                match cause {
                    Cause::Attack => {}
                    Cause::Status(status) => plain.status = Some(status.id()),
                    Cause::Element(element, affinity) => {
                        (plain.element, plain.affinity) = (Some(element.id()), Some(affinity.id()));
                    }
                }
                ("damage", Some(actor), Some(target), Some(amount))
            }
            Event::Heal {
                actor,
                target,
                amount,
            } => ("heal", Some(actor), Some(target), Some(amount)),
            Event::Recover { target, amount } => {
                ("recover", None, Some(target), Some(amount.into()))
            }
            Event::Inflict { target, status } => {
                plain.status = Some(status.id());
                ("inflict", None, Some(target), None)
            }
            Event::Immune { target } => ("immune", None, Some(target), None),
            Event::LoseTurn { target } => ("lose-turn", None, Some(target), None),
            Event::Fall { target } => ("fall", None, Some(target), None),
            Event::End(outcome) => {
                plain.outcome = Some(outcome.id());
                ("end", None, None, None)
            }
        };
        let actor = actor.map(|at| at as u32);
        let target = target.map(|at| at as u32);
        Self {
            r#type: kind,
            actor,
            target,
            amount: amount.map(Number),
            ..plain
        }
    }
}
