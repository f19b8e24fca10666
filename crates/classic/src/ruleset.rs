//! Classic as a ruleset. Its file has the slots and the formulas; a hero's class and gear become its
//! sources here, since a user can make any.

use std::sync::{Arc, LazyLock};

use panoply_input::{Json, words::Keyword};
use panoply_rules::{Calculation, Gear, Least, Loadout, Ruleset, Source, Text, Value};

use crate::{ArmorType, BySlot, HeroClass, Item, ItemKind, WeaponType};

pub const FILE: &str = include_str!("../../../static/rulesets/classic.json");

const CLASS_KEYS: [&str; 15] = [
    "startStrength",
    "startDexterity",
    "startIntelligence",
    "strengthGrowth",
    "dexterityGrowth",
    "intelligenceGrowth",
    "mainAttribute",
    "startHealth",
    "healthGrowth",
    "startEnergy",
    "energyGrowth",
    "intelligencePerEnergy",
    "defenceScale",
    "wardLimit",
    "wardMidpoint",
];
const WEAPON_KEYS: [&str; 3] = ["damage", "attackSpeed", "magicDamage"];
const ARMOR_KEYS: [&str; 3] = ["strength", "dexterity", "intelligence"];

/// The stats that a [`Sheet`](crate::Sheet) holds.
#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum SheetNumber {
    BaseStrength,
    BaseDexterity,
    BaseIntelligence,
    Strength,
    Dexterity,
    Intelligence,
    Damage,
    AttackSpeed,
    MagicDamage,
    Hit,
    Dps,
    Health,
    Energy,
    Defence,
    Ward,
    SpellPower,
}

/// The ruleset, and where it keeps what a hero needs.
pub struct ClassicRuleset {
    /// It lists no classes and no items.
    pub ruleset: Arc<Ruleset>,
    class_keys: [usize; CLASS_KEYS.len()],
    weapon_keys: [usize; 3],
    armor_keys: [usize; 3],
    stats: Vec<usize>,
    /// The weapons' types, and then the armor's.
    types: Vec<Text>,
}

pub static CLASSIC: LazyLock<ClassicRuleset> = LazyLock::new(|| {
    let ruleset = Json::parse_strict(FILE)
        .and_then(|file| Ruleset::read(&file))
        .expect("classic.json is valid");
    let key = |id| ruleset.key(id).expect("classic.json reads every key");
    let stat = |id: &&str| ruleset.stat(id).expect("classic.json has every stat");
    ClassicRuleset {
        class_keys: CLASS_KEYS.map(key),
        weapon_keys: WEAPON_KEYS.map(key),
        armor_keys: ARMOR_KEYS.map(key),
        stats: SheetNumber::IDS.iter().map(stat).collect(),
        types: WeaponType::IDS
            .iter()
            .chain(ArmorType::IDS)
            .map(|id| Text::from(*id))
            .collect(),
        ruleset: Arc::new(ruleset),
    }
});

impl ClassicRuleset {
    /// The file's slots are in the order of [`Slot`](crate::Slot).
    pub fn calculate(
        &self,
        class: &HeroClass,
        level: u16,
        gear: BySlot<Option<&Item>>,
    ) -> Calculation {
        let worn = |(_, item): (_, &Option<&Item>)| {
            item.map(|item| Gear {
                item: Arc::new(self.item(item)),
                mods: Vec::new(),
            })
        };
        self.ruleset.calculate(&Loadout {
            class: Some(Arc::new(self.class(class))),
            level,
            inputs: Vec::new(),
            picks: Vec::new(),
            worn: gear.iter().map(worn).collect(),
        })
    }

    pub fn number(&self, calculation: &Calculation, number: SheetNumber) -> f64 {
        calculation.stats[self.stats[number as usize]]
    }

    /// With the name that an explanation needs, and a calculation does not.
    pub fn named_class(&self, class: &HeroClass) -> Source {
        Source {
            name: class.name.clone().into(),
            ..self.class(class)
        }
    }

    /// With all that the builder lists it by.
    pub fn named_item(&self, item: &Item, id: &str) -> Source {
        Source {
            id: id.into(),
            name: item.name.clone().into(),
            kind: item.slot().id().into(),
            rarity: Some(item.rarity.id().into()),
            ..self.item(item)
        }
    }

    fn class(&self, class: &HeroClass) -> Source {
        let weapons = class
            .weapons
            .iter()
            .map(|weapon_type| *weapon_type as usize);
        let types = weapons.chain(
            class
                .armor
                .iter()
                .map(|armor_type| WeaponType::ALL.len() + *armor_type as usize),
        );
        Source {
            values: self
                .class_keys
                .into_iter()
                .zip(class_numbers(class).map(Value::Number))
                .collect(),
            allows: Some(types.map(|at| self.types[at].clone()).collect()),
            ..Source::default()
        }
    }

    fn item(&self, item: &Item) -> Source {
        let (keys, item_type) = match item.kind {
            ItemKind::Weapon(weapon) => (self.weapon_keys, weapon.weapon_type as usize),
            ItemKind::Armor(armor) => (
                self.armor_keys,
                WeaponType::ALL.len() + armor.armor_type as usize,
            ),
        };
        Source {
            values: keys
                .into_iter()
                .zip(item_numbers(item).map(Value::Number))
                .collect(),
            item_type: Some(self.types[item_type].clone()),
            requires: vec![(Least::Level, item.required_level.into())],
            ..Source::default()
        }
    }
}

/// In the order of [`CLASS_KEYS`].
fn class_numbers(class: &HeroClass) -> [f64; CLASS_KEYS.len()] {
    let HeroClass {
        start,
        growth,
        health,
        energy,
        scales,
        ..
    } = class;
    [
        start.strength.into(),
        start.dexterity.into(),
        start.intelligence.into(),
        growth.strength.into(),
        growth.dexterity.into(),
        growth.intelligence.into(),
        (class.main_attribute as u8 + 1).into(),
        health.start.into(),
        health.growth.into(),
        energy.start.into(),
        energy.growth.into(),
        scales.intelligence_per_energy.into(),
        scales.defence,
        scales.ward_limit,
        scales.ward_midpoint.into(),
    ]
}

/// In the order of [`WEAPON_KEYS`] or [`ARMOR_KEYS`].
fn item_numbers(item: &Item) -> [f64; 3] {
    match item.kind {
        ItemKind::Weapon(weapon) => [weapon.damage, weapon.attack_speed, weapon.magic_damage],
        ItemKind::Armor(armor) => [
            armor.bonuses.strength,
            armor.bonuses.dexterity,
            armor.bonuses.intelligence,
        ]
        .map(f64::from),
    }
}

fn written_values(keys: &[&str], numbers: &[f64]) -> Json {
    let given = keys
        .iter()
        .zip(numbers)
        .filter(|(_, number)| **number != 0.0);
    Json::object(given.map(|(key, number)| (*key, Json::Number(*number))))
}

/// The class as an entry of the file.
pub fn written_class(class: &HeroClass) -> Json {
    let types = [Keyword::ids(&class.weapons), Keyword::ids(&class.armor)].concat();
    Json::object([
        ("id", class.id().unwrap_or_default().into()),
        ("name", class.name().into()),
        ("description", class.description().into()),
        ("icon", class.figure.into()),
        (
            "allows",
            Json::List(types.into_iter().map(Json::from).collect()),
        ),
        ("values", written_values(&CLASS_KEYS, &class_numbers(class))),
    ])
}

/// The item as an entry of the file.
pub fn written_item(item: &Item) -> Json {
    let keys = if item.weapon().is_some() {
        WEAPON_KEYS
    } else {
        ARMOR_KEYS
    };
    Json::object([
        ("name", item.name().into()),
        ("kind", item.slot().id().into()),
        ("type", item.type_id().into()),
        ("rarity", item.rarity.id().into()),
        (
            "requires",
            Json::object([("level", Json::Number(item.required_level.into()))]),
        ),
        ("values", written_values(&keys, &item_numbers(item))),
    ])
}
