//! An entry's id, while its name is typed.

use super::*;

fn type_name(document: &mut Document, spot: Spot, name: &str) {
    for length in 0..=name.len() {
        set(document, spot, "name", &name[..length]);
    }
}

fn worn_sword() -> Plan {
    Plan::parse(r#"{"equipment": {"weapon": "Sword"}}"#).unwrap()
}

fn released_blank() -> Ruleset {
    Document::blank().read().unwrap()
}

#[test]
fn new_item_whose_name_starts_as_anothers_gets_its_own_id() {
    let mut document = Document::on(Some(&released_blank()));
    let new = document.add(list("items"), "");

    type_name(&mut document, new, "Sword +1");

    assert_eq!(
        [document.id(list("items").at(0)), document.id(new)],
        ["Sword", "Sword +1"]
    );
    assert!(document.read().unwrap().renamed.is_empty());
}

#[test]
fn new_item_of_anothers_name_is_numbered() {
    let mut document = Document::on(Some(&released_blank()));
    let new = document.add(list("items"), "");

    type_name(&mut document, new, "Sword");

    assert_eq!(document.read().unwrap().items[1].id, "Sword 2".into());
}

#[test]
fn new_item_does_not_take_the_id_of_a_deleted_one_on_its_way() {
    let mut document = Document::on(Some(&released_blank()));
    let new = document.add(list("items"), "");
    document.delete(list("items").at(0));
    let new = new.list.at(0);

    type_name(&mut document, new, "Swordfish");

    assert_eq!(document.id(new), "Swordfish");
}

#[test]
fn released_item_keeps_its_id_through_an_empty_name() {
    let mut document = Document::on(Some(&released_blank()));

    type_name(&mut document, list("items").at(0), "Sabre");

    assert_eq!(document.id(list("items").at(0)), "Sword");
}

#[test]
fn mending_an_id_that_is_used_twice_leaves_builds_with_the_first_item() {
    let old = released_blank();
    let twin = r#"{"id":"Sword","name":"Sword +1","kind":"weapon","values":{"damage":9}}]"#;
    let file = old
        .to_json()
        .replace(r#"{"damage":5}}]"#, &format!(r#"{{"damage":5}}}},{twin}"#));
    let mut document = Document::on(Some(&old)).replaced(Json::parse(&file).unwrap());

    document.rename(list("items").at(1), "better").unwrap();

    let new = document.read().unwrap();
    assert_eq!(
        numbers(&new, &Carrier::between(&old, &new).carry(&worn_sword())),
        [Some(5.0)]
    );
}

#[test]
fn builds_follow_two_items_that_swap_ids_there_and_back() {
    let mut document = Document::on(Some(&released_blank()));
    let axe = document.add(list("items"), "Axe");
    let old = document.read().unwrap();
    for (spot, id) in [(axe, "spare"), (axe.list.at(0), "Axe"), (axe, "Sword")] {
        document.rename(spot, id).unwrap();
    }
    let new = document.read().unwrap();

    let carried = Carrier::between(&old, &new).carry(&worn_sword());

    assert_eq!(numbers(&new, &carried), [Some(5.0)]);
    assert_eq!(
        Carrier::along(&new, Some(3), 0).carry(&carried),
        worn_sword()
    );
}

#[test]
fn builds_go_back_to_an_edition_that_lacks_a_rename() {
    let old = released_blank();
    let mut document = Document::on(Some(&old));
    document.rename(list("items").at(0), "blade").unwrap();
    let new = document.read().unwrap();
    let carried = Carrier::between(&old, &new).carry(&worn_sword());

    assert_eq!(Carrier::between(&new, &old).carry(&carried), worn_sword());
}

#[test]
fn builds_keep_a_new_id_whose_rename_the_author_has_trimmed() {
    let mut document = Document::on(Some(&released_blank()));
    document.rename(list("items").at(0), "blade").unwrap();
    let listed = document.read().unwrap();
    document.note_renames(&[]);

    let trimmed = document.read().unwrap();

    assert_eq!(
        Carrier::between(&listed, &trimmed).id("items", "blade"),
        "blade"
    );
}
