//! Plans that are invalid, and a player's own items.

use super::*;

fn emberfall() -> Ruleset {
    Ruleset::parse(EMBERFALL).unwrap()
}

fn places(ruleset: &Ruleset, json: Value) -> Vec<String> {
    match ruleset.sheet(&plan(json)) {
        Err(PlanError::Invalid(ReadError::Invalid(all))) => {
            all.into_iter().map(|problem| problem.place).collect()
        }
        other => panic!("not invalid: {other:?}"),
    }
}

#[test]
fn a_plan_with_many_faults_is_invalid_with_the_place_of_each() {
    let faulty = json!({
        "class": "bard", "level": 21,
        "inputs": { "grace": 9.5, "luck": 1, "might": 16 },
        "choices": { "origin": "moon", "pets": [] },
        "equipment": {
            "chest": "buckler", "feet": "boots", "leftRing": "gold-band",
            "mainHand": { "item": "ash-blade", "with": ["honed", "honed"] },
            "offHand": { "item": "buckler", "with": ["honed"] },
            "rightRing": { "item": { "name": "Mine" } },
        },
    });

    let expected = "class level inputs.grace inputs.luck inputs.might choices.origin choices.pets \
        equipment.chest equipment.feet equipment.leftRing equipment.mainHand.with \
        equipment.offHand.with equipment.rightRing.item.kind";
    assert_eq!(places(&emberfall(), faulty).join(" "), expected);
}

#[test]
fn an_input_takes_only_its_steps_from_min() {
    let game = game(json!({ "inputs": [
        { "id": "tenths", "min": 0, "max": 1, "step": 0.1 },
        { "id": "threes", "min": 0, "max": 11, "step": 3 },
    ] }));
    let takes = |id: &str, value: f64| {
        game.sheet(&plan(json!({ "inputs": { id: value } })))
            .is_ok()
    };

    assert!(takes("tenths", 0.3) && takes("tenths", 0.1 + 0.2) && takes("tenths", 1.0));
    assert!(takes("threes", 9.0));
    assert!(!takes("tenths", 0.35) && !takes("tenths", -0.1) && !takes("threes", 11.0));
    assert_eq!(game.inputs[1].nearest(99.0), 9.0);
}

#[test]
fn a_plan_may_carry_a_presets_id_and_name() {
    assert_eq!(
        plan(json!({ "id": "p", "name": "P", "level": 2 })),
        plan(json!({ "level": 2 }))
    );
}

#[test]
fn equip_of_the_wrong_kind_is_refused_but_of_an_unknown_id_is_invalid() {
    let game = emberfall();
    let error = |slot, id| {
        game.equip(&Plan::default(), slot, Worn::item(id))
            .unwrap_err()
    };

    let reasons = refusal(&game, json!({}), "chest", "iron-band");

    assert_eq!(
        reasons,
        ["Iron Band goes in Left ring or Right ring, not in Chest."]
    );
    assert!(matches!(error("feet", "buckler"), PlanError::Invalid(_)));
    assert!(
        error("offHand", "bukler")
            .to_string()
            .ends_with(r#"Did you mean "buckler"?"#)
    );
}

#[test]
fn an_own_item_counts_as_the_rulesets_do_with_its_set_and_mods() {
    let own = r#"{ "name": "Mine", "kind": "weapon", "set": "ash", "values": { "damage": "2 * level", "glow": 1 } }"#;
    let game = emberfall();
    let plated = plan(json!({ "equipment": { "chest": "ash-plate" } }));

    let equipped = game
        .equip(&plated, "mainHand", Worn::own(own).unwrap().with("honed"))
        .unwrap();

    let sheet = game
        .sheet(&Plan::parse(equipped.to_json()).unwrap())
        .unwrap();
    assert_eq!(sheet.stat("crit"), Some(20.0));
    assert_eq!(
        sheet.stat("hit"),
        Some(4.0 * (1.0 + 13.0 / 50.0) * (100.0 / 110.0))
    );
}

#[test]
fn an_own_item_that_reads_a_key_which_the_ruleset_lacks_is_invalid() {
    let plan = json!({ "equipment": {
        "hand": { "item": item("p", 1, json!({ "when": "belt.glow" })) },
        "belt": { "item": item("q", 1, json!({ "values": { "smell": 1 } })) },
    } });

    assert_eq!(places(&game(json!({})), plan), ["equipment.hand.item.when"]);
}

#[test]
fn a_slice_keeps_what_an_own_items_requirement_names() {
    let game = game(json!({ "items": [item("rival", 1, json!({ "values": { "b": 1 } }))] }));
    let own = item(
        "p",
        5,
        json!({ "when": "not has(belt, 'rival') and sum(b)", "values": { "b": 1 } }),
    );
    let worn = json!({ "equipment": { "hand": { "item": own } } });

    let slice = Ruleset::read(&game.slice(&game.loadout(&plan(worn.clone())).unwrap())).unwrap();

    assert_counts(&slice, worn, 5.0, &[]);
}

#[test]
fn a_slice_leaves_out_presets_and_unused_sources() {
    let game = emberfall();
    let loadout = game
        .loadout(&plan(json!({ "equipment": { "offHand": "buckler" } })))
        .unwrap();

    let slice = Ruleset::read(&game.slice(&loadout)).unwrap();

    let counts = [
        slice.items.len(),
        slice.mods.len(),
        slice.sets.len(),
        slice.presets.len(),
    ];
    assert_eq!(counts, [1, 0, 0, 0]);
}

/// Random plans seldom change these alone.
#[test]
fn the_shortcut_notices_a_new_allowance_and_an_own_items_requirement() {
    let game = game(json!({
        "classes": [{ "id": "c", "allows": [] }],
        "slots": [
            { "id": "hand", "accepts": "gear", "lenient": true }, { "id": "belt", "accepts": "gear" },
        ],
        "items": [item("axe", 1, json!({ "type": "axe" }))],
        "stats": stats(&["allowed(hand)", "sum(a)"]),
    }));
    let with_belt = |belt: Value| {
        game.loadout(&plan(
            json!({ "equipment": { "hand": "axe", "belt": belt } }),
        ))
        .unwrap()
    };
    let before = game.calculate(&with_belt(Value::Null));
    for own in [
        json!({ "allows": "axe" }),
        json!({ "allows": "axe", "requires": { "s1": 3 } }),
    ] {
        let loadout = with_belt(item("manual", 2, own));

        let quick = game.calculate_by(&game.shortcut(&before, &[0]), &loadout);

        assert_eq!([before.stats[0], quick.stats[0]], [0.0, 1.0]);
    }
}
