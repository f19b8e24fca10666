//! How single cells are read, and what the user is told.

use panoply_input::number::DecimalMark;

use super::*;

/// A table with one column of these cells, which is mapped as a value whatever it holds.
fn column(cells: &[&str]) -> Outcome {
    let rows = cells
        .iter()
        .enumerate()
        .map(|(at, cell)| format!("Item {at}\tring\t{cell}\n"));
    new_game(&format!(
        "name\tkind\tvalues.power\n{}",
        String::from_iter(rows)
    ))
}

fn values(outcome: &TableOutcome) -> Vec<String> {
    outcome.preview[1..]
        .iter()
        .map(|row| row[2].clone())
        .collect()
}

#[test]
fn each_way_to_write_a_number_is_read_and_explained() {
    let cases = [
        ("15%", "15", "\"15%\" is read as 15"),
        ("+3", "3", "\"+3\" is read as 3"),
        ("2d6+1", "8", "mean"),
        ("d8 − 1d4", "2", "mean"),
        ("1d8 slashing", "4.5", "mean"),
        ("5-10", "7.5", "middle"),
        ("TRUE", "1", "True is 1"),
        ("no", "0", "false is 0"),
        ("12 kg", "12", "\"12 kg\" is read as 12"),
        ("[5, 8]", "[5,8]", "list by level"),
        ("2 * level", "=2 * level", "formula"),
        ("'=-level", "=-level", "formula"),
    ];
    for (cell, value, note) in cases {
        let outcome = column(&[cell]);

        assert_eq!(values(&outcome), [value], "{cell}");
        assert!(
            outcome.readings[2][0].contains(note),
            "{:?}",
            outcome.readings
        );
    }
}

#[test]
fn a_cell_that_is_no_number_leaves_out_its_row_alone() {
    for cell in [
        "lots",
        "2024-01-02",
        "1/2",
        "10-5",
        "#DIV/0!",
        "=A1*2",
        "=SUM(A1:A3)",
        "1.2k",
        "[a]",
    ] {
        let outcome = column(&["4", cell, "5"]);

        assert_eq!(values(&outcome), ["4", "5"], "{cell}");
        assert!(
            outcome.problems[0].starts_with("Row 3"),
            "{:?}",
            outcome.problems
        );
    }
}

#[test]
fn a_unit_unlike_the_columns_is_a_problem() {
    let outcome = column(&["12 gp", "5 sp", "3 gp", "0"]);

    assert_eq!(values(&outcome), ["12", "3", "0"]);
    assert!(outcome.problems[0].contains("which has \"gp\""));
    assert_eq!(
        entries(&outcome, "values"),
        ["{'id':'power','name':'Power','unit':'gp'}"]
    );
}

#[test]
fn percentages_among_bare_numbers_get_a_note_and_no_unit() {
    let outcome = column(&["15%", "0.2"]);

    assert!(
        outcome.readings[2]
            .iter()
            .any(|note| note.contains("some have none"))
    );
    assert_eq!(
        entries(&outcome, "values"),
        ["{'id':'power','name':'Power'}"]
    );
}

#[test]
fn thousands_or_decimals_is_a_problem_until_the_user_chooses() {
    let table = table("name;kind;price\nA;ring;1,250\nB;ring;3");
    let blank = blank_game();

    let unsure = corrected(&table, &[], &blank, USUAL);
    let sure = corrected(&table, &[answer("decimal", "point")], &blank, USUAL);

    assert!(unsure.has_doubtful_marks && unsure.problems[0].contains("1.25 or 1250"));
    assert_eq!(values(&sure), ["1250", "3"]);
    assert_eq!(
        Mapping::settle(&table, &sure.document, &[]).decimal_mark,
        Some(DecimalMark::Point)
    );
}

#[test]
fn other_decimal_commas_settle_it_with_a_note() {
    let outcome = column(&["1,250", "0,5"]);

    assert_eq!(values(&outcome), ["1.25", "0.5"]);
    assert!(outcome.readings[2][0].contains("other numbers"));
}

#[test]
fn a_requirement_must_be_one_number() {
    let outcome = new_game("name,kind,level\nA,ring,3\nB,ring,2d6\nC,ring,4");

    assert!(outcome.problems[0].contains("one number"));
}

#[test]
fn kinds_that_differ_in_letter_case_are_one() {
    let outcome = new_game("name,slot\nA,Ring\nB,ring");

    assert_eq!(
        entries(&outcome, "slots"),
        ["{'id':'ring','name':'Ring','accepts':['Ring']}"]
    );
    assert_eq!(
        outcome.readings[1],
        ["\"ring\" is read as \"Ring\" (1 cell)."]
    );
}

#[test]
fn row_of_totals_is_no_item() {
    let outcome = new_game("Name,Damage\nPick,7\nAxe,9\nTotal:,16");

    assert_eq!(outcome.new.len(), 2);
}
