use panoply_input::ReadError;
use serde_json::{Value, json};

use super::{armory, game, optimize, read, try_optimize, values};
use crate::{Hindrance, Optimized};

fn duel() -> Value {
    let item = |id, kind, values| json!({ "id": id, "kind": kind, "values": values });
    game(json!({
        "levels": 9,
        "choices": [
            { "id": "stance", "options": [
                { "id": "calm" },
                { "id": "wild", "values": { "edge": 1 } },
            ] },
            { "id": "talents", "picks": "2", "options": [
                { "id": "keen", "times": 3, "values": { "edge": 2 } },
                { "id": "brutal", "values": { "edge": 3 } },
            ] },
        ],
        "slots": [
            { "id": "hand", "accepts": ["blade"] },
            { "id": "arm", "accepts": ["shield"], "when": "not hand.twoHanded" },
            { "id": "left", "accepts": ["ring"] },
            { "id": "right", "accepts": ["ring"] },
        ],
        "items": [
            item("sabre", "blade", json!({ "edge": 10, "weight": 2 })),
            item("twin-sabre", "blade", json!({ "edge": 10, "weight": 2 })),
            item("claymore", "blade", json!({ "edge": 15, "weight": 6, "twoHanded": 1 })),
            {
                "id": "relic", "kind": "blade", "requires": { "level": 9 },
                "values": { "edge": 99 },
            },
            item("buckler", "shield", json!({ "armor": 4, "weight": 1 })),
            item("tower", "shield", json!({ "armor": 9, "weight": 5 })),
            item("band", "ring", json!({ "edge": 1 })),
            { "id": "seal", "kind": "ring", "unique": true, "values": { "edge": 4 } },
        ],
        "mods": [{ "id": "gem", "fits": ["ring"], "values": { "edge": 20 } }],
        "stats": [
            { "id": "hit", "formula": "sum(edge)" },
            { "id": "armor", "formula": "sum(armor)" },
            { "id": "weight", "formula": "sum(weight)" },
        ],
        "checks": [{ "check": "weight <= 7", "message": "Too heavy." }],
    }))
}

fn best_plan(answer: &Optimized) -> Value {
    serde_json::from_str(&answer.results[0].plan.to_json()).unwrap()
}

#[test]
fn optimize_wears_a_unique_item_once_and_nothing_above_the_level() {
    let answer = optimize(&duel(), json!({}), json!({ "maximize": "hit" }));

    assert_eq!(
        (values(&answer), answer.proved, answer.bound),
        (vec![20.0], true, 20.0)
    );
}

#[test]
fn optimize_with_a_constraint_leaves_the_slot_open_that_it_needs() {
    let answer = optimize(
        &duel(),
        json!({}),
        json!({ "maximize": "hit", "subjectTo": ["armor >= 5"] }),
    );

    assert_eq!(
        (values(&answer), &best_plan(&answer)["equipment"]["arm"]),
        (vec![15.0], &json!("tower"))
    );
}

#[test]
fn optimize_counts_swaps_and_ties_as_one() {
    let answer = optimize(&duel(), json!({}), json!({ "maximize": "hit", "top": 7 }));

    assert_eq!(values(&answer), [20.0, 19.0, 17.0, 16.0, 15.0, 15.0, 14.0]);
}

#[test]
fn optimize_keeps_what_is_worn_where_that_makes_no_difference() {
    let worn = json!({ "hand": "twin-sabre", "arm": "buckler", "left": "band", "right": "seal" });

    let answer = optimize(
        &duel(),
        json!({ "equipment": worn }),
        json!({ "maximize": "hit", "excluded": ["claymore"] }),
    );

    assert_eq!(best_plan(&answer)["equipment"], worn);
}

#[test]
fn optimize_keeps_locked_gear_with_its_mods_and_makes_no_copy_of_them() {
    let ring = json!({ "item": "band", "with": ["gem"] });

    let answer = optimize(
        &duel(),
        json!({ "equipment": { "left": ring } }),
        json!({ "maximize": "hit", "locked": ["left"] }),
    );

    assert_eq!(
        best_plan(&answer)["equipment"],
        json!({ "hand": "claymore", "left": ring, "right": "seal" })
    );
}

#[test]
fn optimize_with_only_draws_on_own_items_and_on_nothing_else() {
    let own = json!({ "item": { "name": "Heirloom", "kind": "blade", "values": { "edge": 12 } } });
    let plan = json!({ "equipment": { "hand": "claymore" } });

    let answer = optimize(
        &duel(),
        plan,
        json!({ "maximize": "hit", "only": ["sabre", own] }),
    );

    assert_eq!(best_plan(&answer)["equipment"], json!({ "hand": own }));
}

#[test]
fn optimize_varies_choices_within_their_picks() {
    let answer = optimize(
        &duel(),
        json!({}),
        json!({ "maximize": "hit", "vary": ["stance", "talents"] }),
    );

    assert_eq!(
        best_plan(&answer)["choices"],
        json!({ "stance": "wild", "talents": ["keen", "brutal"] })
    );
}

#[test]
fn optimize_skips_outfits_whose_goal_has_no_value() {
    let answer = optimize(&duel(), json!({}), json!({ "maximize": "1 / armor" }));

    assert_eq!(values(&answer), [0.25]);
}

#[test]
fn optimize_with_no_result_names_the_constraint_and_how_near_it_gets() {
    let query =
        json!({ "maximize": "hit", "subjectTo": ["weight <= 4", "5 <= armor", "hit >= 1"] });

    let answer = optimize(&duel(), json!({}), query);

    let obstacle = answer.obstacle.unwrap();
    assert_eq!((answer.proved, answer.bound), (true, f64::NEG_INFINITY));
    assert_eq!(
        (obstacle.hindrance, obstacle.nearest.unwrap().value),
        (Hindrance::Constraint(0), 5.0)
    );
    assert_eq!(
        obstacle.message,
        "No outfit has weight <= 4 and meets the other constraints. The nearest is 5."
    );
}

#[test]
fn optimize_with_two_hopeless_constraints_names_both() {
    let query = json!({ "maximize": "hit", "subjectTo": ["hit >= 50", "armor >= 50"] });

    let obstacle = optimize(&duel(), json!({}), query).obstacle.unwrap();

    assert_eq!(
        obstacle.message,
        "No outfit has hit >= 50. The nearest is 20. No outfit has armor >= 50. The nearest is 9."
    );
    let named = Vec::from_iter(obstacle.each().iter().map(|each| each.hindrance));
    assert_eq!(named, [Hindrance::Constraint(0), Hindrance::Constraint(1)]);
}

#[test]
fn optimize_with_locks_that_fail_a_check_names_the_check() {
    let mut ruleset = duel();
    ruleset["checks"][0]["check"] = "weight <= 5".into();
    let plan = json!({ "equipment": { "hand": "claymore" } });

    let obstacle = optimize(
        &ruleset,
        plan,
        json!({ "maximize": "hit", "locked": ["hand"] }),
    )
    .obstacle
    .unwrap();

    assert_eq!(
        obstacle.message,
        "No outfit passes the check weight <= 5 (\"Too heavy.\"). The nearest is 6."
    );
}

#[test]
fn optimize_with_an_inactive_item_locked_names_the_item() {
    let plan = json!({ "equipment": { "hand": "relic" } });

    let obstacle = optimize(
        &duel(),
        plan,
        json!({ "maximize": "hit", "locked": ["hand"] }),
    )
    .obstacle
    .unwrap();

    assert_eq!(obstacle.hindrance, Hindrance::Inactive);
    assert!(
        obstacle
            .message
            .ends_with("relic: Needs level 9; you are level 1."),
        "{}",
        obstacle.message
    );
}

#[test]
fn optimize_a_goal_that_never_has_a_value_says_so() {
    let answer = optimize(&duel(), json!({}), json!({ "maximize": "sqrt(-1 - hit)" }));

    assert_eq!(answer.obstacle.unwrap().hindrance, Hindrance::NoValue);
}

#[test]
fn optimize_a_faulty_query_gives_every_place_and_column() {
    let query = json!({
        "maximize": "2 * hti",
        "subjectTo": ["armor > 1", "armor + sum(egde)", "1 +"],
        "locked": ["foot"], "vary": ["talent"], "only": ["sabre", "spoon"], "excluded": ["fork"],
    });

    let Err(ReadError::Invalid(problems)) = try_optimize(&duel(), json!({ "level": 10 }), query)
    else {
        panic!("it is invalid");
    };

    let places = Vec::from_iter(
        problems
            .iter()
            .map(|problem| problem.place.trim_start_matches("query.")),
    );
    assert_eq!(
        places,
        [
            "plan.level",
            "maximize",
            "subjectTo[1]",
            "subjectTo[2]",
            "locked[0]",
            "vary[0]",
            "only[1]",
            "excluded[0]"
        ]
    );
    assert!(problems[1].message.starts_with("Column 5: \"hti\" is not"));
    assert!(
        problems[2]
            .message
            .starts_with("Column 13: \"egde\" is not a value's key.")
    );
}

#[test]
fn optimize_stopped_early_gives_a_bound_that_holds() {
    let query =
        json!({ "maximize": "guard", "subjectTo": ["weight <= 500", "warmth >= 150"], "top": 5 });
    let best = optimize(&armory(8, 40), json!({}), query.clone()).bound;
    let (ruleset, plan, query) = read(&armory(8, 40), &json!({}), &query);

    for steps in [0, 3, 10] {
        let mut steps = 0..steps;
        let answer = crate::optimize(&ruleset, &plan, &query, || steps.next().is_none()).unwrap();

        assert!(
            !answer.proved && (best..1.1 * best).contains(&answer.bound),
            "{answer:?}"
        );
    }
}

#[test]
fn optimize_proves_a_goal_in_which_billions_of_outfits_tie() {
    for goal in ["1", "min(warmth, 70) / 3", "slot0.guard * 0.1"] {
        let query = json!({ "maximize": goal, "subjectTo": ["weight <= 900"], "top": 10 });

        let answer = optimize(&armory(10, 30), json!({}), query);

        assert_eq!((answer.proved, answer.results.len()), (true, 10), "{goal}");
    }
}

#[test]
fn optimize_proves_equalities_alternatives_and_products_in_few_steps() {
    for (goal, constraint) in [
        ("guard", "weight == 500 and warmth == 100"),
        ("guard", "weight <= 300 or warmth >= 200"),
        ("guard * warmth / (weight + 100)", "weight >= 400"),
    ] {
        let answer = optimize(
            &armory(8, 40),
            json!({}),
            json!({ "maximize": goal, "subjectTo": [constraint] }),
        );

        assert_eq!(
            (answer.proved, answer.results.len()),
            (true, 1),
            "{constraint}"
        );
    }
}

#[test]
fn optimize_proves_a_goal_whose_untaken_branch_divides_by_zero_in_few_steps() {
    for roll in ["guard - 200", "guard * 1.1 - 200.05"] {
        let chance = format!("if({roll} > 90, 1 - 45 / ({roll}), ({roll}) / 180)");
        let goal = format!("max({chance}, 0) * floor(warmth / 7)");
        let query = json!({ "maximize": goal, "subjectTo": ["weight <= 400"], "top": 10 });

        assert!(optimize(&armory(8, 40), json!({}), query).proved, "{roll}");
    }
}

#[test]
fn optimize_does_not_try_every_order_of_like_slots() {
    let mut ruleset = armory(12, 2);
    for at in 0..24 {
        ruleset["slots"][at % 12]["accepts"] = json!(["charm"]);
        ruleset["items"][at]["kind"] = "charm".into();
    }

    let answer = optimize(
        &ruleset,
        json!({}),
        json!({ "maximize": "guard", "subjectTo": ["weight <= 800"], "top": 10 }),
    );

    assert_eq!((answer.proved, answer.results.len()), (true, 10));
}
