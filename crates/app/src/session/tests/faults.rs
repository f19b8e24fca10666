use super::*;
use crate::storage::StoreError;

#[test]
fn edit_in_a_full_store_is_reported_and_leaves_the_older_save_whole() {
    let (store, mut tab) = with_build("Brenna");
    leave_room(&store, 0);

    rename(&mut tab, "Brenna the Bold");

    assert_eq!(tab.library().trouble(), Some(StoreError::Full));
    assert_eq!(
        tab.library().describe_unsaved(),
        "the build “Brenna the Bold”"
    );
    assert_eq!(stored_builds(&store), ["Brenna 1"]);
    assert!(tab.library().backup(&[]).contains("Brenna the Bold"));
}

#[test]
fn delete_in_a_full_store_lets_the_waiting_build_be_saved() {
    let (store, mut tab) = with_build("Brenna the Bold");
    let old = tab.open_key().clone();
    leave_room(&store, 0);
    tab.create(named("Zoë"));

    tab.delete(&[old]);

    assert_eq!(
        (tab.library().trouble(), stored_builds(&store)),
        (None, vec!["Zoë 1".to_owned()])
    );
}

#[test]
fn open_of_another_build_keeps_the_unsaved_one_in_memory() {
    let (store, mut tab) = with_build("Brenna");
    let first = tab.open_key().clone();
    leave_room(&store, 0);
    tab.create(named("Zoë"));
    tab.open(&first);

    store.0.borrow_mut().quota = None;
    tab.retry_saving();

    assert_eq!(stored_builds(&store), ["Brenna 1", "Zoë 1"]);
}

#[test]
fn a_blocked_store_still_lets_builds_be_made_and_switched() {
    let store = MemoryStore::default();
    store.0.borrow_mut().blocked = true;
    let mut tab = open_tab(&store, "a");
    rename(&mut tab, "Brenna");
    let first = tab.open_key().clone();

    tab.create(named("Zoë"));
    tab.open(&first);

    assert_eq!(
        (tab.hero().name(), tab.library().trouble()),
        ("Brenna", Some(StoreError::Blocked))
    );
}

#[test]
fn an_unreadable_save_is_set_aside_and_never_overwritten() {
    for text in [
        "",
        "{\"version\":1,\"bui",
        "null",
        r#"{"version":2,"build":{}}"#,
    ] {
        let (store, mut first) = with_build("Zoë");
        first.create(named("Brenna"));
        let key = first.open_key().as_str().to_owned();
        store
            .0
            .borrow_mut()
            .entries
            .insert(key.clone(), text.to_owned());

        let mut tab = open_tab(&store, "b");
        tab.edit(Edit::LevelUp).unwrap();
        first.edit(Edit::LevelUp).unwrap();

        assert_eq!(tab.library().set_aside()[0].text, text);
        assert_eq!(store.0.borrow().entries[&key], text);
        assert_eq!(stored_builds(&store), ["Brenna 2", "Zoë 2"]);
    }
}

#[test]
fn discard_removes_only_what_is_unreadable() {
    let (store, mut tab) = with_build("Brenna");
    let broken = Key::new(Kind::Build, "broken");
    store
        .0
        .borrow_mut()
        .entries
        .insert(broken.as_str().to_owned(), "{".to_owned());

    tab.delete_unreadable(&broken);
    tab.delete_unreadable(&tab.open_key().clone());

    assert_eq!(
        store.0.borrow().entries.keys().collect::<Vec<_>>(),
        [tab.open_key().as_str()]
    );
}

#[test]
fn import_too_large_for_the_store_saves_none_of_it_and_leaves_room_for_builds() {
    let (store, mut tab) = with_build("Brenna");
    store.0.borrow_mut().quota = Some(60_000);

    tab.merge(&swords(1_000, 5), OnChange::KeepBoth);
    tab.edit(Edit::LevelUp).unwrap();

    assert_eq!(tab.library().describe_unsaved(), "1000 items");
    assert_eq!(tab.content().own_items.len(), 1_000);
    assert_eq!(store.0.borrow().entries.len(), 1);
    assert_eq!(stored_builds(&store), ["Brenna 2"]);
}

#[test]
fn import_with_japanese_names_is_saved_where_its_utf_16_units_fit() {
    let rows: String = (0..400)
        .map(|at| format!("{}{at},sword,5,1\n", "剣".repeat(70)))
        .collect();
    let sheet = bundle(&format!("name,type,damage,speed\n{rows}"));
    let (roomy, mut first) = with_build("Brenna");
    first.merge(&sheet, OnChange::Replace);
    let (store, mut tab) = with_build("Brenna");
    // As UTF-8 the names alone would take 56,000 more.
    store.0.borrow_mut().quota = Some(roomy.used() + 45_000);

    tab.merge(&sheet, OnChange::Replace);

    assert_eq!(
        (tab.library().trouble(), tab.library().stored_size()),
        (None, store.used())
    );
}
