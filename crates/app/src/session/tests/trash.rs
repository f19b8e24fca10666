//! "Recently deleted".

use super::*;

fn with_deleted(names: &[&str]) -> (MemoryStore, Tab) {
    let (store, mut tab) = with_build("Kept");
    for name in names {
        tab.create(named(name));
        tab.delete(&[tab.open_key().clone()]);
    }
    (store, tab)
}

#[test]
fn deleted_builds_wait_for_a_later_visit_and_are_restored_one_by_one() {
    let (store, _) = with_deleted(&["A", "B", "C"]);
    assert_eq!(recently_deleted(&store), ["C", "B", "A"]);

    open_tab(&store, "b").restore(1);

    assert_eq!(stored_builds(&store), ["B 1", "Kept 1"]);
    assert_eq!(recently_deleted(&store), ["C", "A"]);
}

#[test]
fn restore_of_a_replaced_version_swaps_it_with_the_present_one() {
    let (store, mut tab) = with_build("Brenna");
    let stored = make(&mut tab, sword("Dawn", 9));
    tab.save_content(Record::Item(sword("Dusk", 20)), Some(&stored))
        .unwrap();

    tab.restore(0);

    assert_eq!(own_items(&tab), [sword("Dawn", 9)]);
    assert_eq!(recently_deleted(&store), ["Dusk"]);
}

#[test]
fn the_oldest_entry_gives_way_to_a_save_that_needs_its_room() {
    let (store, mut tab) = with_deleted(&["A", "B", "C"]);
    leave_room(&store, 0);

    tab.create(named("Zoë"));

    assert_eq!(stored_builds(&store), ["Kept 1", "Zoë 1"]);
    assert_eq!(recently_deleted(&store), ["C", "B"]);
}

#[test]
fn nothing_gives_way_to_an_import_that_would_still_not_fit() {
    let (store, mut tab) = with_deleted(&["A", "B"]);
    leave_room(&store, 1_000);

    tab.merge(&swords(100, 5), OnChange::Replace);

    assert_eq!(tab.library().describe_unsaved(), "100 items");
    assert_eq!(recently_deleted(&store), ["B", "A"]);
}

#[test]
fn deleting_in_a_full_store_keeps_the_entry_in_the_room_that_it_frees() {
    let (store, mut tab) = with_build("Brenna");
    tab.merge(&swords(100, 5), OnChange::Replace);
    leave_room(&store, 0);
    let keys: Vec<Key> = tab
        .content()
        .own_items
        .iter()
        .map(|(key, _)| key.clone())
        .collect();

    tab.delete(&keys);

    assert_eq!(own_items(&open_tab(&store, "b")), []);
    assert_eq!(recently_deleted(&store), ["100 items"]);
}

#[test]
fn an_entry_that_finds_no_room_lasts_as_long_as_the_tab() {
    let store = MemoryStore::default();
    store.0.borrow_mut().blocked = true;
    let mut tab = open_tab(&store, "a");
    rename(&mut tab, "Brenna");
    tab.delete(&[tab.open_key().clone()]);
    assert!(
        tab.library()
            .is_only_in_memory(&tab.library().recently_deleted()[0])
    );

    tab.restore(0);

    assert_eq!(tab.hero().name(), "Brenna");
}
