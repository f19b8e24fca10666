//! A small project of our own, whose numbers are worked out by hand from the engine's rules.

mod engine;
mod plugins;

use panoply_input::testing::seeded;
use panoply_rules::{Plan, PlanError, Worn};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

const WREN: &str =
    r#"{"level": 5, "equipment": {"slot1": "weapon-1", "slot2": "armor-3", "slot3": "armor-2"}}"#;

/// The files by their names, less the ending.
fn project() -> Value {
    let read = |name| {
        std::fs::read_to_string(format!("../../tests/inputs/rpg-maker/data/{name}.json")).unwrap()
    };
    files::NAMES[..7]
        .iter()
        .map(|name| ((*name).to_owned(), read(name).parse::<Value>().unwrap()))
        .collect()
}

fn read(project: &Value) -> Result<ImportedProject, ReadError> {
    let files =
        Vec::from_iter(project.as_object().unwrap().iter().map(
            |(name, file)| match file.as_str() {
                Some(text) if name.contains('.') => (name.clone(), text.to_owned()),
                _ => (format!("data/{name}.json"), file.to_string()),
            },
        ));
    read_rpg_maker(files.iter().map(|(path, text)| (&**path, text.as_bytes())))
}

fn stats<const N: usize>(project: &Value, plan: &str, ids: [&str; N]) -> [f64; N] {
    let sheet = read(project)
        .unwrap()
        .ruleset
        .sheet(&Plan::parse(plan).unwrap())
        .unwrap();
    ids.map(|id| {
        (sheet
            .stat(id)
            .unwrap_or_else(|| panic!("{id} has no value"))
            * 1e6)
            .round()
            / 1e6
    })
}

/// Wren's, with Might 26 and Glow 27, on the Moth, with Guard 10 and 400 HP. Or the note on it.
fn damage(formula: &str) -> Result<f64, String> {
    let mut project = project();
    project["Skills"][3]["damage"]["formula"] = formula.into();
    let game = read(&project).unwrap();
    let number = game
        .ruleset
        .sheet(&Plan::parse(WREN).unwrap())
        .unwrap()
        .stat("skill3");
    number.ok_or_else(|| {
        game.notes
            .into_iter()
            .find(|note| note.starts_with("Skill 3"))
            .unwrap()
    })
}

fn refusal(paths: &[&str]) -> String {
    read_rpg_maker(paths.iter().map(|path| (*path, &b"N4IgZg9hIFy"[..])))
        .unwrap_err()
        .to_string()
}

#[test]
fn parameters_are_curve_and_gear_times_rates() {
    let plan = r#"{"level": 5, "equipment": {"slot1": "weapon-2"}}"#;

    assert_eq!(
        stats(
            &project(),
            WREN,
            ["mhp", "atk", "def", "agi", "hit", "pdr", "price"]
        ),
        [200.0, 26.0, 20.0, 14.0, 0.9, 0.8, 145.0]
    );
    assert_eq!(stats(&project(), plan, ["mat"]), [53.0]);
}

#[test]
fn parameters_have_a_top_in_mv_and_none_in_mz() {
    let mut project = project();
    let plan = r#"{"choices": {"enemy": "enemy-2"}, "equipment": {"slot1": "weapon-1"}}"#;
    project["Weapons"][1]["params"] = json!([-999, 0, 2000, -99, 0, 0, 0, 0]);
    assert_eq!(
        stats(&project, plan, ["mhp", "atk", "def", "enemyBlow"]),
        [1.0, 999.0, 1.0, 3994.0]
    );

    project["System"]["advanced"] = json!({});
    assert_eq!(
        stats(&project, plan, ["mhp", "atk", "def", "enemyBlow"]),
        [1.0, 2012.0, 0.0, 4800.0]
    );
}

#[test]
fn damage_takes_the_element_and_the_targets_rate() {
    let pole = r#"{"level": 5, "equipment": {"slot1": "weapon-2"}}"#;
    let ox = r#"{"level": 5, "choices": {"enemy": "enemy-2"}}"#;

    assert_eq!(stats(&project(), WREN, ["skill1", "skill2"]), [84.0, 196.0]);
    assert_eq!(stats(&project(), pole, ["skill1"]), [192.0]);
    assert_eq!(stats(&project(), ox, ["skill2"]), [42.0]);
}

#[test]
fn bare_hands_strike_with_the_first_element() {
    let mut project = project();
    project["Enemies"][1]["traits"] = json!([{"code": 11, "dataId": 1, "value": 0.25}]);

    assert_eq!(stats(&project, r#"{"level": 5}"#, ["skill1"]), [15.0]);
}

#[test]
fn fight_counts_misses_evasion_criticals_and_extra_attacks() {
    let numbers = stats(
        &project(),
        WREN,
        [
            "attackDamage",
            "turnsToWin",
            "enemyBlow",
            "enemyDamage",
            "turnsToLast",
        ],
    );

    // 84 × 0.9 × 0.8 × 1.2 × 2, and (120 − 40) × 0.5 × 0.8 × 0.95 × 0.95.
    assert_eq!(numbers, [145.152, 3.0, 32.0, 28.88, 7.0]);
}

#[test]
fn gear_is_refused_by_type_seal_and_dual_wield() {
    let ruleset = read(&project()).unwrap().ruleset;
    let refuses = |plan, slot, item| {
        matches!(
            ruleset.equip(&Plan::parse(plan).unwrap(), slot, Worn::item(item)),
            Err(PlanError::Refused(_))
        )
    };

    assert!(refuses(r#"{"class": "class-2"}"#, "slot1", "weapon-2"));
    assert!(refuses(
        r#"{"equipment": {"slot1": "weapon-2"}}"#,
        "slot2",
        "armor-3"
    ));
    assert!(refuses("{}", "secondWeapon", "weapon-1"));
    assert!(refuses(
        r#"{"choices": {"actor": "actor-2"}}"#,
        "slot2",
        "armor-3"
    ));
    assert!(!refuses(
        r#"{"choices": {"actor": "actor-2"}}"#,
        "secondWeapon",
        "weapon-1"
    ));
}

#[test]
fn presets_are_the_named_actors_in_their_gear_which_a_lock_holds_them_to() {
    let ruleset = read(&project()).unwrap().ruleset;

    let sheets = Vec::from_iter(
        ruleset
            .presets
            .iter()
            .map(|(name, plan)| (&**name, ruleset.sheet(plan).unwrap())),
    );

    assert_eq!(
        Vec::from_iter(
            sheets
                .iter()
                .map(|(name, sheet)| (*name, sheet.stat("atk").unwrap()))
        ),
        [("Wren", 26.0), ("Odo", 35.0)]
    );
    assert!(
        sheets
            .iter()
            .all(|(_, sheet)| sheet.inactive.is_empty() && sheet.broken.is_empty())
    );
    assert_eq!(
        ruleset.sheet(&Plan::default()).unwrap().broken,
        ["Wren cannot change Body: it is locked."]
    );
}

#[test]
fn names_are_the_projects_without_codes_or_dividers() {
    let ruleset = read(&project()).unwrap().ruleset;

    assert_eq!(
        Vec::from_iter(ruleset.items.iter().map(|item| &*item.name)),
        ["Paring Knife", "Lamp Pole", "Waxed Coat", "Pan Lid"]
    );
    assert_eq!(
        (ruleset.name(), &*ruleset.stats[2].name, ruleset.warnings()),
        ("Lantern Road", "Might", &[][..])
    );
}

#[test]
fn plan_that_wears_a_divider_row_gets_the_engines_numbers() {
    let mut project = project();
    project["Armors"][1]["params"][3] = 2.into();
    let [bare] = stats(&project, "{}", ["def"]);

    assert_eq!(
        stats(&project, r#"{"equipment": {"slot3": "armor-1"}}"#, ["def"]),
        [bare + 2.0]
    );
}

#[test]
fn skill_shows_from_the_level_at_which_it_is_learnt() {
    let ruleset = read(&project()).unwrap().ruleset;
    let shows = |plan| {
        let calculation = ruleset.calculate(&ruleset.loadout(&Plan::parse(plan).unwrap()).unwrap());
        ruleset
            .shown_stats(&calculation)
            .any(|at| &*ruleset.stats[at].id == "skill2")
    };

    assert_eq!(
        [
            r#"{"level": 5}"#,
            r#"{"level": 6}"#,
            r#"{"level": 6, "class": "class-2"}"#
        ]
        .map(shows),
        [false, true, false]
    );
}

#[test]
fn notes_name_plugins_tags_short_curves_and_damaged_records() {
    let mut project = project();
    project["Armors"][2]["params"] = json!("broken");

    let notes = read(&project).unwrap().notes.join("\n");

    for part in [
        "Skill 4, Omen, is left out: it uses Lantern.omen()",
        "<Glow>",
        "Cutpurse is too short: it ends for Might at level 60",
        "Record 2 of Armors.json, Waxed Coat, is damaged",
    ] {
        assert!(notes.contains(part), "{part} in {notes}");
    }
}

#[test]
fn formula_means_what_it_does_in_javascript() {
    for (formula, expected) in [
        ("a.atk - (b.def - 4) - 2", 18.0),
        ("100 / (2 * 5) * 3", 30.0),
        ("2 ** 3 ** 2 + (-2) ** 2", 516.0),
        ("20 + -7 % 4 + a.atk % 7", 22.0),
        ("(0 || 5) + (3 && 7) + (0 && 9) + !0", 13.0),
        ("1 < 2 == 1 ? 3 > 2 > 1 ? 5 : 6 : 7", 6.0),
        ("a.atk > 20 && !(b.def === 9) || false ? 1e2 : .5", 100.0),
        (
            "if (a.atk < b.def) {1} else if (b.hp == 400) a.level; else 3",
            5.0,
        ),
        ("if (a.atk < b.def) 50", 0.0),
        (
            "var x = a.atk, y = 2\nif (b.mhp > 9) x *= y; else x = 0; x + y // done",
            54.0,
        ),
        (
            "Math.max(1, Math.pow(2, 4), 3) + Math.floor(Math.sqrt(a.mat)) + (99).clamp(1, 4)",
            25.0,
        ),
        (
            "b.addState(4); b.isStateAffected(2) ? 1 : 20 + Math.randomInt(11)",
            25.0,
        ),
        (
            "b._enemyId == 1 && a.actorId() == 1 ? b.elementRate(2) : 9",
            2.0,
        ),
        ("b.def - 999", 0.0),
        ("", 0.0),
    ] {
        assert_eq!(damage(formula), Ok(expected), "{formula}");
    }
}

#[test]
fn variable_becomes_an_input() {
    assert_eq!(
        stats(
            &project(),
            r#"{"level": 5, "inputs": {"v1": 7}}"#,
            ["skill3"]
        ),
        [35.0]
    );
}

#[test]
fn formula_that_cannot_be_translated_is_left_out_with_its_reason() {
    let deep = "(".repeat(1_500);
    let doubling = format!("x = a.atk; {} x", "x = x + x;".repeat(60));
    for (formula, why) in [
        ("a.atk +", "stops early"),
        ("a.atk 2", "cannot be read at"),
        ("Math.log(2)", "no Math.log()"),
        ("b.level", "b.level"),
        ("v[1] = 2", "changes v[]"),
        (&deep, "nested too deeply"),
        (&doubling, "too long"),
    ] {
        assert!(
            damage(formula).is_err_and(|note| note.contains(why)),
            "{formula}: {:?}",
            damage(formula)
        );
    }
}

#[test]
fn zip_gives_the_same_game_whatever_else_it_holds() {
    let zip = std::fs::read("../../tests/inputs/rpg-maker.zip").unwrap();

    assert_eq!(
        read_rpg_maker([("Game.ZIP", &zip[..])]).unwrap().ruleset,
        read(&project()).unwrap().ruleset
    );
    assert!(
        read_rpg_maker([("Game.zip", &zip[..200])])
            .unwrap_err()
            .to_string()
            .starts_with("This zip cannot be read")
    );
}

#[test]
fn other_files_are_refused_with_what_they_are() {
    assert!(refusal(&["Data/Actors.rvdata2"]).contains("older RPG Maker VX Ace"));
    assert!(refusal(&["Game.rgss3a"]).contains("encrypted"));
    assert!(refusal(&files::NAMES).contains("encrypted"));
    assert!(
        refusal(&[
            "System.json",
            "Actors.json",
            "Classes.json",
            "Weapons.json",
            "Armors.json"
        ])
        .contains("lacks Enemies.json and Skills.json")
    );
    assert!(refusal(&[]).contains("no RPG Maker"));
}

/// Puts `new` at the place inside a value that the steps lead to.
fn damage_at(value: &mut Value, steps: &[usize], new: Value) {
    let inner = steps.first().and_then(|step| match value {
        Value::Array(all) if !all.is_empty() => Some(Value::from(step % all.len())),
        Value::Object(all) => all
            .keys()
            .nth(step % all.len().max(1))
            .map(|key| Value::from(&**key)),
        _ => None,
    });
    match inner {
        Some(Value::String(key)) => damage_at(&mut value[key], &steps[1..], new),
        Some(at) => damage_at(&mut value[at.as_u64().unwrap() as usize], &steps[1..], new),
        None => *value = new,
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damaged_records_never_stop_the_rest(
        faults in prop::collection::vec((1..7_usize, prop::collection::vec(0..99_usize, 1..5), 0..9_usize), 1..8),
    ) {
        let mut project = project();
        for (file, steps, junk) in faults {
            let junk = json!([null, -3, 1e300, 2, 55, "", "\\C[", [], {}])[junk].clone();
            damage_at(&mut project[files::NAMES[file]], &steps, junk);
        }

        prop_assert_eq!(read(&project).err(), None);
    }

    #[test]
    fn any_formula_is_translated_or_noted(formula in r"(a\.atk|b\.def|v\[1\]|Math\.max|if|else|x|é|'|1e|[-0-9+*/%!<=&|?:;,.(){} ]){0,14}") {
        let mut project = project();
        project["Skills"][1]["damage"]["formula"] = formula.into();

        prop_assert_eq!(read(&project).err(), None);
    }
}
