//! Damaged input gives a valid value or a message, and never a panic.

use std::fmt::Display;

use panoply_classic::{Hero, spreadsheet::read_sheet};
use panoply_games::{
    battle::{Replay, Tactic},
    replay::{self, Recording},
};
use panoply_input::{
    Json, ReadError,
    testing::{assert_explains, seeded},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use serde_json::{Value, json};

use super::{records, samples};
use crate::format::{Import, Record};

const SYNTAX: &str =
    r#"" ' “ \ \u \ud800 { } [ ] , ; : | // /* */ # ` ``` - . e999 0 9999999999 null #/b/ ]( … é"#;

/// A place, how many bytes to take out there, and what to put in.
pub type Splice = (Index, usize, Vec<u8>);

pub fn splices() -> impl Strategy<Value = Vec<Splice>> {
    let syntax = SYNTAX
        .split(' ')
        .chain(["", "\n", "\r", "\t", "\0", "\u{FEFF}", "\u{A0}"]);
    let syntax = select(syntax.map(Vec::from).collect::<Vec<_>>());
    let added = prop_oneof![4 => syntax, 1 => vec(any::<u8>(), 1..3)];
    vec(
        (
            any::<Index>(),
            prop_oneof![8 => 0..3_usize, 1 => 0..2_000_usize],
            added,
        ),
        1..4,
    )
}

pub fn mutated(original: &[u8], splices: Vec<Splice>) -> Vec<u8> {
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
        include_bytes!("../../../../../tests/samples/v1/backup-games.json"),
        samples::PACK.as_bytes(),
        samples::CSV.as_bytes(),
        samples::REPLAY.as_bytes(),
        samples::REPLAY_LINK.as_bytes(),
        samples::MAZE.as_bytes(),
        samples::MAZE_LINK.as_bytes(),
        include_bytes!("../../../../../tests/inputs/build-from-chat.txt"),
        include_bytes!("../../../../../tests/inputs/build-notepad-utf16.json"),
        include_bytes!("../../../../../tests/inputs/items-excel-europe.csv"),
        include_bytes!("../../../../../tests/inputs/items-pasted.tsv"),
    ]
}

fn imported_records(import: Import) -> Result<Vec<Record>, ReadError> {
    Ok(match import {
        Import::Bundle(bundle) => records(&bundle),
        Import::Plan(received) => vec![Record::Build(received.build)],
        Import::ShortPlan(build) => vec![(*build).into()],
        Import::Ruleset(_) | Import::AddOn(_) => Vec::new(),
        Import::Replay(file) => match replay::read(&file)? {
            Recording::Maze(maze) => vec![Hero::clone(&maze.replay().0.setup.hero).into()],
            Recording::Castle(_) => Vec::new(),
            Recording::Arena(arena) => arena
                .fight
                .party
                .iter()
                .map(|hero| Hero::clone(hero).into())
                .collect(),
        },
    })
}

/// What each of the readers makes of the bytes.
fn readings(bytes: &[u8]) -> [Result<Vec<Record>, ReadError>; 3] {
    [
        Hero::parse(bytes).map(|hero| vec![hero.into()]),
        panoply_input::text::decode(bytes)
            .and_then(|text| read_sheet(&text))
            .map(|table| records(&panoply_import::ClassicSheet::from(table).into())),
        Import::read(bytes).and_then(imported_records),
    ]
}

/// Every value of the replay that is no list or object, as a JSON pointer.
fn leaves(json: &Value, pointer: String) -> Vec<String> {
    let below = |key: &dyn Display, json| leaves(json, format!("{pointer}/{key}"));
    match json {
        Value::Object(all) => all
            .iter()
            .flat_map(|(key, json)| below(key, json))
            .collect(),
        Value::Array(all) => all
            .iter()
            .zip(0..)
            .flat_map(|(json, at)| below(&at, json))
            .collect(),
        _ => vec![pointer],
    }
}

/// Mostly valid, and at the edges of what is: such a replay gets past the reader to the engine.
pub fn with_odd_values(replay: &str) -> impl Strategy<Value = String> + use<> {
    let original: Value = serde_json::from_str(replay).unwrap();
    let odd = json!([
        0, 0, 1, 1, 0.01, 0.1, 100, 999, 9999, 1e6, 1e9, 5e-324, null, "self", "7 rest 0"
    ]);
    let change = (
        select(leaves(&original, String::new())),
        select(odd.as_array().unwrap().clone()),
    );
    vec(change, 1..3).prop_map(move |changes| {
        let mut json = original.clone();
        for (pointer, value) in changes {
            *json.pointer_mut(&pointer).unwrap() = value;
        }
        json.to_string()
    })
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
                Err(error) => assert_explains(&error),
                Ok(records) => for record in records {
                    let saved = Json::parse_strict(&record.to_json()).unwrap();
                    prop_assert_eq!(Record::read(record.kind(), &saved), Ok(record));
                },
            }
        }
    }

    #[test]
    fn replay_with_odd_values_gives_a_message_or_plays_to_an_end(text in with_odd_values(samples::REPLAY)) {
        if let Ok(replay) = Replay::parse(text.as_bytes()) {
            let mut play = replay.after(usize::MAX);
            while play.step(Tactic::Auto) {}
            prop_assert!(play.log().iter().all(|moment| !play.fight.sentence(moment.event).is_empty()));
            prop_assert!(play.replay().unwrap().is_verified());
        }
    }

    #[test]
    fn mutated_replay_link_never_opens_as_another_replay(splices in splices()) {
        if let Ok(replay) = Replay::parse(&mutated(samples::REPLAY_LINK.as_bytes(), splices)) {
            prop_assert_eq!(replay.to_json(), samples::at_version_2(samples::REPLAY));
        }
    }

    #[test]
    fn mutated_link_never_opens_as_another_build(splices in splices()) {
        if let Ok(hero) = Hero::parse(mutated(samples::LINK.as_bytes(), splices)) {
            prop_assert_eq!(Ok(hero), Hero::parse(samples::LINK));
        }
    }
}
