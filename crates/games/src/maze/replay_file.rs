//! The record of a run through the maze: a challenge, or a run saved midway.

use panoply_classic::files::{build::read_embedded, written::Build};
use panoply_input::{
    Fields, Json, Read, ReadError, invalid, layout::verbatim, value, words::Keyword,
};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{
    maze::{
        self, MAX_INPUTS, MAX_LEVEL, MAX_POINTS, MAX_TICKS, MazeCommand, MazeReplay, MazeRules,
        MazeSetup, MazeSummary, TimedCommand, VALUES, value_when_absent,
    },
    replay::Header,
};

pub const MODE: &str = "maze";
const KEYS: &[&str] = &["result", "hero", "rules", "inputs", "ghost"];

/// Only a saved run has a `ghost`: the record that it is racing.
pub fn write(recording: &MazeReplay, ghost: Option<&MazeReplay>) -> String {
    let MazeSummary {
        outcome,
        level,
        points,
        ticks,
    } = recording.result;
    let MazeSetup { hero, rules, seed } = &recording.setup;
    let ghost = ghost.map(|ghost| write(ghost, None));
    let header = Header {
        mode: MODE,
        rules_version: recording.rules_version,
        seed: *seed,
    };
    let run = WrittenRun {
        result: WrittenResult {
            outcome: outcome.id(),
            level,
            points,
            ticks,
        },
        hero: (&**hero).into(),
        rules,
        inputs: write_inputs(&recording.inputs),
        ghost: ghost.as_deref().map(verbatim),
    };
    header.write(run)
}

#[derive(Serialize)]
struct WrittenRun<'a> {
    result: WrittenResult,
    hero: Build<'a>,
    #[serde(serialize_with = "write_rules")]
    rules: &'a MazeRules,
    inputs: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    ghost: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct WrittenResult {
    outcome: &'static str,
    level: u32,
    points: u32,
    ticks: u32,
}

fn write_rules<S: Serializer>(rules: &MazeRules, serializer: S) -> Result<S::Ok, S::Error> {
    let needed = (0..VALUES.len()).filter(|at| value_when_absent(*at) != Some(rules.0[*at]));
    serializer.collect_map(needed.map(|at| (VALUES[at].0, rules.0[at])))
}

/// "0R 12D 5S": for each command, the ticks since the one before, and its letter.
fn write_inputs(inputs: &[TimedCommand]) -> String {
    let mut text = String::new();
    let mut last = 0;
    for TimedCommand { tick, command } in inputs {
        text += &(tick - last).to_string();
        text.extend(
            MazeCommand::LETTERS
                .iter()
                .find(|entry| entry.1 == *command)
                .map(|entry| entry.0),
        );
        text.push(' ');
        last = *tick;
    }
    text.pop();
    text
}

pub fn read(json: &Json) -> Result<MazeReplay, ReadError> {
    let (header, mut fields) = Header::read(json, MODE, KEYS)?;
    let result = fields.required("result", read_result);
    let hero = fields.required("hero", read_embedded);
    let rules = fields.required("rules", maze::rules_file::read_rules);
    let inputs = fields.required("inputs", read_inputs);
    let recording = || {
        let Header {
            rules_version,
            seed,
            ..
        } = header?;
        let setup = MazeSetup {
            hero: hero?,
            rules: rules?,
            seed,
        };
        Some(MazeReplay {
            setup,
            rules_version,
            inputs: inputs?,
            result: result?,
        })
    };
    Ok(fields.finish(recording())?)
}

/// A saved run, and its ghost.
pub fn read_saved(text: &str) -> Result<(MazeReplay, Option<MazeReplay>), ReadError> {
    let json = Json::parse_strict(text)?;
    Ok((
        read(&json)?,
        Fields::peek(&json, "ghost").map(read).transpose()?,
    ))
}

fn whole(json: &Json, least: u32, most: u32) -> Read<u32> {
    value::whole(json, least as i32..=most as i32).map(i32::unsigned_abs)
}

fn read_result(json: &Json) -> Read<MazeSummary> {
    let mut fields = Fields::new(json, &["outcome", "level", "points", "ticks"])?;
    let outcome = fields.required("outcome", |json| value::keyword(json, "an outcome"));
    let level = fields.required("level", |json| whole(json, 1, MAX_LEVEL));
    let points = fields.required("points", |json| whole(json, 0, MAX_POINTS));
    let ticks = fields.required("ticks", |json| whole(json, 0, MAX_TICKS));
    let summary = || {
        Some(MazeSummary {
            outcome: outcome?,
            level: level?,
            points: points?,
            ticks: ticks?,
        })
    };
    fields.finish(summary())
}

/// Whether a command is legal shows only when it is played.
fn read_inputs(json: &Json) -> Read<Vec<TimedCommand>> {
    let mut inputs: Vec<TimedCommand> = Vec::new();
    for word in value::text(json)?.split_whitespace() {
        if inputs.len() == MAX_INPUTS {
            return invalid(format!("A run has at most {MAX_INPUTS} inputs."));
        }
        match read_input(word, inputs.last().map_or(0, |input| input.tick)) {
            Some(input) => inputs.push(input),
            None => {
                let what = "ticks and a letter, such as \"12R\", within four hours";
                return value::expected(what, &Json::Text(word.to_owned()));
            }
        }
    }
    Ok(inputs)
}

fn read_input(word: &str, after: u32) -> Option<TimedCommand> {
    let mut digits = word.chars();
    let letter = digits.next_back()?.to_ascii_uppercase();
    let (_, command) = *MazeCommand::LETTERS
        .iter()
        .find(|entry| entry.0 == letter)?;
    let tick = after.checked_add(digits.as_str().parse().ok()?)?;
    (tick <= MAX_TICKS).then_some(TimedCommand { tick, command })
}
