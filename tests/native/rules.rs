//! Equipping, inactive gear, totals, names and levels.

use panoply::{
    ArmorType, EquipError, Hero, LevelError, NameError, Refusal, Slot, WeaponType, class,
};
use serde_json::json;

use crate::support::*;

#[test]
fn equip_into_a_full_slot_replaces_what_was_there() {
    let sword = weapon("sword", 1, 3.0, 2.0);
    let mut hero = wearing(hero("warrior", 1), &[built_in("Common Axe")]);
    hero.equip(&sword).unwrap();
    assert_eq!(hero.item(Slot::Weapon), Some(&sword));
}

#[test]
fn equip_at_exactly_the_required_level_succeeds() {
    assert_eq!(
        hero("warrior", 12).equip(&weapon("axe", 12, 1.0, 1.0)),
        Ok(())
    );
}

#[test]
fn equip_accepts_exactly_the_types_of_each_class() {
    let weapons = ["axe", "bow", "dagger", "hammer", "staff", "sword", "wand"];
    let weapons = weapons.map(|id| (id, weapon(id, 1, 1.0, 1.0)));
    let armor = ["cloth", "leather", "mail", "plate"].map(|id| (id, armor(id, "legs", 1, 0)));
    let accepted = ["mage", "ranger", "rogue", "warrior"].map(|class_id| {
        let all = weapons.iter().chain(&armor);
        let fitting = all.filter(|(_, item)| hero(class_id, 1).equip(item).is_ok());
        fitting.map(|(id, _)| *id).collect::<Vec<_>>().join(" ")
    });
    let expected = [
        "staff wand cloth",
        "bow leather mail",
        "dagger sword leather mail",
        "axe hammer sword mail plate",
    ];
    assert_eq!(accepted, expected);
}

#[test]
fn equip_weapon_of_wrong_type_and_level_carries_both_reasons() {
    let result = hero("warrior", 9).equip(&weapon("bow", 12, 1.0, 1.0));
    let allowed = vec![WeaponType::Axe, WeaponType::Hammer, WeaponType::Sword];
    let reasons = vec![
        Refusal::WeaponType {
            class: "Warrior".into(),
            found: WeaponType::Bow,
            allowed,
        },
        Refusal::Level {
            required: 12,
            actual: 9,
        },
    ];
    assert_eq!(result, Err(EquipError::InvalidWeapon(reasons)));
}

#[test]
fn equip_armor_of_wrong_type_and_level_carries_both_reasons() {
    let result = hero("mage", 1).equip(&armor("plate", "head", 2, 0));
    let allowed = vec![ArmorType::Cloth];
    let reasons = vec![
        Refusal::ArmorType {
            class: "Mage".into(),
            found: ArmorType::Plate,
            allowed,
        },
        Refusal::Level {
            required: 2,
            actual: 1,
        },
    ];
    assert_eq!(result, Err(EquipError::InvalidArmor(reasons)));
}

#[test]
fn refusal_of_a_weapon_gives_each_reason_and_the_remedy() {
    let error = hero("warrior", 9)
        .equip(&weapon("bow", 12, 1.0, 1.0))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "A Warrior cannot use bows. Try an axe, hammer or sword. Needs level 12; you are level 9."
    );
}

#[test]
fn refusal_of_armor_names_what_the_class_can_wear() {
    let error = hero("rogue", 1)
        .equip(&armor("plate", "head", 1, 0))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "A Rogue cannot wear plate armor. Try leather or mail."
    );
}

#[test]
fn refusal_by_a_class_that_uses_nothing_says_so() {
    let mut hero = Hero::new("Ansel", &monk(1, 1)).unwrap();
    let messages = [weapon("axe", 1, 1.0, 1.0), armor("mail", "head", 1, 0)]
        .map(|item| hero.equip(&item).unwrap_err().to_string());
    let expected = [
        "A Monk cannot use axes. This class fights unarmed.",
        "A Monk cannot wear mail armor. This class wears no armor.",
    ];
    assert_eq!(messages, expected);
}

#[test]
fn unequip_returns_the_item_and_empties_the_slot() {
    let mut hero = zoe();
    let taken = hero.unequip(Slot::Weapon);
    assert_eq!(
        (taken.as_ref(), hero.item(Slot::Weapon)),
        (Some(built_in("Common Axe")), None)
    );
}

#[test]
fn set_class_keeps_gear_that_no_longer_fits_as_inactive() {
    let mut hero = zoe();
    hero.set_class(class("mage").unwrap());
    assert_eq!(hero.sheet().inactive, [Slot::Body, Slot::Weapon]);
    assert_eq!(hero.item(Slot::Weapon), Some(built_in("Common Axe")));
}

#[test]
fn sheet_counts_inactive_gear_nowhere() {
    let mut hero = zoe();
    hero.set_class(class("mage").unwrap());
    let sheet = hero.sheet();
    assert_eq!((sheet.total, sheet.dps.value()), (sheet.base, 1.08));
}

#[test]
fn set_level_below_a_piece_makes_only_that_piece_inactive() {
    let gear = [
        &armor("plate", "head", 10, 5),
        &armor("plate", "legs", 9, 2),
    ];
    let mut hero = wearing(hero("warrior", 10), &gear);
    hero.set_level(9).unwrap();
    let sheet = hero.sheet();
    assert_eq!(
        (sheet.inactive, sheet.total.strength),
        (vec![Slot::Head], 29 + 2)
    );
}

#[test]
fn inactive_gear_counts_again_once_it_qualifies() {
    let mut hero = zoe();
    hero.set_class(class("mage").unwrap());
    hero.set_class(class("warrior").unwrap());
    assert_eq!(hero.sheet(), zoe().sheet());
}

#[test]
fn parse_of_a_build_with_unfit_gear_keeps_it_inactive() {
    let build = json!({"name": "Ida", "class": "mage", "equipment": {
        "weapon": {"name": "Bow", "type": "bow", "damage": 50, "attackSpeed": 1}}});
    let sheet = Hero::parse(build.to_string()).unwrap().sheet();
    assert_eq!(
        (sheet.inactive, sheet.dps.value()),
        (vec![Slot::Weapon], 1.08)
    );
}

#[test]
fn total_under_a_large_penalty_stops_at_zero() {
    let sheet = wearing(hero("warrior", 1), &[&armor("plate", "head", 1, -9_999)]).sheet();
    assert_eq!((sheet.total.strength, sheet.dps.value()), (0, 1.0));
}

#[test]
fn total_is_floored_after_all_bonuses_are_added() {
    let gear = [
        &armor("plate", "head", 1, -20),
        &armor("plate", "legs", 1, 18),
    ];
    assert_eq!(wearing(hero("warrior", 1), &gear).sheet().total.strength, 3);
}

#[test]
fn dps_follows_only_the_main_attribute_of_each_class() {
    let unarmed = |class_id| hero(class_id, 2).sheet().dps.value();
    assert_eq!(
        ["mage", "ranger", "rogue", "warrior"].map(unarmed),
        [1.13, 1.12, 1.10, 1.08]
    );
}

#[test]
fn set_level_outside_1_to_999_is_refused_and_changes_nothing() {
    let mut hero = hero("rogue", 5);
    let results = [0, 1_000].map(|level| hero.set_level(level));
    assert!(matches!(
        results,
        [Err(LevelError { .. }), Err(LevelError { .. })]
    ));
    assert_eq!(hero.level(), 5);
}

#[test]
fn level_up_at_999_is_refused() {
    assert!(hero("rogue", 999).level_up().is_err());
}

#[test]
fn set_name_drops_space_at_either_end() {
    let mut hero = zoe();
    hero.set_name("  花子 the Bold\n").unwrap();
    assert_eq!(hero.name(), "花子 the Bold");
}

#[test]
fn set_name_refuses_an_empty_long_or_broken_name() {
    let errors = [" ", &"é".repeat(81), "a\nb", "a\u{2028}b"].map(|name| zoe().set_name(name));
    let broken = NameError::ControlCharacter;
    assert_eq!(
        errors,
        [
            NameError::Empty,
            NameError::TooLong(81),
            broken.clone(),
            broken
        ]
        .map(Err)
    );
}

#[test]
fn text_sheet_starts_with_the_seven_fixed_lines() {
    let start = "Name: Zoë\nClass: Warrior\nLevel: 1\nStrength: 6\nDexterity: 2\nIntelligence: 1\nDPS: 8.16\n";
    assert!(zoe().to_string().starts_with(start), "{}", zoe());
}

#[test]
fn text_sheet_flags_inactive_gear_with_the_reason() {
    let mut hero = wearing(hero("warrior", 3), &[&armor("mail", "head", 3, 4)]);
    hero.set_level(2).unwrap();
    let line = "Head: Armor (+4 Str), inactive: Needs level 3; you are level 2.";
    assert!(hero.to_string().contains(line), "{hero}");
}

#[test]
fn a_refused_equip_gives_its_reasons() {
    let mut mage = Hero::new("Zoë", class("mage").unwrap()).unwrap();
    let axe = panoply::catalogue()
        .iter()
        .find(|item| item.name() == "Common Axe")
        .unwrap();

    let error = mage.equip(axe).unwrap_err();

    assert!(
        matches!(error.reasons(), [Refusal::WeaponType { .. }]),
        "{error:?}"
    );
}

#[test]
fn a_mages_main_attribute_is_intelligence() {
    let mage = class("mage").unwrap();

    assert_eq!(mage.main_attribute(), panoply::Attribute::Intelligence);
}
