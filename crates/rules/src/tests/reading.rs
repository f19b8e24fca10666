//! Faulty files, and files as people save them.

use super::*;

fn places(keys: Value) -> Vec<String> {
    let place = |message: String| {
        message["At ".len()..]
            .split(": ")
            .next()
            .unwrap()
            .to_owned()
    };
    let mut places: Vec<String> = problems(keys).into_iter().map(place).collect();
    places.sort();
    places
}

#[track_caller]
fn assert_problem(keys: Value, start: &str) {
    let found = problems(keys);
    assert!(found.len() == 1 && found[0].starts_with(start), "{found:?}");
}

#[test]
fn a_file_with_faults_all_over_is_refused_with_the_place_of_each() {
    let found = places(json!({
        "name": null, "levels": 0, "credti": "Me", "headline": ["y"],
        "inputs": [{ "id": "i", "min": 2, "max": 1 }, { "id": "j", "min": 0, "max": 4, "default": 5 }],
        "classes": [{ "id": "c", "values": { "a": [], "b": "1 +", "c d": 1, "e f": 1 } }, 7],
        "choices": [{ "id": "o", "options": [] }, { "id": "p", "options": [{ "id": "p", "times": 0 }] }],
        "slots": [{ "id": "hand" }],
        "items": [{ "id": "p", "set": "none", "requires": { "y": 1 } }],
        "mods": [{ "id": "m" }],
        "sets": [{ "id": "s", "bonuses": [{ "pieces": 0 }] }],
        "tables": [{ "id": "t", "points": [[1, 1], [1, 2]] }],
        "functions": [{ "id": "f", "formula": "y" }],
        "stats": [{ "id": "x", "formula": "f()", "better": "best", "show": "y" }],
        "checks": [{ "check": "1" }],
    }));

    let expected = [
        "checks[0].message",
        "choices[0].options",
        "choices[1].options[0].times",
        "classes[0].values.a",
        "classes[0].values.b",
        "classes[0].values.c d",
        "classes[0].values.e f",
        "classes[1]",
        "credti",
        "functions[0].formula",
        "headline[0]",
        "inputs[0].max",
        "inputs[1].default",
        "items[0].kind",
        "items[0].requires.y",
        "items[0].set",
        "levels",
        "mods[0].fits",
        "name",
        "sets[0].bonuses[0].pieces",
        "slots[0].accepts",
        "stats[0].better",
        "stats[0].show",
        "tables[0].points[1]",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_faulty_preset_is_refused_with_its_place() {
    let presets = json!([{ "name": "A" }, { "name": "B", "equipment": { "hand": "none" } }]);

    assert_eq!(
        places(json!({ "presets": presets })),
        ["presets[1].equipment.hand"]
    );
}

#[test]
fn ids_that_clash_or_that_no_formula_could_name_are_refused() {
    let found = places(json!({
        "inputs": [{ "id": "x", "min": 0, "max": 1 }, { "id": "level", "min": 0, "max": 1 }],
        "choices": [{ "id": "hand", "options": [{ "id": "o" }, { "name": "o" }] }],
        "tables": [{ "id": "min", "points": [[0, 0]] }],
        "functions": [{ "id": "two words", "formula": 1 }, { "id": "not", "formula": 1 }],
    }));

    let expected = "choices[0].options[1].id functions[0].id functions[1].id inputs[1].id \
        slots[0].id stats[0].id tables[0].id";
    assert_eq!(found.join(" "), expected);
}

#[test]
fn a_cycle_of_stats_or_functions_is_refused_with_its_path() {
    let functions = json!([{ "id": "f", "formula": "g()" }, { "id": "g", "formula": "f() + f()" }]);

    assert_problem(
        json!({ "stats": stats(&["s1", "if(0, s2, 1)", "s1"]) }),
        "At stats[1].formula: This depends on itself, in a cycle: s1 → s2 → s1.",
    );
    assert_problem(
        json!({ "functions": functions, "stats": stats(&["f()"]) }),
        "At functions[0].formula: This depends on itself, in a cycle: f → g → f.",
    );
}

#[test]
fn a_value_that_reads_a_stat_or_a_source_is_refused_even_through_a_function() {
    for formula in [
        "x",
        "sum(a)",
        "class.a",
        "has(class, 'c')",
        "allowed(hand)",
        "f()",
    ] {
        let keys = json!({
            "functions": [{ "id": "f", "formula": "x" }],
            "classes": [{ "id": "c", "values": { "a": formula } }],
        });

        assert_problem(keys, "At classes[0].values.a: Column 1: ");
    }
}

#[test]
fn picks_and_an_inputs_when_that_read_the_sheet_are_refused() {
    for formula in ["x", "sum(a)", "hand.a"] {
        let keys = json!({
            "inputs": [{ "id": "i", "min": 0, "max": 1, "when": formula }],
            "choices": [{ "id": "c", "picks": formula, "options": [] }],
        });

        assert_eq!(places(keys), ["choices[0].picks", "inputs[0].when"]);
    }
}

#[test]
fn a_faulty_requires_of_a_slot_or_input_is_refused_at_its_key() {
    let slot =
        |key: &str| json!({ "slots": [{ "id": "s", "accepts": [], "requires": { key: 2 } }] });
    let input = json!({ "inputs": [{ "id": "i", "min": 0, "max": 1, "requires": { "x": 2 } }] });

    assert_problem(
        slot("levle"),
        r#"At slots[0].requires.levle: "levle" is not level, a stat"#,
    );
    assert_problem(slot("1 or x"), "At slots[0].requires.1 or x: ");
    assert_problem(
        input,
        "At inputs[0].requires.x: An input can require only level and inputs.",
    );
}

#[test]
fn a_unique_that_could_be_a_truth_value_or_a_group_is_refused() {
    for unique in [json!(0), json!(1), json!("1"), json!("Yes"), json!("no")] {
        let keys = json!({ "items": [item("p", 1, json!({ "unique": unique }))] });

        assert_problem(
            keys,
            "At items[0].unique: Expected true, false or a group's name",
        );
    }
}

#[test]
fn a_key_given_twice_is_refused() {
    let twice = EMBERFALL.replace(r#""armor": 12"#, r#""armor": 12, "armor": 13"#);

    let message = Ruleset::parse(twice).unwrap_err().to_string();

    assert_eq!(
        message,
        "At items[2].values.armor: This key is given twice. Keep one."
    );
}

#[test]
fn another_format_or_a_newer_version_is_named_before_any_fault() {
    let error = |keys| Ruleset::parse(file(keys)).unwrap_err();

    assert_eq!(
        error(json!({ "version": 3, "pets": [] })),
        ReadError::NewerVersion(3)
    );
    assert!(matches!(
        error(json!({ "format": "panoply-build" })),
        ReadError::Unreadable(_)
    ));
}

#[test]
fn keys_that_nothing_has_or_reads_and_kinds_that_fit_nowhere_are_warnings() {
    let game = game(json!({
        "items": [
            { "id": "p", "kind": "hat", "values": { "armour": 1, "speed": 1 } },
            { "id": "q", "kind": "gear", "values": { "Speed": 1 } },
        ],
        "stats": stats(&["sum(armor) + hand.speed"]),
    }));

    let expected = [
        r#"A formula reads the value "armor", which nothing has. Did you mean "armour"?"#,
        r#"No formula reads the value "armour". Did you mean "armor"?"#,
        r#"No formula reads the value "Speed". Did you mean "speed"?"#,
        r#"At items[0].kind: No slot accepts the kind "hat"."#,
    ];
    assert_eq!(
        Vec::from_iter(game.warnings().iter().map(ToString::to_string)),
        expected
    );
}

fn preset_sheet(bytes: &[u8]) -> Result<RulesetSheet, PlanError> {
    let ruleset = Ruleset::parse(bytes)?;
    let loadout = ruleset.loadout(&ruleset.presets[0].1)?;
    let sheet = ruleset.sheet(&ruleset.presets[0].1);
    assert_eq!(
        Ruleset::read(&ruleset.slice(&loadout))?.sheet(&ruleset.presets[0].1),
        sheet
    );
    sheet
}

#[test]
fn a_file_in_any_usual_encoding_gives_the_same_sheet() {
    let marked = format!("\u{FEFF}{}", EMBERFALL.replace('\n', "\r\n"));
    let (before, after) = EMBERFALL.split_once("Highlander").unwrap();

    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [before.as_bytes(), b"Zo\xEB", after.as_bytes()].concat(),
    ] {
        assert_eq!(preset_sheet(&bytes), preset_sheet(EMBERFALL.as_bytes()));
    }
}

#[test]
fn a_file_as_people_type_and_paste_it_gives_the_same_sheet() {
    let edits = [
        (
            EMBERFALL,
            &*format!("Here you go:\n```json\n{EMBERFALL}```\nEnjoy!"),
        ),
        (
            r#""levels": 20,"#,
            "// The cap\n\"levels\": /* for now */ 20, # raise it\n",
        ),
        (" }", ", }"),
        (
            r#""name": "Emberfall""#,
            "“name”: “Emberfall”, '$schema': 'x', 'credit': null",
        ),
        (r#"\"warden\""#, "“warden”"),
        (": 1,", r#": "1","#),
        (": 13", r#": "13""#),
        (": 1.4", r#": "1,4""#),
        (": 40", r#": "４０""#),
        ("[8, 0]", r#"["8", "0"]"#),
        (r#""twoHanded": 1"#, r#""twoHanded": true"#),
        (r#""unique": true"#, r#""unique": "TRUE""#),
        (r#""1.0""#, "1.0"),
        (r#"["weapon"]"#, r#""weapon""#),
        (r#""items""#, r#""ITEMS""#),
        (r#""options""#, r#""Options""#),
        (r#""id""#, r#""ID""#),
        (r#""level""#, r#""Level""#),
        (r#""lower""#, r#""Lower""#),
        ("panoply-ruleset", "Panoply Ruleset"),
    ]
    .map(|(old, new)| (old, EMBERFALL.replace(old, new)));

    for (old, edited) in edits {
        assert_ne!(edited, EMBERFALL, "{old}");
        assert_eq!(
            preset_sheet(edited.as_bytes()),
            preset_sheet(EMBERFALL.as_bytes()),
            "{old}"
        );
    }
}

#[test]
fn a_value_whose_comma_could_mean_two_things_is_refused_as_ambiguous() {
    let keys = json!({ "classes": [{ "id": "c", "values": { "a": "1,250" } }] });

    assert_problem(keys, r#"At classes[0].values.a: "1,250" is ambiguous"#);
}

#[test]
fn accent_is_taken_only_as_six_hex_digits() {
    let with = |accent: &str| {
        let file = include_str!("../../../../tests/inputs/emberfall.json");
        Ruleset::parse(file.replacen('{', &format!("{{\"accent\": {accent:?},"), 1))
    };

    assert_eq!(with("#33aaFF").unwrap().accent.as_deref(), Some("#33aaFF"));
    for wrong in ["red", "#36c", "3366cc", "#3366cg", "#3366cc;", "url(x)"] {
        assert!(
            with(wrong).unwrap_err().to_string().contains("At accent"),
            "{wrong}"
        );
    }
}
