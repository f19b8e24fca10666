//! What is active, and why the rest is not.

use super::*;

fn typed() -> Value {
    json!([
        item("axe", 1, json!({ "type": "axe" })),
        item("plain", 10, json!({}))
    ])
}

#[test]
fn a_type_needs_no_allowance_if_no_class_or_option_has_allows() {
    let game = game(json!({ "classes": [{ "id": "c" }], "items": typed() }));

    assert_counts(&game, wearing("axe", "plain"), 11.0, &[]);
}

#[test]
fn a_type_needs_an_active_allowance_once_any_option_has_allows() {
    let skill = json!({ "id": "axes", "allows": ["axe"], "requires": { "level": 2 } });
    let game = game(json!({
        "choices": [{ "id": "skills", "picks": 1, "options": [skill] }], "items": typed(),
    }));
    let mut plan = wearing("axe", "plain");

    assert_counts(&game, plan.clone(), 10.0, &["hand"]);
    plan["choices"] = json!({ "skills": ["axes"] });
    assert_counts(&game, plan.clone(), 10.0, &["skills/axes", "hand"]);
    plan["level"] = 2.into();
    assert_counts(&game, plan, 11.0, &[]);
}

#[test]
fn a_lenient_slot_counts_any_type_and_allowed_tells() {
    let game = game(json!({
        "classes": [{ "id": "mage", "allows": [] }, { "id": "dwarf", "allows": ["axe"] }],
        "slots": [{ "id": "hand", "accepts": "gear", "lenient": true }],
        "items": typed(),
        "stats": stats(&["sum(a)", "allowed(hand)"]),
    }));
    let holding = |class| json!({ "class": class, "equipment": { "hand": "axe" } });

    assert_eq!(numbers(&game, holding("mage")), [1.0, 0.0]);
    assert_eq!(numbers(&game, holding("dwarf")), [1.0, 1.0]);
}

#[test]
fn of_a_unique_item_or_group_only_the_first_in_slot_order_counts() {
    let game = game(json!({ "items": [
        item("p", 1, json!({ "unique": true })), item("q", 2, json!({ "unique": true })),
        item("r", 4, json!({ "unique": "p" })), item("s", 8, json!({ "unique": "p" })),
    ] }));

    assert_counts(&game, wearing("p", "p"), 1.0, &["belt"]);
    assert_counts(&game, wearing("p", "q"), 3.0, &[]);
    assert_counts(&game, wearing("s", "r"), 8.0, &["belt"]);
    assert_counts(&game, wearing("p", "r"), 5.0, &[]);
}

#[test]
fn picks_past_the_choices_number_or_the_options_times_are_inactive() {
    let game = game(
        json!({ "choices": [{ "id": "c", "picks": "level / 2", "options": [
        { "id": "p", "values": { "a": 1 } }, { "id": "q", "times": 2, "values": { "a": 10 } },
    ] }] }),
    );
    let picking = |level, picks: &[&str]| json!({ "level": level, "choices": { "c": picks } });

    assert_counts(&game, picking(1, &["p"]), 0.0, &["c/p"]);
    assert_counts(&game, picking(5, &["q", "q", "p"]), 20.0, &["c/p"]);
    assert_counts(
        &game,
        picking(10, &["p", "p", "q", "q", "q"]),
        21.0,
        &["c/p", "c/q"],
    );
}

#[test]
fn a_requirement_sees_its_own_item_and_fails_with_what_it_leaned_on() {
    let game = game(json!({ "items": [
        item("self", 5, json!({ "requires": { "x": 5 } })),
        item("leaning", 1, json!({ "requires": { "x": 6 } })),
        item("prop", 5, json!({ "when": "level > 1" })),
    ] }));

    assert_counts(&game, wearing("self", "leaning"), 6.0, &[]);
    assert_counts(&game, wearing("prop", "leaning"), 0.0, &["hand", "belt"]);
}

#[test]
fn a_requirement_with_no_value_fails() {
    let game = game(json!({
        "items": [item("p", 1, json!({ "when": "not 1 / 0" })), item("q", 2, json!({ "requires": { "s1": -5 } }))],
        "stats": stats(&["sum(a)", "1 / 0"]),
    }));

    assert_counts(&game, wearing("p", "q"), 0.0, &["hand", "belt"]);
}

#[test]
fn flaws_are_taken_out_by_rank_and_all_of_one_rank_together() {
    let game = game(json!({
        "slots": [{ "id": "hand", "accepts": "gear" }, { "id": "belt", "accepts": "gear", "when": "hand.a < 100" }],
        "items": [
            item("high", 10, json!({ "requires": { "level": 2 } })),
            item("shy", 1, json!({ "when": "x < 2" })),
            item("great", 100, json!({})),
            item("heavy", 100, json!({ "requires": { "x": 999 } })),
            item("plain", 2, json!({})),
        ],
    }));

    assert_counts(&game, wearing("high", "shy"), 1.0, &["hand"]);
    assert_counts(&game, wearing("shy", "shy"), 0.0, &["hand", "belt"]);
    assert_counts(&game, wearing("great", "plain"), 100.0, &["belt"]);
    assert_counts(&game, wearing("heavy", "plain"), 2.0, &["hand"]);
}

#[test]
fn a_mod_that_fails_its_requirement_leaves_its_item_active() {
    let game = game(json!({
        "items": [item("p", 1, json!({}))],
        "mods": [{ "id": "gem", "fits": "gear", "requires": { "level": 2 }, "values": { "a": 10 } }],
    }));
    let plan = json!({ "equipment": { "hand": { "item": "p", "with": ["gem"] } } });

    assert_counts(&game, plan, 1.0, &["hand/gem"]);
}

#[test]
fn slots_choices_and_inputs_open_when_both_requires_and_when_are_met() {
    let opened = |mut entry: Value| {
        (entry["requires"], entry["when"]) =
            (json!({ "level": 3 }), "level < 5 or level == 1".into());
        json!([entry])
    };
    let game = game(json!({
        "slots": opened(json!({ "id": "hand", "accepts": "gear" })),
        "choices": opened(json!({ "id": "c", "options": [{ "id": "o", "values": { "a": 10 } }] })),
        "inputs": opened(json!({ "id": "i", "min": 100, "max": 300, "default": 200 })),
        "items": [item("p", 1, json!({}))],
        "stats": stats(&["sum(a) + i"]),
    }));
    let at = |level| json!({ "level": level, "equipment": { "hand": "p" } });

    assert_counts(&game, at(1), 100.0, &["c/o", "hand"]);
    assert_counts(&game, at(3), 211.0, &[]);
    assert_counts(&game, at(5), 100.0, &["c/o", "hand"]);
}

/// Checkboxes that are all ticked, each with its `when`. The stats are the first `read` of them.
fn ticked(whens: &[(&str, &str)], read: &[&str]) -> Vec<f64> {
    let input = |(id, when): &(&str, &str)| json!({ "id": id, "min": 0, "max": 1, "default": 1, "when": when });
    let inputs: Vec<Value> = whens.iter().map(input).collect();
    numbers(
        &game(json!({ "inputs": inputs, "stats": stats(read) })),
        json!({}),
    )
}

#[test]
fn inputs_that_depend_on_inputs_open_alike_in_any_order() {
    let mut whens = [("p", "level > 1"), ("q", "not p"), ("r", "not q")];
    for turn in 0..6 {
        whens.swap(turn % 2, turn % 2 + 1);

        assert_eq!(
            ticked(&whens, &["p", "q", "r"]),
            [0.0, 1.0, 0.0],
            "{whens:?}"
        );
    }
}

#[test]
fn of_two_inputs_that_close_each_other_the_later_stays_open() {
    assert_eq!(
        ticked(&[("p", "not q"), ("q", "not p")], &["p", "q"]),
        [0.0, 1.0]
    );
}

#[test]
fn an_input_that_closes_itself_stays_closed_however_many_others_there_are() {
    assert_eq!(ticked(&[("p", "not p")], &["p"]), [0.0]);
    assert_eq!(
        ticked(&[("p", "not p"), ("q", "1")], &["p", "q"]),
        [0.0, 1.0]
    );
}

#[test]
fn an_input_closes_with_the_option_that_opened_it() {
    let game = game(json!({
        "choices": [{ "id": "c", "options": [{ "id": "o", "requires": { "level": 2 } }] }],
        "inputs": [{ "id": "i", "min": 0, "max": 1, "default": 1, "when": "has(c, 'o')" }],
        "stats": stats(&["i"]),
    }));

    assert_counts(&game, json!({}), 0.0, &["c/o"]);
    assert_counts(&game, json!({ "level": 2 }), 1.0, &[]);
}

#[test]
fn equip_of_what_would_be_inactive_is_refused_with_every_reason() {
    let needs =
        json!({ "type": "axe", "requires": { "level": 3, "x": 9 }, "when": 0, "why": "Cursed." });
    let game = game(json!({
        "classes": [{ "id": "c", "allows": [] }],
        "slots": [{ "id": "hand", "accepts": "gear", "requires": { "level": 2 }, "why": "Tied." }],
        "items": [item("p", 1, needs)],
    }));

    let reasons = [
        "This hero cannot use axe gear.",
        "Needs level 3; you are level 1.",
        "Needs x 9; you have 1.",
        "Cursed.",
        "Tied.",
    ];
    assert_eq!(refusal(&game, json!({}), "hand", "p"), reasons);
}

#[test]
fn a_refusal_shows_the_number_at_hand_to_two_decimals_and_never_as_enough() {
    for (actual, shown) in [
        ("0.29", "0.29"),
        ("1.15", "1.15"),
        ("1.999", "1.99"),
        ("-1e307", "-1e+307"),
    ] {
        let game = game(json!({
            "items": [item("p", 1, json!({ "requires": { "s0": 2 } }))], "stats": stats(&[actual]),
        }));

        assert_eq!(
            refusal(&game, json!({}), "hand", "p"),
            [format!("Needs s0 2; you have {shown}.")]
        );
    }
}

#[test]
fn equip_that_makes_another_piece_inactive_leaves_it_in_place() {
    let game = game(
        json!({ "items": [item("p", 1, json!({ "unique": true })), item("q", 2, json!({}))] }),
    );

    let equipped = game
        .equip(&plan(wearing("q", "p")), "hand", Worn::item("p"))
        .unwrap();

    assert_eq!(equipped, plan(wearing("p", "p")));
    assert_eq!(game.sheet(&equipped).unwrap().inactive, ["belt"]);
    assert_eq!(
        refusal(&game, wearing("p", "q"), "belt", "p"),
        ["Only one can be worn, and p is on already."]
    );
}
