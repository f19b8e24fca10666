//! Classic as a ruleset. Its file has the slots and the formulas, and the built-in classes and items
//! are added to it here.

use std::sync::{Arc, LazyLock};

use panoply_input::{Json, ReadError, shipped::shipped, words::Keyword};
use panoply_rules::{Calculation, Gear, Least, Loadout, Ruleset, Source, Text, Value};

use crate::{ArmorType, BySlot, HeroClass, Item, ItemKind, WeaponType, content, entries};

const FILE: &str = include_str!("../../../static/rulesets/classic.json");

pub(crate) const CLASS_KEYS: [&str; 15] = [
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
pub(crate) const WEAPON_KEYS: [&str; 3] = ["damage", "attackSpeed", "magicDamage"];
pub(crate) const ARMOR_KEYS: [&str; 3] = ["strength", "dexterity", "intelligence"];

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
    pub ruleset: Arc<Ruleset>,
    class_keys: [usize; CLASS_KEYS.len()],
    weapon_keys: [usize; 3],
    armor_keys: [usize; 3],
    stats: Vec<usize>,
    /// The weapons' types, and then the armor's.
    types: Vec<Text>,
}

pub static CLASSIC: LazyLock<ClassicRuleset> = LazyLock::new(|| {
    let ruleset = shipped("classic.json", read_with_content());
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

fn read_with_content() -> Result<Ruleset, ReadError> {
    let classes = content::classes().iter();
    let classes = classes.map(|class| entries::written_class(class));
    let items = content::catalogue().iter().map(entries::written_item);
    let mut file = Json::parse_strict(FILE)?;
    if let Json::Object(members) = &mut file {
        members.push(("classes".to_owned(), Json::List(classes.collect())));
        members.push(("items".to_owned(), Json::List(items.collect())));
    }
    Ruleset::read(&file)
}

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
            extras: Default::default(),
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

    /// The ruleset's own source for a built-in class, and otherwise what reading its entry would give.
    pub fn class_source(&self, class: &HeroClass) -> Arc<Source> {
        let listed = class.id().and_then(|id| self.ruleset.names.classes.get(id));
        if let Some(at) = listed {
            return self.ruleset.classes[at].clone();
        }
        Arc::new(Source {
            id: class.name.clone().into(),
            name: class.name.clone().into(),
            written: Some(Arc::new(entries::written_class(class))),
            ..self.class(class)
        })
    }

    /// The same for an item. A workshop holds thousands, which would be slow to read.
    pub fn item_source(&self, item: &Item) -> Arc<Source> {
        if let Some(at) = self.position(item) {
            return self.ruleset.items[at].clone();
        }
        Arc::new(Source {
            id: item.name.clone().into(),
            name: item.name.clone().into(),
            kind: item.slot().id().into(),
            rarity: Some(item.rarity.id().into()),
            written: Some(Arc::new(entries::written_item(item))),
            ..self.item(item)
        })
    }

    /// In the catalogue, whose items have their names as their ids.
    fn position(&self, item: &Item) -> Option<usize> {
        let at = self.ruleset.names.items.get(item.name())?;
        (content::catalogue()[at] == *item).then_some(at)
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
pub(crate) fn class_numbers(class: &HeroClass) -> [f64; CLASS_KEYS.len()] {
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
pub(crate) fn item_numbers(item: &Item) -> [f64; 3] {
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
