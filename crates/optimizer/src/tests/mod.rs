mod advice;
mod arbitrary;
mod behaviour;
mod builds;
mod every;
mod exactness;
mod limits;
mod workers;

use panoply_input::{Json, ReadError};
use panoply_rules::{Plan, Ruleset};
use serde_json::{Value, json};

use crate::{Optimized, Query};

fn read(ruleset: &Value, plan: &Value, query: &Value) -> (Ruleset, Plan, Query) {
    (
        Ruleset::parse(ruleset.to_string()).unwrap(),
        Plan::parse(plan.to_string()).unwrap(),
        Query::read(&Json::parse(&query.to_string()).unwrap()).unwrap(),
    )
}

/// It gives up after more steps than any of these tests should take.
fn try_optimize(ruleset: &Value, plan: Value, query: Value) -> Result<Optimized, ReadError> {
    let (ruleset, plan, query) = read(ruleset, &plan, &query);
    let mut steps = 0..5_000;
    crate::optimize(&ruleset, &plan, &query, || steps.next().is_none())
}

fn optimize(ruleset: &Value, plan: Value, query: Value) -> Optimized {
    try_optimize(ruleset, plan, query).unwrap()
}

fn values(answer: &Optimized) -> Vec<f64> {
    answer.results.iter().map(|result| result.value).collect()
}

fn game(mut parts: Value) -> Value {
    for (key, value) in [
        ("format", "panoply-ruleset"),
        ("id", "game"),
        ("name", "Game"),
    ] {
        parts[key] = value.into();
    }
    parts["version"] = 1.into();
    parts
}

/// Too many outfits to try, and few items that are plainly bad: guard costs weight and warmth.
fn armory(slots: usize, items_a_slot: usize) -> Value {
    let item = |at: usize| {
        let [weight, warmth, luck] =
            [191, 29, 307].map(|end| (at * at * 7_919 + at * 13) % 10_007 % end);
        let guard = 200 + 5 * weight - 4 * warmth + luck;
        json!({
            "id": format!("item{at}"),
            "kind": format!("slot{}", at % slots),
            "values": { "weight": weight, "warmth": warmth, "guard": guard },
        })
    };
    let slot = |at| json!({ "id": format!("slot{at}"), "accepts": [format!("slot{at}")] });
    let stat = |key| json!({ "id": key, "formula": format!("sum({key})") });
    game(json!({
        "slots": Vec::from_iter((0..slots).map(slot)),
        "items": Vec::from_iter((0..slots * items_a_slot).map(item)),
        "stats": (["guard", "weight", "warmth"].map(stat)),
    }))
}
