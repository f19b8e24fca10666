use super::*;
use crate::{hero::Slot, storage::Status};

/// A tab whose build wears its own sword, and that sword as it is stored.
fn wearing_own_sword() -> (Tab, (Key, Record)) {
    let (_, mut tab) = with_build("Brenna");
    tab.save_content(Record::Item(sword("Dawn", 9)), None).unwrap();
    tab.edit(Edit::Equip(sword("Dawn", 9))).unwrap();
    let key = tab.content().own_items[0].0.clone();
    (tab, (key, Record::Item(sword("Dawn", 9))))
}

#[test]
fn edit_of_an_item_changes_a_build_only_when_the_offer_is_accepted() {
    let (mut tab, stored) = wearing_own_sword();

    tab.save_content(Record::Item(sword("Dawn", 20)), Some(&stored)).unwrap();
    assert_eq!(tab.outdated.as_ref().unwrap().builds, ["Brenna"]);
    assert_eq!(tab.hero().item(Slot::Weapon), Some(&sword("Dawn", 9)));

    tab.update_builds();
    assert_eq!(tab.hero().item(Slot::Weapon), Some(&sword("Dawn", 20)));
}

#[test]
fn edit_of_an_item_twice_still_offers_the_latest_to_a_build_with_the_first() {
    let (mut tab, stored) = wearing_own_sword();
    let second = (stored.0.clone(), Record::Item(sword("Dawn", 20)));
    tab.save_content(second.1.clone(), Some(&stored)).unwrap();

    tab.save_content(Record::Item(sword("Dawn", 30)), Some(&second)).unwrap();
    tab.update_builds();

    assert_eq!(tab.hero().item(Slot::Weapon), Some(&sword("Dawn", 30)));
}

#[test]
fn delete_of_an_item_leaves_it_on_the_build_and_offers_to_unequip_it() {
    let (mut tab, (key, _)) = wearing_own_sword();

    tab.delete(&[key]);
    assert!(tab.outdated.as_ref().unwrap().is_deletion());
    assert!(tab.hero().item(Slot::Weapon).is_some());

    tab.update_builds();
    assert_eq!(tab.hero().item(Slot::Weapon), None);
}

#[test]
fn edit_of_a_class_is_offered_to_its_builds() {
    let (_, mut tab) = with_build("Brenna");
    let mut draft = Draft::new_class();
    tab.save_content(draft.read().unwrap(), None).unwrap();
    let (key, class) = tab.content().own_classes[0].clone();
    tab.edit(Edit::SetClass(class.clone())).unwrap();
    draft.set("attributes.strength", "40");

    tab.save_content(draft.read().unwrap(), Some(&(key, Record::Class(class)))).unwrap();
    tab.update_builds();

    assert_eq!(tab.hero().sheet().total.strength, 40);
}

#[test]
fn draft_of_any_built_in_item_reads_back_as_that_item() {
    for item in content::catalogue() {
        let record = Record::Item(item.clone());

        assert_eq!(Draft::of(&record).read(), Ok(record));
    }
}

#[test]
fn draft_reports_each_wrong_field_at_its_place_and_ignores_those_of_another_type() {
    let mut draft = Draft::new_item();
    for (place, text) in
        [("type", "mail"), ("damage", "x"), ("name", " "), ("attributes.dexterity", "1.5")]
    {
        draft.set(place, text);
    }

    let places: Vec<String> = draft.read().unwrap_err().into_iter().map(|it| it.place).collect();

    assert_eq!(places, ["name", "attributes.dexterity"]);
}

#[test]
fn offer_that_was_declined_can_be_had_again() {
    let (mut tab, stored) = wearing_own_sword();
    tab.save_content(Record::Item(sword("Dawn", 20)), Some(&stored)).unwrap();
    tab.act(|session| session.outdated = None);

    tab.offer_own_versions();
    tab.update_builds();

    assert_eq!(tab.hero().item(Slot::Weapon), Some(&sword("Dawn", 20)));
}

#[test]
fn update_of_an_item_that_moved_to_a_filled_slot_leaves_the_build_whole() {
    let (mut tab, stored) = wearing_own_sword();
    tab.edit(Edit::Equip(item("Common Plate Body Armor"))).unwrap();
    let before = tab.hero().clone();
    let vest = Item::parse(r#"{"name":"Dawn","type":"mail","slot":"body"}"#).unwrap();

    tab.save_content(Record::Item(vest), Some(&stored)).unwrap();
    tab.update_builds();

    assert_eq!(*tab.hero(), before);
}

#[test]
fn keep_brought_puts_a_received_item_on_offer() {
    let (_, mut tab) = with_build("Brenna");
    tab.edit(Edit::Equip(sword("Gift", 9))).unwrap();

    tab.keep_brought().unwrap();

    assert_eq!(tab.content().own_items[0].1, sword("Gift", 9));
    assert!(tab.brought().is_empty());
}

#[test]
fn preview_of_a_sheet_counts_built_in_and_repeated_rows_as_already_here() {
    let (_, mut tab) = with_build("Brenna");
    let sheet = bundle("name,type,damage,speed\nCommon Axe,axe,7,1.1\nDawn,axe,9,1\nDawn,axe,9,1");

    assert_eq!(tab.preview(&sheet), [Status::Same, Status::New, Status::Same]);
}

#[test]
fn a_new_encounter_is_a_form_with_a_name_and_no_enemies() {
    let draft = Draft::new_encounter();

    assert_eq!((draft.kind(), draft.get("name")), (Kind::Encounter, "New encounter"));
    assert!(draft.enemies.is_empty());
}

#[test]
fn toggling_a_word_of_a_list_puts_it_in_or_takes_it_out() {
    let mut draft = Draft::new_class();
    draft.set("weapons", "axe sword");

    let toggled = ["axe", "bow"].map(|word| draft.toggled("weapons", word));

    assert_eq!(toggled, [(true, "sword".to_owned()), (false, "axe sword bow".to_owned())]);
}

#[test]
fn available_content_differs_after_a_new_item_and_not_after_an_edit_of_a_build() {
    let (_, mut tab) = with_build("Brenna");
    let before = tab.content().clone();

    rename(&mut tab, "Zoë");
    assert!(*tab.content() == before);

    tab.save_content(Record::Item(sword("Dawn", 9)), None).unwrap();
    assert!(*tab.content() != before);
}
