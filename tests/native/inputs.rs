//! Each file of `tests/inputs`. Their kinds are tested in `build_file` and `spreadsheet`.

use panoply::{Hero, ReadError, read_items};

use crate::support::*;

#[test]
fn parse_of_the_clean_build_gives_zoe() {
    let hero = Hero::parse(input("build-clean.json")).unwrap();
    assert_eq!((hero.sheet().dps.value(), hero), (8.162, zoe()));
}

#[test]
fn parse_of_the_notepad_build_gives_zoe() {
    assert_eq!(Hero::parse(input("build-notepad-utf16.json")), Ok(zoe()));
}

#[test]
fn parse_of_the_build_from_chat_gives_zoe() {
    assert_eq!(Hero::parse(input("build-from-chat.txt")), Ok(zoe()));
}

#[test]
fn parse_of_the_hand_edited_build_gives_zoe() {
    assert_eq!(Hero::parse(input("build-hand-edited.json")), Ok(zoe()));
}

#[test]
fn parse_of_a_misspelt_key_names_it_its_place_and_the_right_one() {
    let message = Hero::parse(input("build-misspelt-key.json"))
        .unwrap_err()
        .to_string();
    let start = r#"At equipment.body.attributes.strenght: "strenght" is not a known key. Did you mean "strength"?"#;
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn parse_of_a_newer_build_says_that_a_newer_panoply_made_it() {
    let error = Hero::parse(input("build-newer-version.json")).unwrap_err();
    assert!(matches!(error, ReadError::NewerVersion(_)), "{error:?}");
    assert!(
        error.to_string().contains("made by a newer Panoply"),
        "{error}"
    );
}

#[test]
fn read_items_of_the_clean_sheet_gives_three_items() {
    let table = read_items(input("items-clean.csv")).unwrap();
    assert_eq!((table.items, table.problems), (three_items(), vec![]));
}

#[test]
fn read_items_of_the_european_sheet_gives_the_same_items() {
    let table = read_items(input("items-excel-europe.csv")).unwrap();
    assert_eq!((table.items, table.problems), (three_items(), vec![]));
}

#[test]
fn read_items_of_pasted_cells_gives_the_same_items() {
    let table = read_items(input("items-pasted.tsv")).unwrap();
    assert_eq!((table.items, table.problems), (three_items(), vec![]));
}

#[test]
fn read_items_with_one_bad_row_keeps_the_rest_and_lists_the_allowed_types() {
    let table = read_items(input("items-one-bad-row.csv")).unwrap();
    let [problem] = &table.problems[..] else {
        panic!("{:?}", table.problems)
    };
    assert_eq!(table.items, three_items());
    assert_eq!((problem.row, problem.column.as_deref()), (5, Some("type")));
    assert!(
        problem
            .message
            .ends_with("Use axe, bow, dagger, hammer, staff, sword or wand.")
    );
}
