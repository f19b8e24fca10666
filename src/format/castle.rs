//! The record of a castle run: a replay when the run has ended, and its save until then.

use std::sync::Arc;

use super::{
    VERSION, link,
    replay::{list, read_hero, read_kit, read_seed},
    written::{self, Number, compact},
    written_arena,
};
use crate::{
    battle::Rules,
    castle::{Content, MAX_MOVES, Move, Record, Setup, Summary},
    hero::{Hero, Keyword},
    reader::{self, Fields, Json, Read, ReadError, value},
};

pub const MODE: &str = "castle";
const KEYS: &[&str] = &[
    "format",
    "version",
    "mode",
    "rulesVersion",
    "seed",
    "result",
    "hero",
    "kit",
    "rules",
    "castle",
    "moves",
];

/// Reads the castle's content, as its file and a record both hold it.
pub fn read_content(json: &Json, rules: &Rules) -> Read<Arc<Content>> {
    reader::castle::read(json, rules, one_line(json)).map(Arc::new)
}

/// The ready-made hero, and each Learn page's title and paragraphs.
pub struct Guide {
    pub hero: Arc<Hero>,
    pub pages: Vec<(String, Vec<String>)>,
}

pub fn read_guide(json: &Json) -> Read<Guide> {
    let text = |json: &Json| value::text(json).map(str::to_owned);
    let page = |json: &Json| {
        let mut fields = Fields::new(json, &["title", "text"])?;
        let (title, text) = (
            fields.required("title", text),
            fields.required("text", |json| value::list(json, text)),
        );
        fields.finish(title.zip(text))
    };
    let mut fields = Fields::new(json, &["hero", "pages"])?;
    let hero = fields.required("hero", read_hero);
    let pages = fields.required("pages", |json| {
        value::counted(json, 1..=20, "pages")?;
        value::list(json, page)
    });
    fields.finish(hero.zip(pages).map(|(hero, pages)| Guide { hero, pages }))
}

fn one_line(json: &Json) -> String {
    match json {
        Json::Null => "null".to_owned(),
        Json::Bool(flag) => flag.to_string(),
        Json::Number(number) => compact(&Number(*number)),
        Json::Text(text) => compact(&text.as_str()),
        Json::List(values) => list(values.iter().map(one_line).collect()),
        Json::Object(members) => {
            let member =
                |(key, value): &(String, Json)| compact(&key.as_str()) + ":" + &one_line(value);
            format!("{{{}}}", members.iter().map(member).collect::<Vec<_>>().join(","))
        }
    }
}

impl Record {
    /// The file, a key a line. The same record always gives the same bytes.
    pub fn to_json(&self) -> String {
        let (Setup { hero, content, seed }, Summary { outcome, score, depth }) =
            (&*self.setup, self.result);
        let pool = |pool| compact(&written::Pool::from(pool));
        let rules = Rules { abilities: Vec::new(), ..Rules::clone(&content.rules) };
        let values = vec![
            compact(&super::envelope::Format::Replay.id()),
            VERSION.to_string(),
            compact(&MODE),
            self.rules_version.to_string(),
            seed.to_string(),
            format!(r#"{{"outcome":"{}","score":{score},"depth":{depth}}}"#, outcome.id()),
            compact(&written::Build::from(&**hero)),
            format!(
                r#"{{"health":{},"energy":{}}}"#,
                pool(hero.class.health),
                pool(hero.class.energy)
            ),
            compact(&written_arena::Rules::from(&rules)),
            content.source.clone(),
            list(self.moves.iter().map(|it| compact(&it.words(content).as_str())).collect()),
        ];
        super::replay::write_keys(KEYS, values)
    }

    /// The code of a replay link, `#/r/<code>`. It holds the whole file.
    pub fn share_code(&self) -> String {
        link::encode(VERSION as u8, self.to_json().as_bytes())
    }
}

#[inline(never)]
pub fn read(json: &Json) -> Result<Record, ReadError> {
    super::check_version(json)?;
    let mut fields = Fields::new(json, KEYS)?;
    fields.required("mode", |json| value::word(json, "a mode", &[MODE]));
    let rules_version = fields.required("rulesVersion", |json| value::whole(json, 1..=i32::MAX));
    let seed = fields.required("seed", read_seed);
    let result = fields.required("result", read_result);
    let hero = fields.required("hero", read_hero);
    let kit = fields.required("kit", |json| read_kit(json, &[]));
    let rules = fields.required("rules", reader::rules::read);
    let content =
        rules.and_then(|rules| fields.required("castle", |json| read_content(json, &rules)));
    let moves =
        content.as_ref().and_then(|it| fields.required("moves", |json| read_moves(json, it)));
    let record = || {
        let (hero, kit) = (hero?, kit?);
        let setup = Arc::new(Setup::with_pools(&hero, (kit.health, kit.energy), content?, seed?));
        Some(Record { setup, rules_version: rules_version?, moves: moves?, result: result? })
    };
    Ok(fields.finish(record())?)
}

/// Whether a move is legal shows only when it is played.
fn read_moves(json: &Json, content: &Content) -> Read<Vec<Move>> {
    value::counted(json, 0..=MAX_MOVES, "moves")?;
    let all = Move::all(content);
    let words: Vec<String> = all.iter().map(|it| it.words(content)).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    value::list(json, |json| match value::find_word(value::text(json)?, &words) {
        Some(at) => Ok(all[at]),
        None => value::expected("a move, such as \"door 1\"", json),
    })
}

fn read_result(json: &Json) -> Read<Summary> {
    let mut fields = Fields::new(json, &["outcome", "score", "depth"])?;
    let outcome = fields.required("outcome", |json| value::keyword(json, "an outcome"));
    let [score, depth] = ["score", "depth"].map(|key| {
        fields.required(key, |json| value::whole(json, 1..=i32::MAX)).unwrap_or(1) as u32
    });
    fields.finish(outcome.map(|outcome| Summary { outcome, score, depth }))
}
