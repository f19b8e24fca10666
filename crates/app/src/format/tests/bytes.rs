//! What is stored or exported keeps its bytes, whitespace and key order included.

use panoply_games::maze::replay_file;

use super::{backup_of, bundle, records, samples};
use crate::format::{Record, backup, pack};

const GAMES: &str = include_str!("../../../../../tests/samples/v1/backup-games.json");

fn rewritten(backup: &str, set_aside: &[(&str, &str)]) -> String {
    let bundle = bundle(backup);
    let entries = bundle.records.iter().map(|incoming| {
        let (id, updated) = incoming.origin.as_ref().unwrap();
        backup::BackupEntry {
            id,
            updated: *updated,
            record: &incoming.record,
        }
    });
    backup::write(&entries.collect::<Vec<_>>(), set_aside, &[])
}

/// Later versions only add keys, so an old backup is written again as it was but for its number.
fn at_todays_version(backup: &str) -> String {
    let (start, rest) = backup.split_once(r#""version": "#).unwrap();
    format!(r#"{start}"version": 3{}"#, &rest[1..])
}

const IMP: &str = r#"{"name":"Imp","art":"unknown","element":"fire","health":9.5,"energy":0,"damage":2,"spellPower":0,"weight":10,"defence":0,"ward":0,"abilities":[]}"#;

fn den() -> String {
    format!(r#"{{"name":"Den","level":3,"enemies":[{IMP}]}}"#)
}

fn imp_and_den() -> Vec<Record> {
    let den = den();
    records(&bundle(format!(
        r#"{{"format":"panoply-pack","enemies":[{IMP}],"encounters":[{den}]}}"#
    )))
}

#[test]
fn write_backup_with_a_set_aside_save_gives_the_frozen_bytes() {
    let set_aside = [("panoply:build:sample-7", r#"{"version":1,"build":{"na"#)];
    assert_eq!(
        rewritten(samples::BACKUP, &set_aside),
        at_todays_version(samples::BACKUP)
    );
}

#[test]
fn write_backup_of_games_gives_the_frozen_bytes() {
    assert_eq!(rewritten(GAMES, &[]), at_todays_version(GAMES));
}

#[test]
fn write_backup_of_a_score_with_its_replay_gives_the_frozen_bytes() {
    let backup = include_str!("../../../../../tests/samples/v2/backup-scores.json");
    assert_eq!(rewritten(backup, &[]), at_todays_version(backup));
}

#[test]
fn write_backup_of_foes_lists_them_after_the_items() {
    let den = den();
    let expected = format!(
        r#"{{
  "format": "panoply-backup",
  "version": 3,
  "builds": [],
  "classes": [],
  "items": [],
  "enemies": [
    {{"id":"a1","updated":5,"enemy":{IMP}}}
  ],
  "encounters": [
    {{"id":"a1","updated":5,"encounter":{den}}}
  ],
  "setAside": []
}}
"#
    );
    assert_eq!(backup_of(&imp_and_den()), expected);
}

#[test]
fn write_pack_of_foes_lists_them_after_the_items() {
    let den = den();
    let expected = format!(
        r#"{{
  "format": "panoply-pack",
  "version": 1,
  "classes": [],
  "items": [],
  "enemies": [
    {IMP}
  ],
  "encounters": [
    {den}
  ]
}}
"#
    );
    assert_eq!(pack::write(&imp_and_den()), expected);
}

#[test]
fn write_maze_run_with_a_ghost_holds_the_ghosts_whole_file() {
    let (run, _) = replay_file::read_saved(samples::MAZE).unwrap();
    let written = samples::at_version_2(samples::MAZE);
    let own = written.strip_suffix("\n}\n").unwrap();
    let expected = format!("{own},\n  \"ghost\": {written}\n}}\n");
    assert_eq!(replay_file::write(&run, Some(&run)), expected);
}
