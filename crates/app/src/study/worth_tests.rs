//! What a point is said to be worth is what the sheet shows once the build has it.

use std::sync::Arc;

use panoply_classic::{Hero, Item, content};
use panoply_rules::{Plan, Ruleset};
use serde_json::json;

use super::{
    Study,
    worth::{Lever, POINTS, Worth, WorthTable},
};
use crate::character::View;

const EMBERFALL: &str = include_str!("../../../../tests/inputs/emberfall.json");
const GAMES: [&str; 3] = [
    include_str!("../../../../static/rulesets/srd5.json"),
    include_str!("../../../../static/rulesets/duskmarch.json"),
    EMBERFALL,
];

fn worth(file: &str, preset: usize, goal: &str) -> WorthTable {
    let study = Study::sample(&Arc::new(Ruleset::parse(file).unwrap()), preset);
    study.worth(&study.measure(goal).unwrap())
}

fn gains(table: &WorthTable, name: &str) -> [String; 2] {
    let row = table.rows.iter().find(|row| row.name == name);
    row.unwrap_or_else(|| panic!("no {name} in {table:?}"))
        .gains
        .clone()
        .map(|gain| gain.text)
}

/// The game with two more mods for each key, of one point and of ten, that go on any item.
fn with_point_mods(file: &str) -> Arc<Ruleset> {
    let ruleset = Ruleset::parse(file).unwrap();
    let mut kinds = Vec::from_iter(ruleset.items.iter().map(|item| &*item.kind));
    kinds.sort_unstable();
    kinds.dedup();
    let mut game: serde_json::Value = serde_json::from_str(file).unwrap();
    let mut mods = game["mods"].as_array().cloned().unwrap_or_default();
    for (at, key) in ruleset.names.keys.all().iter().enumerate() {
        let is_factor = file.contains(&format!("product({key})"));
        for points in POINTS {
            let amount = if is_factor {
                1.0 + points / 100.0
            } else {
                points
            };
            let name = format!("{points} of {at}");
            mods.push(json!({ "name": name, "fits": kinds, "values": { &**key: amount } }));
        }
    }
    game["mods"] = mods.into();
    Arc::new(Ruleset::parse(game.to_string()).unwrap())
}

#[test]
fn each_worth_of_each_preset_is_what_the_sheet_shows_with_those_points() {
    for file in GAMES {
        let ruleset = Arc::new(Ruleset::parse(file).unwrap());
        let modded = with_point_mods(file);
        let mut compared = 0;
        for preset in 0..ruleset.presets.len() {
            let study = Study::sample(&ruleset, preset);
            let headline = ruleset.headline[preset % ruleset.headline.len()];
            let goal = study.measure(&ruleset.stats[headline].id).unwrap();
            for row in study.worth(&goal).rows {
                for (points, promised) in POINTS.into_iter().zip(row.values) {
                    let Some(plan) = with_points(&study, row.lever, points, file) else {
                        continue;
                    };
                    let (loadout, problems) = modded.resolve(&plan);
                    let shown = modded.calculate(&loadout).stats[headline];
                    assert_eq!(problems, []);
                    assert_eq!(
                        promised,
                        shown,
                        "{points} {} for {}",
                        row.name,
                        study.build.plan.to_json()
                    );
                    compared += 1;
                }
            }
        }
        assert!(compared >= 6 * ruleset.presets.len(), "{compared}");
    }
}

/// `None` where a plain mod cannot give the points: in an empty slot, or of a highest value.
fn with_points(study: &Study, lever: Lever, points: f64, file: &str) -> Option<Plan> {
    let ruleset = &study.ruleset;
    let mut plan: serde_json::Value = serde_json::from_str(&study.build.plan.to_json()).unwrap();
    match lever {
        Lever::Tenths => return None,
        Lever::Level => plan["level"] = (study.level() + points as u16).min(ruleset.levels?).into(),
        Lever::Input(at) => {
            let input = &ruleset.inputs[at];
            plan["inputs"][&*input.id] = (study.loadout.inputs[at] + points).min(input.max).into();
        }
        Lever::Key { key, slot } => {
            if file.contains(&format!("highest({})", ruleset.names.keys.all()[key])) {
                return None;
            }
            let gear = study.loadout.worn[slot].as_ref()?;
            let mut mods = Vec::from_iter(gear.mods.iter().map(|each| each.id.to_string()));
            mods.push(format!("{points} of {key}"));
            let worn = json!({ "item": &*gear.item.id, "with": mods });
            plan["equipment"][&*ruleset.slots[slot].id] = worn;
        }
    }
    Some(Plan::parse(plan.to_string()).unwrap())
}

#[test]
fn worth_is_of_a_point_for_a_sum_and_of_a_percent_for_a_factor() {
    let table = worth(EMBERFALL, 0, "dps");

    assert_eq!(gains(&table, "Damage"), ["+2.86", "+28.56"]);
    assert_eq!(gains(&table, "Power (% more)"), ["+0.40", "+4.00"]);
    assert!(
        table.idle.contains(&"Weight".to_owned()),
        "{:?}",
        table.idle
    );
}

#[test]
fn magic_bonus_of_a_sword_with_one_already_is_worth_the_step_to_the_next() {
    let table = worth(GAMES[0], 0, "dpr");

    let magic = table
        .rows
        .iter()
        .filter(|row| row.name.starts_with("Magic bonus"));
    assert_eq!(
        Vec::from_iter(magic.map(|row| &row.gains[0].text)),
        ["+2.65"]
    );
}

#[test]
fn what_is_a_yes_or_a_no_has_no_price() {
    for preset in 0..12 {
        let table = worth(GAMES[0], preset, "dpr");

        let names = Vec::from_iter(table.rows.iter().map(|row| &row.name).chain(&table.idle));
        for flag in ["Loading", "Two-handed", "Finesse", "Light", "Bonus attack"] {
            assert!(
                !names.iter().any(|name| *name == flag),
                "{flag} in {names:?}"
            );
        }
    }
}

#[test]
fn input_moves_on_its_steps_and_says_where_it_stops() {
    let game = r#"{ "format": "panoply-ruleset", "version": 1, "id": "g", "name": "G",
        "inputs": [
            { "id": "coarse", "name": "Coarse", "min": 0, "max": 20, "step": 5 },
            { "id": "full", "name": "Full", "min": 0, "max": 9, "default": 9 }
        ],
        "slots": [{ "id": "hand", "name": "Hand", "accepts": ["tool"] }],
        "items": [{ "name": "Awl", "kind": "tool", "values": { "edge": 2 } }],
        "stats": [{ "id": "score", "name": "Score", "formula": "coarse + full + 3 * sum(edge)" }] }"#;

    let table = worth(game, 0, "score");

    assert_eq!(
        gains(&table, "Coarse (setting), in steps of 5"),
        ["+5.00", "+20.00"]
    );
    assert_eq!(table.rows[1].stops_at.as_deref(), Some("20"));
    assert_eq!(gains(&table, "Edge"), ["+3.00", "+30.00"]);
    assert_eq!(table.highest, ["Full (setting)"]);
}

fn classic_worth(class: &str, level: u16, item: serde_json::Value) -> WorthTable {
    let mut hero = Hero::new("Brenna", content::class(class).unwrap()).unwrap();
    let item = Item::parse(&item.to_string()).unwrap();
    let slot = item.slot();
    hero.level = level;
    hero.equipment[slot] = Some(item);
    let view = View::of_plan(
        Arc::new((&hero).into()),
        crate::built_in::classic_ruleset().clone(),
    );
    view.worth(view.chief_stat().unwrap())
}

fn axe() -> serde_json::Value {
    json!({"name": "Axe", "type": "axe", "damage": 7, "attackSpeed": 1.1})
}

#[test]
fn classic_hero_gets_the_gain_in_dps_of_one_more_of_each_thing() {
    let table = classic_worth("warrior", 1, axe());

    let line = |row: &Worth| {
        let share = row.share.as_ref().unwrap();
        format!("{}: {} {share}", row.name, row.gains[0].text)
    };
    assert_eq!(
        Vec::from_iter(table.rows.iter().map(line)),
        [
            "Attack speed: +7.35 +90.9%",
            "Damage: +1.15 +14.3%",
            "Attack speed, in steps of 0.1: +0.73 +9.1%",
            "Level: +0.23 +2.9%",
            "Strength: +0.07 +1.0%",
        ]
    );
    assert_eq!(table.idle, ["Magic damage", "Intelligence", "Dexterity"]);
}

#[test]
fn inactive_weapon_counts_as_none_and_the_last_level_has_no_next() {
    let table = classic_worth("mage", 999, axe());

    assert_eq!(gains(&table, "Damage")[0], format!("+{}", table.now));
    assert_eq!(table.highest, ["Level"]);
}

#[test]
fn point_that_a_penalty_swallows_is_worth_nothing() {
    let cursed = json!({"name": "Cursed", "type": "plate", "slot": "head",
                        "attributes": {"strength": -10}});

    let table = classic_worth("warrior", 1, cursed);

    assert_eq!(gains(&table, "Strength"), ["0.00", "+0.05"]);
}
