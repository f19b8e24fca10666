//! Reads the tunable numbers of battle, from the content or from a replay.

use panoply_classic::{
    files::class::{RULES_KEYS, read_scales},
    limits,
};
use panoply_input::{Fields, Json, Read, invalid, value, words::Keyword};

use crate::battle::{Ability, BattleAction, Chart, Element, MAX_ABILITIES, Power, Reach, Rules};

const ABILITY_KEYS: &[&str] = &[
    "id", "name", "element", "energy", "target", "power", "damage", "healing", "status", "chance",
];

fn share(json: &Json) -> Read<f64> {
    value::decimal(json, 0.0..=1.0)
}

fn factor(json: &Json) -> Read<f64> {
    value::decimal(json, 0.0..=100.0)
}

pub fn read(json: &Json) -> Read<Rules> {
    let mut fields = Fields::new(json, RULES_KEYS)?;
    let scales = read_scales(&mut fields);
    let rest_share = fields.required("restShare", share);
    let poison_weakening = fields.required("poisonWeakening", share);
    let enemy_ability_chance = fields.required("enemyAbilityChance", share);
    let chart = fields.required("strongAgainst", read_chart);
    let abilities = fields.required("abilities", read_abilities);
    let rules = || {
        Some(Rules {
            scales: scales?,
            rest_share: rest_share?,
            poison_weakening: poison_weakening?,
            enemy_ability_chance: enemy_ability_chance?,
            chart: chart?,
            abilities: abilities?,
        })
    };
    fields.finish(rules())
}

fn read_chart(json: &Json) -> Read<Chart> {
    let mut fields = Fields::new(json, Element::IDS)?;
    let mut chart = Chart::default();
    for element in Element::ALL {
        let read = |json| value::list(json, |json| value::word(json, "an element", Element::IDS));
        for beaten in fields.required(element.id(), read).unwrap_or_default() {
            chart.set_strong(*element, Element::ALL[beaten]);
        }
    }
    let chart = fields.finish(Some(chart))?;
    for element in Element::ALL {
        let strong = chart.strong_against(*element);
        let weak = chart.weak_against(*element);
        if strong.len() != weak.len() || strong.iter().any(|other| weak.contains(other)) {
            return invalid(format!(
                "{} must be strong against as many elements as it is weak against, and never both.",
                element.label()
            ));
        }
    }
    Ok(chart)
}

pub(crate) fn read_abilities(json: &Json) -> Read<Vec<Ability>> {
    value::counted(json, 0..=MAX_ABILITIES, "abilities")?;
    let abilities = value::list(json, read_ability)?;
    let mut taken = BattleAction::PLAIN_IDS.to_vec();
    for Ability { id, .. } in &abilities {
        if value::find_word(id, &taken).is_some() {
            return invalid(format!(
                "The id \"{id}\" is taken. Each action needs its own."
            ));
        }
        taken.push(id);
    }
    Ok(abilities)
}

fn read_ability(json: &Json) -> Read<Ability> {
    let mut fields = Fields::new(json, ABILITY_KEYS)?;
    let id = fields.required("id", value::id);
    let name = fields.required("name", value::name);
    let element = fields.required("element", |json| value::keyword(json, "an element"));
    let energy = fields.required("energy", |json| value::whole(json, limits::ENERGY));
    let reach = fields.optional("target", |json| value::keyword(json, "a target"));
    let power = fields.optional("power", |json| value::keyword(json, "a power"));
    let damage = fields.optional("damage", factor).unwrap_or(0.0);
    let healing = fields.optional("healing", share).unwrap_or(0.0);
    let status = fields.optional("status", |json| value::keyword(json, "a status"));
    let chance = fields.optional("chance", share).unwrap_or(1.0);
    let reach = reach.unwrap_or(Reach::Enemy);
    let power = power.unwrap_or(Power::Spell);
    let is_hostile = matches!(reach, Reach::Enemy | Reach::AllEnemies);
    if is_hostile != (damage > 0.0 || status.is_some()) || is_hostile == (healing > 0.0) {
        fields.report(
            "target",
            "An ability either harms enemies or heals its own side.",
        );
    }
    let ability = || {
        let id = id?.to_owned();
        let name = name?;
        let element = element?;
        let energy = energy?;
        Some(Ability {
            id,
            name,
            element,
            energy,
            reach,
            power,
            damage,
            healing,
            status,
            chance,
        })
    };
    fields.finish(ability())
}
