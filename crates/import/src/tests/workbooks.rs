//! Workbooks whose cells are not what they seem.

use panoply_input::sheet::Hidden;

use super::*;

fn game_of(file: &str) -> Outcome {
    let bytes = std::fs::read(format!("../../tests/inputs/{file}")).unwrap();
    let sheets = crate::workbook::read(&bytes, Hidden::default())
        .unwrap()
        .sheets;
    let name = String::new();
    let table = try_tables(&[TableFile { name, sheets }]).unwrap().remove(0);
    let blank = blank_game();
    corrected(&table, &[], &blank, USUAL)
}

#[test]
fn formula_with_no_stored_result_is_a_problem_and_its_row_is_left_out() {
    for extension in ["xlsx", "xls", "ods"] {
        let outcome = game_of(&format!("faults/uncalculated.{extension}"));

        assert_eq!(outcome.new, [""; 0], "{extension}");
        assert!(
            outcome.problems[0].contains("no stored result"),
            "{:?}",
            outcome.problems
        );
    }
}

#[test]
fn game_holds_nothing_that_the_workbook_hides() {
    for file in [
        "workbooks/hidden.xlsx",
        "workbooks/hidden.xls",
        "workbooks/hidden.ods",
    ] {
        let outcome = game_of(file);

        assert_eq!(outcome.new.len(), 2, "{file}");
        let game = outcome.document.to_string();
        for secret in ["Cut", "Secret", "Unreleased", "strength", "77"] {
            assert!(!game.contains(secret), "{file}: {game}");
        }
    }
}

#[test]
fn padding_is_no_percentage_and_a_date_or_a_time_is_no_number() {
    let outcome = game_of("faults/number-formats.xlsx");

    let pad = "{'name':'Pad','kind':'sword','values':{'damage':15,'speed':1}}";
    assert!(
        items(&outcome).iter().any(|item| item == pad),
        "{:?}",
        items(&outcome)
    );
    assert_eq!(outcome.problems.len(), 2, "{:?}", outcome.problems);
}

#[test]
fn failed_formula_is_no_name_and_no_kind() {
    let outcome = new_game("Name,Slot,Damage\n#REF!,Hand,1\nAwl,#N/A,2\nPick,Hand,3");

    assert_eq!(outcome.new.len(), 1);
    assert_eq!(outcome.problems.len(), 2, "{:?}", outcome.problems);
}
