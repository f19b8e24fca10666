//! Heroes, items and files to test with.

use panoply::{Hero, HeroClass, Item, ReadError, catalogue, class};
use serde_json::{Value, json};

pub fn hero(class_id: &str, level: u16) -> Hero {
    let mut hero = Hero::new("Brenna", class(class_id).unwrap()).unwrap();
    hero.set_level(level).unwrap();
    hero
}

pub fn wearing(mut hero: Hero, items: &[&Item]) -> Hero {
    for item in items {
        hero.equip(item).unwrap();
    }
    hero
}

pub fn built_in(name: &str) -> &'static Item {
    catalogue().iter().find(|item| item.name() == name).unwrap()
}

pub fn item(json: Value) -> Item {
    Item::parse(&json.to_string()).unwrap()
}

pub fn weapon(weapon_type: &str, level: u16, damage: f64, speed: f64) -> Item {
    item(
        json!({"name": "Weapon", "type": weapon_type, "requiredLevel": level,
                "damage": damage, "attackSpeed": speed}),
    )
}

pub fn armor(armor_type: &str, slot: &str, level: u16, strength: i32) -> Item {
    item(
        json!({"name": "Armor", "type": armor_type, "slot": slot, "requiredLevel": level,
                "attributes": {"strength": strength}}),
    )
}

/// A class that can use nothing, with the given Strength and gain in it.
pub fn monk(strength: i32, growth: i32) -> HeroClass {
    let json = json!({"name": "Monk", "mainAttribute": "strength", "weapons": [], "armor": [],
                      "attributes": {"strength": strength}, "growth": {"strength": growth}});
    HeroClass::parse(&json.to_string()).unwrap()
}

/// The bytes of a file in `tests/inputs`.
pub fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/inputs/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

pub fn input_text(name: &str) -> String {
    String::from_utf8(input(name)).unwrap()
}

/// The build that the build files in `tests/inputs` hold.
pub fn zoe() -> Hero {
    let hero = Hero::new("Zoë", class("warrior").unwrap()).unwrap();
    wearing(
        hero,
        &[built_in("Common Axe"), built_in("Common Plate Body Armor")],
    )
}

/// The items that the sheets in `tests/inputs` hold.
pub fn three_items() -> Vec<Item> {
    vec![
        item(
            json!({"name": "Épée of Dawn", "type": "sword", "requiredLevel": 3,
                    "damage": 12, "attackSpeed": 1.25}),
        ),
        item(
            json!({"name": "Helm, Dented", "type": "plate", "slot": "head",
                    "attributes": {"strength": 2, "dexterity": -1}}),
        ),
        item(
            json!({"name": "Mage's Wrap", "type": "cloth", "slot": "legs", "requiredLevel": 5,
                    "attributes": {"intelligence": 7}}),
        ),
    ]
}

/// The text in each encoding that the readers take. It must hold only Latin-1 characters.
pub fn encodings(text: &str) -> [(&'static str, Vec<u8>); 4] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    [
        ("UTF-8 with a mark", marked.clone().into_bytes()),
        ("UTF-16 LE with a mark", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE with a mark", utf16(&marked, u16::to_be_bytes)),
        (
            "Windows-1252",
            text.chars()
                .map(|each| u8::try_from(each).unwrap())
                .collect(),
        ),
    ]
}

/// The place of each wrong value in a build; none when it is valid.
pub fn faulty_places(build: &str) -> Vec<String> {
    match Hero::parse(build) {
        Ok(_) => Vec::new(),
        Err(ReadError::Invalid(problems)) => {
            problems.into_iter().map(|problem| problem.place).collect()
        }
        Err(other) => panic!("{other:?}"),
    }
}
