//! The replay of a fight in the arena.

use std::sync::Arc;

use panoply_classic::{
    Hero,
    files::{
        build::read_embedded,
        class::{self, Kit},
        written,
    },
};
use panoply_input::{Fields, Json, Read, ReadError, layout::Number, value, words::Keyword};
use serde::Serialize;

use crate::{
    battle::{
        self, BattleAction, Command, Fight, MAX_COMMANDS, MAX_FIGHTERS, MAX_SIDE, Replay, Summary,
    },
    replay::Header,
};

pub const MODE: &str = "arena";
const KEYS: &[&str] = &["result", "party", "kits", "encounter", "rules", "commands"];

impl Replay {
    #[cfg(feature = "testing")]
    pub fn parse(input: &[u8]) -> Result<Self, ReadError> {
        read(&panoply_input::pasted::json_or_link(
            &panoply_input::text::decode(input)?,
        )?)
    }

    /// The same replay always gives the same bytes.
    pub fn to_json(&self) -> String {
        let Self { fight, result, .. } = self;
        let party = fight.party.iter().map(|hero| written::Build::from(&**hero));
        let kits = fight.kits.iter().map(|kit| WrittenKit {
            health: kit.health.into(),
            energy: kit.energy.into(),
            spells: kit.spells.iter().map(String::as_str).collect(),
        });
        let commands = self.commands.iter().map(
            |Command {
                 actor,
                 action,
                 target,
             }| { format!("{actor} {} {target}", fight.action_id(*action)) },
        );
        let header = Header {
            mode: MODE,
            rules_version: self.rules_version,
            seed: fight.seed,
        };
        header.write(WrittenFight {
            result: WrittenResult {
                outcome: result.outcome.id(),
                seconds: Number(result.seconds),
                turns: result.turns,
                damage_dealt: result.damage_dealt.iter().copied().map(Number).collect(),
            },
            party: party.collect(),
            kits: kits.collect(),
            encounter: (&*fight.encounter).into(),
            rules: (&*fight.rules).into(),
            commands: commands.collect(),
        })
    }
}

#[derive(Serialize)]
struct WrittenFight<'a> {
    result: WrittenResult<'a>,
    party: Vec<written::Build<'a>>,
    kits: Vec<WrittenKit<'a>>,
    encounter: battle::written::Encounter<'a>,
    rules: battle::written::Rules<'a>,
    commands: Vec<String>,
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

pub fn read(json: &Json) -> Result<Replay, ReadError> {
    let (header, mut fields) = Header::read(json, MODE, KEYS)?;
    let party = fields.required("party", read_party);
    let rules = fields
        .required("rules", battle::rules_file::read)
        .map(Arc::new);
    // The rest is read against these two, and would only repeat their faults.
    let (Some(party), Some(rules)) = (party, rules) else {
        return Ok(fields.finish(None)?);
    };
    let ids = rules.ability_ids();
    let heroes = party.len();
    let kits = fields.required("kits", |json| {
        value::counted(json, heroes..=heroes, "kits, one for each hero")?;
        value::list(json, |json| read_kit(json, &ids))
    });
    let encounter = fields.required("encounter", |json| {
        battle::enemy_file::read_encounter(json, &ids)
    });
    let actions = [&BattleAction::PLAIN_IDS[..], &ids].concat();
    let commands = fields.required("commands", |json| {
        value::counted(json, 0..=MAX_COMMANDS, "commands")?;
        value::list(json, |json| read_command(json, &actions))
    });
    let result = fields.required("result", read_result);
    let replay = || {
        let kits = kits?;
        let encounter = Arc::new(encounter?);
        let rules = rules.clone();
        let Header {
            rules_version,
            seed,
            ..
        } = header?;
        let fight = Fight {
            party,
            kits,
            encounter,
            rules,
            seed,
        };
        Some(Replay {
            fight,
            rules_version,
            commands: commands?,
            result: result?,
        })
    };
    Ok(fields.finish(replay())?)
}

pub fn read_party(json: &Json) -> Read<Vec<Arc<Hero>>> {
    value::counted(json, 1..=MAX_SIDE, "heroes")?;
    value::list(json, read_embedded)
}

pub(crate) fn read_kit(json: &Json, ids: &[&str]) -> Read<Kit> {
    let mut fields = Fields::new(json, &["health", "energy", "spells"])?;
    let kit = class::read_kit(&mut fields, ids);
    fields.finish(Some(kit))
}

/// "0 fire 4". Whether it is legal shows only when it is played.
fn read_command(json: &Json, actions: &[&str]) -> Read<Command> {
    let fighter = |word: &str| match word.as_bytes() {
        [digit] => Some(usize::from(digit.wrapping_sub(b'0'))).filter(|at| *at < MAX_FIGHTERS),
        _ => None,
    };
    let command = |text: &str| {
        let mut words = text.split_whitespace();
        let actor = fighter(words.next()?)?;
        let index = value::find_word(words.next()?, actions)?;
        let target = fighter(words.next()?)?;
        let action = match index.checked_sub(BattleAction::PLAIN.len()) {
            Some(ability) => BattleAction::Ability(ability),
            None => BattleAction::PLAIN[index],
        };
        words.next().is_none().then_some(Command {
            actor,
            action,
            target,
        })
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
        let turns = turns?.unsigned_abs();
        let damage_dealt = damage_dealt?;
        Some(Summary {
            outcome: outcome?,
            seconds: seconds?,
            turns,
            damage_dealt,
        })
    };
    fields.finish(summary())
}
