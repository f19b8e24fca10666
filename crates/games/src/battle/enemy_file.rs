//! Reads enemies and encounters. `known` is the ids of the abilities that they may have.

use panoply_classic::limits;
use panoply_input::{Fields, Json, Read, invalid, value};

use crate::battle::{Encounter, Enemy, MAX_SIDE};

const KEYS: &[&str] = &[
    "name",
    "art",
    "element",
    "health",
    "energy",
    "damage",
    "spellPower",
    "weight",
    "defence",
    "ward",
    "abilities",
    "dummy",
];
const DEFAULT_ENERGY: i32 = 60;
const DEFAULT_WEIGHT: f64 = 10.0;

pub fn read(json: &Json, known: &[&str]) -> Read<Enemy> {
    let amount = |json| value::decimal(json, limits::ENEMY_AMOUNT);
    let mut fields = Fields::new(json, KEYS)?;
    let name = fields.required("name", value::name);
    let art = fields.optional("art", |json| value::word(json, "a picture", Enemy::ART));
    let element = fields.required("element", |json| value::keyword(json, "an element"));
    let health = fields.required("health", |json| value::decimal(json, limits::ENEMY_HEALTH));
    let energy = fields.optional("energy", |json| value::whole(json, limits::ENERGY));
    let damage = fields.required("damage", amount);
    let spell_power = fields.optional("spellPower", amount);
    let weight = fields.optional("weight", |json| value::decimal(json, limits::WEIGHT));
    let defence = fields.optional("defence", amount);
    let ward = fields.optional("ward", |json| value::decimal(json, limits::PERCENTAGE));
    let abilities = fields.optional("abilities", |json| value::ids(json, "an ability", known));
    let is_dummy = fields.optional("dummy", value::flag);
    let enemy = || {
        Some(Enemy {
            name: name?,
            art: Enemy::ART[art.unwrap_or(0)],
            element: element?,
            health: health?,
            energy: energy.unwrap_or(DEFAULT_ENERGY),
            damage: damage?,
            spell_power: spell_power.or(damage)?,
            weight: weight.unwrap_or(DEFAULT_WEIGHT),
            defence: defence.unwrap_or(0.0),
            ward: ward.unwrap_or(0.0),
            abilities: abilities.unwrap_or_default(),
            is_dummy: is_dummy.unwrap_or(false),
        })
    };
    fields.finish(enemy())
}

/// Reads an encounter that holds its enemies in full.
pub fn read_encounter(json: &Json, known: &[&str]) -> Read<Encounter> {
    let fields = Fields::new(json, &["name", "level", "boss", "enemies"])?;
    encounter_from(fields, |json| read(json, known))
}

pub fn encounter_from(mut fields: Fields, enemy: impl Fn(&Json) -> Read<Enemy>) -> Read<Encounter> {
    let name = fields.required("name", value::name);
    let level = fields.optional("level", |json| value::whole(json, limits::LEVEL));
    let is_boss = fields.optional("boss", value::flag).unwrap_or(false);
    let enemies = fields.required("enemies", |json| {
        value::counted(json, 1..=MAX_SIDE, "enemies")?;
        let enemies = value::list(json, enemy)?;
        if enemies.len() > 1 && enemies.iter().any(|enemy| enemy.is_dummy) {
            return invalid("A training dummy cannot be beaten, so it stands alone.".to_owned());
        }
        Ok(enemies)
    });
    let level = level.unwrap_or(1) as u16;
    let encounter = |(name, enemies)| Encounter {
        name,
        level,
        is_boss,
        enemies,
    };
    fields.finish(name.zip(enemies).map(encounter))
}
