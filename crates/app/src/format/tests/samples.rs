//! Files that version 1 wrote. They must open for good: never edit one, add a folder instead.

use std::sync::Arc;

use panoply_classic::{
    arbitrary::{given_armor, given_pool, given_weapon},
    content, *,
};
use panoply_games::battle::built_in;
use panoply_input::words::Name;

use super::{bundle, records};
use crate::format::{BundleKind, Import, Record};

pub const BUILD: &str = include_str!("../../../../../tests/samples/v1/build.json");
pub const CUSTOM_BUILD: &str = include_str!("../../../../../tests/samples/v1/build-custom.json");
pub const LINK: &str = include_str!("../../../../../tests/samples/v1/link.txt");
pub const BACKUP: &str = include_str!("../../../../../tests/samples/v1/backup.json");
pub const PACK: &str = include_str!("../../../../../tests/samples/v1/pack.json");
pub const REPLAY: &str = include_str!("../../../../../tests/samples/v1/replay.json");
pub const REPLAY_LINK: &str = include_str!("../../../../../tests/samples/v1/replay-link.txt");
pub const MAZE: &str = include_str!("../../../../../tests/samples/v1/maze.json");
pub const MAZE_LINK: &str = include_str!("../../../../../tests/samples/v1/maze-link.txt");
pub const MAZE_SAVED: &str = include_str!("../../../../../tests/samples/v1/maze-saved.json");
pub const CSV: &str = include_str!("../../../../../tests/samples/v1/items.csv");

fn points([strength, dexterity, intelligence]: [i32; 3]) -> Attributes {
    Attributes {
        strength,
        dexterity,
        intelligence,
    }
}

fn item(name: &str, required_level: u16, rarity: Rarity, kind: ItemKind) -> Item {
    Item {
        name: Name::new(name).unwrap(),
        required_level,
        rarity,
        kind,
    }
}

fn hero(name: &str, class: Arc<HeroClass>, level: u16, gear: &[Item]) -> Hero {
    let equipment = BySlot::from_fn(|slot| gear.iter().find(|item| item.slot() == slot).cloned());
    Hero {
        name: Name::new(name).unwrap(),
        class,
        level,
        equipment,
    }
}

fn brenna() -> Hero {
    let plate = given_armor(ArmorType::Plate, Slot::Body, points([1, 0, 0]));
    let gear = [
        item(
            "Common Axe",
            1,
            Rarity::Common,
            given_weapon(WeaponType::Axe, 7.0, 1.1, 0.0),
        ),
        item("Common Plate Body Armor", 1, Rarity::Common, plate),
    ];
    hero(
        "Brenna",
        content::class("warrior").unwrap().clone().into(),
        1,
        &gear,
    )
}

fn stormcaller() -> Arc<HeroClass> {
    Arc::new(HeroClass {
        id: None,
        name: Name::new("Stormcaller").unwrap(),
        description: "Calls the weather down.".to_owned(),
        figure: "ranger",
        main_attribute: Attribute::Intelligence,
        start: points([2, 3, 6]),
        growth: points([1, 2, 4]),
        weapons: vec![WeaponType::Dagger, WeaponType::Staff],
        armor: vec![ArmorType::Cloth, ArmorType::Leather],
        health: given_pool(80, 30),
        energy: given_pool(30, 1),
        spells: Vec::new(),
        scales: built_in::rules().scales,
    })
}

fn custom_items() -> [Item; 4] {
    [
        item(
            "Bâton d’orage",
            10,
            Rarity::Epic,
            given_weapon(WeaponType::Staff, 21.5, 1.125, 30.25),
        ),
        item(
            "Hood, \"Grey\"",
            0,
            Rarity::Common,
            given_armor(ArmorType::Cloth, Slot::Head, points([-2, 0, 9])),
        ),
        item(
            "=Vest",
            12,
            Rarity::Uncommon,
            given_armor(ArmorType::Leather, Slot::Body, points([1, 4, 3])),
        ),
        item(
            "雷の脚甲",
            40,
            Rarity::Legendary,
            given_armor(ArmorType::Mail, Slot::Legs, points([5, 6, 70])),
        ),
    ]
}

fn sigrun() -> Hero {
    hero("Sigrún", stormcaller(), 12, &custom_items())
}

fn workshop() -> Vec<Record> {
    [Record::Class(stormcaller())]
        .into_iter()
        .chain(custom_items().map(Record::Item))
        .collect()
}

/// A replay of version 1, as it is written today.
pub fn at_version_2(replay: &str) -> String {
    replay.replacen(r#""version": 1"#, r#""version": 2"#, 1)
}

#[test]
fn a_ruleset_of_version_2_is_imported() {
    let file = include_bytes!("../../../../../tests/samples/v2/ruleset.json");

    let ruleset = panoply_rules::Ruleset::parse(file).unwrap();

    assert_eq!(Import::read(file), Ok(Import::Ruleset(ruleset.into())));
}

#[test]
fn version_1_build_of_a_built_in_class_opens_whole() {
    assert_eq!(Hero::parse(BUILD), Ok(brenna()));
}

#[test]
fn version_1_build_of_a_custom_class_and_items_opens_whole() {
    assert_eq!(Hero::parse(CUSTOM_BUILD), Ok(sigrun()));
}

#[test]
fn version_1_build_keeps_its_sheet() {
    let sheet = Hero::parse(CUSTOM_BUILD).unwrap().sheet();
    let expected = (points([12, 29, 62]), "39.18".to_owned(), vec![Slot::Legs]);
    assert_eq!(
        (sheet.total, sheet.dps.to_string(), sheet.inactive),
        expected
    );
}

#[test]
fn version_1_builds_are_still_written_with_the_same_bytes() {
    assert_eq!(
        [brenna().to_json(), sigrun().to_json()],
        [BUILD, CUSTOM_BUILD]
    );
}

#[test]
fn version_1_link_opens_whole() {
    assert_eq!(Hero::parse(LINK), Ok(sigrun()));
}

#[test]
fn version_1_pack_opens_whole() {
    let pack = bundle(PACK);
    assert_eq!(
        (records(&pack), pack.kind, pack.problems),
        (workshop(), BundleKind::Pack, vec![])
    );
}

#[test]
fn version_1_backup_opens_whole() {
    let backup = bundle(BACKUP);
    let origins: Vec<_> = backup
        .records
        .iter()
        .filter_map(|incoming| incoming.origin.clone())
        .collect();
    let expected = (0..7).map(|index| (format!("sample-{index}"), 1_790_000_000_000 + index));
    assert_eq!(backup.kind, BundleKind::Backup);
    assert_eq!(
        records(&backup),
        [vec![brenna().into(), sigrun().into()], workshop()].concat()
    );
    assert_eq!(origins, expected.collect::<Vec<_>>());
    let problem =
        "At setAside[0]: The JSON stops early, at line 1. Part of it may have been cut off.";
    assert_eq!(backup.problems, [problem]);
}

#[test]
fn version_1_csv_opens_whole() {
    let sheet = bundle(CSV);
    assert_eq!(records(&sheet), custom_items().map(Record::Item));
    assert_eq!(
        (sheet.kind, sheet.problems, sheet.notes),
        (BundleKind::Spreadsheet, vec![], vec![])
    );
}
