//! The record of a castle run: a replay when the run has ended, and its save until then.

use std::sync::Arc;

use panoply_classic::files::{self, build::read_embedded, written};
use panoply_input::{Fields, Json, Read, ReadError, layout, value, words::Keyword};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::{
    battle::{self, Rules, replay_file::read_kit},
    castle::{
        CastleReplay, CastleSetup, CastleSummary, Content, MAX_MOVES, Move, Rival,
        content_file::read_content,
    },
    replay::Header,
};

pub const MODE: &str = "castle";
const KEYS: &[&str] = &[
    "result", "hero", "kit", "rules", "castle", "loot", "rival", "moves",
];
const MAX_LOOT: usize = 500;

impl CastleReplay {
    /// The same record always gives the same bytes.
    pub fn to_json(&self) -> String {
        let CastleSetup {
            hero,
            content,
            seed,
            loot,
            rival,
        } = &*self.setup;
        let CastleSummary {
            outcome,
            score,
            depth,
        } = self.result;
        let rules = Rules {
            abilities: Vec::new(),
            ..Rules::clone(&content.rules)
        };
        let header = Header {
            mode: MODE,
            rules_version: self.rules_version,
            seed: *seed,
        };
        let run = WrittenRun {
            result: WrittenResult {
                outcome: outcome.id(),
                score,
                depth,
            },
            hero: (&**hero).into(),
            kit: WrittenKit {
                health: hero.class.health.into(),
                energy: hero.class.energy.into(),
            },
            rules: (&rules).into(),
            castle: layout::verbatim(&content.source),
            loot: loot.iter().map(Into::into).collect(),
            rival: rival.as_ref().map(|rival| WrittenRival {
                name: &rival.name,
                score: rival.score,
            }),
            moves: self.moves.iter().map(|made| made.words(content)).collect(),
        };
        header.write(run)
    }
}

#[derive(Serialize)]
struct WrittenRun<'a> {
    result: WrittenResult,
    hero: written::Build<'a>,
    kit: WrittenKit,
    rules: battle::written::Rules<'a>,
    castle: &'a RawValue,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    loot: Vec<written::Gear<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<WrittenRival<'a>>,
    moves: Vec<String>,
}

#[derive(Serialize)]
struct WrittenRival<'a> {
    name: &'a str,
    score: u32,
}

#[derive(Serialize)]
struct WrittenResult {
    outcome: &'static str,
    score: u32,
    depth: u32,
}

#[derive(Serialize)]
struct WrittenKit {
    health: written::Pool,
    energy: written::Pool,
}

pub fn read(json: &Json) -> Result<CastleReplay, ReadError> {
    let (header, mut fields) = Header::read(json, MODE, KEYS)?;
    let result = fields.required("result", read_result);
    let hero = fields.required("hero", read_embedded);
    let kit = fields.required("kit", |json| read_kit(json, &[]));
    let rules = fields.required("rules", battle::rules_file::read);
    let content =
        rules.and_then(|rules| fields.required("castle", |json| read_content(json, &rules)));
    let moves = content
        .as_ref()
        .and_then(|content| fields.required("moves", |json| read_moves(json, content)));
    let loot = fields.optional("loot", |json| {
        value::counted(json, 0..=MAX_LOOT, "items")?;
        value::list(json, files::item::read)
    });
    let rival = fields.optional("rival", read_rival);
    let record = || {
        let hero = hero?;
        let kit = kit?;
        let Header {
            rules_version,
            seed,
            ..
        } = header?;
        let setup = CastleSetup::with_pools(&hero, (kit.health, kit.energy), content?, seed);
        let setup = Arc::new(CastleSetup {
            loot: loot.unwrap_or_default(),
            rival,
            ..setup
        });
        Some(CastleReplay {
            setup,
            rules_version,
            moves: moves?,
            result: result?,
        })
    };
    Ok(fields.finish(record())?)
}

/// Whether a move is legal shows only when it is played.
fn read_moves(json: &Json, content: &Content) -> Read<Vec<Move>> {
    value::counted(json, 0..=MAX_MOVES, "moves")?;
    let all = Move::all(content);
    let words: Vec<String> = all.iter().map(|made| made.words(content)).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    value::list(json, |json| {
        match value::find_word(value::text(json)?, &words) {
            Some(at) => Ok(all[at]),
            None => value::expected("a move, such as \"door 1\"", json),
        }
    })
}

fn read_rival(json: &Json) -> Read<Rival> {
    let mut fields = Fields::new(json, &["name", "score"])?;
    let name = fields.required("name", value::name);
    let score = fields.required("score", |json| value::whole(json, 1..=i32::MAX));
    fields.finish(name.zip(score).map(|(name, score)| Rival {
        name,
        score: score as u32,
    }))
}

fn read_result(json: &Json) -> Read<CastleSummary> {
    let mut fields = Fields::new(json, &["outcome", "score", "depth"])?;
    let outcome = fields.required("outcome", |json| value::keyword(json, "an outcome"));
    let [score, depth] = ["score", "depth"].map(|key| {
        fields
            .required(key, |json| value::whole(json, 1..=i32::MAX))
            .unwrap_or(1) as u32
    });
    fields.finish(outcome.map(|outcome| CastleSummary {
        outcome,
        score,
        depth,
    }))
}
