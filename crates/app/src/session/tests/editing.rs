use panoply_classic::{Slot, content};

use super::*;

#[test]
fn start_on_a_first_visit_stores_nothing() {
    let store = MemoryStore::default();

    let tab = open_tab(&store, "a");

    assert_eq!((tab.hero().name(), store.used()), ("New hero", 0));
}

#[test]
fn edit_is_there_on_the_next_visit() {
    let (store, mut tab) = with_build("Brenna");

    tab.edit(Edit::Equip(item("Common Axe"))).unwrap();

    assert_eq!(open_tab(&store, "b").hero(), tab.hero());
}

#[test]
fn edit_that_is_refused_changes_neither_hero_nor_store_nor_history() {
    let (store, mut tab) = with_build("Brenna");
    let before = store.0.borrow().entries.clone();

    assert!(tab.edit(Edit::Equip(item("Common Bow"))).is_err());

    assert_eq!(store.0.borrow().entries, before);
    tab.undo();
    assert_eq!(tab.hero().name(), "New hero");
}

#[test]
fn undo_and_redo_walk_through_every_kind_of_edit_and_are_saved() {
    let (store, mut tab) = with_build("Brenna");
    let mut states = vec![tab.hero().clone()];
    for edit in [
        Edit::LevelUp,
        Edit::Equip(item("Common Axe")),
        Edit::SetClass(content::classes()[0].clone()),
        Edit::SetLevel(9),
        Edit::Unequip(Slot::Weapon),
        Edit::Become(Box::new(named("Other"))),
    ] {
        tab.edit(edit).unwrap();
        states.push(tab.hero().clone());
    }

    for state in states.iter().rev().skip(1) {
        tab.undo();
        assert_eq!(open_tab(&store, "b").hero(), *state);
    }
    for state in &states[1..] {
        tab.redo();
        assert_eq!(open_tab(&store, "b").hero(), *state);
    }
}

#[test]
fn undo_after_typing_takes_back_the_whole_word() {
    let (_, mut tab) = with_build("Brenna");
    for typed in ["Z", "Zo", "Zoë"] {
        tab.edit(Edit::Rename(typed.to_owned())).unwrap();
    }

    tab.undo();

    assert_eq!(tab.hero().name(), "Brenna");
}

#[test]
fn edit_after_undo_drops_what_could_be_redone() {
    let (_, mut tab) = with_build("Brenna");
    tab.undo();

    tab.edit(Edit::LevelUp).unwrap();

    assert!(tab.history().next(HistoryDirection::Redo).is_none());
}

#[test]
fn start_and_edit_read_no_more_with_a_hundred_builds_than_with_one() {
    let reads = |builds: usize| {
        let (store, mut tab) = with_build("Brenna");
        (1..builds).for_each(|_| tab.create(named("Other")));
        store.0.borrow_mut().reads = 0;
        open_tab(&store, "b").edit(Edit::LevelUp).unwrap();
        store.0.borrow().reads
    };

    assert_eq!(reads(100), reads(1));
}

#[test]
fn undo_is_on_offer_only_while_there_is_an_edit_to_undo() {
    let (_, mut tab) = with_build("Brenna");
    assert!(tab.history().next(HistoryDirection::Undo).is_some());

    tab.undo();

    assert!(tab.history().next(HistoryDirection::Undo).is_none());
}

#[test]
fn typing_that_ends_where_it_began_is_no_step() {
    let (_, mut tab) = with_build("Brenna");
    tab.edit(Edit::LevelUp).unwrap();
    for typed in ["Bren", "B", "Brenna"] {
        tab.edit(Edit::Rename(typed.to_owned())).unwrap();
    }

    tab.undo();

    assert_eq!((tab.hero().name(), tab.hero().level()), ("Brenna", 1));
}
