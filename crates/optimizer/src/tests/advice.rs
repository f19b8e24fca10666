//! Counts, limits on decimals, and ties.

use serde_json::{Value, json};

use super::{game, optimize, try_optimize, values};
use crate::Optimized;

fn case(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn worn(answer: &Optimized) -> Value {
    case(&answer.results[0].plan.to_json())["equipment"].take()
}

fn rings() -> Value {
    case(include_str!(
        "../../../../tests/inputs/faults/one-copy.json"
    ))["ruleset"]
        .take()
}

#[test]
fn optimize_wears_an_item_at_most_as_often_as_its_count() {
    let best = |only: Value| {
        values(&optimize(
            &rings(),
            json!({}),
            json!({ "maximize": "power", "only": only }),
        ))[0]
    };
    let ruby = |count: usize| json!({ "item": "Ruby Ring", "count": count });

    assert_eq!(best(json!([ruby(0), "Tin Ring"])), 2.0);
    assert_eq!(best(json!([ruby(1), "Tin Ring"])), 11.0);
    assert_eq!(best(json!([ruby(2), "Tin Ring"])), 20.0);
    assert_eq!(best(json!([ruby(1), ruby(1)])), 20.0);
    assert_eq!(best(json!(["Ruby Ring", "Tin Ring"])), 20.0);
}

#[test]
fn optimize_makes_no_copy_of_an_own_item_that_is_worn() {
    let own = json!({ "name": "Heirloom", "kind": "ring", "values": { "power": 50 } });
    let plan = json!({ "equipment": { "left": own } });

    assert_eq!(
        values(&optimize(&rings(), plan, json!({ "maximize": "power" }))),
        [60.0]
    );
}

#[test]
fn query_with_a_faulty_count_is_refused_with_its_place() {
    for (entry, place) in [
        (json!({ "item": "Tin Ring", "count": -1 }), "only[0].count"),
        (json!({ "item": "Tin Ring", "count": 1.5 }), "only[0].count"),
        (json!({ "count": 1 }), "only[0].item"),
    ] {
        let query = json!({ "maximize": "power", "only": [entry] }).to_string();

        let problems = super::Query::read(&super::Json::parse(&query).unwrap()).unwrap_err();

        assert_eq!(problems[0].place, place);
    }
}

#[test]
fn optimize_takes_a_sum_of_decimals_for_the_number_that_it_spells() {
    let file = case(include_str!(
        "../../../../tests/inputs/faults/exact-limit.json"
    ));
    for (limit, armor) in [
        ("weight <= 3.3", 14.0),
        ("weight >= 3.3", 14.0),
        ("3.3 >= weight", 14.0),
        ("weight == 3.3", 14.0),
        ("weight - 3.3 <= 0 and armor > 0", 14.0),
        ("not (weight > 3.3)", 14.0),
        ("weight < 3.3", 9.0),
        ("weight != 3.3", 9.0),
        ("weight <= 3.299999", 9.0),
    ] {
        let query = json!({ "maximize": "armor", "subjectTo": [limit] });

        assert_eq!(
            values(&optimize(&file["ruleset"], json!({}), query)),
            [armor],
            "{limit}"
        );
    }
}

#[test]
fn optimize_an_option_that_is_picked_a_thousand_times_finds_its_best() {
    let ruleset = case(include_str!(
        "../../../../tests/inputs/faults/times-1000.json"
    ));

    let answer = optimize(
        &ruleset,
        json!({}),
        json!({ "maximize": "x", "vary": ["c"] }),
    );

    assert_eq!((values(&answer), answer.proved), (vec![1010.0], true));
}

#[test]
fn optimize_a_choice_with_too_many_picks_to_search_names_the_choice() {
    let mut ruleset = case(include_str!(
        "../../../../tests/inputs/faults/times-1000.json"
    ));
    let option = |at| json!({ "id": format!("o{at}"), "times": 1000, "values": { "v0": 1 } });
    ruleset["choices"][0]["options"] = Value::from_iter((0..300).map(option));
    ruleset["choices"][0]["name"] = "Paragon".into();

    let error = try_optimize(
        &ruleset,
        json!({}),
        json!({ "maximize": "x", "vary": ["c"] }),
    );

    assert!(
        error
            .unwrap_err()
            .to_string()
            .starts_with("Paragon has too many options")
    );
}

#[test]
fn optimize_among_equals_keeps_what_is_worn_or_else_takes_the_better() {
    let mut ruleset = case(include_str!(
        "../../../../tests/inputs/faults/tie-beaten.json"
    ))["ruleset"]
        .take();
    // The second goal ties though the helms differ in what it reads.
    for (goal, tin_power) in [("power", 5), ("min(power, 5)", 6)] {
        ruleset["items"][0]["values"]["power"] = tin_power.into();
        ruleset["headline"] = json!(["armor"]);
        for top in [1, 10] {
            let query = json!({ "maximize": goal, "top": top });
            let tin = json!({ "equipment": { "head": "Tin Helm" } });

            assert_eq!(
                worn(&optimize(&ruleset, json!({}), query.clone()))["head"],
                "Steel Helm"
            );
            assert_eq!(worn(&optimize(&ruleset, tin, query))["head"], "Tin Helm");
        }
    }
}

#[test]
fn optimize_among_equals_finds_the_one_that_leaves_room_for_what_is_worn() {
    let item = |id, kind, values| json!({ "id": id, "kind": kind, "values": values });
    let ruleset = game(json!({
        "slots": (["cloak", "hand", "ring"].map(|id| json!({ "id": id, "accepts": [id] }))),
        "items": [
            item("cloak", "cloak", json!({ "bond": 1 })),
            item("bound-blade", "hand", json!({ "edge": 9, "bond": 1 })),
            item("plain-blade", "hand", json!({ "edge": 6 })),
            item("whetstone", "ring", json!({ "edge": 3 })),
        ],
        "stats": [{ "id": "hit", "formula": "min(sum(edge), 9)" }],
        "checks": [{ "check": "sum(bond) <= 1", "message": "One bond." }],
    }));
    let plan = json!({ "equipment": { "cloak": "cloak" } });

    let answer = optimize(&ruleset, plan, json!({ "maximize": "hit" }));

    assert_eq!(
        worn(&answer),
        json!({ "cloak": "cloak", "hand": "plain-blade", "ring": "whetstone" })
    );
}
