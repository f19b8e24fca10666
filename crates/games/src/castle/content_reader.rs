//! Reads the castle's numbers, abilities and monsters, from the content or from a record.

use std::sync::Arc;

use panoply_classic::{HeroClass, limits};
use panoply_input::{Fields, Json, Read, invalid, nest, value};

use crate::{
    battle::{Ability, Enemy, Power, Reach, Rules, rules_file::read_abilities},
    castle::{Content, Guardian, MAX_MONSTER_ENERGY, Monster, Numbers, Talent},
};

const MAX_MONSTERS: usize = 200;
/// Each with its least and its greatest value.
const NUMBERS: [(&str, f64, f64); 10] = [
    ("healingChance", 0.0, 0.9),
    ("depthGrowth", 1.01, 2.0),
    ("power", 0.0, 999.0),
    ("powerPerLevel", 0.0, 9.0),
    ("spellShare", 0.0, 9.0),
    ("attributePerLevel", 0.0, 99.0),
    ("damagePerLevel", 0.0, 9.0),
    ("levelsPerRank", 1.0, 999.0),
    ("guardChance", 0.0, 1.0),
    ("guardEnergy", 1.0, 99.0),
];
/// The same for those that the first edition lacks. One that is absent is 0.
const LATER_NUMBERS: [(&str, f64, f64); 4] = [
    ("weaponShare", 0.0, 9.0),
    ("strikePower", 0.0, 9.0),
    ("chestChance", 0.0, 1.0),
    ("victoryPoints", 0.0, 999.0),
];
const KEYS: &[&str] = &[
    "edition",
    "fixedDoors",
    "numbers",
    "abilities",
    "starting",
    "classes",
    "monsters",
    "guardians",
];
const MONSTER_KEYS: &[&str] = &[
    "name", "art", "element", "health", "energy", "damage", "defence", "ward", "speed", "depth",
    "strikes",
];

/// `rules` gives everything about battle but the abilities. `source` is `json` as text.
pub fn read(json: &Json, rules: &Rules, source: String) -> Read<Content> {
    let mut fields = Fields::new(json, KEYS)?;
    let edition = fields.optional("edition", value::edition).unwrap_or(1);
    let has_fixed_doors = fields.optional("fixedDoors", value::flag).unwrap_or(false);
    let numbers = fields.required("numbers", read_numbers);
    let Some(abilities) = fields.required("abilities", read_ladders) else {
        return fields.finish(None);
    };
    let rules = Arc::new(Rules {
        abilities,
        ..rules.clone()
    });
    let starting = fields.required("starting", |json| read_starting(json, &rules));
    let talents = fields
        .optional("classes", |json| read_talents(json, &rules))
        .unwrap_or_default();
    let monsters = fields.required("monsters", |json| {
        value::counted(json, 1..=MAX_MONSTERS, "monsters")?;
        let monsters = value::list(json, |json| {
            let mut fields = Fields::new(json, MONSTER_KEYS)?;
            let monster = read_monster(&mut fields, &rules);
            fields.finish(monster)
        })?;
        match monsters.iter().any(|monster| monster.depth == 1) {
            true => Ok(monsters),
            false => invalid("Some monster needs depth 1.".to_owned()),
        }
    });
    let guardians = fields
        .optional("guardians", |json| read_guardians(json, &rules))
        .unwrap_or_default();
    let content = || {
        Some(Content {
            rules,
            edition,
            has_fixed_doors,
            numbers: numbers?,
            starting: starting?,
            talents,
            monsters: monsters?,
            guardians,
            source,
        })
    };
    fields.finish(content())
}

fn read_starting(json: &Json, rules: &Rules) -> Read<Vec<usize>> {
    let starting = value::list(json, |json| {
        value::word(json, "an ability", &rules.ability_ids())
    })?;
    let element = |at: &usize| rules.abilities[*at].element;
    let is_alone = |at| {
        starting
            .iter()
            .filter(|other| element(other) == element(at))
            .nth(1)
            .is_none()
    };
    match starting.iter().all(is_alone) {
        true => Ok(starting),
        false => invalid("A hero knows one ability of an element.".to_owned()),
    }
}

fn read_talents(json: &Json, rules: &Rules) -> Read<Vec<(&'static str, Talent)>> {
    let read = |json| {
        let mut fields = Fields::new(json, &["starting", "power"])?;
        let starting = fields.required("starting", |json| read_starting(json, rules));
        let power = fields
            .optional("power", |json| value::decimal(json, 0.0..=9.0))
            .unwrap_or(1.0);
        fields.finish(starting.map(|starting| Talent { starting, power }))
    };
    let mut fields = Fields::new(json, HeroClass::FIGURES)?;
    let talent = |figure: &&'static str| Some((*figure, fields.optional(figure, read)?));
    let talents = HeroClass::FIGURES.iter().filter_map(talent).collect();
    fields.finish(Some(talents))
}

fn read_guardians(json: &Json, rules: &Rules) -> Read<Vec<Guardian>> {
    value::counted(json, 0..=MAX_MONSTERS, "guardians")?;
    let guardians = value::list(json, |json| {
        let mut fields = Fields::new(json, &[MONSTER_KEYS, &["asks"]].concat())?;
        let monster = read_monster(&mut fields, rules);
        let trial = fields.required("asks", |json| value::keyword(json, "a trial"));
        fields.finish(
            monster
                .zip(trial)
                .map(|(monster, trial)| Guardian { monster, trial }),
        )
    })?;
    let depths = [1]
        .into_iter()
        .chain(guardians.iter().map(|guardian| guardian.monster.depth));
    match depths.is_sorted_by(|before, after| before < after) {
        true => Ok(guardians),
        false => invalid("Each needs a greater depth than the last, from 2 on.".to_owned()),
    }
}

fn read_numbers(json: &Json) -> Read<Numbers> {
    let keys: Vec<_> = NUMBERS
        .iter()
        .chain(&LATER_NUMBERS)
        .map(|(key, ..)| *key)
        .collect();
    let mut fields = Fields::new(json, &keys)?;
    let values = NUMBERS.map(|(key, least, most)| {
        fields
            .required(key, |json| value::decimal(json, least..=most))
            .unwrap_or(least)
    });
    let later = LATER_NUMBERS.map(|(key, least, most)| {
        fields
            .optional(key, |json| value::decimal(json, least..=most))
            .unwrap_or(0.0)
    });
    fields.finish(Some(Numbers {
        healing_chance: values[0],
        depth_growth: values[1],
        power: values[2],
        power_per_level: values[3],
        spell_share: values[4],
        attribute_per_level: values[5],
        damage_per_level: values[6],
        levels_per_rank: values[7],
        guard_chance: values[8],
        guard_energy: values[9] as i32,
        weapon_share: later[0],
        strike_power: later[1],
        chest_chance: later[2],
        victory_points: later[3] as u32,
    }))
}

fn read_ladders(json: &Json) -> Read<Vec<Ability>> {
    let abilities = read_abilities(json)?;
    for (at, ability) in abilities.iter().enumerate() {
        let below = abilities[..at]
            .iter()
            .rfind(|other| other.element == ability.element);
        let (damage, energy) = below.map_or((0.0, 0), |below| (below.damage, below.energy));
        let fault = if ability.reach != Reach::Enemy || ability.power != Power::Spell {
            "A castle ability takes no target or power."
        } else if ability.damage <= damage || ability.energy <= energy {
            "It needs more damage and energy than the ability of its element before it."
        } else {
            continue;
        };
        return invalid(fault.to_owned()).map_err(|problems| nest(&format!("[{at}]"), problems));
    }
    Ok(abilities)
}

fn read_monster(fields: &mut Fields, rules: &Rules) -> Option<Monster> {
    let amount = |json| value::decimal(json, limits::ENEMY_AMOUNT);
    let name = fields.required("name", value::name);
    let art = fields
        .optional("art", value::id)
        .and_then(|art| value::find_word(art, Enemy::ART));
    let element = fields.required("element", |json| value::keyword(json, "an element"));
    let health = fields.required("health", |json| value::decimal(json, limits::ENEMY_HEALTH));
    let energy = fields.required("energy", |json| value::whole(json, 1..=MAX_MONSTER_ENERGY));
    let damage = fields.required("damage", amount);
    let defence = fields.optional("defence", amount).unwrap_or(0.0);
    let ward = fields.optional("ward", |json| value::decimal(json, limits::PERCENTAGE));
    let [speed, depth] = [("speed", 5), ("depth", 1)].map(|(key, default)| {
        fields
            .optional(key, |json| value::whole(json, limits::LEVEL))
            .unwrap_or(default) as u32
    });
    let strikes = fields.optional("strikes", |json| value::decimal(json, 0.0..=1.0));
    if element.is_some_and(|element| {
        rules
            .abilities
            .iter()
            .all(|ability| ability.element != element)
    }) {
        fields.report("element", "No ability has this element.");
    }
    let enemy = Enemy {
        name: name?,
        art: Enemy::ART[art.unwrap_or(0)],
        element: element?,
        health: health?,
        energy: energy?,
        damage: damage?,
        spell_power: damage?,
        weight: 10.0,
        defence,
        ward: ward.unwrap_or(0.0),
        abilities: Vec::new(),
        is_dummy: false,
    };
    Some(Monster {
        enemy,
        speed,
        depth,
        strike_chance: strikes.unwrap_or(0.0),
    })
}
