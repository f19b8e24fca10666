//! Best scores and runs in progress, as saves and backups hold them.

use panoply_classic::limits;
use panoply_games::{SavedRun, Score};
use panoply_input::{Fields, Json, Read, value, words::Keyword};
use serde::Serialize;

use super::backup;

const SCORE_KEYS: &[&str] = &[
    "mode",
    "hero",
    "class",
    "level",
    "points",
    "date",
    "userMade",
    "edition",
    "heroLevel",
    "replay",
];

pub fn read_score(json: &Json) -> Read<Score> {
    let amount = |json| value::decimal(json, 0.0..=u32::MAX.into()).map(|number| number as u32);
    let mut fields = Fields::new(json, SCORE_KEYS)?;
    let mode = fields.required("mode", |json| value::keyword(json, "a mode"));
    let hero = fields.required("hero", value::name);
    let class = fields.required("class", value::name);
    let level = fields.required("level", amount);
    let points = fields.required("points", amount);
    let date = fields.required("date", backup::read_time);
    let is_user_made = fields.optional("userMade", value::flag).unwrap_or(false);
    let edition = fields.optional("edition", value::edition).unwrap_or(1);
    let hero_level = fields.optional("heroLevel", |json| value::whole(json, limits::LEVEL));
    let replay = fields.optional("replay", value::text);
    let score = || {
        Some(Score {
            mode: mode?,
            hero: hero?,
            class: class?,
            level: level?,
            points: points?,
            date: date?,
            is_user_made,
            edition,
            hero_level: hero_level.map(|level| level as u16),
            replay: replay.map(str::to_owned),
        })
    };
    fields.finish(score())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WrittenScore<'a> {
    mode: &'a str,
    hero: &'a str,
    class: &'a str,
    level: u32,
    points: u32,
    date: u64,
    user_made: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero_level: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<&'a str>,
}

impl<'a> From<&'a Score> for WrittenScore<'a> {
    fn from(score: &'a Score) -> Self {
        Self {
            mode: score.mode.id(),
            hero: &score.hero,
            class: &score.class,
            level: score.level,
            points: score.points,
            date: score.date,
            user_made: score.is_user_made,
            edition: Some(score.edition).filter(|edition| *edition > 1),
            hero_level: score.hero_level,
            replay: score.replay.as_deref(),
        }
    }
}

pub fn read_run(json: &Json) -> Read<SavedRun> {
    let mut fields = Fields::new(json, &["mode", "hero", "record"])?;
    let mode = fields.required("mode", |json| value::keyword(json, "a mode"));
    let hero = fields.required("hero", value::name);
    let record = fields.required("record", value::text);
    let run = || {
        Some(SavedRun {
            mode: mode?,
            hero: hero?,
            record: record?.to_owned(),
        })
    };
    fields.finish(run())
}

#[derive(Serialize)]
pub struct WrittenRun<'a> {
    mode: &'a str,
    hero: &'a str,
    record: &'a str,
}

impl<'a> From<&'a SavedRun> for WrittenRun<'a> {
    fn from(run: &'a SavedRun) -> Self {
        Self {
            mode: run.mode.id(),
            hero: &run.hero,
            record: &run.record,
        }
    }
}
