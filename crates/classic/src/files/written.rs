//! The shapes in which builds, items and classes are written. The JSON Schema comes from these.
//!
//! Field order is the order in the file. The doc comments become the schema's descriptions.

use panoply_input::{
    envelope::{Format, VERSION},
    layout::Number,
    words::Keyword,
};
use serde::Serialize;

use crate::{Attributes, Hero, HeroClass, Item, ItemKind, Rarity, Slot};

#[cfg(test)]
use super::schema;
#[cfg(test)]
use crate::{ArmorType, Attribute, WeaponType, files::class::DESCRIPTION_LENGTH, limits::*};
#[cfg(test)]
use schemars::JsonSchema;

/// A Panoply build: a hero's name, class, level and gear. Nothing derived is stored.
#[derive(Serialize)]
#[cfg_attr(
    test,
    derive(JsonSchema),
    schemars(title = "Panoply build", deny_unknown_fields)
)]
#[cfg_attr(test, schemars(transform = panoply_input::schema::allow_schema_key))]
pub struct Build<'a> {
    #[cfg_attr(test, schemars(with = "Option<()>", extend("type" = "string", "const" = Format::Build.id())))]
    format: &'a str,
    #[cfg_attr(test, schemars(with = "Option<()>", extend("type" = "integer", "const" = VERSION)))]
    version: u32,
    #[cfg_attr(test, schemars(with = "panoply_input::schema::Name"))]
    name: &'a str,
    class: ClassChoice<'a>,
    /// 1 when absent.
    #[cfg_attr(test, schemars(with = "Option<i32>", range(min = 1, max = MAX_LEVEL)))]
    level: u32,
    #[cfg_attr(test, schemars(with = "Option<Equipment>"))]
    equipment: Equipment<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(JsonSchema))]
pub enum ClassChoice<'a> {
    /// The id of a built-in class.
    BuiltIn(#[cfg_attr(test, schemars(extend("enum" = schema::class_ids())))] &'a str),
    /// The whole definition of a user-made class.
    UserMade(Class<'a>),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
pub struct Class<'a> {
    #[cfg_attr(test, schemars(with = "panoply_input::schema::Name"))]
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(length(max = DESCRIPTION_LENGTH)))]
    description: Option<&'a str>,
    #[cfg_attr(test, schemars(extend("enum" = Attribute::IDS)))]
    main_attribute: &'a str,
    /// At level 1.
    #[cfg_attr(test, schemars(extend("properties" = schema::each_attribute(STARTING_ATTRIBUTE))))]
    attributes: Points,
    /// Gained with each level.
    #[cfg_attr(test, schemars(extend("properties" = schema::each_attribute(GROWTH))))]
    growth: Points,
    #[cfg_attr(test, schemars(extend("items" = {"enum": WeaponType::IDS})))]
    weapons: Vec<&'a str>,
    #[cfg_attr(test, schemars(extend("items" = {"enum": ArmorType::IDS})))]
    armor: Vec<&'a str>,
    /// 80 and 30 a level when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("properties" = {"start": schema::within(STARTING_HEALTH)})))]
    health: Option<Pool>,
    /// Before Intelligence adds to it; 30 and 1 a level when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    energy: Option<Pool>,
    /// The ids of its spells and other abilities; none when absent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(default, extend("items" = {"enum": crate::content::kit_rules().abilities})))]
    spells: Vec<&'a str>,
    /// The art to draw the class with.
    #[cfg_attr(test, schemars(with = "Option<()>", extend("type" = "string", "enum" = HeroClass::FIGURES)))]
    figure: &'a str,
}

/// What each slot holds. An item must belong in the slot that it is under.
#[derive(Serialize)]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
pub struct Equipment<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Weapon>"))]
    weapon: Option<Gear<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Armor>", transform = schema::worn_on(Slot::Head)))]
    head: Option<Gear<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Armor>", transform = schema::worn_on(Slot::Body)))]
    body: Option<Gear<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Armor>", transform = schema::worn_on(Slot::Legs)))]
    legs: Option<Gear<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Gear<'a> {
    Weapon(Weapon<'a>),
    Armor(Armor<'a>),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
#[cfg_attr(test, schemars(transform = schema::limit_magic))]
pub struct Weapon<'a> {
    #[cfg_attr(test, schemars(extend("const" = "weapon")))]
    kind: &'a str,
    #[cfg_attr(test, schemars(with = "panoply_input::schema::Name"))]
    name: &'a str,
    #[cfg_attr(test, schemars(extend("enum" = WeaponType::IDS)))]
    r#type: &'a str,
    /// 1 when absent.
    #[cfg_attr(test, schemars(with = "Option<i32>", range(min = 0, max = MAX_LEVEL)))]
    required_level: u32,
    #[cfg_attr(test, schemars(with = "f64", range(min = *DAMAGE.start(), max = *DAMAGE.end())))]
    damage: Number,
    /// Attacks per second.
    #[cfg_attr(test, schemars(with = "f64", range(min = *ATTACK_SPEED.start(), max = *ATTACK_SPEED.end())))]
    attack_speed: Number,
    /// Staffs and wands only; 0 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<f64>", range(min = *DAMAGE.start(), max = *DAMAGE.end())))]
    magic_damage: Option<Number>,
    /// Common when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("type" = "string", "enum" = Rarity::IDS)))]
    rarity: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
pub struct Armor<'a> {
    #[cfg_attr(test, schemars(extend("const" = "armor")))]
    kind: &'a str,
    #[cfg_attr(test, schemars(with = "panoply_input::schema::Name"))]
    name: &'a str,
    #[cfg_attr(test, schemars(extend("enum" = ArmorType::IDS)))]
    r#type: &'a str,
    #[cfg_attr(test, schemars(extend("enum" = Slot::ids(&Slot::ARMOR))))]
    slot: &'a str,
    /// 1 when absent.
    #[cfg_attr(test, schemars(with = "Option<i32>", range(min = 0, max = MAX_LEVEL)))]
    required_level: u32,
    #[cfg_attr(test, schemars(with = "Option<Points>"))]
    attributes: Points,
    /// Common when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("type" = "string", "enum" = Rarity::IDS)))]
    rarity: Option<&'a str>,
}

/// Attribute points; each is 0 when absent.
#[derive(Serialize)]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
pub struct Points {
    #[cfg_attr(test, schemars(with = "Option<i32>", range(min = *BONUS.start(), max = *BONUS.end())))]
    strength: i32,
    #[cfg_attr(test, schemars(with = "Option<i32>", range(min = *BONUS.start(), max = *BONUS.end())))]
    dexterity: i32,
    #[cfg_attr(test, schemars(with = "Option<i32>", range(min = *BONUS.start(), max = *BONUS.end())))]
    intelligence: i32,
}

/// Health or energy.
#[derive(Serialize)]
#[cfg_attr(test, derive(JsonSchema), schemars(deny_unknown_fields))]
pub struct Pool {
    /// At level 1.
    #[cfg_attr(test, schemars(with = "Option<i32>", range(min = 0, max = *ENERGY.end())))]
    start: i32,
    /// Gained with each level.
    #[cfg_attr(test, schemars(with = "Option<i32>", range(min = 0, max = *GROWTH.end())))]
    growth: i32,
}

impl<'a> From<&'a Hero> for Build<'a> {
    fn from(hero: &'a Hero) -> Self {
        Self {
            format: Format::Build.id(),
            version: VERSION,
            name: hero.name(),
            class: hero.class().into(),
            level: hero.level().into(),
            equipment: hero.into(),
        }
    }
}

impl<'a> From<&'a HeroClass> for ClassChoice<'a> {
    fn from(class: &'a HeroClass) -> Self {
        class
            .id()
            .map_or_else(|| Self::UserMade(class.into()), Self::BuiltIn)
    }
}

impl<'a> From<&'a Hero> for Equipment<'a> {
    fn from(hero: &'a Hero) -> Self {
        let worn = |slot| hero.item(slot).map(Gear::from);
        Self {
            weapon: worn(Slot::Weapon),
            head: worn(Slot::Head),
            body: worn(Slot::Body),
            legs: worn(Slot::Legs),
        }
    }
}

impl<'a> From<&'a HeroClass> for Class<'a> {
    fn from(class: &'a HeroClass) -> Self {
        Self {
            name: class.name(),
            description: Some(class.description.as_str()).filter(|text| !text.is_empty()),
            main_attribute: class.main_attribute.id(),
            attributes: class.start.into(),
            growth: class.growth.into(),
            weapons: Keyword::ids(&class.weapons),
            armor: Keyword::ids(&class.armor),
            health: (class.health != crate::Pool::DEFAULT_HEALTH).then(|| class.health.into()),
            energy: (class.energy != crate::Pool::DEFAULT_ENERGY).then(|| class.energy.into()),
            spells: class.spells.iter().map(String::as_str).collect(),
            figure: class.figure,
        }
    }
}

impl<'a> From<&'a Item> for Gear<'a> {
    fn from(item: &'a Item) -> Self {
        let rarity = (item.rarity != Rarity::Common).then(|| item.rarity.id());
        let required_level = item.required_level.into();
        match item.kind {
            ItemKind::Weapon(weapon) => Self::Weapon(Weapon {
                kind: "weapon",
                name: item.name(),
                r#type: item.type_id(),
                required_level,
                damage: Number(weapon.damage),
                attack_speed: Number(weapon.attack_speed),
                magic_damage: (weapon.magic_damage > 0.0).then_some(Number(weapon.magic_damage)),
                rarity,
            }),
            ItemKind::Armor(armor) => Self::Armor(Armor {
                kind: "armor",
                name: item.name(),
                r#type: item.type_id(),
                slot: armor.slot.id(),
                required_level,
                attributes: armor.bonuses.into(),
                rarity,
            }),
        }
    }
}

impl From<Attributes> for Points {
    fn from(attributes: Attributes) -> Self {
        Self {
            strength: attributes.strength,
            dexterity: attributes.dexterity,
            intelligence: attributes.intelligence,
        }
    }
}

impl From<crate::Pool> for Pool {
    fn from(pool: crate::Pool) -> Self {
        Self {
            start: pool.start,
            growth: pool.growth,
        }
    }
}
