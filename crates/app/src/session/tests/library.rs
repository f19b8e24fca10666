use super::*;

#[test]
fn create_opens_the_new_build_and_keeps_the_old() {
    let (store, mut tab) = with_build("Brenna");

    tab.create(named("Zoë"));

    assert_eq!(tab.hero().name(), "Zoë");
    assert_eq!(stored_builds(&store), ["Brenna 1", "Zoë 1"]);
}

#[test]
fn duplicate_makes_a_build_that_is_edited_apart() {
    let (store, mut tab) = with_build("Brenna");

    tab.duplicate(&tab.open_key().clone());
    tab.edit(Edit::LevelUp).unwrap();

    assert_eq!(stored_builds(&store), ["Brenna 2", "Brenna (copy) 1"]);
}

#[test]
fn duplicate_gives_each_copy_a_name_of_its_own() {
    let (store, mut tab) = with_build("Brenna");

    tab.duplicate(&tab.open_key().clone());
    tab.duplicate(&tab.open_key().clone());
    let second = tab.listing().find("copy 2", BuildOrder::Name)[0]
        .key
        .clone();
    tab.duplicate(&second);

    let copies = ["Brenna (copy 2) 1", "Brenna (copy 3) 1", "Brenna (copy) 1"];
    assert_eq!(stored_builds(&store)[1..], copies);
}

#[test]
fn load_of_very_many_builds_goes_in_slices_and_reports_progress() {
    let (store, _) = with_build("Brenna");
    let text = store.0.borrow().entries.values().next().unwrap().clone();
    store
        .0
        .borrow_mut()
        .entries
        .extend((0..3_000).map(|at| (format!("panoply:build:{at}"), text.clone())));
    let mut session = Session::start(Rc::new(store), "b");

    session.records_mut().load_builds();
    assert!(
        session
            .progress()
            .is_some_and(|(_, done)| done > 0.0 && done < 1.0)
    );
    while session.has_work() {
        session.work();
    }

    assert_eq!(session.library().of_kind(Kind::Build).len(), 3_001);
}

#[test]
fn rename_of_the_open_build_shows_in_the_builder() {
    let (_, mut tab) = with_build("Brenna");

    tab.rename(
        &tab.open_key().clone(),
        &tab.hero().clone(),
        Name::new("Zoë").unwrap(),
    );

    assert_eq!(tab.hero().name(), "Zoë");
}

#[test]
fn delete_then_undo_brings_builds_back_in_reverse_order() {
    let (store, mut tab) = with_build("Brenna");
    tab.create(named("Zoë"));
    for _ in 0..2 {
        tab.delete(&[tab.open_key().clone()]);
    }
    assert!(stored_builds(&store).is_empty());

    tab.undo();
    assert_eq!(stored_builds(&store), ["Brenna 1"]);
    tab.undo();
    assert_eq!(stored_builds(&store), ["Brenna 1", "Zoë 1"]);
}

#[test]
fn find_builds_searches_name_class_and_gear_and_sorts() {
    let (_, mut tab) = with_build("Zoë");
    tab.edit(Edit::Equip(item("Common Axe"))).unwrap();
    tab.create(Hero {
        level: 5,
        ..named("Brenna")
    });
    let found = |search, order| -> Vec<String> {
        tab.listing()
            .find(search, order)
            .iter()
            .map(|entry| entry.record().name().to_string())
            .collect()
    };

    assert_eq!(found("ZOE", BuildOrder::Name), ["Zoë"]);
    assert_eq!(found("axe warrior", BuildOrder::Name), ["Zoë"]);
    assert_eq!(found("", BuildOrder::Dps), ["Zoë", "Brenna"]);
    assert_eq!(found("", BuildOrder::Level), ["Brenna", "Zoë"]);
    assert_eq!(found("", BuildOrder::Recent), ["Brenna", "Zoë"]);
}

#[test]
fn starters_wear_a_whole_active_outfit() {
    let tab = open_tab(&MemoryStore::default(), "a");
    let starters = tab.games().starters(tab.ruleset_cache());

    assert_eq!(starters.len(), 4);
    for hero in starters.iter().map(|build| build.hero().unwrap()) {
        assert!(
            hero.equipment.iter().all(|(_, item)| item.is_some()),
            "{}",
            hero.name()
        );
        assert!(hero.sheet().inactive.is_empty());
    }
}

#[test]
fn start_on_the_frozen_version_1_store_opens_it_whole_and_leaves_it_unchanged() {
    let store = MemoryStore::default();
    let sample = include_str!("../../../../../tests/samples/v1/local-storage.json");
    store.0.borrow_mut().entries = serde_json::from_str(sample).unwrap();
    let before = store.0.borrow().entries.clone();
    store.set_note("panoply:open", &before["panoply:open"]);

    let tab = open_tab(&store, "a");

    assert_eq!(stored_builds(&store), ["Brenna 1", "Zoë 3"]);
    assert_eq!(
        (tab.hero().name(), tab.hero().sheet().dps.value()),
        ("Brenna", 8.162)
    );
    assert_eq!(tab.content().own_items[0].1, sword("Dawn", 9));
    assert_eq!(
        tab.content().own_classes[0].1.start.strength
            + 2 * tab.content().own_classes[0].1.growth.strength,
        8
    );
    assert!(tab.library().set_aside().is_empty());
    assert_eq!(store.0.borrow().entries, before);
}

#[test]
fn stored_size_grows_by_the_letters_of_a_longer_name() {
    let size = |name| with_build(name).1.library().stored_size();

    assert_eq!(size("Brenna") - size("Bren"), 2);
}

#[test]
fn each_option_of_the_pages_lists_knows_its_own_place() {
    use panoply_games::simulator::{Example, studies::Company};
    use panoply_input::words::Keyword;
    fn is_in_order<K: Keyword>(_: K) -> bool {
        K::ALL.len() == K::IDS.len()
            && K::ALL
                .iter()
                .zip(0..)
                .all(|(keyword, at)| keyword.index() == at)
    }

    assert!(is_in_order(BuildOrder::Name));
    assert!(is_in_order(Example::Best) && is_in_order(Company::Alone));
}
