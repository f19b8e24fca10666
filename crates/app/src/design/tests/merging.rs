//! A draft whose game changes under it, and a project that is imported again.

use std::sync::Arc;

use super::*;

fn edited(change: impl FnOnce(&mut Document)) -> Document {
    let mut document = emberfall();
    change(&mut document);
    document
}

fn set_value(document: &mut Document, list: &str, id: &str, key: &str, text: &str) {
    set(
        document,
        find(document, list, id),
        &format!("values.{key}"),
        text,
    );
}

fn value_of(document: &Document, list: &str, id: &str, key: &str) -> String {
    text(document, find(document, list, id), &format!("values.{key}"))
}

fn merged(draft: &Document, game: &Document) -> (Document, Vec<String>) {
    let ancestor = emberfall().read().unwrap();
    let merged = draft
        .merged_with(Some(&ancestor), &game.read().unwrap())
        .unwrap();
    (merged.document, merged.clashes)
}

#[test]
fn draft_with_no_edits_becomes_the_games_file() {
    let game = edited(|game| {
        set_value(game, "items", "ash-blade", "damage", "20");
        game.delete(find(game, "items", "slag-maul"));
        game.add(list("items"), "Targe");
    });

    let (document, clashes) = merged(&emberfall(), &game);

    assert_eq!((document.read(), clashes), (game.read(), Vec::new()));
    assert_eq!(document.draft().own_count(), 0);
}

#[test]
fn changes_to_different_fields_of_one_entry_are_both_kept() {
    let draft = edited(|draft| {
        set_value(draft, "items", "ash-blade", "weight", "1");
        set_value(draft, "options", "golem", "foeArmor", "7");
        draft.add(list("items"), "Spear");
    });
    let game = edited(|game| {
        set_value(game, "items", "ash-blade", "damage", "20");
        game.add(find(game, "options", "golem").list, "Wraith");
    });

    let (document, clashes) = merged(&draft, &game);

    assert_eq!(value_of(&document, "items", "ash-blade", "weight"), "1");
    assert_eq!(value_of(&document, "items", "ash-blade", "damage"), "20");
    assert_eq!(value_of(&document, "options", "golem", "foeArmor"), "7");
    assert_eq!(
        text(&document, find(&document, "items", "Spear"), "name"),
        "Spear"
    );
    assert_eq!(
        text(&document, find(&document, "options", "Wraith"), "name"),
        "Wraith"
    );
    assert_eq!(clashes, [""; 0]);
}

#[test]
fn change_to_the_same_field_keeps_the_drafts_and_is_named() {
    let draft = edited(|draft| set_value(draft, "items", "ash-blade", "damage", "15"));
    let game = edited(|game| set_value(game, "items", "ash-blade", "damage", "20"));

    let (document, clashes) = merged(&draft, &game);

    assert_eq!(value_of(&document, "items", "ash-blade", "damage"), "15");
    assert_eq!(clashes, ["Items › Ash Blade"]);
}

#[test]
fn renames_of_both_sides_make_one_line() {
    let draft = edited(|draft| {
        draft
            .rename(find(draft, "items", "ash-blade"), "sword")
            .unwrap()
    });
    let game = edited(|game| {
        set_value(game, "items", "ash-blade", "damage", "20");
        game.rename(find(game, "slots", "mainHand"), "hand")
            .unwrap();
    });

    let (document, clashes) = merged(&draft, &game);

    let [game, revision] = [&game, &document].map(|document| document.read().unwrap());
    assert_eq!(value_of(&document, "items", "sword", "damage"), "20");
    assert!(revision.renamed.starts_with(&game.renamed) && revision.renamed.len() == 2);
    assert_eq!(
        (presets_numbers(&revision), clashes),
        (presets_numbers(&game), Vec::new())
    );
}

#[test]
fn project_imported_again_keeps_an_id_that_was_changed() {
    let game = edited(|game| {
        game.rename(find(game, "items", "ash-blade"), "sword")
            .unwrap()
    });
    let game = game.read().unwrap();
    let project = Project(Arc::new(emberfall().read().unwrap()));

    assert_eq!(project.revision_of(&game), Ok(game));
}

#[test]
fn project_imported_again_changes_an_item_that_an_add_on_has_edited() {
    let mut document = Document::new_add_on(&emberfall().read().unwrap(), "mine").unwrap();
    set_value(&mut document, "items", "ash-blade", "glow", "3");
    let game = document.finished(None).unwrap().ruleset;
    let revision = edited(|game| set_value(game, "items", "ash-blade", "damage", "20"));

    let kept = Project::with_add_ons_of(&game, &revision.read().unwrap()).unwrap();

    let document = Document::on(Some(&kept.ruleset));
    let blade = find(&document, "items", "ash-blade");
    let values = ["values.glow", "values.damage"].map(|place| text(&document, blade, place));
    assert_eq!(values, ["3", "20"]);
    assert_eq!(kept.ruleset.stack().add_ons.len(), 1);
}

#[test]
fn project_is_taken_for_the_game_that_has_its_entries_and_for_no_other() {
    let project = Project(Arc::new(emberfall().read().unwrap()));
    let revised = edited(|game| set_value(game, "items", "ash-blade", "damage", "20"));
    let [revised, other] = [revised, duskmarch()].map(|game| Arc::new(game.read().unwrap()));

    assert_eq!(project.likeliest(&[other.clone(), revised]), Some(1));
    assert_eq!(project.likeliest(&[other]), None);
}

#[test]
fn project_with_another_number_is_another_game_and_is_numbered() {
    let numbered = |number: u32| {
        let mappings = format!(r#""mappings": [{{"project": {number}}}], "levels""#);
        Arc::new(Ruleset::parse(EMBERFALL.replace(r#""levels""#, &mappings)).unwrap())
    };
    let project = Project(numbered(1));

    let new = project.new_game(|id| id != "emberfall").unwrap();

    assert_eq!(project.likeliest(&[numbered(2)]), None);
    assert_eq!((new.id(), new.name()), ("emberfall-2", "Emberfall (2)"));
    assert!(project.shares_title_with(new.id()));
}
