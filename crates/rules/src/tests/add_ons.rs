//! Add-ons: applying them, keeping them on a new base, and making them.

use panoply_input::{Json, testing::seeded};
use proptest::prelude::*;

use super::{
    files::CHARACTER,
    properties::{changes, damaged},
    *,
};
use crate::{AddOn, Extended};

fn add_on(id: &str, keys: Value) -> AddOn {
    let mut file =
        json!({ "format": "panoply-addon", "version": 1, "id": id, "name": id, "base": "test" });
    file.as_object_mut()
        .unwrap()
        .extend(keys.as_object().unwrap().clone());
    AddOn::parse(file.to_string()).unwrap()
}

fn base_keys() -> Value {
    json!({
        "revision": "3",
        "items": [item("sword", 1, json!({})), item("club", 2, json!({}))],
        "choices": [{ "id": "feats", "picks": 2, "options": [{ "id": "alert", "values": { "a": 10 } }] }],
    })
}

fn homebrew() -> AddOn {
    add_on(
        "Homebrew",
        json!({
            "items": [item("sword", 5, json!({})), item("whip", 7, json!({}))],
            "choices": [{ "id": "feats", "options": [{ "id": "lucky", "after": "alert", "values": { "a": 100 } }, { "id": "tough" }] }],
        }),
    )
}

fn hero() -> Value {
    json!({ "choices": { "feats": ["alert", "lucky"] }, "equipment": { "hand": "sword", "belt": "club" } })
}

fn applied(base: &Ruleset, add_ons: &[AddOn]) -> Ruleset {
    let Extended { ruleset, misfits } = base.with_add_ons(add_ons).unwrap();
    assert_eq!(misfits, []);
    ruleset
}

fn misfits(extended: &Extended) -> Vec<String> {
    extended.misfits.iter().map(ToString::to_string).collect()
}

#[test]
fn an_add_on_adds_and_replaces_entries_and_options_under_the_games_id() {
    let extended = applied(&game(base_keys()), &[homebrew()]);

    assert_counts(&extended, hero(), 117.0, &[]);
    assert_eq!(
        (extended.id(), extended.revision.as_deref()),
        ("test", Some("3 + Homebrew"))
    );
}

#[test]
fn a_later_add_on_has_the_last_word_and_a_new_version_keeps_its_place() {
    let nerf = add_on(
        "Nerf",
        json!({ "items": [item("sword", 0, json!({})), { "id": "whip", "removed": true }] }),
    );
    let both = applied(&game(base_keys()), &[homebrew(), nerf]);

    let again = applied(&both, &[homebrew()]);

    assert_counts(&both, hero(), 112.0, &[]);
    assert_eq!(both.items.len(), 2);
    assert_eq!(again, both);
}

#[test]
fn taking_the_add_ons_off_gives_the_very_base() {
    let base = game(base_keys());
    let extended = applied(&base, &[homebrew()]);
    let mut stack = Ruleset::parse(extended.to_json()).unwrap().stack();

    stack.add_ons.clear();

    assert_eq!(stack.applied().unwrap().ruleset, base);
    assert_eq!(extended.base_fingerprint.as_ref(), Some(base.fingerprint()));
}

#[test]
fn a_file_that_was_edited_since_its_add_ons_is_a_game_of_its_own() {
    let extended = applied(&game(base_keys()), &[homebrew()]);

    let edited = Ruleset::parse(extended.to_json().replacen("whip", "lash", 1)).unwrap();

    assert!(edited.stack().add_ons.is_empty());
}

#[test]
fn an_add_on_follows_the_ids_that_a_new_base_has_changed() {
    let stack = applied(&game(base_keys()), &[homebrew()]).stack();
    let revised = game(json!({
        "items": [item("sabre", 1, json!({}))],
        "choices": [{ "id": "knacks", "picks": 2, "options": [{ "id": "wary", "values": { "a": 10 } }] }],
        "renamed": [
            { "in": "items", "from": "sword", "to": "sabre" },
            { "in": "options", "of": "feats", "from": "alert", "to": "wary" },
            { "in": "choices", "from": "feats", "to": "knacks" },
        ],
    }));

    let kept = stack.on(&revised).applied().unwrap();

    assert_eq!(kept.misfits, []);
    let plan =
        json!({ "choices": { "knacks": ["wary", "lucky"] }, "equipment": { "hand": "sabre" } });
    assert_counts(&kept.ruleset, plan, 115.0, &[]);
}

#[test]
fn what_no_longer_fits_a_new_base_is_reported_and_the_rest_is_kept() {
    let stack = applied(&game(base_keys()), &[homebrew()]).stack();
    let without_alert = game(json!({ "choices": [{ "id": "feats", "picks": 2, "options": [] }] }));

    let kept = stack.clone().on(&without_alert).applied().unwrap();
    let without_feats = stack.on(&game(json!({}))).applied().unwrap();

    assert_eq!(
        misfits(&kept),
        [
            "Homebrew: choices \"feats\" \"lucky\" is left out. \"alert\" is not an option of this choice."
        ]
    );
    assert_counts(
        &kept.ruleset,
        json!({ "choices": { "feats": ["tough"] }, "equipment": { "hand": "whip" } }),
        7.0,
        &[],
    );
    assert!(misfits(&without_feats)[0].contains("The game has no such choice"));
    assert_eq!(kept.ruleset.stack().add_ons, [homebrew()]);
}

#[test]
fn a_removal_of_what_the_game_needs_is_left_out() {
    let mut keys = base_keys();
    keys["stats"] = stats(&["has(hand, 'sword')"]);
    let purge = add_on(
        "Purge",
        json!({ "items": [{ "id": "sword", "removed": true }, { "id": "club", "removed": true }] }),
    );

    let extended = game(keys).with_add_ons(&[purge]).unwrap();

    assert!(
        misfits(&extended)[0].starts_with("Purge: items \"sword\" is left out. The game needs it.")
    );
    assert_eq!(extended.ruleset.items.len(), 1);
}

#[test]
fn an_add_on_for_another_game_or_with_a_nameless_entry_is_refused() {
    let elsewhere = add_on("Stray", json!({ "base": "other" }));
    let nameless = json!({ "format": "panoply-addon", "version": 1, "id": "a", "name": "A", "base": "test", "items": [{ "kind": "gear" }] });

    let refusal = game(json!({})).with_add_ons(&[elsewhere]).unwrap_err();

    assert_eq!(
        refusal.to_string(),
        "Stray is an add-on for the game \"other\", and not for Test."
    );
    assert!(
        AddOn::parse(nameless.to_string())
            .unwrap_err()
            .to_string()
            .contains("At items[0]")
    );
}

#[test]
fn an_edited_file_becomes_an_add_on_of_only_its_changes() {
    let started = applied(&game(base_keys()), &[add_on("Mine", json!({}))]);
    let mut edited: Value = serde_json::from_str(&started.to_json()).unwrap();
    edited["items"] = json!([item("sword", 1, json!({})), item("whip", 7, json!({}))]);
    edited["choices"][0]["picks"] = json!(3);
    edited["choices"][0]["options"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "id": "lucky" }));

    let extended = started
        .stack()
        .with_edits(&Json::parse(&edited.to_string()).unwrap())
        .unwrap();

    let made: Value = serde_json::from_str(&extended.ruleset.stack().add_ons[0].to_json()).unwrap();
    assert_eq!(
        made["items"],
        json!([item("whip", 7, json!({})), { "id": "club", "removed": true }])
    );
    assert_eq!(
        made["choices"],
        json!([{ "id": "feats", "picks": 3, "options": [{ "id": "lucky" }] }])
    );
}

#[test]
fn a_build_takes_along_only_the_part_that_it_uses() {
    let base = game(base_keys());
    let extended = applied(&base, &[homebrew()]);

    let part = extended
        .add_on_for(&extended.loadout(&plan(hero())).unwrap())
        .unwrap();

    assert!(!part.to_json().contains("whip") && !part.to_json().contains("tough"));
    assert_counts(&applied(&base, &[part]), hero(), 117.0, &[]);
}

const SAMPLE: &str = include_str!("../../../../tests/samples/v1/add-on.json");

#[test]
fn the_version_1_sample_opens_with_its_numbers() {
    let extended = applied(
        &Ruleset::parse(CHARACTER).unwrap(),
        &[AddOn::parse(SAMPLE).unwrap()],
    );

    let plan = json!({ "level": 12, "choices": { "knacks": ["grit", "brawn", "iron-gut"] }, "equipment": { "hand": "Dirk" } });

    assert_eq!(
        stat(&extended, plan.clone(), "life"),
        Some(6.0 * 12.0 + 1.0 + 5.0 + 5.0)
    );
    assert_eq!(stat(&extended, plan, "blow"), Some(2.0 + 5.0));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_add_on_with_wrong_parts_is_refused_or_leaves_a_game_that_can_be_undone(damage in changes(3)) {
        let base = Ruleset::parse(CHARACTER).unwrap();
        if let Ok(add_on) = AddOn::parse(damaged(serde_json::from_str(SAMPLE).unwrap(), &damage))
            && let Ok(extended) = base.with_add_ons(&[add_on])
        {
            let mut stack = extended.ruleset.stack();
            stack.add_ons.clear();

            prop_assert_eq!(stack.applied().unwrap().ruleset, base);
        }
    }
}
