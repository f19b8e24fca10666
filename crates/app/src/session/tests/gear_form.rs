//! The form for a player's own item.

use std::{collections::HashSet, sync::Arc};

use panoply_rules::{Gear, Loadout, Plan, Ruleset};
use serde_json::{Value, json};

use crate::{built_in::built_in_ruleset, session::GearForm};

fn form(kind: &str, item_type: Option<&str>) -> GearForm {
    let mut form = GearForm::default();
    form.name = "Own".to_owned();
    form.kind = Some(kind.into());
    form.item_type = item_type.map(Into::into);
    form
}

fn names(form: &GearForm, ruleset: &Ruleset) -> Vec<String> {
    form.offered(ruleset)
        .into_iter()
        .map(|value| value.name)
        .collect()
}

/// One for each kind, with each of its types and with none.
fn every_form(ruleset: &Ruleset) -> Vec<GearForm> {
    let with_types = |kind: Arc<str>| {
        let types = form(&kind, None)
            .types(ruleset)
            .into_iter()
            .map(Some)
            .chain([None]);
        types.map(move |item_type| form(&kind, item_type.as_deref()))
    };
    GearForm::default()
        .kinds(ruleset)
        .into_iter()
        .flat_map(with_types)
        .collect()
}

/// Each preset, and then builds in which the rarer values matter.
fn heroes(ruleset: &Ruleset, rarer: &[Value]) -> Vec<Loadout> {
    let rarer = rarer
        .iter()
        .map(|plan| Plan::parse(plan.to_string()).unwrap());
    let plans = ruleset
        .presets
        .iter()
        .map(|(_, plan)| plan.clone())
        .chain(rarer);
    plans.map(|plan| ruleset.loadout(&plan).unwrap()).collect()
}

/// Fails for each value on offer that changes nothing that any of the heroes is shown.
fn assert_every_value_works(game: &str, rarer: &[Value]) {
    let ruleset = built_in_ruleset(game).unwrap();
    let heroes = heroes(&ruleset, rarer);
    let shown = |hero: &Loadout, form: &GearForm| {
        let item = form.item(&ruleset).unwrap();
        let slot = (0..ruleset.slots.len())
            .find(|slot| ruleset.accepts(*slot, &item))
            .unwrap();
        let mut hero = hero.clone();
        let mods = hero.worn[slot]
            .take()
            .map(|gear| gear.mods)
            .unwrap_or_default();
        hero.worn[slot] = Some(Gear { item, mods });
        let sheet = ruleset.calculate(&hero);
        let stats = ruleset
            .shown_stats(&sheet)
            .map(|at| sheet.stats[at].to_bits());
        (Vec::from_iter(stats), sheet.inactive.len())
    };
    let mut idle = Vec::new();
    for plain in every_form(&ruleset) {
        let before = Vec::from_iter(heroes.iter().map(|hero| shown(hero, &plain)));
        for value in plain.offered(&ruleset) {
            let works = ["40", "0"].iter().any(|amount| {
                let values = vec![(value.id.clone(), (*amount).to_owned())];
                let mut given = plain.clone();
                given.values = values;
                heroes
                    .iter()
                    .zip(&before)
                    .any(|(hero, before)| shown(hero, &given) != *before)
            });
            if !works {
                idle.push(format!(
                    "{} on {:?}, {:?}",
                    value.name, plain.kind, plain.item_type
                ));
            }
        }
    }
    assert_eq!(idle, [""; 0]);
}

#[test]
fn every_value_on_offer_in_fifth_edition_does_something() {
    let slowed = json!({ "class": "fighter", "equipment": { "armor": "plate" } });
    let magic_sling = json!({ "item": "sling", "with": ["ammunition-1"] });
    let slinger = json!({ "equipment": { "mainHand": magic_sling } });
    let sword_in_both_hands = json!({ "class": "fighter", "level": 5 });

    assert_every_value_works("srd5", &[slowed, slinger, sword_in_both_hands]);
}

#[test]
fn every_value_on_offer_in_duskmarch_does_something() {
    let ruleset = built_in_ruleset("duskmarch").unwrap();
    let everything = json!({
        "physicalDamage": 9, "fireDamage": 9, "frostDamage": 9, "shadowDamage": 9, "allResists": 90,
    });
    let ring = json!({ "item": { "name": "Prism", "kind": "ring", "values": everything } });
    let held = json!({ "item": { "name": "Held", "kind": "offhand" } });
    let equipment = json!({ "rightRing": ring, "offHand": held });
    let hurt = ruleset.classes.iter().map(
        |class| json!({ "class": &*class.id, "inputs": { "bloodied": 1 }, "equipment": equipment }),
    );
    let bare = ruleset
        .classes
        .iter()
        .map(|class| json!({ "class": &*class.id }));

    assert_every_value_works("duskmarch", &Vec::from_iter(hurt.chain(bare)));
}

#[test]
fn no_two_values_on_offer_in_a_built_in_game_have_one_label() {
    for game in ["duskmarch", "srd5"] {
        let ruleset = built_in_ruleset(game).unwrap();
        for form in every_form(&ruleset) {
            let offered = form.offered(&ruleset);
            let keys = offered.iter().map(|value| ruleset.key(&value.id).unwrap());

            let labels: HashSet<_> = keys.map(|key| &ruleset.keys[key].name).collect();

            assert_eq!(labels.len(), offered.len(), "{:?}", form.kind);
        }
    }
}

#[test]
fn game_without_labels_offers_what_formulas_read_on_that_kind_and_tells_namesakes_apart() {
    let ruleset = Ruleset::parse(
        json!({
            "format": "panoply-ruleset", "version": 1, "id": "test", "name": "Test",
            "slots": [{ "id": "hand", "accepts": "blade" }, { "id": "head", "accepts": "hat" }],
            "values": [{ "id": "a", "name": "Guard" }, { "id": "b", "name": "Guard" }],
            "items": [{ "id": "cap", "kind": "hat", "values": { "price": 3 } }],
            "stats": [{ "id": "x", "formula": "sum(a) + head.b + hand.edge + class.life" }],
        })
        .to_string(),
    )
    .unwrap();

    assert_eq!(names(&form("blade", None), &ruleset), ["Edge", "Guard"]);
    assert_eq!(
        names(&form("hat", None), &ruleset),
        ["Guard (b)", "Guard (a)"]
    );
}

#[test]
fn value_that_is_blank_or_was_typed_for_another_kind_is_left_out() {
    let values = [("sides", "8"), ("speed", "10"), ("stealth", " ")];
    let values = values
        .map(|(id, typed)| (id.into(), typed.to_owned()))
        .to_vec();

    let mut form = form("boots", None);
    form.values = values;

    let item = form.read(&built_in_ruleset("srd5").unwrap()).unwrap();

    let written = item.written.as_ref().unwrap().to_string();
    assert!(written.contains(r#""values":{"speed":10}"#), "{written}");
}
