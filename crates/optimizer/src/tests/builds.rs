//! Searches that change more than gear: points, mods and trees.

use panoply_input::{Json, ReadError};
use serde_json::{Value, json};

use super::{game, optimize, try_optimize, values};
use crate::{Outfit, Query};

fn second_version(parts: Value) -> Value {
    let mut ruleset = game(parts);
    ruleset["version"] = 2.into();
    ruleset
}

fn plan_of(outfit: &Outfit) -> Value {
    serde_json::from_str(&outfit.plan.to_json()).unwrap()
}

fn forge() -> Value {
    second_version(json!({
        "inputs": [
            { "id": "might", "min": 0, "max": 9 },
            { "id": "wits", "min": 0, "max": 9 },
            { "id": "luck", "min": 0, "max": 1, "step": 0.1 },
            { "id": "gold", "min": 0, "max": 1_000_000 },
        ],
        "checks": [{ "check": "might + wits <= 10", "message": "Too many points." }],
        "slots": [{ "id": "hand", "accepts": ["weapon"] }, { "id": "head", "accepts": ["helm"] }],
        "items": [
            { "id": "axe", "kind": "weapon", "sockets": ["large"], "values": { "heft": 3 } },
            { "id": "wand", "kind": "weapon", "values": { "charm": 2 } },
            { "id": "cap", "kind": "helm", "sockets": ["large", "small"] },
        ],
        "mods": [
            { "id": "ruby", "into": ["large"], "values": { "power": 5 } },
            { "id": "flint", "into": ["small", "large"], "values": { "power": 1 } },
        ],
        "stats": [
            { "id": "hit", "formula": "hand.heft * might + hand.charm * wits" },
            { "id": "lore", "formula": "wits" },
            { "id": "power", "formula": "sum(power)" },
        ],
    }))
}

#[test]
fn optimize_points_lists_each_weapon_once_with_its_best_scores() {
    let query = json!({ "maximize": "hit", "vary": ["might", "wits"], "top": 3 });

    let answer = optimize(&forge(), json!({}), query);

    assert!(answer.proved);
    assert_eq!(values(&answer), [27.0, 18.0, 0.0]);
}

#[test]
fn optimize_points_that_cannot_stay_go_where_they_do_most_for_the_sheet() {
    let plan = json!({ "inputs": { "wits": 5 } });
    let query = json!({ "maximize": "hit", "vary": ["might", "wits"] });

    let answer = optimize(&forge(), plan, query);

    assert_eq!(
        plan_of(&answer.results[0])["inputs"],
        json!({ "might": 9, "wits": 1 })
    );
}

#[test]
fn optimize_an_input_in_tenths_gives_tenths() {
    let query = json!({ "maximize": "luck", "subjectTo": ["luck <= 0.35"], "vary": ["luck"] });

    assert_eq!(values(&optimize(&forge(), json!({}), query)), [0.3]);
}

#[test]
fn optimize_an_input_of_a_million_steps_is_refused_by_name() {
    let query = json!({ "maximize": "gold", "vary": ["gold"] });

    let refusal = try_optimize(&forge(), json!({}), query);

    assert!(
        matches!(refusal, Err(ReadError::TooLarge(message)) if message.contains("too many steps"))
    );
}

#[test]
fn optimize_mods_keeps_to_their_sockets_and_counts() {
    let power = |mods: Value| {
        let query = json!({ "maximize": "power", "mods": mods });
        values(&optimize(&forge(), json!({}), query))[0]
    };

    assert_eq!(power(json!(null)), 0.0);
    assert_eq!(power(json!(true)), 11.0);
    assert_eq!(power(json!(["ruby"])), 10.0);
    assert_eq!(power(json!([{ "mod": "ruby", "count": 1 }, "flint"])), 7.0);
}

#[test]
fn optimize_mods_leaves_a_worn_one_where_it_is_and_counts_it() {
    let equipment = json!({ "hand": "axe", "head": { "item": "cap", "with": ["ruby"] } });
    let query = json!({ "maximize": "power", "mods": [{ "mod": "ruby", "count": 1 }] });

    let answer = optimize(&forge(), json!({ "equipment": equipment }), query);

    assert_eq!(plan_of(&answer.results[0])["equipment"], equipment);
}

#[test]
fn optimize_mods_moves_one_to_the_slot_that_the_goal_reads() {
    let plan = json!({ "equipment": { "head": { "item": "cap", "with": ["ruby"] } } });
    let query = json!({ "maximize": "hand.power", "mods": [{ "mod": "ruby", "count": 1 }] });

    let answer = optimize(&forge(), plan, query);

    assert_eq!(
        plan_of(&answer.results[0])["equipment"],
        json!({ "hand": { "item": "axe", "with": ["ruby"] }, "head": "cap" })
    );
}

#[test]
fn optimize_an_unknown_mod_names_its_place() {
    let query = json!({ "maximize": "power", "mods": ["ruby", { "mod": "rubby" }] });

    let Err(ReadError::Invalid(problems)) = try_optimize(&forge(), json!({}), query) else {
        panic!("it is invalid");
    };

    assert_eq!(problems[0].place, "query.mods[1]");
}

#[test]
fn query_with_mods_reads_back_as_it_is_written() {
    for mods in [json!(true), json!(["ruby", { "mod": "flint", "count": 2 }])] {
        let text = json!({ "maximize": "power", "mods": mods }).to_string();
        let query = Query::read(&Json::parse(&text).unwrap()).unwrap();

        assert_eq!(Query::read(&query.written()).unwrap(), query);
    }
}

/// A square of two-way links, which starts in one corner. Only the far corner is worth much.
fn lattice(side: usize, picks: usize) -> Value {
    let node = |at: usize| {
        let column = at % side;
        let neighbours = [
            (column > 0).then(|| at - 1),
            (column + 1 < side).then_some(at + 1),
            at.checked_sub(side),
            Some(at + side).filter(|below| *below < side * side),
        ];
        let after = neighbours
            .iter()
            .flatten()
            .map(|other| format!("node{other}"));
        json!({
            "id": format!("node{at}"),
            "after": (at > 0).then(|| Vec::from_iter(after)),
            "values": { "power": if at + 1 == side * side { 100 } else { 1 } },
        })
    };
    second_version(json!({
        "slots": [],
        "choices": [{ "id": "skills", "picks": picks.to_string(), "options": Vec::from_iter((0..side * side).map(node)) }],
        "stats": [{ "id": "power", "formula": "sum(power)" }],
    }))
}

#[test]
fn optimize_a_tree_reaches_a_far_prize_only_if_the_points_do() {
    let query = json!({ "maximize": "power", "vary": ["skills"] });

    let enough = optimize(&lattice(12, 23), json!({}), query.clone());
    let too_few = optimize(&lattice(12, 22), json!({}), query);

    assert_eq!(values(&enough), [122.0]);
    assert_eq!(values(&too_few), [22.0]);
    assert!(enough.proved && too_few.proved);
}

/// Each set has a piece for three of eight slots, and its bonus is worth most with all of them.
fn wardrobe(sets: usize) -> Value {
    let item = |at: usize| {
        json!({
            "id": format!("item{at}"),
            "kind": format!("kind{}", (at / 3 * 5 + at % 3) % 8),
            "set": format!("set{}", at / 3),
            "values": { "power": at * 7 % 10 },
        })
    };
    let set = |at: usize| {
        let bonuses = [2, 3].map(
            |pieces| json!({ "pieces": pieces, "values": { "power": (at * 11 + pieces) % 17 } }),
        );
        json!({ "id": format!("set{at}"), "bonuses": bonuses })
    };
    let slot = |at| json!({ "id": format!("slot{at}"), "accepts": [format!("kind{at}")] });
    game(json!({
        "slots": Vec::from_iter((0..8).map(slot)),
        "items": Vec::from_iter((0..3 * sets).map(item)),
        "sets": Vec::from_iter((0..sets).map(set)),
        "stats": [{ "id": "power", "formula": "sum(power)" }],
    }))
}

#[test]
fn optimize_hundreds_of_sets_is_proved_within_the_steps_of_a_small_search() {
    let answer = optimize(
        &wardrobe(400),
        json!({}),
        json!({ "maximize": "power", "top": 3 }),
    );

    assert!(answer.proved);
    assert_eq!(answer.results.len(), 3);
}

#[test]
fn optimize_a_sum_of_bonuses_in_tenths_is_proved_at_exactly_nothing() {
    let mut ruleset = wardrobe(40);
    for set in ruleset["sets"].as_array_mut().unwrap() {
        set["bonuses"][0]["values"]["drag"] = 0.1.into();
    }
    let query = json!({ "maximize": "-sum(drag)", "subjectTo": ["power >= 5"], "top": 10 });

    let answer = optimize(&ruleset, json!({}), query);

    assert!(answer.proved);
    assert_eq!(values(&answer), [0.0; 10]);
}
