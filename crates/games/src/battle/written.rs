//! The shapes in which enemies, encounters and the rules of battle are written.

use panoply_input::{layout::Number, words::Keyword};
use serde::{Serialize, Serializer};

use crate::battle::{self, Chart, Element, Power, Reach};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Enemy<'a> {
    name: &'a str,
    art: &'a str,
    element: &'a str,
    health: Number,
    energy: i32,
    damage: Number,
    spell_power: Number,
    weight: Number,
    defence: Number,
    ward: Number,
    abilities: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dummy: Option<bool>,
}

#[derive(Serialize)]
pub struct Encounter<'a> {
    name: &'a str,
    level: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    boss: Option<bool>,
    enemies: Vec<Enemy<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules<'a> {
    defence_scale: Number,
    ward_limit: Number,
    ward_midpoint: i32,
    intelligence_per_energy: i32,
    rest_share: Number,
    poison_weakening: Number,
    enemy_ability_chance: Number,
    strong_against: StrongAgainst,
    abilities: Vec<Ability<'a>>,
}

struct StrongAgainst(Chart);

impl Serialize for StrongAgainst {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry =
            |element: &Element| (element.id(), Keyword::ids(&self.0.strong_against(*element)));
        serializer.collect_map(Element::ALL.iter().map(entry))
    }
}

#[derive(Serialize)]
struct Ability<'a> {
    id: &'a str,
    name: &'a str,
    element: &'a str,
    energy: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    power: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    healing: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Number>,
}

impl<'a> From<&'a battle::Enemy> for Enemy<'a> {
    fn from(enemy: &'a battle::Enemy) -> Self {
        Self {
            name: &enemy.name,
            art: enemy.art,
            element: enemy.element.id(),
            health: Number(enemy.health),
            energy: enemy.energy,
            damage: Number(enemy.damage),
            spell_power: Number(enemy.spell_power),
            weight: Number(enemy.weight),
            defence: Number(enemy.defence),
            ward: Number(enemy.ward),
            abilities: enemy.abilities.iter().map(String::as_str).collect(),
            dummy: enemy.is_dummy.then_some(true),
        }
    }
}

impl<'a> From<&'a battle::Encounter> for Encounter<'a> {
    fn from(encounter: &'a battle::Encounter) -> Self {
        Self {
            name: &encounter.name,
            level: encounter.level.into(),
            boss: encounter.is_boss.then_some(true),
            enemies: encounter.enemies.iter().map(Enemy::from).collect(),
        }
    }
}

impl<'a> From<&'a battle::Rules> for Rules<'a> {
    fn from(rules: &'a battle::Rules) -> Self {
        Self {
            defence_scale: Number(rules.scales.defence),
            ward_limit: Number(rules.scales.ward_limit),
            ward_midpoint: rules.scales.ward_midpoint,
            intelligence_per_energy: rules.scales.intelligence_per_energy,
            rest_share: Number(rules.rest_share),
            poison_weakening: Number(rules.poison_weakening),
            enemy_ability_chance: Number(rules.enemy_ability_chance),
            strong_against: StrongAgainst(rules.chart),
            abilities: rules.abilities.iter().map(Ability::from).collect(),
        }
    }
}

impl<'a> From<&'a battle::Ability> for Ability<'a> {
    fn from(ability: &'a battle::Ability) -> Self {
        let unless = |value: f64, default: f64| (value != default).then_some(Number(value));
        Self {
            id: &ability.id,
            name: &ability.name,
            element: ability.element.id(),
            energy: ability.energy,
            target: (ability.reach != Reach::Enemy).then(|| ability.reach.id()),
            power: (ability.power != Power::Spell).then(|| ability.power.id()),
            damage: unless(ability.damage, 0.0),
            healing: unless(ability.healing, 0.0),
            status: ability.status.map(Keyword::id),
            chance: unless(ability.chance, 1.0),
        }
    }
}
