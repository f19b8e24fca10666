//! Random valid heroes, classes and items for property tests.

use panoply_input::words::{Keyword, Name};
use std::{ops::RangeInclusive, sync::Arc};

use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
};

use super::*;
use crate::content;

pub fn keyword<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = K> {
    select(K::ALL)
}

/// Any script, and plenty of what means something to JSON, CSV, chat or a link.
pub fn name() -> impl Strategy<Value = Name> {
    let syntax = r#"= + - @ ＝ ' " “ , ; | \ // /* # { } [ ``` #/b/ name type n/a 1,5"#;
    let piece = prop_oneof![
        4 => select(syntax.split(' ').collect::<Vec<_>>()).prop_map(str::to_owned),
        1 => Just(" ".to_owned()),
        2 => any::<char>().prop_map(String::from),
    ];
    vec(piece, 1..8).prop_filter_map("not a name", |pieces| Name::new(&pieces.concat()).ok())
}

/// Whole, of two or three decimals, or of as many as a float has.
fn decimal(range: RangeInclusive<f64>) -> impl Strategy<Value = f64> {
    let (low, high) = range.clone().into_inner();
    (
        prop_oneof![range, low..=20.0],
        select(&[1.0, 100.0, 1_000.0, 1e20][..]),
    )
        .prop_map(move |(value, scale)| ((value * scale).round() / scale).clamp(low, high))
}

fn attributes(range: RangeInclusive<i32>) -> impl Strategy<Value = Attributes> {
    // Small values make ties, and totals on both sides of zero.
    let value = prop_oneof![3 => (*range.start()).max(-9)..=9, 1 => range];
    [value.clone(), value.clone(), value]
        .prop_map(|values| Attributes::from_fn(|at| values[at.index()]))
}

pub fn level() -> impl Strategy<Value = u16> {
    prop_oneof![9 => 1..=12_u16, 1 => 1..=limits::MAX_LEVEL]
}

pub fn item() -> impl Strategy<Value = Item> {
    let damage = || prop_oneof![5 => decimal(limits::DAMAGE), 1 => decimal(0.0..=1.0)];
    let weapon = (
        keyword::<WeaponType>(),
        damage(),
        decimal(limits::ATTACK_SPEED),
        damage(),
    );
    let weapon = weapon.prop_map(|(weapon_type, damage, attack_speed, magic)| {
        let magic_damage = if weapon_type.carries_magic() {
            magic
        } else {
            0.0
        };
        ItemKind::Weapon(Weapon {
            weapon_type,
            damage,
            attack_speed,
            magic_damage,
        })
    });
    let armor = (
        keyword(),
        select(&Slot::ARMOR[..]),
        attributes(limits::BONUS),
    )
        .prop_map(|(armor_type, slot, bonuses)| {
            ItemKind::Armor(Armor {
                armor_type,
                slot,
                bonuses,
            })
        });
    (
        name(),
        level(),
        keyword(),
        prop_oneof![1 => weapon, 2 => armor],
    )
        .prop_map(|(name, level, rarity, kind)| Item {
            name,
            required_level: level - 1,
            rarity,
            kind,
        })
}

pub fn user_made_class() -> impl Strategy<Value = Arc<HeroClass>> {
    let looks = (
        name(),
        proptest::option::of(name()),
        select(HeroClass::FIGURES),
    );
    let numbers = (
        keyword(),
        attributes(limits::STARTING_ATTRIBUTE),
        attributes(limits::GROWTH),
    );
    let gear = (
        subsequence(WeaponType::ALL, 0..=7),
        subsequence(ArmorType::ALL, 0..=4),
    );
    let pool = || (1..200, 0..60).prop_map(|(start, growth)| Pool { start, growth });
    let kit = (
        pool(),
        pool(),
        subsequence(
            Vec::from_iter(content::kit_rules().abilities.iter().map(String::as_str)),
            0..=5,
        ),
    );
    (looks, numbers, gear, kit).prop_map(|(looks, numbers, (weapons, armor), kit)| {
        let (main_attribute, start, growth) = numbers;
        let (health, energy, spells) = kit;
        let (name, description, figure) = looks;
        let description = description.map(|text| text.to_string()).unwrap_or_default();
        let id = None;
        Arc::new(HeroClass {
            id,
            name,
            description,
            figure,
            main_attribute,
            start,
            growth,
            weapons,
            armor,
            health,
            energy,
            spells: spells.into_iter().map(str::to_owned).collect(),
            scales: content::kit_rules().scales,
        })
    })
}

pub fn class() -> impl Strategy<Value = Arc<HeroClass>> {
    prop_oneof![select(content::classes()), user_made_class()]
}

/// Some of the gear is inactive.
pub fn hero() -> impl Strategy<Value = Hero> {
    (name(), class(), level(), vec(item(), 0..7)).prop_map(|(name, class, level, items)| {
        let mut hero = Hero::bare(name, class, level);
        for item in items {
            let slot = item.slot();
            hero.equipment[slot] = Some(item);
        }
        hero
    })
}

pub fn given_weapon(
    weapon_type: WeaponType,
    damage: f64,
    attack_speed: f64,
    magic_damage: f64,
) -> ItemKind {
    ItemKind::Weapon(Weapon {
        weapon_type,
        damage,
        attack_speed,
        magic_damage,
    })
}

pub fn given_armor(armor_type: ArmorType, slot: Slot, bonuses: Attributes) -> ItemKind {
    ItemKind::Armor(Armor {
        armor_type,
        slot,
        bonuses,
    })
}

pub fn given_pool(start: i32, growth: i32) -> Pool {
    Pool { start, growth }
}
