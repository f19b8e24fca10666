//! Files at and past each limit, and files that are built to be deep or slow.

use super::*;

fn many(count: usize, entry: impl Fn(usize) -> Value) -> Value {
    (0..count).map(entry).collect()
}

fn keyed(count: usize, value: &Value) -> Value {
    Value::Object(
        (0..count)
            .map(|at| (format!("k{at}"), value.clone()))
            .collect(),
    )
}

#[track_caller]
fn assert_too_large(keys: Value, part: &str) {
    match Ruleset::parse(file(keys)) {
        Err(ReadError::TooLarge(message)) => assert!(message.contains(part), "{message}"),
        other => panic!("not too large: {other:?}"),
    }
}

/// `f0` has the formula `first`, and each later one is `next`, where `F` is the one before.
fn functions(count: usize, first: &str, next: &str) -> Value {
    many(count, |at| {
        let formula = if at == 0 {
            first.into()
        } else {
            next.replace('F', &format!("f{}", at - 1))
        };
        json!({ "id": format!("f{at}"), "of": "n", "formula": formula })
    })
}

#[test]
fn each_list_is_read_up_to_its_limit_and_refused_past_it() {
    for (key, most, entry) in [
        ("slots", 64, json!({ "accepts": [] })),
        ("inputs", 500, json!({ "min": 0, "max": 1 })),
        ("choices", 100, json!({ "options": [{ "id": "o" }] })),
        ("stats", 5_000, json!({ "formula": 1 })),
        ("checks", 5_000, json!({ "check": 1, "message": "No." })),
        ("tables", 5_000, json!({ "points": [[0, 0]] })),
        ("functions", 5_000, json!({ "formula": 1 })),
        ("presets", 5_000, json!({ "name": "P" })),
    ] {
        let numbered = |at| {
            let mut entry = entry.clone();
            entry["id"] = format!("n{at}").into();
            entry
        };

        game(json!({ key: many(most, numbered) }));
        assert_too_large(json!({ key: many(most + 1, numbered) }), key);
    }
}

#[test]
fn sources_of_all_sorts_count_toward_one_limit() {
    let some = many(10_000, |_| json!({}));
    let keys = json!({
        "classes": some, "items": some, "mods": some,
        "choices": [{ "options": some }, { "options": [{}] }], "sets": [{ "bonuses": some }],
    });

    assert_too_large(keys, "50,000 sources");
}

#[test]
fn too_many_values_or_bytes_are_refused() {
    let classes = json!([{ "id": "c", "values": { "a": "LIST" } }]);
    let list = format!("[{}1]", "1,".repeat(2_000_000));
    let error = |text: String| Ruleset::parse(text).unwrap_err().to_string();

    assert!(
        error(file(json!({ "classes": classes })).replace("\"LIST\"", &list))
            .contains("2,000,000 values")
    );
    assert!(error(" ".repeat(16 << 20) + EMBERFALL).contains("16 MiB"));
}

#[test]
fn functions_that_double_at_each_step_are_refused() {
    for next in ["F(n) + F(n)", "F(n + n)"] {
        let keys = json!({ "functions": functions(60, "n", next), "stats": stats(&["f59(1)"]) });

        assert_too_large(keys, "1,000,000 parts");
    }
}

#[test]
fn functions_past_the_limit_of_parts_are_refused_even_if_never_called() {
    let long = "n+".repeat(1_999) + "n";

    assert_too_large(
        json!({ "functions": functions(501, &long, &long) }),
        "1,000,000 parts",
    );
}

#[test]
fn a_chain_of_5000_stats_is_calculated_or_refused_as_a_cycle_on_a_small_stack() {
    let chain = |last: &str| {
        let formula = |at| {
            if at == 4_999 {
                last.to_owned()
            } else {
                format!("s{} + 1", at + 1)
            }
        };
        json!({ "stats": many(5_000, |at| json!({ "id": format!("s{at}"), "formula": formula(at) })) })
    };

    on_small_stack(|| {
        assert_eq!(stat(&game(chain("1")), json!({}), "s0"), Some(5_000.0));
        assert!(problems(chain("s0"))[0].ends_with("s19 → … → s0."));
    });
}

#[test]
fn functions_nested_to_any_depth_give_a_value_or_a_message_on_a_small_stack() {
    let deep = |inside| format!("{}{inside}{}", "abs(".repeat(60), ")".repeat(60));
    let around = deep("F(n)");
    let within = format!("F({})", deep("n"));
    for next in [
        "F(n)",
        "F(n * 1)",
        "f0(F(n))",
        "f0(f0(f0(F(n))))",
        &around,
        &within,
    ] {
        let read = |count: usize| {
            let stats = stats(&[&format!("f{}(7)", count - 1)]);
            Ruleset::parse(file(
                json!({ "functions": functions(count, "n", next), "stats": stats }),
            ))
        };
        on_small_stack(|| {
            for count in [5, 10, 50, 75, 100, 150, 200, 300, 1_000] {
                match read(count) {
                    Ok(game) => assert_eq!(numbers(&game, json!({})), [7.0]),
                    Err(error) => assert!(count > 5 && error.to_string().contains("too deeply")),
                }
            }
        });
    }
}

#[test]
fn a_file_full_of_unknown_names_is_refused_with_a_few_hundred_problems() {
    let unknown = keyed(100, &"y + ".repeat(30).trim_end_matches("+ ").into());
    let classes = many(30, |at| json!({ "id": at, "values": unknown }));
    let items = many(
        30,
        |at| json!({ "id": at, "kind": "gear", "requires": keyed(100, &1.into()) }),
    );

    for keys in [json!({ "classes": classes }), json!({ "items": items })] {
        let found = problems(keys);

        assert!(found.len() < 500, "{}", found.len());
        assert!(found.last().unwrap().contains("too many faults"));
    }
}

#[test]
fn an_own_item_with_huge_formulas_is_invalid() {
    let game = game(json!({ "functions": functions(15, "n", "F(n) + F(n)") }));
    let own = |when| Worn::own(&item("p", 1, json!({ "when": when })).to_string()).unwrap();

    assert!(game.equip(&Plan::default(), "hand", own("f9(1)")).is_ok());
    let error = game
        .equip(&Plan::default(), "hand", own("f14(1)"))
        .unwrap_err();
    assert!(error.to_string().contains("10,000 parts"), "{error}");
}

#[test]
fn presets_with_too_many_own_items_are_refused() {
    let preset =
        json!({ "name": "P", "equipment": { "hand": { "item": item("p", 1, json!({})) } } });

    game(json!({ "presets": many(200, |_| preset.clone()) }));
    assert_too_large(
        json!({ "presets": many(201, |_| preset.clone()) }),
        "200 items",
    );
}

/// Evaluated at each reading, it would take billions of steps.
#[test]
fn a_large_value_that_is_read_very_often_is_calculated() {
    let mut all = functions(16, "n", "F(n + n)");
    all.as_array_mut()
        .unwrap()
        .push(json!({ "id": "often", "formula": "f15(class.a)" }));
    let game = game(json!({
        "functions": all,
        "classes": [{ "id": "c", "values": { "a": "f15(level)" } }],
        "inputs": [{ "id": "i", "min": 0, "max": 1, "default": 1, "when": "often()" }],
        "stats": stats(&["i * often()"]),
    }));

    assert_eq!(numbers(&game, json!({})), [f64::from(1 << 30)]);
}

#[test]
fn a_large_value_follows_an_input_that_closes() {
    let game = game(json!({
        "functions": functions(8, "n", "F(n + n)"),
        "classes": [{ "id": "c", "values": { "a": "f7(i)" } }],
        "inputs": [{ "id": "i", "min": 1, "max": 2, "default": 2, "when": "level > 1" }],
        "stats": stats(&["class.a"]),
    }));

    assert_eq!(numbers(&game, json!({})), [128.0]);
    assert_eq!(numbers(&game, json!({ "level": 2 })), [256.0]);
}

#[test]
fn a_plan_with_too_many_picks_or_mods_is_refused() {
    let is_read = |json: Value| Plan::parse(json.to_string()).is_ok();
    let picks = |count| json!({ "choices": { "c": vec!["o"; count] } });
    let mods =
        |count| json!({ "equipment": { "hand": { "item": "p", "with": vec!["m"; count] } } });

    assert!(is_read(picks(1_000)) && is_read(mods(32)));
    assert!(!is_read(picks(1_001)) && !is_read(mods(33)));
}
