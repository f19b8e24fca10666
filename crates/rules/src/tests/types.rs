//! Values that a type or a kind gives, and labels that say where a value belongs.

use super::*;

fn typed(items: Value) -> Value {
    let types = json!([
        { "id": "gear", "values": { "a": 1 } },
        { "id": "heavy", "values": { "a": "10 * level" } },
    ]);
    json!({ "version": 2, "types": types, "items": items })
}

#[test]
fn item_has_its_own_value_or_else_its_types_or_else_its_kinds() {
    for (item, expected) in [
        (json!({ "id": "it", "kind": "gear" }), 1.0),
        (json!({ "id": "it", "kind": "gear", "type": "heavy" }), 20.0),
        (
            json!({ "id": "it", "kind": "gear", "type": "heavy", "values": { "a": 0 } }),
            0.0,
        ),
    ] {
        let game = game(typed(json!([item])));

        for worn in [json!("it"), json!({ "item": item })] {
            let plan = json!({ "level": 2, "equipment": { "hand": worn } });
            assert_eq!(stat(&game, plan, "x"), Some(expected), "{worn}");
        }
    }
}

#[test]
fn slice_has_the_types_of_what_is_worn_and_no_others() {
    let mut file = typed(json!([{ "id": "it", "kind": "gear" }]));
    file["types"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "id": "secret", "values": { "a": 5 } }));
    let game = game(file);
    let own = json!({ "item": { "id": "own", "kind": "gear", "type": "heavy" } });
    let plan = plan(json!({ "equipment": { "hand": "it", "belt": own } }));

    let slice = game.slice(&game.loadout(&plan).unwrap()).to_string();

    assert_eq!(
        Ruleset::parse(&slice)
            .unwrap()
            .sheet(&plan)
            .unwrap()
            .stat("x"),
        Some(11.0)
    );
    assert!(!slice.contains("secret"), "{slice}");
}

#[test]
fn faults_in_types_and_labels_have_their_places() {
    let types = json!([{ "id": "gear", "values": { "a": "x" } }, { "id": "gear" }, {}]);
    let labels = json!([{ "id": "a", "on": [[]] }]);

    let problems = problems(json!({ "version": 2, "types": types, "values": labels }));

    let places = Vec::from_iter(
        problems
            .iter()
            .map(|problem| problem.split(':').next().unwrap()),
    );
    assert_eq!(
        places,
        [
            "At types[0].values.a",
            "At types[2].id",
            "At values[0].on[0]",
            "At types[1].id"
        ]
    );
}

#[test]
fn version_1_file_with_a_key_of_version_2_is_told_to_say_so() {
    let needs = "This key needs \"version\": 2 at the top of the file.";

    assert_eq!(
        problems(json!({ "types": [] })),
        [format!("At types: {needs}")]
    );
    assert_eq!(
        problems(json!({ "values": [{ "id": "a", "on": "gear" }] })),
        [format!("At values[0].on: {needs}")]
    );
}

#[test]
fn word_that_is_no_kind_or_type_is_a_warning() {
    let types = json!([{ "id": "gaer", "values": { "a": 1 } }]);
    let labels = json!([{ "id": "a", "on": ["none", "gear", "hat"] }]);

    let game = game(json!({ "version": 2, "types": types, "values": labels }));

    let places = Vec::from_iter(game.warnings().iter().map(|warning| &*warning.place));
    assert_eq!(places, ["types[0].id", "values[0].on"]);
}

#[test]
fn values_of_a_type_count_against_the_limit_once_for_each_item() {
    let types = json!([{ "id": "gear", "values": { "a": vec![1; 2_000] } }]);
    let items = Vec::from_iter((0..1_000).map(|id| json!({ "id": id, "kind": "gear" })));

    let read = Ruleset::parse(file(
        json!({ "version": 2, "types": types, "items": items }),
    ));

    assert!(matches!(read, Err(ReadError::TooLarge(_))), "{read:?}");
}
