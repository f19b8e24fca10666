use super::*;

fn two_tabs() -> (MemoryStore, Tab, Tab) {
    let (store, first) = with_build("Brenna");
    let second = open_tab(&store, "b");
    (store, first, second)
}

#[test]
fn edits_in_turn_follow_each_other_and_make_no_copy() {
    let (store, mut first, mut second) = two_tabs();

    for _ in 0..3 {
        first.edit(Edit::LevelUp).unwrap();
        second.sync(None);
        second.edit(Edit::LevelUp).unwrap();
        first.sync(None);
    }

    assert_eq!(stored_builds(&store), ["Brenna 7"]);
    assert_eq!((first.hero().level(), &first.unasked_change), (7, &None));
}

#[test]
fn edits_to_different_builds_never_collide() {
    let (store, mut first, mut second) = two_tabs();
    second.create(named("Zoë"));

    first.edit(Edit::SetLevel(4)).unwrap();
    second.edit(Edit::SetLevel(9)).unwrap();

    assert_eq!(stored_builds(&store), ["Brenna 4", "Zoë 9"]);
}

#[test]
fn edit_of_a_build_that_another_tab_changed_keeps_both() {
    let (store, mut first, mut second) = two_tabs();

    first.edit(Edit::SetLevel(4)).unwrap();
    second.edit(Edit::SetLevel(9)).unwrap();

    assert_eq!(
        stored_builds(&store),
        ["Brenna 4", "Brenna (conflict copy) 9"]
    );
    assert_eq!(
        second.unasked_change,
        Some(UnaskedChange::Conflict("Brenna (conflict copy)".to_owned()))
    );
    assert_eq!(second.hero().level(), 9);
}

#[test]
fn writes_that_cross_unseen_keep_both() {
    let (store, mut first, mut second) = two_tabs();
    let stale = store.0.borrow().entries.clone();
    first.edit(Edit::SetLevel(4)).unwrap();
    // The second tab's process has not yet been told of that write.
    store.0.borrow_mut().entries = stale;
    second.edit(Edit::SetLevel(9)).unwrap();

    first.sync(None);

    assert_eq!(
        stored_builds(&store),
        ["Brenna 9", "Brenna (conflict copy) 4"]
    );
}

#[test]
fn delete_in_another_tab_is_reported_and_an_edit_saves_the_build_again() {
    let (store, mut first, mut second) = two_tabs();
    second.delete(&[first.open_key().clone()]);

    first.sync(None);
    assert!(first.is_open_orphaned());
    first.edit(Edit::LevelUp).unwrap();

    assert_eq!(stored_builds(&store), ["Brenna 2"]);
    assert!(!first.is_open_orphaned());
}

#[test]
fn an_open_build_that_was_deleted_elsewhere_is_backed_up_and_not_left_behind() {
    let (store, mut tab) = with_build("Brenna");
    store.0.borrow_mut().entries.clear();

    tab.sync(Some(&[tab.open_key().clone()]));
    assert!(tab.has_unsaved() && tab.backup().text(&[]).contains("Brenna"));
    tab.create(named("Zoë"));

    assert_eq!(recently_deleted(&store), ["Brenna"]);
}

#[test]
fn rename_of_a_build_that_another_tab_deleted_brings_it_back_and_says_so() {
    let (store, mut first, mut second) = two_tabs();
    let key = first.open_key().clone();
    let seen = first.hero().clone();
    second.delete(std::slice::from_ref(&key));

    first.rename(&key, &seen, Name::new("Zoë").unwrap());

    assert_eq!(stored_builds(&store), ["Zoë 1"]);
    assert!(
        first
            .history()
            .next(HistoryDirection::Undo)
            .unwrap()
            .description
            .contains("another tab")
    );
}

#[test]
fn undo_after_a_conflict_changes_this_tabs_copy_only() {
    let (store, mut first, mut second) = two_tabs();
    first.edit(Edit::SetLevel(4)).unwrap();
    second.edit(Edit::SetLevel(9)).unwrap();

    second.undo();

    assert_eq!(stored_builds(&store), ["Brenna 4", "Brenna 1"]);
}

#[test]
fn edit_of_an_item_that_another_tab_changed_keeps_both() {
    let (_, mut first, mut second) = two_tabs();
    first
        .save_content(Record::Item(sword("Dawn", 9)), None)
        .unwrap();
    let (key, old) = first.content().own_items[0].clone();
    let opened = (key, Record::Item(old));
    second.sync(None);

    first
        .save_content(Record::Item(sword("Dawn", 10)), Some(&opened))
        .unwrap();
    second.sync(None);
    second
        .save_content(Record::Item(sword("Dawn", 11)), Some(&opened))
        .unwrap();

    let items: Vec<_> = second
        .content()
        .own_items
        .iter()
        .map(|(_, item)| item.clone())
        .collect();
    assert_eq!(
        items,
        [sword("Dawn", 10), sword("Dawn (conflict copy)", 11)]
    );
}

#[test]
fn nothing_reaches_the_store_before_the_save() {
    let (store, tab) = with_build("Brenna");
    let mut session = Session::clone(&tab);
    let before = store.0.borrow().entries.clone();

    session.create(named("Zoë").into());
    session.records_mut().delete(&[tab.open_key().clone()]);
    assert_eq!(store.0.borrow().entries, before);

    session.save();
    assert_eq!(stored_builds(&store), ["Zoë 1"]);
}

#[test]
fn an_edit_between_another_tabs_delete_and_its_save_is_kept() {
    let (store, mut first, second) = two_tabs();
    let mut second = Session::clone(&second);
    second.records_mut().delete(&[first.open_key().clone()]);

    first.edit(Edit::LevelUp).unwrap();
    second.save();

    assert_eq!(stored_builds(&store), ["Brenna 2"]);
}
