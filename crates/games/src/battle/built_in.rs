//! The built-in rules of battle, enemies, encounters and party.

use std::sync::{Arc, LazyLock};

use panoply_classic::{
    Hero, HeroClass,
    content::{catalogue, read_class},
    planner::{Constraints, Goal, best_outfit},
};
use panoply_input::{
    Fields, Json, Read,
    shipped::{load, shipped},
    value,
    words::Name,
};

use crate::battle::{self, Ability, Encounter, Enemy, Power, Rules};

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let json = Json::parse_strict(include_str!("../../../../static/content/rules.json"));
    shipped(
        "rules.json",
        json.and_then(|json| Ok(battle::rules_file::read(&json)?)),
    )
});

static ENEMIES: LazyLock<Vec<Enemy>> = LazyLock::new(|| {
    let text = include_str!("../../../../static/content/enemies.json");
    shipped("enemies.json", load(text, read_enemy))
});

static ENCOUNTERS: LazyLock<Vec<(String, Arc<Encounter>)>> = LazyLock::new(|| {
    let text = include_str!("../../../../static/content/encounters.json");
    shipped("encounters.json", load(text, read_built_in_encounter))
});

pub fn rules() -> &'static Rules {
    &RULES
}

/// Each at its weakest. Encounters hold copies that are scaled to their level.
pub fn enemies() -> &'static [Enemy] {
    &ENEMIES
}

/// Each with its id, from the lowest level up, and the training dummy last.
pub fn encounters() -> &'static [(String, Arc<Encounter>)] {
    &ENCOUNTERS
}

/// Reads an enemy whose abilities are among the built-in ones.
pub fn read_enemy(json: &Json) -> Read<Enemy> {
    battle::enemy_file::read(json, &rules().ability_ids())
}

/// Reads an encounter whose enemies' abilities are among the built-in ones.
pub fn read_own_encounter(json: &Json) -> Read<Arc<Encounter>> {
    battle::enemy_file::read_encounter(json, &rules().ability_ids()).map(Arc::new)
}

/// Reads a built-in encounter's id, or the whole definition of a user-made one.
pub fn read_encounter(json: &Json) -> Read<Arc<Encounter>> {
    if let Json::Object(_) = json {
        return read_own_encounter(json);
    }
    let ids: Vec<&str> = encounters().iter().map(|(id, _)| id.as_str()).collect();
    value::word(json, "an encounter", &ids).map(|index| encounters()[index].1.clone())
}

/// It names its enemies by their art, and scales them to its level.
fn read_built_in_encounter(json: &Json) -> Read<(String, Arc<Encounter>)> {
    let keys = [
        "id",
        "name",
        "level",
        "boss",
        "toughness",
        "might",
        "enemies",
    ];
    let mut fields = Fields::new(json, &keys)?;
    let id = fields.required("id", value::id).unwrap_or_default();
    let [toughness, might] = ["toughness", "might"].map(|key| {
        fields
            .optional(key, |json| value::decimal(json, 0.1..=1e3))
            .unwrap_or(1.0)
    });
    let ids: Vec<&str> = enemies().iter().map(|enemy| enemy.art).collect();
    let encounter = battle::enemy_file::encounter_from(fields, |json| {
        Ok(scaled(
            &enemies()[value::word(json, "an enemy", &ids)?],
            toughness,
            might,
        ))
    })?;
    Ok((id.to_owned(), Arc::new(encounter)))
}

fn scaled(enemy: &Enemy, toughness: f64, might: f64) -> Enemy {
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    Enemy {
        health: (enemy.health * toughness).round(),
        defence: tenths(enemy.defence * toughness),
        damage: tenths(enemy.damage * might),
        spell_power: tenths(enemy.spell_power * might),
        ..enemy.clone()
    }
}

/// The ready-made party at a level from 1 to 999.
pub fn ready_party(level: u16) -> Vec<Arc<Hero>> {
    let member = |json: &Json| {
        let mut fields = Fields::new(json, &["name", "class"])?;
        let name = fields.required("name", value::name);
        let class = fields.required("class", read_class);
        fields.finish(
            name.zip(class)
                .map(|(name, class)| Arc::new(outfitted(name, class, level))),
        )
    };
    shipped(
        "party.json",
        load(
            include_str!("../../../../static/content/party.json"),
            member,
        ),
    )
}

/// A hero in the catalogue's best gear: by spell power for a caster, else by DPS.
pub fn outfitted(name: Name, class: Arc<HeroClass>, level: u16) -> Hero {
    let goal = if casts(&class) {
        Goal::SpellPower
    } else {
        Goal::Dps
    };
    let constraints = Constraints {
        goal,
        ..Constraints::default()
    };
    best_outfit(&Hero::bare(name, class, level), catalogue(), &constraints).hero
}

/// Whether a class relies on spell power.
pub fn casts(class: &HeroClass) -> bool {
    let is_spell =
        |ability: &Ability| ability.power == Power::Spell && class.spells.contains(&ability.id);
    rules().abilities.iter().any(is_spell)
        && class
            .weapons
            .iter()
            .any(|weapon_type| weapon_type.carries_magic())
}
