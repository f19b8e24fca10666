use panoply_input::ReadError;
use serde_json::{Value, json};

use super::{armory, optimize, try_optimize, values};

#[test]
fn optimize_a_chain_of_thousands_of_stats_keeps_to_its_stack() {
    let mut ruleset = armory(2, 5);
    let link =
        |at: usize| json!({ "id": format!("s{}", at + 1), "formula": format!("abs(s{at}) + 1") });
    let first = json!({ "id": "s0", "formula": "sum(guard)" });
    ruleset["stats"] = Value::from_iter((0..4_999).map(link).chain([first]));

    let [start, end] =
        ["s0", "s4999"].map(|goal| optimize(&ruleset, json!({}), json!({ "maximize": goal })));

    assert_eq!(values(&end), [start.bound + 4_999.0]);
}

#[test]
fn optimize_the_deepest_formula_over_the_deepest_stat_keeps_to_its_stack() {
    let mut ruleset = armory(2, 5);
    let function = |at: usize| {
        let inner = if at == 0 {
            "x".to_owned()
        } else {
            format!("f{}(x)", at - 1)
        };
        let formula = format!("{}{inner}{}", "abs(".repeat(62), ")".repeat(62));
        json!({ "id": format!("f{at}"), "of": ["x"], "formula": formula })
    };
    ruleset["functions"] = Value::from_iter((0..4).map(function));
    ruleset["stats"][0]["formula"] = "f3(sum(guard))".into();

    assert!(optimize(&ruleset, json!({}), json!({ "maximize": "f3(guard)" })).proved);
}

#[test]
fn optimize_a_goal_that_expands_past_the_limit_is_refused() {
    let mut ruleset = armory(2, 5);
    ruleset["functions"] = json!([{ "id": "f", "of": ["x"], "formula": "x * x + x * x" }]);
    let goal = format!("{}guard{}", "f(".repeat(30), ")".repeat(30));

    let error = try_optimize(&ruleset, json!({}), json!({ "maximize": goal })).unwrap_err();

    assert!(
        error.to_string().contains("more than 1,000,000 parts"),
        "{error}"
    );
}

#[test]
fn optimize_more_candidates_than_memory_allows_is_too_large() {
    let mut ruleset = armory(1, 4_000);
    let slot = |at| json!({ "id": format!("slot{at}"), "accepts": ["slot0"] });
    ruleset["slots"] = Value::from_iter((0..64).map(slot));

    let answer = try_optimize(&ruleset, json!({}), json!({ "maximize": "guard" }));

    assert!(matches!(answer, Err(ReadError::TooLarge(_))));
}

#[test]
fn optimize_the_square_of_an_unbounded_quotient_finds_its_best() {
    let [square, size] = ["(1 / (warmth - 20.25)) ^ 2", "abs(1 / (warmth - 20.25))"]
        .map(|goal| optimize(&armory(3, 12), json!({}), json!({ "maximize": goal })).bound);

    assert_eq!(square, size * size);
}

#[test]
fn optimize_numbers_that_overflow_keeps_to_those_that_do_not() {
    let query = json!({ "maximize": "2 ^ guard", "top": 3 });
    let finite = json!({ "maximize": "guard", "subjectTo": ["guard < 1024"] });

    let [answer, exponent] =
        [query, finite].map(|query| optimize(&armory(3, 12), json!({}), query));

    assert_eq!((answer.proved, answer.bound), (true, exponent.bound.exp2()));
}
