//! Which tables go to Classic, and which to the mapping step.

use panoply_input::{ReadError, progress::at_once, sheet::TextSheet};

use crate::format::{Found, Import};

fn found(text: &str) -> Result<Found, ReadError> {
    let sheets = [TextSheet {
        name: String::new(),
        text: text.to_owned(),
    }];
    Found::at_a_glance(&sheets).unwrap_or_else(|| {
        let sorted = at_once(async |progress| panoply_import::sort(&sheets, progress).await)?;
        Found::of(&sheets, sorted)
    })
}

#[test]
fn a_list_or_a_sheet_in_other_words_is_a_table() {
    for text in [
        r#"[{"name": "Axe"}]"#,
        r#"{"axe": {"name": "Axe"}}"#,
        r#"{"version": 3, "items": [{"name": "Axe"}]}"#,
        "Weapon,Power\nAxe,3",
    ] {
        assert_eq!(found(text), Ok(Found::Table(None)), "{text}");
    }
}

#[test]
fn a_sheet_that_classic_takes_nothing_from_is_a_table_with_the_reason() {
    for (text, reason) in [
        ("name,type,damage,Speed (ticks)\nCleaver,axe,11,5", "ticks"),
        ("name,type,damage,speed\nZapper,laser,11,5", "laser"),
    ] {
        assert!(matches!(found(text), Ok(Found::Table(Some(why))) if why.contains(reason)));
    }
}

#[test]
fn a_classic_sheet_prose_and_a_faulty_build_are_not_tables() {
    let sheet = found("name,type,damage,speed\nCleaver,axe,11,1");

    assert!(matches!(sheet, Ok(Found::Import(Import::Bundle(_)))));
    assert!(found("Hello, you\nand, you").is_err());
    assert!(found("{\"name\": \"A\",\n\"level\": 1, \"class\": 2}").is_err());
}
