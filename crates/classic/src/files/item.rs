//! Reads an item.

use std::ops::RangeInclusive;

use panoply_input::{Fields, Json, Read, value, words::Keyword};

use crate::{
    Armor, ArmorType, Attribute, Attributes, Item, ItemKind, Slot, Weapon, WeaponType, limits,
};

const KEYS: &[&str] = &[
    "kind",
    "name",
    "type",
    "slot",
    "requiredLevel",
    "damage",
    "attackSpeed",
    "magicDamage",
    "attributes",
    "rarity",
];

#[derive(Clone, Copy)]
enum Type {
    Weapon(WeaponType),
    Armor(ArmorType),
}

pub fn read(json: &Json) -> Read<Item> {
    read_worn(json, None)
}

/// Reads the item that a build holds in the slot `worn`, if any.
pub fn read_worn(json: &Json, worn: Option<Slot>) -> Read<Item> {
    let mut fields = Fields::new(json, KEYS)?;
    let name = fields.required("name", value::name);
    let is_weapon = fields.optional("kind", read_is_weapon);
    let item_type = fields.required("type", |json| read_type(json, is_weapon));
    let slot = fields.optional("slot", read_slot);
    let level = fields.optional("requiredLevel", |json| {
        value::whole(json, limits::REQUIRED_LEVEL)
    });
    let rarity = fields.optional("rarity", |json| value::keyword(json, "a rarity"));
    let bonuses = fields.optional("attributes", |json| attributes(json, limits::BONUS));
    let bonuses = bonuses.unwrap_or_default();
    let kind = match item_type {
        Some(Type::Weapon(weapon_type)) => {
            if slot.is_some_and(|slot| slot != Slot::Weapon) {
                fields.report("slot", "A weapon goes only in the weapon slot.");
            }
            for attribute in Attribute::ALL
                .iter()
                .filter(|attribute| bonuses.get(**attribute) != 0)
            {
                let place = format!("attributes.{}", attribute.id());
                fields.report(&place, "Only armor has attribute bonuses.");
            }
            read_weapon(&mut fields, weapon_type).map(ItemKind::Weapon)
        }
        Some(Type::Armor(armor_type)) => {
            let slot = read_armor_slot(&mut fields, slot, worn);
            slot.map(|slot| {
                ItemKind::Armor(Armor {
                    armor_type,
                    slot,
                    bonuses,
                })
            })
        }
        None => None,
    };
    fields.finish(name.zip(kind).map(|(name, kind)| Item {
        name,
        required_level: level.unwrap_or(1) as u16,
        rarity: rarity.unwrap_or_default(),
        kind,
    }))
}

pub fn attributes(json: &Json, range: RangeInclusive<i32>) -> Read<Attributes> {
    let mut fields = Fields::new(json, Attribute::IDS)?;
    let attributes = Attributes::from_fn(|attribute| {
        let value = fields.optional(attribute.id(), |json| value::whole(json, range.clone()));
        value.unwrap_or(0)
    });
    fields.finish(Some(attributes))
}

pub fn read_slot(json: &Json) -> Read<Slot> {
    value::keyword(json, "a slot")
}

fn read_is_weapon(json: &Json) -> Read<bool> {
    if value::find_word(value::text(json)?, &["armour"]).is_some() {
        return Ok(false);
    }
    value::word(json, "a kind of item", &["weapon", "armor"]).map(|index| index == 0)
}

fn read_type(json: &Json, is_weapon: Option<bool>) -> Read<Type> {
    match is_weapon {
        Some(true) => value::keyword(json, "a weapon type").map(Type::Weapon),
        Some(false) => value::keyword(json, "an armor type").map(Type::Armor),
        None => {
            let types = [WeaponType::IDS, ArmorType::IDS].concat();
            let index = value::word(json, "an item type", &types)?;
            Ok(match index.checked_sub(WeaponType::ALL.len()) {
                Some(index) => Type::Armor(ArmorType::ALL[index]),
                None => Type::Weapon(WeaponType::ALL[index]),
            })
        }
    }
}

fn read_damage(json: &Json) -> Read<f64> {
    value::decimal(json, limits::DAMAGE)
}

fn read_weapon(fields: &mut Fields, weapon_type: WeaponType) -> Option<Weapon> {
    let damage = fields.required("damage", read_damage);
    let speed = fields.required("attackSpeed", |json| {
        value::decimal(json, limits::ATTACK_SPEED)
    });
    let magic_damage = fields.optional("magicDamage", read_damage).unwrap_or(0.0);
    if magic_damage > 0.0 && !weapon_type.carries_magic() {
        fields.report("magicDamage", "Only staffs and wands have magic damage.");
    }
    Some(Weapon {
        weapon_type,
        damage: damage?,
        attack_speed: speed?,
        magic_damage,
    })
}

/// Checks what sets armor apart from a weapon, and returns its slot.
fn read_armor_slot(fields: &mut Fields, slot: Option<Slot>, worn: Option<Slot>) -> Option<Slot> {
    for key in ["damage", "attackSpeed", "magicDamage"] {
        // Spreadsheets often fill an unused cell with 0.
        if fields
            .optional(key, value::number)
            .is_some_and(|number| number != 0.0)
        {
            fields.report(key, "Only weapons have this.");
        }
    }
    let slot = match fields.get("slot") {
        Some(_) => slot?,
        None => worn.unwrap_or(Slot::Weapon),
    };
    if slot == Slot::Weapon {
        fields.report("slot", "Armor needs one of the slots head, body or legs.");
    }
    Some(slot)
}
