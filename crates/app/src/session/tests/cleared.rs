//! The site's data is cleared while a tab is open.

use super::*;

fn with_two_builds() -> (MemoryStore, Tab) {
    let (store, mut tab) = with_build("Brenna");
    make(&mut tab, sword("Dawn", 9));
    tab.create(named("Zoë"));
    (store, tab)
}

fn clear(store: &MemoryStore) {
    store.0.borrow_mut().entries.clear();
    store.0.borrow_mut().notes.clear();
}

#[test]
fn tab_keeps_what_it_had_and_writes_nothing_unasked() {
    let (store, mut tab) = with_two_builds();
    clear(&store);

    tab.sync(None);
    tab.retry_saving();

    assert_eq!(tab.library().cleared().count(), 3);
    assert!(tab.has_unsaved() && tab.backup().text(&[]).contains("Brenna"));
    assert_eq!(store.used(), 0);
}

#[test]
fn save_again_stores_all_that_the_tab_had() {
    let (store, mut tab) = with_two_builds();
    clear(&store);
    tab.sync(None);

    tab.act(Session::save_again);

    assert!(!tab.has_unsaved());
    assert_eq!(stored_builds(&store), ["Brenna 1", "Zoë 1"]);
    assert_eq!(own_items(&open_tab(&store, "b")), [sword("Dawn", 9)]);
}

#[test]
fn edit_finds_out_a_clearing_that_nothing_announced() {
    let (store, mut tab) = with_two_builds();
    clear(&store);
    assert!(tab.library().seems_cleared());

    tab.edit(Edit::LevelUp).unwrap();

    assert_eq!(stored_builds(&store), ["Zoë 2"]);
    assert_eq!(tab.library().cleared().count(), 2);
}

#[test]
fn other_tab_follows_what_is_saved_again_and_makes_no_copy() {
    let (store, mut first) = with_build("Brenna");
    let mut second = open_tab(&store, "b");
    clear(&store);
    first.sync(None);
    second.sync(None);

    first.edit(Edit::LevelUp).unwrap();
    second.sync(None);

    assert_eq!(stored_builds(&store), ["Brenna 2"]);
    assert!(!second.has_unsaved());
}

#[test]
fn discarding_it_leaves_nothing_to_save_or_undo() {
    let (store, mut tab) = with_two_builds();
    clear(&store);
    tab.sync(None);

    tab.act(Session::forget_cleared);

    assert!(!tab.has_unsaved() && tab.history().next(HistoryDirection::Undo).is_none());
    assert!(!tab.backup().text(&[]).contains("Zoë"));
    assert_eq!(store.used(), 0);
}

#[test]
fn undo_in_another_tab_is_no_clearing_once_it_is_announced() {
    let (store, mut first) = with_build("Brenna");
    let (key, _) = make(&mut first, sword("Dawn", 9));
    let mut second = open_tab(&store, "b");
    first.undo();
    second.sync(None);

    second.sync(Some(&[key]));

    assert!(!second.has_unsaved() && own_items(&second).is_empty());
}
