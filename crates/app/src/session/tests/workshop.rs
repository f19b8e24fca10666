use panoply_classic::content;

use super::*;

#[test]
fn draft_of_any_built_in_item_reads_back_as_that_item() {
    for item in content::catalogue() {
        let record = Record::Item(item.clone());

        assert_eq!(RecordForm::of(&record).read(), Ok(record));
    }
}

#[test]
fn draft_reports_each_wrong_field_at_its_place_and_ignores_those_of_another_type() {
    let mut draft = RecordForm::new_item();
    for (place, text) in [
        ("type", "mail"),
        ("damage", "x"),
        ("name", " "),
        ("attributes.dexterity", "1.5"),
    ] {
        draft.set(place, text);
    }

    let places: Vec<String> = draft
        .read()
        .unwrap_err()
        .into_iter()
        .map(|problem| problem.place)
        .collect();

    assert_eq!(places, ["name", "attributes.dexterity"]);
}

#[test]
fn keep_brought_puts_a_received_item_on_offer() {
    let (_, mut tab) = with_build("Brenna");
    tab.edit(Edit::Equip(sword("Gift", 9))).unwrap();

    tab.keep_brought().unwrap();

    assert_eq!(tab.content().own_items[0].1, sword("Gift", 9));
    assert!(tab.content().brought_by(&tab.open.build).is_empty());
}

#[test]
fn a_name_is_taken_by_any_other_record_of_its_kind_whatever_the_case() {
    let (_, mut tab) = with_build("Brenna");
    let (key, _) = make(&mut tab, sword("Dawn", 9));
    let is_taken = |kind, name, key| {
        tab.content()
            .is_name_taken(kind, &Name::new(name).unwrap(), key)
    };

    assert!(is_taken(Kind::Item, "DAWN", None) && is_taken(Kind::Class, "warrior", None));
    assert!(!is_taken(Kind::Item, "Dawn", Some(&key)) && !is_taken(Kind::Class, "Dawn", None));
}

#[test]
fn an_excluded_item_stays_excluded_when_it_is_edited_and_renamed() {
    let (_, mut tab) = with_build("Brenna");
    let stored = make(&mut tab, sword("Dawn", 9));
    tab.edit(Edit::Equip(sword("Dawn", 9))).unwrap();
    let exclusion = ItemReference::of(&sword("Dawn", 9), tab.content());

    tab.save_content(Record::Item(sword("Dusk", 20)), Some(&stored))
        .unwrap();

    assert_eq!(
        exclusion.items(tab.content(), &tab.hero()),
        [sword("Dusk", 20), sword("Dawn", 9)]
    );
}

#[test]
fn a_new_encounter_is_a_form_with_a_name_and_no_enemies() {
    let draft = RecordForm::new_encounter();

    assert_eq!(
        (draft.kind(), draft.get("name")),
        (Kind::Encounter, "New encounter")
    );
    assert!(draft.enemies.is_empty());
}

#[test]
fn toggling_a_word_of_a_list_puts_it_in_or_takes_it_out() {
    let mut draft = RecordForm::new_class();
    draft.set("weapons", "axe sword");

    let toggled = ["axe", "bow"].map(|word| draft.toggled("weapons", word));

    assert_eq!(
        toggled,
        [
            (true, "sword".to_owned()),
            (false, "axe sword bow".to_owned())
        ]
    );
}

#[test]
fn available_content_differs_after_a_new_item_and_not_after_an_edit_of_a_build() {
    let (_, mut tab) = with_build("Brenna");
    let before = tab.content().clone();

    rename(&mut tab, "Zoë");
    assert!(*tab.content() == before);

    tab.save_content(Record::Item(sword("Dawn", 9)), None)
        .unwrap();
    assert!(*tab.content() != before);
}
