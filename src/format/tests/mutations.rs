//! Damaged input gives a valid value or a message, and never a panic.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::{records, samples};
use crate::{
    format::{Import, Record, spreadsheet::read_items},
    hero::{Hero, arbitrary::seeded},
    reader::{Json, ReadError},
};

const SYNTAX: &str =
    r#"" ' “ \ \u \ud800 { } [ ] , ; : | // /* */ # ` ``` - . e999 0 9999999999 null #/b/ ]( … é"#;

/// A place, how many bytes to take out there, and what to put in.
type Splice = (Index, usize, Vec<u8>);

fn splices() -> impl Strategy<Value = Vec<Splice>> {
    let syntax = SYNTAX.split(' ').chain(["", "\n", "\r", "\t", "\0", "\u{FEFF}", "\u{A0}"]);
    let syntax = select(syntax.map(Vec::from).collect::<Vec<_>>());
    let added = prop_oneof![4 => syntax, 1 => vec(any::<u8>(), 1..3)];
    vec((any::<Index>(), prop_oneof![8 => 0..3_usize, 1 => 0..2_000_usize], added), 1..4)
}

fn mutated(original: &[u8], splices: Vec<Splice>) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for (place, removed, added) in splices {
        let from = place.index(bytes.len() + 1);
        bytes.splice(from..(from + removed).min(bytes.len()), added);
    }
    bytes
}

fn originals() -> Vec<&'static [u8]> {
    vec![
        samples::BUILD.as_bytes(),
        samples::CUSTOM_BUILD.as_bytes(),
        samples::LINK.as_bytes(),
        samples::BACKUP.as_bytes(),
        samples::PACK.as_bytes(),
        samples::CSV.as_bytes(),
        include_bytes!("../../../tests/inputs/build-from-chat.txt"),
        include_bytes!("../../../tests/inputs/build-notepad-utf16.json"),
        include_bytes!("../../../tests/inputs/items-excel-europe.csv"),
        include_bytes!("../../../tests/inputs/items-pasted.tsv"),
    ]
}

/// What each of the readers makes of the bytes.
fn readings(bytes: &[u8]) -> [Result<Vec<Record>, ReadError>; 3] {
    [
        Hero::parse(bytes).map(|hero| vec![hero.into()]),
        read_items(bytes).map(|table| records(&table.into())),
        Import::read(bytes).map(|import| match import {
            Import::Build(hero) => vec![(*hero).into()],
            Import::Bundle(bundle) => records(&bundle),
            Import::Replay(replay) => replay.fight.party.into_iter().map(Record::Build).collect(),
        }),
    ]
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn mutated_input_gives_a_message_or_records_that_can_be_saved(
        original in select(originals()),
        splices in splices(),
    ) {
        for reading in readings(&mutated(original, splices)) {
            match reading {
                Err(error) => prop_assert!(!error.to_string().is_empty()),
                Ok(records) => for record in records {
                    let saved = Json::parse_strict(&record.to_json()).unwrap();
                    prop_assert_eq!(Record::read(record.kind(), &saved), Ok(record));
                },
            }
        }
    }

    #[test]
    fn mutated_link_never_opens_as_another_build(splices in splices()) {
        if let Ok(hero) = Hero::parse(mutated(samples::LINK.as_bytes(), splices)) {
            prop_assert_eq!(Ok(hero), Hero::parse(samples::LINK));
        }
    }
}
