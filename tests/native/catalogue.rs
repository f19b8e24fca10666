//! The built-in items.

use std::collections::BTreeSet;

use panoply::{Item, Slot, catalogue};
use serde_json::json;

use crate::support::*;

const CLASSES: [&str; 9] = [
    "mage",
    "ranger",
    "rogue",
    "warrior",
    "knight",
    "engineer",
    "thief",
    "black-mage",
    "white-mage",
];
const SLOTS: [Slot; 4] = [Slot::Head, Slot::Body, Slot::Legs, Slot::Weapon];
/// The first and last level of each stage.
const STAGES: [(u16, u16); 7] = [
    (1, 1),
    (1, 10),
    (11, 20),
    (21, 30),
    (31, 40),
    (41, 50),
    (51, 60),
];

/// What a player weighs in an item, where more is better; `None` when the class cannot use it.
fn merits(class_id: &str, item: &Item) -> Option<Vec<f64>> {
    let mut hero = hero(class_id, 60);
    hero.equip(item).ok()?;
    let build: serde_json::Value = serde_json::from_str(&hero.to_json()).unwrap();
    let weapon = ["damage", "attackSpeed", "magicDamage"]
        .map(|key| build["equipment"]["weapon"][key].as_f64().unwrap_or(0.0));
    let total = hero.sheet().total;
    let attributes = [total.strength, total.dexterity, total.intelligence].map(f64::from);
    Some([weapon, attributes].concat())
}

#[test]
fn catalogue_has_at_least_150_items() {
    assert!(catalogue().len() >= 150, "{}", catalogue().len());
}

#[test]
fn catalogue_names_no_two_items_alike() {
    let names: BTreeSet<_> = catalogue()
        .iter()
        .map(|item| item.name().to_lowercase())
        .collect();
    assert_eq!(names.len(), catalogue().len());
}

#[test]
fn catalogue_has_something_new_at_each_level_from_1_to_60() {
    let levels: BTreeSet<_> = catalogue().iter().map(Item::required_level).collect();
    assert_eq!(levels, (1..=60).collect());
}

#[test]
fn catalogue_holds_the_four_reference_items() {
    let reference = [
        json!({"name": "Common Axe", "type": "axe", "damage": 7, "attackSpeed": 1.1}),
        json!({"name": "Common Bow", "type": "bow", "damage": 12, "attackSpeed": 0.8}),
        json!({"name": "Common Plate Body Armor", "type": "plate", "slot": "body",
               "attributes": {"strength": 1}}),
        json!({"name": "Common Cloth Head Armor", "type": "cloth", "slot": "head",
               "attributes": {"intelligence": 5}}),
    ];
    for expected in reference.map(item) {
        assert_eq!(built_in(expected.name()), &expected);
    }
}

#[test]
fn catalogue_holds_no_item_that_no_class_can_use() {
    let is_useless = |item: &&Item| CLASSES.iter().all(|class| merits(class, item).is_none());
    assert_eq!(catalogue().iter().find(is_useless), None);
}

#[test]
fn catalogue_offers_a_trade_off_in_every_slot_for_every_class_at_every_stage() {
    let wins_somewhere = |one: &[f64], other: &[f64]| one.iter().zip(other).any(|(a, b)| a > b);
    let mut without_choice = Vec::new();
    for (class, slot) in CLASSES
        .iter()
        .flat_map(|class| SLOTS.map(|slot| (class, slot)))
    {
        for (first, last) in STAGES {
            let is_new = |item: &&Item| (first..=last).contains(&item.required_level());
            let new = catalogue()
                .iter()
                .filter(|item| item.slot() == slot)
                .filter(is_new);
            let new: Vec<_> = new.filter_map(|item| merits(class, item)).collect();
            let mut pairs = new
                .iter()
                .flat_map(|one| new.iter().map(move |other| (one, other)));
            if !pairs.any(|(one, other)| wins_somewhere(one, other) && wins_somewhere(other, one)) {
                without_choice.push((class, slot, first, last));
            }
        }
    }
    assert_eq!(without_choice, []);
}
