//! Backups, packs and sheets, taken into a library that is not empty.

use super::*;
use crate::{format::Difference, storage::ArrivalStatus};

fn sheet(rows: &str) -> Bundle {
    bundle(&format!(
        "name,type,damage,speed\n{}",
        rows.replace("; ", "\n")
    ))
}

/// "new", "same", "repeated" or "changed", for each record.
fn statuses(tab: &mut Tab, bundle: &Bundle) -> Vec<&'static str> {
    let word = |status| match status {
        ArrivalStatus::New => "new",
        ArrivalStatus::Same => "same",
        ArrivalStatus::Repeated => "repeated",
        ArrivalStatus::Changed { .. } => "changed",
    };
    tab.preview(bundle)
        .arrivals
        .into_iter()
        .map(|arrival| word(arrival.status))
        .collect()
}

fn take(tab: &mut Tab, bundle: &Bundle) {
    tab.merge(bundle, OnChange::usual_for(bundle.kind));
}

#[test]
fn restore_into_an_empty_library_gives_the_same_backup() {
    let (_, mut tab) = with_build("Brenna");
    make(&mut tab, sword("Dawn", 9));
    let mut other = open_tab(&MemoryStore::default(), "b");

    take(&mut other, &bundle(&tab.backup().text(&[])));

    assert_eq!(
        (other.backup().text(&[]), other.hero().name()),
        (tab.backup().text(&[]), "Brenna")
    );
}

#[test]
fn restore_over_a_changed_build_does_what_was_chosen_once() {
    for (choice, expected) in [
        (OnChange::KeepBoth, &["Brenna 2", "Brenna (imported) 1"][..]),
        (OnChange::Replace, &["Brenna 1"]),
        (OnChange::Skip, &["Brenna 2"]),
    ] {
        let (store, mut tab) = with_build("Brenna");
        let backup = bundle(&tab.backup().text(&[]));
        tab.edit(Edit::LevelUp).unwrap();
        assert_eq!(statuses(&mut tab, &backup), ["changed"]);

        tab.merge(&backup, choice);
        tab.merge(&backup, choice);

        assert_eq!(stored_builds(&store), expected);
    }
}

#[test]
fn undo_after_a_replacing_restore_gives_the_old_values_and_no_copy() {
    let (store, mut tab) = with_build("Brenna");
    let backup = bundle(&tab.backup().text(&[]));
    tab.edit(Edit::SetLevel(50)).unwrap();
    tab.merge(&backup, OnChange::Replace);

    tab.undo();

    assert_eq!(stored_builds(&store), ["Brenna 50"]);
}

#[test]
fn restore_counts_each_of_several_identical_builds() {
    let (store, mut tab) = with_build("Brenna");
    (0..2).for_each(|_| tab.create(named("Brenna")));
    let backup = bundle(&tab.backup().text(&[]));
    let (_, mut elsewhere) = with_build("Zoë");
    elsewhere.act(|session| {
        session
            .library
            .put(&Key::new(Kind::Build, "x"), named("Brenna").into())
    });
    tab.delete(&[tab.open_key().clone()]);

    assert_eq!(statuses(&mut tab, &backup), ["same", "same", "new"]);
    assert_eq!(
        statuses(&mut elsewhere, &backup),
        ["changed", "same", "new"]
    );
    take(&mut tab, &backup);
    assert_eq!(stored_builds(&store), ["Brenna 1"; 3]);
}

#[test]
fn a_changed_sheet_updates_its_items_whatever_the_letter_case() {
    let (_, mut tab) = with_build("Brenna");
    take(&mut tab, &sheet("Épée,sword,9,1; Dusk,sword,3,1"));

    take(&mut tab, &sheet("ÉPÉE,sword,12,1; Dusk,sword,3,1"));

    assert_eq!(own_items(&tab), [sword("Dusk", 3), sword("ÉPÉE", 12)]);
}

#[test]
fn a_sheet_of_which_both_were_kept_can_still_replace() {
    let (_, mut tab) = with_build("Brenna");
    make(&mut tab, sword("Dawn", 9));
    tab.merge(&sheet("Dawn,sword,10,1"), OnChange::KeepBoth);
    tab.merge(&sheet("Dawn,sword,11,1"), OnChange::KeepBoth);

    take(&mut tab, &sheet("Dawn,sword,11,1"));

    let expected = [
        sword("Dawn", 11),
        sword("Dawn (imported 2)", 11),
        sword("Dawn (imported)", 10),
    ];
    assert_eq!(own_items(&tab), expected);
}

#[test]
fn a_name_used_twice_in_a_sheet_is_warned_of_numbered_and_found_again() {
    let (_, mut tab) = with_build("Brenna");
    let first = sheet("Dawn,sword,1,1; dawn,sword,2,1; Dawn,sword,3,1");
    assert_eq!(tab.preview(&first).warnings.len(), 1);
    take(&mut tab, &first);

    assert_eq!(statuses(&mut tab, &first), ["same"; 3]);
    take(
        &mut tab,
        &sheet("Dawn,sword,1,1; dawn,sword,2,1; Dawn,sword,30,1"),
    );

    assert_eq!(
        own_items(&tab),
        [
            sword("Dawn", 1),
            sword("dawn (2)", 2),
            sword("Dawn (3)", 30)
        ]
    );
}

#[test]
fn preview_tells_built_in_rows_from_repeated_ones_and_warns_of_a_built_in_name() {
    let (_, mut tab) = with_build("Brenna");
    let rows = sheet("Common Axe,axe,7,1.1; Dawn,axe,9,1; Dawn,axe,9,1; Common Bow,bow,99,1");

    assert_eq!(
        statuses(&mut tab, &rows),
        ["same", "new", "repeated", "new"]
    );
    assert_eq!(
        tab.preview(&rows).warnings,
        ["“Common Bow” is also a built-in item. Both stay."]
    );
}

fn differences(old: &Record, new: &Record) -> Vec<String> {
    let line = |Difference { field, old, new }| format!("{field}: {old} → {new}");
    old.differences(new, &Default::default())
        .into_iter()
        .map(line)
        .collect()
}

#[test]
fn differences_of_a_class_name_each_changed_field() {
    let mut draft = RecordForm::new_class();
    let old = draft.read().unwrap();
    draft.set("growth.dexterity", "9");
    draft.set("armor", "");

    let found = differences(&old, &draft.read().unwrap());

    assert_eq!(
        found,
        ["Growth, dexterity: 2 → 9", "Armor: mail, plate → none"]
    );
}

#[test]
fn differences_of_a_build_tell_a_swapped_item_from_a_changed_one() {
    let wearing = |item: Item| Edit::Equip(item).applied_to(&new_hero()).unwrap().into();
    let old = wearing(sword("Dawn", 9));

    assert_eq!(
        differences(&old, &wearing(sword("Dusk", 3))),
        ["Equipment, weapon: Dawn → Dusk"]
    );
    assert_eq!(
        differences(&old, &wearing(sword("Dawn", 3))),
        ["Equipment, weapon, damage: 9 → 3"]
    );
}
