//! Fifth edition's rules for hands, attunement and a player's own items.

use std::sync::{Arc, LazyLock};

use super::*;

const FIRST_REVISION: &str = include_str!("../../../../static/rulesets/past/srd5-1.json");

pub fn srd5() -> Arc<Ruleset> {
    static GAME: LazyLock<Arc<Ruleset>> = LazyLock::new(|| shipped("srd5"));
    GAME.clone()
}

/// The sheet of a plan's file, in today's revision.
fn sheet_of(file: &str) -> RulesetSheet {
    let mut file: Value = serde_json::from_str(file).unwrap();
    file.as_object_mut()
        .unwrap()
        .retain(|key, _| Plan::KEYS.contains(&key.as_str()));
    sheet(&srd5(), file)
}

fn own(kind: &str, item_type: Option<&str>, values: Value) -> Value {
    json!({ "item": { "name": "Own", "kind": kind, "type": item_type, "values": values } })
}

/// A level 1 tiefling fighter with Strength 14 and Dexterity 16.
fn fighter(equipment: Value) -> RulesetSheet {
    let inputs = json!({ "baseStr": 14, "baseDex": 16 });
    let choices = json!({ "race": "tiefling" });
    let plan =
        json!({ "class": "fighter", "inputs": inputs, "choices": choices, "equipment": equipment });
    sheet(&srd5(), plan)
}

#[test]
fn saved_plans_have_the_numbers_that_the_rules_give() {
    for (file, id, expected) in [
        (
            include_str!("../../../../tests/inputs/faults/off-hand-only.json"),
            "dpr",
            13.1,
        ),
        (
            include_str!("../../../../tests/inputs/faults/rage-finesse.json"),
            "dpr",
            16.8375,
        ),
        (
            include_str!("../../../../tests/inputs/faults/own-armor-type.json"),
            "ac",
            18.0,
        ),
        (
            include_str!("../../../../tests/inputs/faults/own-item-value.json"),
            "ac",
            16.0,
        ),
    ] {
        let found = sheet_of(file).stat(id).unwrap();
        assert!((found - expected).abs() < 1e-9, "{found} for {file}");
    }
}

#[test]
fn two_copies_of_any_magic_that_needs_attunement_are_not_legal() {
    let message = ["No one can attune to two copies of one magic item."];
    let luck_blades = sheet_of(include_str!(
        "../../../../tests/inputs/faults/same-magic-twice.json"
    ));
    assert_eq!(luck_blades.broken, message);

    let game = srd5();
    let attuned = game.key("attuned").unwrap();
    for magic in game
        .mods
        .iter()
        .filter(|magic| magic.fits != ["armor".into()])
    {
        let item = if magic.fits.contains(&"sword".into()) {
            "scimitar"
        } else {
            "handaxe"
        };
        let worn = json!({ "item": item, "with": [&*magic.id] });
        let plan =
            json!({ "class": "paladin", "equipment": { "mainHand": worn, "offHand": worn } });
        if magic.value(attuned).is_some() {
            assert_eq!(sheet(&game, plan).broken, message, "{}", magic.id);
        }
    }
    assert!(
        game.items
            .iter()
            .all(|item| item.value(attuned).is_none() || item.unique.is_some())
    );
}

#[test]
fn second_copy_of_an_own_item_counts_only_if_it_needs_no_attunement() {
    let saves = [0, 1].map(|attuned| {
        let stone = own("gem", None, json!({ "saves": 1, "attuned": attuned }));
        fighter(json!({ "stone1": stone, "stone2": stone })).stat("wisSave")
    });

    assert_eq!(saves, [Some(2.0), Some(1.0)]);
}

#[test]
fn lone_weapon_gives_the_same_sheet_in_either_hand() {
    let game = srd5();
    let weapons = game
        .items
        .iter()
        .filter(|item| game.accepts(0, item) && game.accepts(1, item));
    let mut worn = Vec::from_iter(weapons.map(|item| json!(&*item.id)));
    worn.push(json!({ "item": "longsword", "with": ["flame-tongue"] }));
    worn.push(json!({ "item": "sling", "with": ["vicious-weapon", "ammunition-2"] }));
    for (name, preset) in &game.presets {
        for weapon in &worn {
            let [main, off] = ["mainHand", "offHand"].map(|hand| {
                let mut plan: Value = serde_json::from_str(&preset.to_json()).unwrap();
                plan["equipment"] = json!({ hand: weapon, "wrists": "bracers-of-archery" });
                let loadout = game.loadout(&super::plan(plan)).unwrap();
                let calculation = game.calculate(&loadout);
                let shown = game
                    .shown_stats(&calculation)
                    .map(|at| (at, calculation.stats[at]));
                (
                    Vec::from_iter(shown),
                    calculation.inactive.len(),
                    game.broken(&calculation),
                )
            });
            assert_eq!(main, off, "{name} with {weapon}");
        }
    }
}

#[test]
fn own_item_does_what_its_words_say() {
    let armor = |item_type, values| own("armor", Some(item_type), values);
    for (slot, item, id, expected) in [
        (
            "armor",
            armor("heavy armor", json!({ "baseAc": 16 })),
            "ac",
            16.0,
        ),
        (
            "armor",
            armor("heavy armor", json!({ "baseAc": 16, "maxDex": 1 })),
            "ac",
            17.0,
        ),
        (
            "armor",
            armor("medium armor", json!({ "baseAc": 14 })),
            "ac",
            16.0,
        ),
        (
            "armor",
            armor("medium armor", json!({ "baseAc": 14, "maxDex": 0 })),
            "ac",
            14.0,
        ),
        (
            "armor",
            armor("light armor", json!({ "baseAc": 12, "magic": -1 })),
            "ac",
            14.0,
        ),
        ("offHand", own("shield", None, json!({})), "ac", 15.0),
        (
            "feet",
            own("boots", None, json!({ "speed": 10 })),
            "speed",
            40.0,
        ),
        (
            "cloak",
            own("cloak", None, json!({ "stealth": 2 })),
            "stealth",
            5.0,
        ),
        (
            "head",
            own("headwear", None, json!({ "perception": 5 })),
            "passivePerception",
            15.0,
        ),
        (
            "ring",
            own("ring", None, json!({ "wisSave": 2 })),
            "wisSave",
            2.0,
        ),
        (
            "ring",
            own("ring", None, json!({ "dexSet": 19 })),
            "dex",
            19.0,
        ),
        (
            "mainHand",
            own("sword", None, json!({ "sides": 8 })),
            "hitDamage",
            6.5,
        ),
    ] {
        assert_eq!(
            fighter(json!({ slot: item })).stat(id),
            Some(expected),
            "{item}"
        );
    }
}

#[test]
fn own_two_handed_weapon_closes_the_off_hand() {
    for kind in ["two-handed weapon", "two-handed sword", "two-handed axe"] {
        let sheet = fighter(json!({ "mainHand": own(kind, None, json!({})), "offHand": "shield" }));

        assert_eq!(sheet.inactive, ["offHand"]);
    }
}

#[test]
fn own_simple_weapon_is_a_monk_weapon_unless_it_takes_both_hands() {
    let sides = |kind| {
        let equipment = json!({ "mainHand": own(kind, Some("simple weapon"), json!({})) });
        stat(
            &srd5(),
            json!({ "class": "monk", "level": 11, "equipment": equipment }),
            "damageSides",
        )
    };

    assert_eq!(
        [sides("weapon"), sides("two-handed weapon")],
        [Some(8.0), Some(4.0)]
    );
}

#[test]
fn listed_items_give_every_preset_the_numbers_of_the_first_revision() {
    let old = Ruleset::parse(FIRST_REVISION).unwrap();
    let new = srd5();
    // A raging hero's choice of ability is among what was mended.
    for (name, preset) in old
        .presets
        .iter()
        .filter(|(_, plan)| !plan.to_json().contains("raging"))
    {
        for item in &old.items {
            let slot = (0..old.slots.len())
                .rev()
                .find(|slot| old.accepts(*slot, item))
                .unwrap();
            let slot = if old.accepts(0, item) && item.id.len() % 2 == 0 {
                0
            } else {
                slot
            };
            let Ok(plan) = old.equip(preset, &old.slots[slot].id, Worn::item(&item.id)) else {
                continue;
            };
            let [before, after] = [&old, &*new].map(|game| game.sheet(&plan).unwrap());

            let shown = old
                .shown_stats(&old.calculate(&old.loadout(&plan).unwrap()))
                .collect::<Vec<_>>();
            for (id, number) in shown.into_iter().map(|at| &before.stats[at]) {
                assert_eq!(after.stat(id), *number, "{id} of {name} with {}", item.id);
            }
            assert_eq!(
                (after.inactive, after.broken),
                (before.inactive, before.broken)
            );
        }
    }
}

#[test]
fn own_item_can_still_name_all_that_the_first_revision_had() {
    let old = Ruleset::parse(FIRST_REVISION).unwrap();
    let new = srd5();

    for ids in [
        [&old.names.keys, &new.names.keys],
        [&old.names.stats, &new.names.stats],
        [&old.names.function_ids, &new.names.function_ids],
        [&old.names.items, &new.names.items],
        [&old.names.mods, &new.names.mods],
    ] {
        let gone = Vec::from_iter(ids[0].all().iter().filter(|id| ids[1].get(id).is_none()));
        assert!(gone.is_empty(), "{gone:?}");
    }
}
