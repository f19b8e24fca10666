//! The replay file, and its link.

use std::sync::Arc;

use serde::Serialize;

use super::{
    VERSION, build,
    envelope::Format,
    link,
    written::{self, Number},
    written_arena,
};
use crate::{
    battle::{Action, Command, Fight, Kit, MAX_COMMANDS, MAX_FIGHTERS, MAX_SIDE, Replay, Summary},
    hero::{Hero, Keyword},
    reader::{self, Fields, Json, Read, ReadError, class, invalid, value},
};

/// The game that a replay is of.
pub const MODE: &str = "arena";
const KEYS: &[&str] = &[
    "format",
    "version",
    "mode",
    "rulesVersion",
    "seed",
    "result",
    "party",
    "kits",
    "encounter",
    "rules",
    "commands",
];

impl Replay {
    #[cfg(test)]
    pub fn parse(input: &[u8]) -> Result<Self, ReadError> {
        read(&super::import::json_or_link(&reader::text::decode(input)?)?)
    }

    /// The replay file, a key a line. The same replay always gives the same bytes.
    pub fn to_json(&self) -> String {
        let Self { fight, result, .. } = self;
        let party = fight.party.iter().map(|hero| written::Build::from(&**hero));
        let kits = fight.kits.iter().map(|kit| WrittenKit {
            health: kit.health.into(),
            energy: kit.energy.into(),
            spells: kit.spells.iter().map(String::as_str).collect(),
        });
        // Ids need no escaping.
        let commands = self.commands.iter().map(|Command { actor, action, target }| {
            format!("\"{actor} {} {target}\"", fight.action_id(*action))
        });
        let values = vec![
            written::compact(&Format::Replay.id()),
            VERSION.to_string(),
            written::compact(&MODE),
            self.rules_version.to_string(),
            fight.seed.to_string(),
            written::compact(&WrittenResult {
                outcome: result.outcome.id(),
                seconds: Number(result.seconds),
                turns: result.turns,
                damage_dealt: result.damage_dealt.iter().copied().map(Number).collect(),
            }),
            list(party.map(|build| written::compact(&build)).collect()),
            list(kits.map(|kit| written::compact(&kit)).collect()),
            written::compact(&written_arena::Encounter::from(&*fight.encounter)),
            written::compact(&written_arena::Rules::from(&*fight.rules)),
            list(commands.collect()),
        ];
        write_keys(KEYS, values)
    }

    /// The code of a replay link, `#/r/<code>`. It holds the whole file.
    pub fn share_code(&self) -> String {
        link::encode(VERSION as u8, self.to_json().as_bytes())
    }
}

/// An object, a key a line.
pub(super) fn write_keys(keys: &[&str], values: Vec<String>) -> String {
    let lines = keys.iter().zip(values).map(|(key, value)| format!("  \"{key}\": {value}"));
    format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"))
}

pub(super) fn list(values: Vec<String>) -> String {
    format!("[{}]", values.join(","))
}

#[derive(Serialize)]
struct WrittenKit<'a> {
    health: written::Pool,
    energy: written::Pool,
    spells: Vec<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct WrittenResult<'a> {
    outcome: &'a str,
    seconds: Number,
    turns: u32,
    damage_dealt: Vec<Number>,
}

#[inline(never)]
pub fn read(json: &Json) -> Result<Replay, ReadError> {
    let format = Format::of(json)?;
    if format != Format::Replay {
        let message = format!("This is a {} file, not a replay.", format.id());
        return Err(ReadError::Unreadable(message));
    }
    let mut fields = Fields::new(json, KEYS)?;
    fields.required("mode", |json| value::word(json, "a mode", &[MODE]));
    let rules_version = fields.required("rulesVersion", |json| value::whole(json, 1..=i32::MAX));
    let seed = fields.required("seed", read_seed);
    let party = fields.required("party", read_party);
    let rules = fields.required("rules", reader::rules::read).map(Arc::new);
    // The rest is read against these two, and would only repeat their faults.
    let (Some(party), Some(rules)) = (party, rules) else {
        return Ok(fields.finish(None)?);
    };
    let (ids, heroes) = (rules.ability_ids(), party.len());
    let kits = fields.required("kits", |json| {
        value::counted(json, heroes..=heroes, "kits, one for each hero")?;
        value::list(json, |json| read_kit(json, &ids))
    });
    let encounter = fields.required("encounter", |json| reader::enemy::read_encounter(json, &ids));
    let actions = [&Action::PLAIN_IDS[..], &ids].concat();
    let commands = fields.required("commands", |json| {
        value::counted(json, 0..=MAX_COMMANDS, "commands")?;
        value::list(json, |json| read_command(json, &actions))
    });
    let result = fields.required("result", read_result);
    let replay = || {
        let (kits, encounter, rules) = (kits?, Arc::new(encounter?), rules.clone());
        let fight = Fight { party, kits, encounter, rules, seed: seed? };
        Some(Replay { fight, rules_version: rules_version?, commands: commands?, result: result? })
    };
    Ok(fields.finish(replay())?)
}

pub fn read_seed(json: &Json) -> Read<u32> {
    match value::number(json)? {
        seed if f64::from(seed as u32) == seed => Ok(seed as u32),
        _ => value::expected("a whole number from 0 to 4294967295", json),
    }
}

pub fn read_party(json: &Json) -> Read<Vec<Arc<Hero>>> {
    value::counted(json, 1..=MAX_SIDE, "heroes")?;
    value::list(json, read_hero)
}

pub fn read_hero(json: &Json) -> Read<Arc<Hero>> {
    match build::read(json) {
        Ok(hero) => Ok(Arc::new(hero)),
        Err(ReadError::Invalid(problems)) => Err(problems),
        Err(other) => invalid(other.to_string()),
    }
}

pub(super) fn read_kit(json: &Json, ids: &[&str]) -> Read<Kit> {
    let mut fields = Fields::new(json, &["health", "energy", "spells"])?;
    let kit = class::read_kit(&mut fields, ids);
    fields.finish(Some(kit))
}

/// "0 fire 4". Whether it is legal shows only when it is played.
fn read_command(json: &Json, actions: &[&str]) -> Read<Command> {
    let fighter = |word: &str| match word.as_bytes() {
        [digit] => Some(usize::from(digit.wrapping_sub(b'0'))).filter(|it| *it < MAX_FIGHTERS),
        _ => None,
    };
    let command = |text: &str| {
        let mut words = text.split_whitespace();
        let actor = fighter(words.next()?)?;
        let index = value::find_word(words.next()?, actions)?;
        let target = fighter(words.next()?)?;
        let action = match index.checked_sub(Action::PLAIN.len()) {
            Some(ability) => Action::Ability(ability),
            None => Action::PLAIN[index],
        };
        words.next().is_none().then_some(Command { actor, action, target })
    };
    let what = "an actor, an action and a target, such as \"0 attack 4\"";
    command(value::text(json)?).map_or_else(|| value::expected(what, json), Ok)
}

fn read_result(json: &Json) -> Read<Summary> {
    let amount = |json: &Json| value::decimal(json, 0.0..=1e30);
    let mut fields = Fields::new(json, &["outcome", "seconds", "turns", "damageDealt"])?;
    let outcome = fields.required("outcome", |json| value::keyword(json, "an outcome"));
    let seconds = fields.required("seconds", amount);
    let turns = fields.required("turns", |json| value::whole(json, 0..=i32::MAX));
    let damage_dealt = fields.required("damageDealt", |json| {
        value::counted(json, 1..=MAX_SIDE, "numbers")?;
        value::list(json, amount)
    });
    let summary = || {
        let (turns, damage_dealt) = (turns?.unsigned_abs(), damage_dealt?);
        Some(Summary { outcome: outcome?, seconds: seconds?, turns, damage_dealt })
    };
    fields.finish(summary())
}
