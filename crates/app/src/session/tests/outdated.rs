//! The offer to bring builds and encounters up to date.

use panoply_classic::Slot;

use super::*;

/// A tab whose build wears its own sword, and that sword as it is stored.
fn wearing_own_sword() -> (MemoryStore, Tab, (Key, Record)) {
    let (store, mut tab) = with_build("Brenna");
    let stored = make(&mut tab, sword("Dawn", 9));
    tab.edit(Edit::Equip(sword("Dawn", 9))).unwrap();
    (store, tab, stored)
}

fn change(tab: &mut Tab, stored: &(Key, Record), item: Item) -> (Key, Record) {
    tab.save_content(Record::Item(item.clone()), Some(stored))
        .unwrap();
    (stored.0.clone(), Record::Item(item))
}

fn weapon(tab: &Tab) -> Option<Item> {
    tab.hero().item(Slot::Weapon).cloned()
}

#[test]
fn edit_of_an_item_changes_a_build_only_when_the_offer_is_accepted() {
    let (_, mut tab, stored) = wearing_own_sword();

    change(&mut tab, &stored, sword("Dawn", 20));
    assert_eq!(tab.outdated().unwrap().describe(), "1 build");
    assert_eq!(weapon(&tab), Some(sword("Dawn", 9)));

    tab.update_outdated();
    assert_eq!(weapon(&tab), Some(sword("Dawn", 20)));
    assert!(tab.outdated().is_none());
}

#[test]
fn the_offer_survives_two_edits_a_rename_and_a_reload() {
    let (store, mut tab, stored) = wearing_own_sword();
    let second = change(&mut tab, &stored, sword("Dawn", 20));
    change(&mut tab, &second, sword("Dusk", 30));

    let mut later = open_tab(&store, "b");
    later.update_outdated();

    assert_eq!(weapon(&later), Some(sword("Dusk", 30)));
}

#[test]
fn the_offer_says_that_an_item_would_become_inactive() {
    let (_, mut tab, stored) = wearing_own_sword();

    change(
        &mut tab,
        &stored,
        Item {
            required_level: 30,
            ..sword("Dawn", 9)
        },
    );

    let update = &tab.outdated().unwrap().updates[0];
    assert_eq!(update.after.hero().unwrap().sheet().dps.value(), 1.05);
    assert!(update.losses()[0].starts_with("Dawn would be inactive."));
}

#[test]
fn an_item_that_moved_to_a_filled_slot_is_offered_with_what_it_displaces() {
    let (_, mut tab, stored) = wearing_own_sword();
    tab.edit(Edit::Equip(item("Common Plate Body Armor")))
        .unwrap();
    let vest = Item::parse(r#"{"name":"Dawn","type":"mail","slot":"body"}"#).unwrap();

    change(&mut tab, &stored, vest.clone());
    let losses = tab.outdated().unwrap().updates[0].losses();
    tab.update_outdated();

    assert_eq!(
        losses,
        [
            "Dawn in place of Common Plate Body Armor.",
            "No Dawn in the weapon slot."
        ]
    );
    assert_eq!(
        (tab.hero().item(Slot::Body), weapon(&tab)),
        (Some(&vest), None)
    );
}

#[test]
fn undo_after_unequipping_a_deleted_item_dresses_the_build_and_then_restores_the_item() {
    let (_, mut tab, (key, _)) = wearing_own_sword();
    tab.delete(&[key]);
    assert!(tab.outdated().unwrap().is_deletion);
    tab.update_outdated();
    assert_eq!((weapon(&tab), own_items(&tab)), (None, vec![]));

    tab.undo();
    assert_eq!(weapon(&tab), Some(sword("Dawn", 9)));
    assert!(tab.outdated().is_some());

    tab.undo();
    assert_eq!(own_items(&tab), [sword("Dawn", 9)]);
    assert!(tab.outdated().is_none());
}

#[test]
fn an_offer_that_was_declined_stays_away_but_can_be_had_again() {
    let (store, mut tab, stored) = wearing_own_sword();
    change(&mut tab, &stored, sword("Dawn", 20));

    tab.decline_outdated();
    assert!(open_tab(&store, "b").outdated().is_none());
    tab.offer_own_versions();
    tab.update_outdated();

    assert_eq!(weapon(&tab), Some(sword("Dawn", 20)));
}

#[test]
fn edit_of_a_class_is_offered_to_its_builds() {
    let (_, mut tab) = with_build("Brenna");
    let mut draft = RecordForm::new_class();
    tab.save_content(draft.read().unwrap(), None).unwrap();
    let (key, class) = tab.content().own_classes[0].clone();
    tab.edit(Edit::SetClass(class.clone())).unwrap();
    draft.set("attributes.strength", "40");

    tab.save_content(draft.read().unwrap(), Some(&(key, Record::Class(class))))
        .unwrap();
    tab.update_outdated();

    assert_eq!(tab.hero().sheet().total.strength, 40);
}

#[test]
fn edit_of_an_enemy_is_offered_to_its_encounters() {
    let (_, mut tab) = with_build("Brenna");
    let mut enemy = RecordForm::new_enemy();
    let mut encounter = RecordForm::new_encounter();
    tab.save_content(enemy.read().unwrap(), None).unwrap();
    let (key, old) = tab.content().own_enemies[0].clone();
    encounter.enemies = vec![Record::Enemy(old.clone()); 2];
    tab.save_content(encounter.read().unwrap(), None).unwrap();
    enemy.set("health", "777");

    tab.save_content(enemy.read().unwrap(), Some(&(key, Record::Enemy(old))))
        .unwrap();
    assert_eq!(tab.outdated().unwrap().describe(), "1 encounter");
    tab.update_outdated();

    assert!(
        tab.content().own_encounters[0]
            .1
            .enemies
            .iter()
            .all(|enemy| enemy.health == 777.0)
    );
}
