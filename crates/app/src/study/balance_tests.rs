//! Builds fitted to other levels and classes, and the balance tables that are made of them.

use std::sync::Arc;

use panoply_optimizer::optimize;
use panoply_rules::{Loadout, Ruleset};

use super::{BalanceCell, BalanceSetup, BalanceTable, Study, balance::Dimension};
use crate::{built_in::built_in_ruleset, format::search::ItemPool};

const EMBERFALL: &str = include_str!("../../../../tests/inputs/emberfall.json");

fn preset_of(game: &str, preset: usize) -> Study {
    Study::sample(&built_in_ruleset(game).unwrap(), preset)
}

fn every_preset() -> impl Iterator<Item = Study> {
    let games = ["srd5", "duskmarch"].map(|id| built_in_ruleset(id).unwrap());
    games
        .into_iter()
        .flat_map(|game| (0..game.presets.len()).map(move |at| Study::sample(&game, at)))
}

fn as_given(rows: Dimension, columns: Dimension) -> BalanceSetup {
    let sides = [Some(rows), Some(columns)];
    BalanceSetup {
        sides,
        has_chosen_gear: true,
        ..BalanceSetup::default()
    }
}

fn choice(id: &str) -> Dimension {
    Dimension::Choice(id.to_owned())
}

fn searched(study: &Study, table: &BalanceTable, pool: ItemPool) -> Vec<BalanceCell> {
    let mut search = study.new_search();
    search.pool = pool;
    let jobs = study.balance_jobs(table, &study.checked_search(&search).unwrap());
    let answers = jobs
        .iter()
        .map(|(plan, query)| optimize(&study.ruleset, plan, query, || false));
    study.searched_cells(table, &answers.collect::<Result<Vec<_>, _>>().unwrap())
}

/// The table with only its first cells, for a quick search.
fn first_column(mut table: BalanceTable) -> BalanceTable {
    table.cells = table
        .cells
        .iter()
        .step_by(table.labels[1].len())
        .cloned()
        .collect();
    table
}

#[track_caller]
fn assert_is_on_a_legal_sheet(study: &Study, table: &BalanceTable, cell: &BalanceCell) {
    let plan = study
        .ruleset
        .plan_of(cell.loadout.as_ref().expect("a build"));
    let sheet = study.ruleset.calculate(&study.ruleset.resolve(&plan).0);
    let problems = (study.ruleset.broken(&sheet), sheet.inactive.clone());
    assert_eq!(problems, (vec![], vec![]), "{}", plan.to_json());
    assert_eq!(
        cell.value,
        sheet.stats[study.ruleset.stat(&table.stat.id).unwrap()]
    );
}

#[test]
fn each_preset_as_each_class_at_each_level_is_a_legal_build_with_the_cells_value() {
    for (seed, study) in every_preset().enumerate() {
        let table = study
            .balance(&as_given(Dimension::Class, Dimension::Level))
            .unwrap();

        for cell in table.cells.iter().skip(seed % 3).step_by(3) {
            assert_is_on_a_legal_sheet(&study, &table, cell);
        }
    }
}

#[test]
fn each_preset_as_each_class_has_a_best_outfit_of_its_own_gear_that_is_no_worse() {
    for study in every_preset() {
        let table = first_column(study.balance(&BalanceSetup::default()).unwrap());

        let cells = searched(&study, &table, ItemPool::Owned);

        for (best, given) in cells.iter().zip(&table.cells) {
            assert_is_on_a_legal_sheet(&study, &table, best);
            assert!(
                best.value >= given.value - 1e-9,
                "{} < {}",
                best.value,
                given.value
            );
        }
    }
}

#[test]
fn fighter_as_a_wizard_gives_up_only_the_skills_that_the_check_forbids() {
    let study = preset_of("srd5", 0);
    let class = study
        .ruleset
        .classes
        .iter()
        .find(|class| &*class.id == "wizard")
        .cloned();

    let fitted = study.fitted(Loadout {
        class,
        ..study.loadout.clone()
    });

    let skills = &fitted.picks[study.ruleset.names.choices.get("skills").unwrap()];
    assert_eq!(
        Vec::from_iter(skills.iter().map(|skill| &*skill.id)),
        ["athletics", "intimidation"]
    );
    assert_eq!(fitted.inputs, study.loadout.inputs);
    assert_eq!(fitted.worn, study.loadout.worn);
}

#[test]
fn lower_level_scales_the_points_under_the_budget_and_no_other_input() {
    let game = r#"{ "format": "panoply-ruleset", "version": 1, "id": "g", "name": "G", "levels": 10,
        "inputs": [
            { "id": "foeArmor", "name": "Target's armor", "min": 0, "max": 40, "default": 15 },
            { "id": "might", "name": "Might", "min": 0, "max": 30 },
            { "id": "wits", "name": "Wits", "min": 0, "max": 30 }
        ],
        "slots": [{ "id": "hand", "name": "Hand", "accepts": ["tool"] }],
        "stats": [{ "id": "score", "name": "Score", "formula": "might + wits - foeArmor" }],
        "checks": [{ "check": "might + wits <= 3 * level", "message": "Too many points." }],
        "presets": [{ "name": "P", "level": 10, "inputs": { "foeArmor": 25, "might": 20, "wits": 10 } }] }"#;
    let study = Study::sample(&Arc::new(Ruleset::parse(game).unwrap()), 0);

    let fitted = study.fitted(Loadout {
        level: 2,
        ..study.loadout.clone()
    });

    assert_eq!(fitted.inputs, [25.0, 4.0, 2.0]);
}

#[test]
fn default_table_arms_every_class() {
    let study = preset_of("duskmarch", 1);

    let table = study.balance(&BalanceSetup::default()).unwrap();

    assert!(table.in_best_gear);
    assert_eq!(table.titles, ["Class", "Target"]);
    assert_eq!(
        preset_of("srd5", 0)
            .balance(&BalanceSetup::default())
            .unwrap()
            .titles,
        ["Class", "Race"]
    );
}

#[test]
fn class_that_cannot_use_the_gear_given_says_so_and_is_not_ranked() {
    let table = preset_of("duskmarch", 1)
        .balance(&as_given(Dimension::Class, choice("target")))
        .unwrap();

    let oathguard = &table.cells[0];
    let fenstalker = &table.cells[2 * table.labels[1].len()];
    assert!(
        oathguard
            .note
            .as_ref()
            .unwrap()
            .starts_with("Without Fowler's Bow")
    );
    assert!(oathguard.comparable_value().is_nan());
    assert!(
        table
            .csv(&table.cells)
            .contains(",\"Marsh Raider: Without Fowler's Bow")
    );
    assert_eq!(fenstalker.comparable_value(), fenstalker.value);
}

#[test]
fn option_that_a_class_cannot_pick_has_no_value_and_says_why() {
    let study = preset_of("srd5", 0);
    let table = study
        .balance(&as_given(Dimension::Class, choice("style")))
        .unwrap();

    let cells = searched(&study, &table, ItemPool::Owned);

    let wizard = cells.last().unwrap();
    assert!(wizard.value.is_nan());
    assert!(
        wizard
            .note
            .as_ref()
            .unwrap()
            .starts_with("This cannot be picked here. ")
    );
    assert!(
        cells
            .iter()
            .all(|cell| cell.value.is_nan() == cell.note.is_some())
    );
    assert!(cells.iter().any(|cell| cell.value > 0.0));
}

#[test]
fn cell_with_no_legal_outfit_names_the_check() {
    let check =
        r#""checks": [{ "check": "not has(class, 'stalker')", "message": "No stalkers." },"#;
    let game = Ruleset::parse(EMBERFALL.replace(r#""checks": ["#, check)).unwrap();
    let study = Study::sample(&Arc::new(game), 0);

    let cells = searched(
        &study,
        &study.balance(&BalanceSetup::default()).unwrap(),
        ItemPool::All,
    );

    assert!(cells[2].value.is_nan());
    assert!(
        cells[2].note.as_ref().unwrap().contains("No stalkers"),
        "{:?}",
        cells[2].note
    );
}

#[test]
fn balance_table_has_each_cells_own_sheet_and_better_in_best_gear() {
    let study = Study::sample(&Arc::new(Ruleset::parse(EMBERFALL).unwrap()), 0);
    let table = study.balance(&BalanceSetup::default()).unwrap();

    let cells = searched(&study, &table, ItemPool::All);

    assert_eq!(table.labels, [["Warden", "Stalker"], ["Bandit", "Golem"]]);
    assert_eq!(table.cells[0].value, study.value(&table.stat));
    assert!(
        cells
            .iter()
            .zip(&table.cells)
            .all(|(best, given)| best.value >= given.value)
    );
    let header = "\u{FEFF}\"DPS by Class and Target\",\"Bandit\",\"Golem\"\r\n\"Warden\",39.98";
    assert!(table.csv(&cells).starts_with(header));
}

#[test]
fn outliers_are_a_row_and_a_cell_that_break_the_pattern() {
    let table = preset_of("duskmarch", 1)
        .balance(&BalanceSetup::default())
        .unwrap();
    let mut values: Vec<f64> = (0..30)
        .map(|cell| [90.0, 100.0, 300.0, 105.0, 95.0][cell / 6] * (1.0 + (cell % 6) as f64 / 20.0))
        .collect();
    values[7] /= 2.0;

    let found = Vec::from_iter(
        table
            .outliers(&values)
            .into_iter()
            .map(|outlier| outlier.text),
    );

    let cell = "Reaver and Barrow Sentinel: 52.5 is 50% below what its row and column suggest.";
    assert_eq!(found, ["Fenstalker is 200% above the middle row.", cell]);
}

#[test]
fn a_tables_levels_are_round_and_within_the_range_that_is_given() {
    let study = Study::sample(crate::built_in::classic_ruleset(), usize::MAX);
    let levels = |range: [Option<&str>; 2]| {
        let setup = BalanceSetup {
            levels: range.map(|end| end.map(str::to_owned)),
            ..as_given(Dimension::Class, Dimension::Level)
        };
        let table = study.balance(&setup).ok()?;
        Some(table.labels[1].join(" ").replace("Level ", ""))
    };

    assert_eq!(
        levels([None, None]).unwrap(),
        "1 5 10 15 20 25 30 35 40 45 50 55 60"
    );
    assert_eq!(levels([Some("7"), Some("10")]).unwrap(), "7 8 9 10");
    assert!(
        levels([None, Some("5000")])
            .unwrap()
            .ends_with("800 900 999")
    );
    for first in ["0", "60", "", "x"] {
        assert_eq!(levels([Some(first), None]), None);
    }
}
