//! What each part of a ruleset means.

use super::*;

#[test]
fn a_file_of_only_the_required_keys_is_a_classless_game_at_level_1() {
    let game = game(json!({ "levels": null, "slots": [], "stats": stats(&["level", "class.a"]) }));

    assert_eq!(numbers(&game, json!({})), [1.0, 0.0]);
    assert_eq!(game.headline, [0]);
    assert!(game.sheet(&plan(json!({ "level": 2 }))).is_err());
}

#[test]
fn an_empty_plan_has_the_first_class_the_first_option_and_default_inputs() {
    let two = json!([{ "id": "p", "values": { "a": 1 } }, { "id": "q", "values": { "a": 2 } }]);
    let game = game(json!({
        "classes": two,
        "choices": [{ "id": "one", "options": two }, { "id": "many", "picks": 2, "options": two }],
        "inputs": [{ "id": "i", "min": 3, "max": 9 }, { "id": "j", "min": 3, "max": 9, "default": 5 }],
        "stats": stats(&["class.a", "one.a", "many.a", "i", "j"]),
    }));
    let chosen = json!({
        "class": "q", "choices": { "one": "q", "many": ["p", "q"] }, "inputs": { "i": 9 },
    });

    assert_eq!(numbers(&game, json!({})), [1.0, 1.0, 0.0, 3.0, 5.0]);
    assert_eq!(numbers(&game, chosen), [2.0, 2.0, 3.0, 9.0, 5.0]);
}

#[test]
fn a_value_is_a_number_a_list_by_level_or_a_formula() {
    let game = game(json!({
        "inputs": [{ "id": "i", "min": 3, "max": 9 }],
        "classes": [{ "id": "c", "values": { "a": 4, "b": [5, 6, 7], "c": "10 * level + i" } }],
        "stats": stats(&["sum(a)", "sum(b)", "sum(c)", "class.c"]),
    }));

    assert_eq!(numbers(&game, json!({})), [4.0, 5.0, 13.0, 13.0]);
    assert_eq!(
        numbers(&game, json!({ "level": 2 })),
        [4.0, 6.0, 23.0, 23.0]
    );
    assert_eq!(
        numbers(&game, json!({ "level": 9, "inputs": { "i": 8 } })),
        [4.0, 7.0, 98.0, 98.0]
    );
}

#[test]
fn totals_take_only_the_sources_that_have_the_key() {
    let game = game(json!({
        "classes": [{ "id": "c" }],
        "items": [item("p", 0, json!({ "values": { "b": -2 } })), item("q", 0, json!({ "values": { "b": -3 } }))],
        "stats": stats(&["sum(b)", "product(b)", "highest(b)"]),
    }));

    assert_eq!(numbers(&game, json!({})), [0.0, 1.0, 0.0]);
    assert_eq!(numbers(&game, wearing("p", "q")), [-5.0, 6.0, -2.0]);
}

#[test]
fn totals_are_gathered_in_the_order_class_choices_slots_sets() {
    // Any other order but a swap of the first two rounds differently.
    let game = game(json!({
        "sets": [{ "id": "s", "bonuses": [{ "pieces": 1, "values": { "a": 0.25 } }] }],
        "items": [{ "id": "p", "kind": "gear", "values": { "a": -1e16 } }, item("q", 1, json!({ "set": "s" }))],
        "choices": [{ "id": "o", "options": [{ "id": "o", "values": { "a": 3 } }] }],
        "classes": [{ "id": "c", "values": { "a": 1e16 } }],
    }));

    assert_counts(
        &game,
        wearing("p", "q"),
        1e16 + 3.0 - 1e16 + 1.0 + 0.25,
        &[],
    );
}

#[test]
fn a_slot_holds_its_item_and_mods_or_else_its_empty_values() {
    let game = game(json!({
        "slots": [{ "id": "hand", "accepts": "gear", "empty": { "a": 1, "b": 1 } }],
        "items": [item("p", 10, json!({})), item("high", 20, json!({ "requires": { "level": 2 } }))],
        "mods": [{ "id": "gem", "fits": "gear", "values": { "a": 100 } }],
        "stats": stats(&["hand.a", "hand.b", "sum(a)", "has(hand, 'p')", "has(hand, 'gem')"]),
    }));
    let holding = |id| json!({ "equipment": { "hand": { "item": id, "with": ["gem", "gem"] } } });

    assert_eq!(numbers(&game, json!({})), [1.0, 1.0, 1.0, 0.0, 0.0]);
    assert_eq!(numbers(&game, holding("p")), [210.0, 0.0, 210.0, 1.0, 1.0]);
    assert_eq!(numbers(&game, holding("high")), [1.0, 1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn set_bonuses_count_from_their_number_of_active_pieces_on() {
    let bonuses =
        [(2, 200), (1, 100), (3, 400)].map(|(n, a)| json!({ "pieces": n, "values": { "a": a } }));
    let game = game(json!({
        "sets": [{ "id": "s", "bonuses": bonuses }],
        "items": [item("p", 1, json!({ "set": "s" })), item("only", 2, json!({ "set": "s", "unique": true }))],
    }));

    assert_counts(&game, json!({}), 0.0, &[]);
    assert_counts(&game, wearing("p", "p"), 302.0, &[]);
    assert_counts(&game, wearing("only", "only"), 102.0, &["belt"]);
}

#[test]
fn a_table_joins_its_points_by_lines_or_steps_and_is_flat_past_its_ends() {
    let points = json!([[2, 10], [4, 20], [8, 0]]);
    let game = game(json!({
        "tables": [{ "id": "line", "points": points }, { "id": "step", "points": points, "between": "step" }],
        "stats": stats(&["line(level)", "step(level)"]),
    }));

    let found = [1, 2, 3, 4, 7, 8, 9].map(|level| numbers(&game, json!({ "level": level })));

    assert_eq!(
        found.each_ref().map(|row| row[0]),
        [10.0, 10.0, 15.0, 20.0, 5.0, 0.0, 0.0]
    );
    assert_eq!(
        found.each_ref().map(|row| row[1]),
        [10.0, 10.0, 10.0, 20.0, 20.0, 0.0, 0.0]
    );
}

#[test]
fn a_function_takes_numbers_and_slots_and_its_parameters_hide_other_names() {
    let game = game(json!({
        "items": [item("p", 2, json!({})), item("q", 3, json!({}))],
        "functions": [
            { "id": "outer", "of": ["slot", "level"], "formula": "inner(slot) * level" },
            { "id": "inner", "of": "belt", "formula": "belt.a + level" },
        ],
        "stats": stats(&["outer(hand, 10)", "outer(belt, 1 + s0)"]),
    }));

    assert_eq!(numbers(&game, wearing("p", "q")), [30.0, 124.0]);
}

#[test]
fn a_stat_may_share_its_id_with_a_key_and_a_slot_and_read_later_stats() {
    let game = game(json!({
        "items": [item("p", 2, json!({ "values": { "hand": 5 } }))],
        "functions": [{ "id": "of", "of": "slot", "formula": "slot.a" }],
        "stats": [
            { "id": "x", "formula": "2 * hand", "show": 0 },
            { "id": "hand", "formula": "sum(hand) + of(hand)" },
        ],
    }));

    assert_eq!(numbers(&game, wearing("p", "p")), [24.0, 12.0]);
}

#[test]
fn a_value_with_no_value_spoils_only_what_reads_it() {
    let game = game(json!({
        "classes": [{ "id": "c", "values": { "a": "1 / (level - 1)", "big": 1e308 } }],
        "items": [item("p", 2, json!({ "values": { "big": 1e308 } }))],
        "stats": stats(&["sum(a)", "product(a)", "highest(a)", "class.a", "sum(big)", "0 * s0", "hand.a"]),
    }));

    let found: Vec<_> = sheet(&game, wearing("p", "p"))
        .stats
        .into_iter()
        .map(|stat| stat.1)
        .collect();

    assert_eq!(found, [None, None, None, None, None, None, Some(2.0)]);
}

#[test]
fn a_check_that_is_false_or_has_no_value_marks_the_build_and_refuses_nothing() {
    let game = game(json!({
        "items": [item("p", 2, json!({}))],
        "checks": [
            { "check": "x < 3", "message": "Heavy." },
            { "check": "1 / (x - 4)", "message": "Void." },
            { "check": "x", "message": "Bare." },
        ],
    }));

    let equipped = game.equip(
        &plan(json!({ "equipment": { "hand": "p" } })),
        "belt",
        Worn::item("p"),
    );

    assert_eq!(
        game.sheet(&equipped.unwrap()).unwrap().broken,
        ["Heavy.", "Void."]
    );
}

#[test]
fn an_explanation_fills_in_what_was_read_down_to_the_sources() {
    let game = game(json!({
        "items": [item("p", 2, json!({})), item("q", 3, json!({}))],
        "stats": stats(&["2 × sum(a) + if(level, 1, s1)", "1 / 0", "s1 + 1"]),
    }));
    let calculation = game.calculate(&game.loadout(&plan(wearing("p", "q"))).unwrap());

    let [first, second, third] = [0, 1, 2].map(|stat| game.explain(stat, &calculation));

    let filled = [
        ("2 × ", Some(5.0)),
        (" + if(", Some(1.0)),
        (", 1, s1)", None),
    ];
    assert_eq!(
        first.filled,
        filled.map(|(text, number)| (text.to_owned(), number))
    );
    assert_eq!(
        first.parts[0].sources,
        [("p".to_owned(), 2.0), ("q".to_owned(), 3.0)]
    );
    assert_eq!(second.cause.as_deref(), Some("It divides by zero."));
    assert_eq!(third.cause.as_deref(), Some("s1 has no value."));
}
