//! Best scores and runs in progress, as saves and backups hold them.

use super::{backup, written::compact};
use crate::{
    game::{SavedRun, Score},
    hero::Keyword,
    reader::{Fields, Json, Read, value},
};

#[inline(never)]
pub fn read_score(json: &Json) -> Read<Score> {
    let amount = |json| value::decimal(json, 0.0..=u32::MAX.into()).map(|it| it as u32);
    let keys = ["mode", "hero", "class", "level", "points", "date", "userMade"];
    let mut fields = Fields::new(json, &keys)?;
    let mode = fields.required("mode", |json| value::keyword(json, "a mode"));
    let (hero, class) =
        (fields.required("hero", value::name), fields.required("class", value::name));
    let (level, points) = (fields.required("level", amount), fields.required("points", amount));
    let date = fields.required("date", backup::read_time);
    let is_user_made = fields.optional("userMade", value::flag).unwrap_or(false);
    let score = || {
        let (mode, hero, class) = (mode?, hero?, class?);
        Some(Score { mode, hero, class, level: level?, points: points?, date: date?, is_user_made })
    };
    fields.finish(score())
}

#[inline(never)]
pub fn write_score(score: &Score) -> String {
    let Score { level, points, date, is_user_made, .. } = score;
    let (mode, hero, class) = (score.mode.id(), compact(&&*score.hero), compact(&&*score.class));
    format!(
        r#"{{"mode":"{mode}","hero":{hero},"class":{class},"level":{level},"points":{points},"date":{date},"userMade":{is_user_made}}}"#
    )
}

#[inline(never)]
pub fn read_run(json: &Json) -> Read<SavedRun> {
    let mut fields = Fields::new(json, &["mode", "hero", "record"])?;
    let mode = fields.required("mode", |json| value::keyword(json, "a mode"));
    let hero = fields.required("hero", value::name);
    let record = fields.required("record", value::text);
    let run = || Some(SavedRun { mode: mode?, hero: hero?, record: record?.to_owned() });
    fields.finish(run())
}

#[inline(never)]
pub fn write_run(run: &SavedRun) -> String {
    let (mode, hero, record) = (run.mode.id(), compact(&&*run.hero), compact(&&*run.record));
    format!(r#"{{"mode":"{mode}","hero":{hero},"record":{record}}}"#)
}
