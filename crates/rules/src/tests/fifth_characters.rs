//! Whole fifth-edition characters: their slots, classes, spells and limits.

use std::sync::Arc;

use super::{fifth_edition::srd5, *};
use crate::Gear;

/// Plans with the numbers that the rules give them. They are model-worked, and use none of the game's formulas.
const WORKED: &str = include_str!("../../../../tests/inputs/srd5-characters.json");

/// By class level, a digit for each level of slot.
const FULL_CASTER: &str = "2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 \
    43332111 43332111 433321111 433331111 433332111 433332211";
const HALF_CASTER: &str =
    "0 2 3 3 42 42 43 43 432 432 433 433 4331 4331 4332 4332 43331 43331 43332 43332";
/// By warlock level, the number of slots and then their level.
const PACT: &str = "11 21 22 22 23 23 24 24 25 25 35 35 35 35 35 35 45 45 45 45";

fn srd5_sheet(plan: Value) -> RulesetSheet {
    sheet(&srd5(), plan)
}

/// A human with 14 in every score.
fn able(class: &str, level: u16, choices: Value) -> Value {
    let inputs = json!({ "baseStr": 13, "baseDex": 13, "baseCon": 13, "baseInt": 13, "baseWis": 13, "baseCha": 13 });
    json!({ "class": class, "level": level, "inputs": inputs, "choices": choices })
}

fn digits(sheet: &RulesetSheet, ids: impl IntoIterator<Item = String>) -> String {
    let numbers = ids.into_iter().map(|id| sheet.stat(&id).unwrap());
    numbers.map(|number| number.to_string()).collect()
}

/// Each use of the action, as its rolls' texts.
fn rolls_of(plan: Value, name: &str) -> Vec<String> {
    let game = srd5();
    let calculation = game.calculate(&game.loadout(&super::plan(plan)).unwrap());
    let actions = game.actions(&calculation).into_iter();
    let uses = actions
        .filter(|action| &*action.name == name)
        .flat_map(|action| action.uses);
    uses.map(|each| each.summary()).collect()
}

#[test]
fn every_class_has_its_slots_at_every_level() {
    for class in &srd5().classes {
        for level in 1..=20 {
            let row = |table: &'static str| table.split(' ').nth(level - 1).unwrap();
            let (slots, pact) = match &*class.id {
                "bard" | "cleric" | "druid" | "sorcerer" | "wizard" => (row(FULL_CASTER), "00"),
                "paladin" | "ranger" => (row(HALF_CASTER), "00"),
                "warlock" => ("0", row(PACT)),
                _ => ("0", "00"),
            };

            let sheet = srd5_sheet(json!({ "class": &*class.id, "level": level }));

            let found = (
                digits(&sheet, (1..=9).map(|slot| format!("slots{slot}"))),
                digits(&sheet, ["pactSlots", "pactLevel"].map(String::from)),
            );
            let expected = (format!("{slots:0<9}"), pact.to_owned());
            assert_eq!(found, expected, "{} {level}", class.id);
        }
    }
}

#[test]
fn worked_characters_are_legal_and_have_their_numbers() {
    let mut faults = Vec::new();
    for character in serde_json::from_str::<Vec<Value>>(WORKED).unwrap() {
        let name = &character["name"];
        let sheet = srd5_sheet(character["plan"].clone());
        if !sheet.inactive.is_empty() || !sheet.broken.is_empty() {
            faults.push(format!("{name}: {:?} {:?}", sheet.inactive, sheet.broken));
        }
        for (id, expected) in character["stats"].as_object().unwrap() {
            let found = sheet.stat(id).unwrap();
            if (found - expected.as_f64().unwrap()).abs() > 1e-8 {
                faults.push(format!("{name}: {id} is {found}, not {expected}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_preset_is_legal() {
    let game = srd5();
    for (name, plan) in &game.presets {
        let sheet = game.sheet(plan).unwrap();

        assert_eq!((sheet.inactive, sheet.broken), (vec![], vec![]), "{name}");
    }
}

#[test]
fn multiclass_below_a_least_score_is_marked_and_keeps_its_levels() {
    let mut plan = able("paladin", 6, json!({ "multiclass": vec!["sorcerer"; 4] }));
    plan["inputs"]["baseStr"] = json!(11);

    let sheet = srd5_sheet(plan);

    let message = "A multiclass paladin needs Strength 13 and Charisma 13.";
    assert_eq!(sheet.broken, [message]);
    assert_eq!(sheet.stat("sorcererLevel"), Some(4.0));
}

#[test]
fn pick_that_its_class_has_not_reached_is_inactive() {
    let later = |class| vec![class; 2];
    for (class, choices, inactive) in [
        (
            "wizard",
            json!({ "multiclass": later("cleric"), "wizardSpells": ["web", "fireball"] }),
            "wizardSpells/fireball",
        ),
        (
            "wizard",
            json!({ "wizardSpells": ["web"], "wizardPrepared": ["web", "fly"] }),
            "wizardPrepared/fly",
        ),
        (
            "cleric",
            json!({ "multiclass": later("fighter"), "subclass": ["life", "champion"] }),
            "subclass/champion",
        ),
        (
            "warlock",
            json!({ "warlockSpells": ["fly", "fireball"] }),
            "warlockSpells/fireball",
        ),
        (
            "warlock",
            json!({ "invocations": ["agonizing-blast"] }),
            "invocations/agonizing-blast",
        ),
        (
            "fighter",
            json!({ "feats": ["grappler"], "increases": ["str"] }),
            "increases/str",
        ),
    ] {
        assert_eq!(srd5_sheet(able(class, 5, choices)).inactive, [inactive]);
    }
}

#[test]
fn cleric_prepares_wisdom_and_level_in_spells_beside_the_domains() {
    let broken = |spells: &[&str]| {
        let choices = json!({ "subclass": ["life"], "clericSpells": spells });
        srd5_sheet(able("cleric", 1, choices)).broken.len()
    };

    assert_eq!(broken(&["light", "bane", "command", "sanctuary"]), 0);
    assert_eq!(broken(&["healing-word", "bane", "command", "sanctuary"]), 1);
}

#[test]
fn domain_spell_heals_by_its_slot() {
    let cleric = able("cleric", 3, json!({ "subclass": ["life"] }));

    let rolls = rolls_of(cleric, "Cure Wounds");

    assert_eq!(rolls, ["Healing 1d8 + 5", "Healing 2d8 + 6"]);
}

#[test]
fn wizard_casts_only_what_is_prepared_or_a_ritual() {
    let book = ["sleep", "burning-hands", "alarm", "identify"];
    let choices = json!({ "wizardSpells": book, "wizardPrepared": ["burning-hands", "alarm"] });
    let wizard = able("wizard", 1, choices);

    let uses = ["Sleep", "Burning Hands", "Alarm", "Identify"]
        .map(|name| rolls_of(wizard.clone(), name).len());

    assert_eq!(uses, [0, 1, 1, 1]);
}

#[test]
fn each_carried_weapon_has_an_attack_of_its_own() {
    let mut thief = able("rogue", 3, json!({}));
    thief["equipment"] = json!({ "mainHand": "shortbow" });
    thief["pack"] = json!([{ "item": "dagger", "count": 2 }, { "item": "arrow", "count": 20 }]);

    assert_eq!(
        rolls_of(thief.clone(), "Shortbow"),
        ["Attack +4 · Damage 1d6 + 2 piercing"]
    );
    assert_eq!(
        rolls_of(thief.clone(), "Dagger"),
        ["Attack +4 · Damage 1d4 + 2 piercing"; 2]
    );
    assert_eq!(srd5_sheet(thief).stat("weight"), Some(5.0));
}

#[test]
fn held_weapons_action_has_the_numbers_of_the_sheet() {
    let game = srd5();
    for (name, preset) in &game.presets {
        let mut loadout = game.loadout(preset).unwrap();
        Arc::make_mut(&mut loadout.extras).pack.clear();
        for weapon in game.items.iter().filter(|item| game.accepts(0, item)) {
            loadout.worn[0] = Some(Gear::from(weapon));
            let calculation = game.calculate(&loadout);
            let stat = |id| calculation.stats[game.stat(id).unwrap()];
            let actions = game.actions(&calculation);
            let action = actions.iter().find(|action| action.name == weapon.name);
            let Some(action) = action.filter(|_| stat("damageDice") > 0.0) else {
                continue;
            };
            let [(_, attack), (_, damage)] = &action.uses[0].rolls[..] else {
                panic!("{} has no attack", weapon.name);
            };

            assert_eq!(
                (attack.bonus, damage.dice[0], damage.bonus),
                (
                    stat("attackBonus"),
                    (stat("damageDice") as i32, stat("damageSides") as u32),
                    stat("damageBonus")
                ),
                "{name} with {}",
                weapon.name
            );
        }
    }
}

#[test]
fn file_has_no_warnings() {
    assert_eq!(srd5().warnings(), []);
}
