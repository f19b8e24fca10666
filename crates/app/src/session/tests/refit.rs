use super::*;

fn at_level(level: u16) -> Record {
    Record::from(Hero {
        level,
        ..named("Brenna")
    })
}

#[test]
fn refit_of_closed_open_and_unsaved_heroes_is_one_step() {
    let (store, mut tab) = with_build("Brenna");
    let closed = tab.open_key().clone();
    tab.create(named("Brenna"));
    let open = tab.open_key().clone();

    let heroes = vec![
        (Some(closed), at_level(2)),
        (Some(open), at_level(3)),
        (None, at_level(4)),
    ];
    tab.refit(String::new(), heroes);
    assert_eq!(stored_builds(&store), ["Brenna 2", "Brenna 3", "Brenna 4"]);

    tab.undo();
    assert_eq!(stored_builds(&store), ["Brenna 1", "Brenna 1"]);
}

#[test]
fn refit_keeps_in_the_workshop_what_it_takes_off_that_is_nowhere_else() {
    let (store, mut tab) = with_build("Brenna");
    tab.edit(Edit::Equip(sword("Gift", 9))).unwrap();
    tab.edit(Edit::Equip(item("Common Plate Body Armor")))
        .unwrap();

    tab.refit(
        "Applied.".to_owned(),
        vec![(Some(tab.open_key().clone()), at_level(2))],
    );

    assert_eq!(own_items(&open_tab(&store, "b")), [sword("Gift", 9)]);
    let step = tab.history().next(HistoryDirection::Undo).unwrap();
    assert_eq!(step.description, "Applied. Kept in your workshop: Gift.");
}

#[test]
fn an_edit_that_takes_off_what_is_nowhere_else_leaves_it_to_be_restored() {
    let (store, mut tab) = with_build("Brenna");
    tab.edit(Edit::Equip(sword("Gift", 9))).unwrap();
    tab.edit(Edit::Equip(item("Common Axe"))).unwrap();
    tab.edit(Edit::Unequip(panoply_classic::Slot::Weapon))
        .unwrap();
    assert_eq!(recently_deleted(&store), ["Gift"]);

    let mut later = open_tab(&store, "b");
    later.restore(0);

    assert_eq!(own_items(&later), [sword("Gift", 9)]);
}
