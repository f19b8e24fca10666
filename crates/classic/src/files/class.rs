//! Reads the definition of a class.

use std::ops::RangeInclusive;

use panoply_input::{Fields, Json, Read, invalid, value, words::Keyword};

use super::item::attributes;
use crate::{Attribute, HeroClass, Pool, Scales, WeaponType, limits};

pub const DESCRIPTION_LENGTH: usize = 200;

/// Of a file of the rules of battle.
pub const RULES_KEYS: &[&str] = &[
    "defenceScale",
    "wardLimit",
    "wardMidpoint",
    "intelligencePerEnergy",
    "restShare",
    "poisonWeakening",
    "enemyAbilityChance",
    "strongAgainst",
    "abilities",
];

/// `id` comes first because only the built-in classes may have it.
const KEYS: &[&str] = &[
    "id",
    "name",
    "description",
    "mainAttribute",
    "attributes",
    "growth",
    "weapons",
    "armor",
    "health",
    "energy",
    "spells",
    "figure",
];

/// The tunable part of a hero's class, as it was when the fight began.
#[derive(Clone, Debug, PartialEq)]
pub struct Kit {
    pub health: Pool,
    pub energy: Pool,
    pub spells: Vec<String>,
}

/// What a class needs of the rules of battle. To a hero its spells are only ids, which the games interpret.
pub struct KitRules {
    pub scales: Scales,
    pub abilities: Vec<String>,
}

impl KitRules {
    /// From a file of the rules of battle, whose other keys the games read.
    pub fn read(json: &Json) -> Read<Self> {
        let abilities = Fields::peek(json, "abilities").unwrap_or(&Json::Null);
        let id = |ability: &Json| {
            value::id(Fields::peek(ability, "id").unwrap_or(ability)).map(str::to_owned)
        };
        let mut fields = Fields::new(json, RULES_KEYS)?;
        let scales = read_scales(&mut fields);
        let abilities = value::list(abilities, id)?;
        fields.finish(scales.map(|scales| Self { scales, abilities }))
    }
}

/// The numbers among the rules of battle that a hero's sheet depends on.
pub fn read_scales(fields: &mut Fields) -> Option<Scales> {
    let points = |json| value::whole(json, 1..=9_999);
    let defence = fields.required("defenceScale", |json| value::decimal(json, 0.0..=100.0));
    let ward_limit = fields.required("wardLimit", |json| value::decimal(json, limits::PERCENTAGE));
    let ward_midpoint = fields.required("wardMidpoint", points);
    let intelligence_per_energy = fields.required("intelligencePerEnergy", points);
    Some(Scales {
        defence: defence?,
        ward_limit: ward_limit?,
        ward_midpoint: ward_midpoint?,
        intelligence_per_energy: intelligence_per_energy?,
    })
}

/// Reads a user-made class.
pub fn read(json: &Json, rules: &KitRules) -> Read<HeroClass> {
    read_fields(Fields::new(json, &KEYS[1..])?, None, rules)
}

pub fn read_built_in(json: &Json, rules: &KitRules) -> Read<HeroClass> {
    let mut fields = Fields::new(json, KEYS)?;
    let id = fields.required("id", value::text);
    read_fields(fields, id, rules)
}

fn read_fields(mut fields: Fields, id: Option<&str>, rules: &KitRules) -> Read<HeroClass> {
    let name = fields.required("name", value::name);
    let description = fields.optional("description", read_description);
    let main = fields.required("mainAttribute", |json| value::keyword(json, "an attribute"));
    let start = fields.required("attributes", |json| {
        attributes(json, limits::STARTING_ATTRIBUTE)
    });
    let growth = fields.required("growth", |json| attributes(json, limits::GROWTH));
    let weapons = fields.required("weapons", |json| types(json, "a weapon type"));
    let armor = fields.required("armor", |json| types(json, "an armor type"));
    let Kit {
        health,
        energy,
        spells,
    } = read_kit(
        &mut fields,
        &Vec::from_iter(rules.abilities.iter().map(String::as_str)),
    );
    let figure = fields.optional("figure", |json| {
        value::word(json, "a figure", HeroClass::FIGURES)
    });
    let class = || {
        let main_attribute = main?;
        let weapons = weapons?;
        Some(HeroClass {
            id: id.map(str::to_owned),
            name: name?,
            description: description.unwrap_or_default().to_owned(),
            figure: figure.map_or(usual_figure(main_attribute, &weapons), |at| {
                HeroClass::FIGURES[at]
            }),
            main_attribute,
            start: start?,
            growth: growth?,
            weapons,
            armor: armor?,
            health,
            energy,
            spells,
            scales: rules.scales,
        })
    };
    fields.finish(class())
}

/// Reads `health`, `energy` and `spells`, each of which has a default.
pub fn read_kit(fields: &mut Fields, known: &[&str]) -> Kit {
    let mut pool = |key, default, starts| {
        fields
            .optional(key, |json| read_pool(json, default, starts))
            .unwrap_or(default)
    };
    let health = pool("health", Pool::DEFAULT_HEALTH, limits::STARTING_HEALTH);
    let energy = pool("energy", Pool::DEFAULT_ENERGY, limits::ENERGY);
    let spells = fields.optional("spells", |json| {
        value::ids(json, "a spell or ability", known)
    });
    Kit {
        health,
        energy,
        spells: spells.unwrap_or_default(),
    }
}

fn read_pool(json: &Json, default: Pool, starts: RangeInclusive<i32>) -> Read<Pool> {
    let mut fields = Fields::new(json, &["start", "growth"])?;
    let start = fields.optional("start", |json| value::whole(json, starts));
    let growth = fields.optional("growth", |json| value::whole(json, limits::GROWTH));
    let start = start.unwrap_or(default.start);
    let growth = growth.unwrap_or(default.growth);
    fields.finish(Some(Pool { start, growth }))
}

fn read_description(json: &Json) -> Read<&str> {
    match value::text(json)?.trim() {
        text if text.chars().count() > DESCRIPTION_LENGTH => invalid(format!(
            "A description can have at most {DESCRIPTION_LENGTH} characters."
        )),
        text => Ok(text),
    }
}

/// A set of types, in their own order, so that equal classes are written alike.
fn types<K: Keyword>(json: &Json, what: &str) -> Read<Vec<K>> {
    let listed = value::list(json, |json| value::word(json, what, K::IDS))?;
    let all = K::ALL.iter().copied();
    Ok(all.filter(|each| listed.contains(&each.index())).collect())
}

fn usual_figure(main: Attribute, weapons: &[WeaponType]) -> &'static str {
    match main {
        Attribute::Strength => "warrior",
        Attribute::Dexterity if weapons.contains(&WeaponType::Bow) => "ranger",
        Attribute::Dexterity => "rogue",
        Attribute::Intelligence => "mage",
    }
}
