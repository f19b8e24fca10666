//! Reading every field of an item and a class.

use panoply::{ArmorType, Attribute, Attributes, HeroClass, Rarity, Slot, WeaponType};
use serde_json::json;

use crate::support::item;

#[test]
fn read_weapon_gives_every_field() {
    let staff = item(json!({"name": "Staff", "type": "staff", "rarity": "epic",
                            "damage": 21.5, "attackSpeed": 1.25, "magicDamage": 30}));

    let weapon = staff.weapon().unwrap();

    assert_eq!(
        (staff.rarity(), weapon.weapon_type),
        (Rarity::Epic, WeaponType::Staff)
    );
    assert_eq!(
        (weapon.damage, weapon.attack_speed, weapon.magic_damage),
        (21.5, 1.25, 30.0)
    );
    assert_eq!(
        (staff.armor(), staff.bonuses()),
        (None, Attributes::default())
    );
}

#[test]
fn read_armor_gives_every_field() {
    let hood = item(json!({"name": "Hood", "type": "cloth", "slot": "head",
                           "attributes": {"strength": -2, "intelligence": 9}}));

    let armor = hood.armor().unwrap();

    let bonuses = Attributes {
        strength: -2,
        dexterity: 0,
        intelligence: 9,
    };
    assert_eq!(
        (armor.armor_type, armor.slot),
        (ArmorType::Cloth, Slot::Head)
    );
    assert_eq!((armor.bonuses, hood.bonuses()), (bonuses, bonuses));
    assert_eq!((hood.weapon(), hood.rarity()), (None, Rarity::Common));
}

#[test]
fn read_user_made_class_gives_every_field() {
    let json = json!({
        "name": "Warden", "description": "Holds the gate.", "figure": "knight",
        "mainAttribute": "strength", "attributes": {"strength": 4}, "growth": {"dexterity": 2},
        "weapons": ["sword", "axe"], "armor": ["mail"], "spells": ["fire"],
        "health": {"start": 90, "growth": 35}, "energy": {"start": 20, "growth": 2},
    });

    let class = HeroClass::parse(&json.to_string()).unwrap();

    assert_eq!(
        (class.description(), class.figure()),
        ("Holds the gate.", "knight")
    );
    assert_eq!(
        (
            class.starting_attributes().strength,
            class.growth().dexterity
        ),
        (4, 2)
    );
    assert_eq!(class.weapons(), [WeaponType::Axe, WeaponType::Sword]);
    assert_eq!(class.armor(), [ArmorType::Mail]);
    assert_eq!((class.health().start, class.health().growth), (90, 35));
    assert_eq!((class.energy().start, class.energy().growth), (20, 2));
    assert_eq!(class.spells(), ["fire"]);
}

#[test]
fn all_of_each_enum_lists_its_variants_in_order() {
    fn words(all: &[impl ToString]) -> String {
        all.iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    assert_eq!(words(Slot::all()), "head body legs weapon");
    assert_eq!(words(Attribute::all()), "strength dexterity intelligence");
    assert_eq!(
        words(WeaponType::all()),
        "axe bow dagger hammer staff sword wand"
    );
    assert_eq!(words(ArmorType::all()), "cloth leather mail plate");
    assert_eq!(words(Rarity::all()), "common uncommon rare epic legendary");
}
