//! A change to many records is stored whole or not at all, whenever the tab dies.

use super::*;
use crate::storage::StoreError;

/// Does something in a tab whose store takes only so many more writes, and then kills the tab.
fn die_after(writes: usize, store: &MemoryStore, action: impl FnOnce(&mut Tab)) {
    let mut tab = open_tab(store, "dying");
    store.0.borrow_mut().writes_left = Some(writes);
    action(&mut tab);
    store.0.borrow_mut().writes_left = None;
}

fn has_journal(store: &MemoryStore) -> bool {
    store
        .keys()
        .iter()
        .any(|key| key.starts_with("panoply:journal:"))
}

#[test]
fn an_import_that_stops_at_any_write_is_whole_or_absent_at_the_next_start() {
    for writes in 0..16 {
        let (store, mut first) = with_build("Brenna");
        first.merge(&swords(5, 1), OnChange::Replace);

        die_after(writes, &store, |tab| {
            tab.merge(&swords(10, 2), OnChange::Replace)
        });

        let items = own_items(&open_tab(&store, "later"));
        let damage: Vec<f64> = items
            .iter()
            .map(|item| item.weapon().unwrap().damage)
            .collect();
        assert!(
            damage == [1.0; 5] || damage == [2.0; 10],
            "after {writes} writes: {damage:?}"
        );
        assert!(!has_journal(&store));
    }
}

#[test]
fn a_start_that_finishes_an_import_says_so() {
    let (store, _) = with_build("Brenna");
    die_after(50, &store, |tab| {
        tab.merge(&swords(100, 5), OnChange::Replace);
        assert_eq!(tab.library().trouble(), Some(StoreError::Full));
    });

    let later = open_tab(&store, "later");

    assert_eq!(
        later.unasked_change,
        Some(UnaskedChange::Resumed("Took 100 items.".to_owned()))
    );
    assert_eq!((own_items(&later).len(), later.has_unsaved()), (100, false));
}

#[test]
fn a_large_import_is_saved_in_slices_and_a_tab_killed_between_any_two_loses_all_or_nothing() {
    let (store, tab) = with_build("Brenna");
    let mut session = Session::clone(&tab);
    let preview = session.imports_mut().preview(&swords(6_000, 5));
    session
        .imports_mut()
        .merge(&preview, OnChange::Replace)
        .unwrap();

    session.work();

    assert!(session.progress().is_some() && (2..6_000).contains(&store.keys().len()));
    assert_eq!(open_tab(&store, "later").content().own_items.len(), 6_000);
}

#[test]
fn a_tab_that_starts_during_anothers_import_makes_no_copies() {
    let (store, mut first) = with_build("Brenna");
    store.0.borrow_mut().writes_left = Some(50);
    first.merge(&swords(100, 5), OnChange::Replace);
    store.0.borrow_mut().writes_left = None;

    open_tab(&store, "b");
    first.retry_saving();

    assert_eq!(
        (own_items(&open_tab(&store, "c")).len(), first.has_unsaved()),
        (100, false)
    );
}

#[test]
fn undo_of_a_half_written_import_leaves_nothing_for_the_next_start() {
    let (store, _) = with_build("Brenna");

    die_after(50, &store, |tab| {
        tab.merge(&swords(100, 5), OnChange::Replace);
        tab.undo();
    });

    assert_eq!(own_items(&open_tab(&store, "later")), []);
}

#[test]
fn finishing_an_import_does_not_write_over_what_was_edited_since() {
    let (store, mut other) = with_build("Brenna");
    other.merge(&swords(10, 1), OnChange::Replace);
    let (key, item) = other.content().own_items[9].clone();
    die_after(5, &store, |tab| {
        tab.merge(&swords(10, 2), OnChange::Replace)
    });

    other
        .save_content(
            Record::Item(sword("Sword 9", 7)),
            Some(&(key, Record::Item(item))),
        )
        .unwrap();

    let items = own_items(&open_tab(&store, "later"));
    assert_eq!(items[8..], [sword("Sword 8", 2), sword("Sword 9", 7)]);
}
