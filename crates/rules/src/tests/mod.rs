//! What the tests of rulesets share.

mod add_ons;
mod character;
mod counting;
mod duskmarch;
mod fields;
mod fifth_characters;
mod fifth_edition;
mod files;
mod limits;
mod model;
mod plans;
mod play;
mod properties;
mod reading;
mod sockets;
mod trees;
mod types;

use panoply_input::ReadError;
use serde_json::{Value, json};

use crate::{Plan, PlanError, Ruleset, RulesetSheet, Worn};

const EMBERFALL: &str = include_str!("../../../../tests/inputs/emberfall.json");

/// A small file, with these keys added or replaced. Its stat `x` is the sum of the key `a`.
pub fn file(keys: Value) -> String {
    let mut file = json!({
        "format": "panoply-ruleset", "version": 1, "id": "test", "name": "Test", "levels": 10,
        "slots": [{ "id": "hand", "accepts": ["gear"] }, { "id": "belt", "accepts": ["gear"] }],
        "stats": [{ "id": "x", "formula": "sum(a)" }],
    });
    let Value::Object(keys) = keys else {
        panic!("not an object")
    };
    file.as_object_mut().unwrap().extend(keys);
    file.to_string()
}

fn game(keys: Value) -> Ruleset {
    Ruleset::parse(file(keys)).unwrap()
}

/// Each problem of a faulty file, with its place.
fn problems(keys: Value) -> Vec<String> {
    match Ruleset::parse(file(keys)) {
        Err(ReadError::Invalid(problems)) => problems.iter().map(ToString::to_string).collect(),
        other => panic!("not invalid: {other:?}"),
    }
}

/// Stats `s0`, `s1` and on.
fn stats(formulas: &[&str]) -> Value {
    let stat = |(at, formula)| json!({ "id": format!("s{at}"), "formula": formula });
    formulas.iter().enumerate().map(stat).collect()
}

/// An item for any slot, whose value `a` tells it apart in a sum.
fn item(id: &str, a: u32, mut more: Value) -> Value {
    (more["id"], more["kind"], more["values"]["a"]) = (id.into(), "gear".into(), a.into());
    more
}

fn plan(json: Value) -> Plan {
    Plan::parse(json.to_string()).unwrap()
}

fn wearing(hand: &str, belt: &str) -> Value {
    json!({ "equipment": { "hand": hand, "belt": belt } })
}

fn sheet(ruleset: &Ruleset, json: Value) -> RulesetSheet {
    ruleset.sheet(&plan(json)).unwrap()
}

pub fn stat(ruleset: &Ruleset, json: Value, id: &str) -> Option<f64> {
    sheet(ruleset, json).stat(id)
}

fn numbers(ruleset: &Ruleset, json: Value) -> Vec<f64> {
    sheet(ruleset, json)
        .stats
        .into_iter()
        .map(|(_, number)| number.unwrap())
        .collect()
}

/// Checks the first stat, and what is inactive.
#[track_caller]
fn assert_counts(ruleset: &Ruleset, json: Value, first: f64, inactive: &[&str]) {
    let sheet = sheet(ruleset, json);
    assert_eq!(sheet.inactive, inactive);
    assert_eq!(sheet.stats[0].1, Some(first));
}

fn refusal(ruleset: &Ruleset, json: Value, slot: &str, item: &str) -> Vec<String> {
    match ruleset.equip(&plan(json), slot, Worn::item(item)) {
        Err(PlanError::Refused(reasons)) => reasons,
        other => panic!("not refused: {other:?}"),
    }
}

/// Runs with the 1 MiB of stack that wasm has.
pub fn on_small_stack<T: Send>(run: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .stack_size(1 << 20)
            .spawn_scoped(scope, run);
        thread.unwrap().join().unwrap()
    })
}

fn shipped(id: &str) -> std::sync::Arc<Ruleset> {
    let path = format!(
        "{}/../../static/rulesets/{id}.json",
        env!("CARGO_MANIFEST_DIR")
    );
    Ruleset::parse(std::fs::read(path).unwrap()).unwrap().into()
}
