//! Packs, backups and sheets in the import box.

use panoply_classic::{Hero, spreadsheet};
use panoply_input::{ReadError, sheet::Contents};
use serde_json::{Value, json};

use super::{bundle, records, samples};
use crate::format::{Import, backup};

fn club(damage: i32) -> Value {
    json!({"name": "Club", "type": "hammer", "damage": damage, "attackSpeed": 1})
}

fn pack(items: &[Value]) -> String {
    json!({"format": "panoply-pack", "items": items}).to_string()
}

#[test]
fn import_of_a_pack_with_a_bad_item_keeps_the_rest_and_says_where() {
    let pack = bundle(pack(&[club(1), club(-1), club(2)]));
    assert_eq!(pack.records.len(), 2);
    let problem = "At items[1].damage: Expected a number from 0 to 1000000, but found -1.";
    assert_eq!(pack.problems, [problem]);
}

#[test]
fn import_of_a_pack_of_more_than_50_000_items_is_too_large() {
    let error = Import::read(pack(&vec![Value::Null; 50_001]).as_bytes()).unwrap_err();
    assert!(matches!(error, ReadError::TooLarge(message) if message.contains("50,000")));
}

#[test]
fn import_of_a_newer_pack_or_backup_says_it_is_newer() {
    for text in [samples::PACK, samples::BACKUP] {
        let newer = text.replacen(r#""version": 1"#, r#""version": 4"#, 1);
        assert_eq!(
            Import::read(newer.as_bytes()),
            Err(ReadError::NewerVersion(4))
        );
    }
}

#[test]
fn import_of_a_backup_with_one_newer_build_keeps_the_others() {
    let backup = bundle(samples::BACKUP.replacen(r#""version":1"#, r#""version":2"#, 1));
    assert_eq!(
        backup.records.len(),
        bundle(samples::BACKUP).records.len() - 1
    );
    assert!(backup.problems[0].starts_with("At builds[0]: This was made by a newer Panoply"));
}

#[test]
fn import_of_a_backup_recovers_a_set_aside_save_that_can_now_be_read() {
    let save = json!({"version": 1, "item": club(3)}).to_string();
    let backup = bundle(backup::write(&[], &[("key", &save)], &[]));
    assert_eq!(records(&backup), records(&bundle(pack(&[club(3)]))));
}

#[test]
fn import_of_a_backup_with_countless_broken_saves_still_opens() {
    let backup = bundle(backup::write(&[], &[("key", "{broken"); 1_002], &[]));
    assert_eq!(backup.notes, ["2 more set-aside saves could not be read."]);
}

#[test]
fn import_of_a_build_under_prose_that_looks_like_a_header_gives_the_build() {
    let hero = Hero::parse(samples::CUSTOM_BUILD).unwrap();
    let text = format!("str, dex, int\n{}", samples::LINK);
    assert_eq!(Import::read(text.as_bytes()), Ok(Import::Plan(hero.into())));
}

#[test]
fn import_of_the_template_gives_its_three_examples() {
    let sheet = bundle(spreadsheet::template());
    assert_eq!(
        (sheet.records.len(), sheet.problems, sheet.notes),
        (3, vec![], vec![])
    );
}

#[test]
fn import_of_a_sheet_gives_one_problem_for_each_row_left_out() {
    let sheet = bundle("Loot\nname,type,damage,speed\nA,axe,x,y\nB,axe,7,1\nC,pike,7,1");
    let faults: Vec<usize> = sheet
        .problems
        .iter()
        .map(|problem| problem.lines().count())
        .collect();
    assert_eq!((sheet.records.len(), faults), (1, vec![2, 1]));
    assert_eq!(sheet.notes, [r#"Row 1: "Loot" is passed over as a title."#]);
}

#[test]
fn backup_takes_the_smaller_rulesets_and_leaves_what_would_make_it_unreadable() {
    let sizes = |files: Vec<String>| Vec::from_iter(files.iter().map(|file| file.len() >> 20));

    let (inside, beside) = backup::fitting([15, 2, 4, 3].map(|size| " ".repeat(size << 20)).into());

    assert_eq!((sizes(inside), sizes(beside)), (vec![2, 3], vec![4, 15]));
}

const RULESET: &str = include_str!("../../../../../tests/samples/v1/ruleset.json");

fn together(texts: &[&str]) -> Option<Result<Import, ReadError>> {
    let open = |text: &&str| Contents::of_text((*text).to_owned(), None).sheets;
    let files = Vec::from_iter(texts.iter().map(open));
    Import::of_backup_with_rulesets(&Vec::from_iter(files.iter().map(Vec::as_slice)))
}

#[test]
fn backup_takes_in_the_rulesets_that_are_chosen_with_it() {
    let mut expected = bundle(samples::BACKUP);
    expected.rulesets = vec![panoply_rules::Ruleset::parse(RULESET).unwrap().into()];

    for texts in [[samples::BACKUP, RULESET], [RULESET, samples::BACKUP]] {
        assert_eq!(together(&texts), Some(Ok(Import::Bundle(expected.clone()))));
    }
}

#[test]
fn backup_with_a_damaged_ruleset_is_refused_and_other_mixtures_are_no_backup() {
    assert!(matches!(
        together(&[samples::BACKUP, &RULESET[..200]]),
        Some(Err(_))
    ));
    assert_eq!(together(&[samples::BACKUP, samples::BACKUP]), None);
    assert_eq!(together(&[RULESET, RULESET]), None);
    assert_eq!(together(&[samples::BACKUP, "Name,Damage\nClub,4"]), None);
}
