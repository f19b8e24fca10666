//! The reference results of the rules. They run natively and, on wasm32, in a browser.

use panoply::{Attributes, EquipError, Hero, Item, Refusal, Slot, catalogue, class};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const AXE: &str = "Common Axe";
const BOW: &str = "Common Bow";
const PLATE: &str = "Common Plate Body Armor";
const CLOTH: &str = "Common Cloth Head Armor";

fn hero(class_id: &str) -> Hero {
    Hero::new("Brenna", class(class_id).unwrap()).unwrap()
}

fn item(name: &str) -> &'static Item {
    catalogue().iter().find(|item| item.name() == name).unwrap()
}

fn attributes(strength: i32, dexterity: i32, intelligence: i32) -> Attributes {
    Attributes {
        strength,
        dexterity,
        intelligence,
    }
}

#[test]
fn new_hero_is_level_1() {
    assert_eq!(hero("warrior").level(), 1);
}

#[test]
fn level_up_of_a_new_hero_gives_level_2() {
    let mut hero = hero("warrior");
    hero.level_up().unwrap();
    assert_eq!(hero.level(), 2);
}

#[test]
fn mage_at_level_1_has_1_1_8() {
    assert_eq!(hero("mage").sheet().total, attributes(1, 1, 8));
}

#[test]
fn ranger_at_level_1_has_1_7_1() {
    assert_eq!(hero("ranger").sheet().total, attributes(1, 7, 1));
}

#[test]
fn rogue_at_level_1_has_2_6_1() {
    assert_eq!(hero("rogue").sheet().total, attributes(2, 6, 1));
}

#[test]
fn warrior_at_level_1_has_5_2_1() {
    assert_eq!(hero("warrior").sheet().total, attributes(5, 2, 1));
}

#[test]
fn mage_at_level_2_has_2_2_13() {
    let mut hero = hero("mage");
    hero.level_up().unwrap();
    assert_eq!(hero.sheet().total, attributes(2, 2, 13));
}

#[test]
fn ranger_at_level_2_has_2_12_2() {
    let mut hero = hero("ranger");
    hero.level_up().unwrap();
    assert_eq!(hero.sheet().total, attributes(2, 12, 2));
}

#[test]
fn rogue_at_level_2_has_3_10_2() {
    let mut hero = hero("rogue");
    hero.level_up().unwrap();
    assert_eq!(hero.sheet().total, attributes(3, 10, 2));
}

#[test]
fn warrior_at_level_2_has_8_4_2() {
    let mut hero = hero("warrior");
    hero.level_up().unwrap();
    assert_eq!(hero.sheet().total, attributes(8, 4, 2));
}

#[test]
fn equip_weapon_above_level_is_invalid_weapon() {
    let axe = r#"{"name": "Common Axe", "type": "axe", "requiredLevel": 2,
                  "damage": 7, "attackSpeed": 1.1}"#;
    let result = hero("warrior").equip(&Item::parse(axe).unwrap());
    let reason = Refusal::Level {
        required: 2,
        actual: 1,
    };
    assert_eq!(result, Err(EquipError::InvalidWeapon(vec![reason])));
}

#[test]
fn equip_armor_above_level_is_invalid_armor() {
    let plate = r#"{"name": "Common Plate Body Armor", "type": "plate", "slot": "body",
                    "requiredLevel": 2, "attributes": {"strength": 1}}"#;
    let result = hero("warrior").equip(&Item::parse(plate).unwrap());
    let reason = Refusal::Level {
        required: 2,
        actual: 1,
    };
    assert_eq!(result, Err(EquipError::InvalidArmor(vec![reason])));
}

#[test]
fn equip_weapon_of_wrong_type_is_invalid_weapon() {
    let result = hero("warrior").equip(item(BOW));
    assert!(
        matches!(result, Err(EquipError::InvalidWeapon(_))),
        "{result:?}"
    );
}

#[test]
fn equip_armor_of_wrong_type_is_invalid_armor() {
    let result = hero("warrior").equip(item(CLOTH));
    assert!(
        matches!(result, Err(EquipError::InvalidArmor(_))),
        "{result:?}"
    );
}

#[test]
fn equip_valid_weapon_succeeds() {
    let mut hero = hero("warrior");
    let result = hero.equip(item(AXE));
    assert_eq!((result, hero.item(Slot::Weapon)), (Ok(()), Some(item(AXE))));
}

#[test]
fn equip_valid_armor_succeeds() {
    let mut hero = hero("warrior");
    let result = hero.equip(item(PLATE));
    assert_eq!((result, hero.item(Slot::Body)), (Ok(()), Some(item(PLATE))));
}

#[test]
fn dps_of_an_unarmed_warrior_is_1_05() {
    assert_eq!(hero("warrior").sheet().dps.value(), 1.05);
}

#[test]
fn dps_of_a_warrior_with_the_axe_is_8_085() {
    let mut hero = hero("warrior");
    hero.equip(item(AXE)).unwrap();
    assert_eq!(hero.sheet().dps.value(), 8.085);
}

#[test]
fn dps_of_a_warrior_with_the_axe_and_the_plate_is_8_162() {
    let mut hero = hero("warrior");
    hero.equip(item(AXE)).unwrap();
    hero.equip(item(PLATE)).unwrap();
    assert_eq!(hero.sheet().dps.value(), 8.162);
}
