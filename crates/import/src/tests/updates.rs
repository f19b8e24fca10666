//! A table for a game that has items already, and those items as a table.

use super::*;

#[test]
fn a_row_changes_its_item_and_keeps_what_the_table_lacks() {
    let text = "Name,Slot,Damage,Weight,Req. Str\nash blade,Main hand,13,,9\nPike,Weapon,20,8,";

    let outcome = update(&emberfall(), text);

    let blade = "{'id':'ash-blade','name':'ash blade','kind':'weapon','type':'sword','set':'ash','values':{'damage':13,'speed':1.4},'requires':{'strength':9}}";
    assert_eq!(items(&outcome)[0], blade);
    assert!(
        outcome.changed[0].ends_with("Damage 12 → 13, Weight 4 → nothing, Req. Str nothing → 9")
    );
    assert_eq!((counts(&outcome), outcome.missing.len()), ([1, 1, 0, 0], 5));
    assert_eq!(outcome.added, [""; 0]);
    ruleset(&outcome);
}

#[test]
fn new_kinds_and_values_get_slots_and_totals_only_if_asked() {
    let table = table("name,kind,set,luck\nCharm,neck,Ashen Guard,1\nBead,neck,Sea,1");
    let game = emberfall();

    let asked = corrected(&table, &[], &game, USUAL);
    let bare = corrected(
        &table,
        &[],
        &game,
        Options {
            proposes: false,
            ..USUAL
        },
    );

    assert_eq!(asked.added.len(), 3);
    assert_eq!(bare.added, ["1 set, with no bonus yet: \"Sea\"."]);
    assert!(items(&bare)[6].contains("'set':'ash'"));
    ruleset(&asked);
}

#[test]
fn items_of_one_name_keep_their_ids_when_rows_move_or_go() {
    let first = new_game("name,kind,power\nRing,ring,1\nRing,ring,2\nRing,neck,3\nRing,ring,4");

    let second = update(
        &first.document,
        "name,kind,power\nRing,neck,9\nRing,ring,4\nRing,ring,2",
    );

    assert_eq!((counts(&second), second.missing.len()), ([0, 1, 2, 0], 1));
    assert_eq!(
        items(&second)[2],
        "{'id':'Ring (3)','name':'Ring','kind':'neck','values':{'power':9}}"
    );
}

#[test]
fn a_renamed_item_keeps_the_id_that_builds_know() {
    let first = new_game("name,kind\nAxe,hand");

    let second = update(&first.document, "id,name\nAxe,Great Axe");

    assert_eq!(
        items(&second),
        ["{'name':'Great Axe','kind':'hand','id':'Axe'}"]
    );
}

#[test]
fn missing_items_go_only_if_asked_and_a_faulty_row_keeps_its_item() {
    let game = new_game("name,power\nA,1\nB,2\nC,3").document;
    let table = table("name,power\nA,1\nB,lots");

    let options = Options {
        removes_missing: true,
        ..USUAL
    };
    let outcome = corrected(&table, &[], &game, options);

    assert_eq!(outcome.missing, ["C"]);
    assert_eq!(document::ids(&outcome.document, "items"), ["A", "B"]);
}

#[test]
fn a_correction_is_remembered_even_when_columns_move_or_are_added() {
    let table = table("Name,Where,Dmg,Page\nAxe,hand,5,12");
    let blank = blank_game();
    let places = [(1, "kind"), (2, "values.baseDamage"), (3, "ignored")];
    let corrections = places.map(|(column, path)| Correction::to_path(column, path).unwrap());

    let game = corrected(&table, corrections.as_flattened(), &blank, USUAL).document;

    assert!(remembers(&game, &table.headers));
    let recalled = paths("Page,Dmg,Name,Where,Luck\n1,2,Axe,hand,3", &game);
    assert_eq!(
        recalled,
        [
            "ignored",
            "values.baseDamage",
            "name",
            "kind",
            "values.luck"
        ]
    );
    assert_eq!(
        update(&game, "Name,Where,Dmg,Page\nAxe,hand,5,12").document,
        game
    );
}

#[test]
fn a_repeated_id_leaves_out_the_later_row() {
    let game = new_game("id,name\n1,A").document;

    let outcome = update(&game, "id,name\n1,A\n1,B");

    assert_eq!(outcome.problems, ["Row 3: The id \"1\" is taken (Row 2)."]);
}

#[test]
fn an_invalid_document_takes_a_table_and_keeps_the_rest() {
    let draft =
        Json::parse(r#"{"Items": [7, {"name": "Axe", "values": 3}], "stats": "soon"}"#).unwrap();
    let table = table("name,power\nAxe,2");

    let options = Options {
        proposes: false,
        ..USUAL
    };
    let outcome = corrected(&table, &[], &draft, options);

    assert_eq!(
        items(&outcome),
        ["7", "{'name':'Axe','values':{'power':2}}"]
    );
    assert!(outcome.document.to_string().contains("soon"));
}

#[test]
fn the_export_of_each_shipped_game_reads_back_the_same() {
    let duskmarch = include_str!("../../../../static/rulesets/duskmarch.json");
    for game in [emberfall(), Json::parse(duskmarch).unwrap()] {
        let csv = items_csv(&game);
        let mut emptied = game.clone();
        document::remove(&mut emptied, "items");

        let again = update(&game, &csv);
        let refilled = update(&emptied, &csv);

        assert_eq!(counts(&again), [0, 0, list(&game, "items").len(), 0]);
        assert_eq!(again.added, [""; 0]);
        assert_eq!(rows(&items_csv(&refilled.document)), rows(&csv));
        ruleset(&refilled);
    }
}

fn with_edit(game: &Json, old: &str, new: &str) -> Json {
    assert!(game.to_string().contains(old), "{game}");
    Json::parse(&game.to_string().replace(old, new)).unwrap()
}

#[test]
fn item_whose_name_was_corrected_in_the_editor_is_still_its_rows() {
    let game = new_game("name,power\nHarpon,1\nNet,2").document;
    let game = with_edit(
        &game,
        r#""name":"Harpon""#,
        r#""id":"Harpon","name":"Harpoon""#,
    );

    let second = update(&game, "name,power\nNet,2\nHarpon,5");

    assert_eq!(counts(&second), [0, 1, 1, 0]);
    assert_eq!(second.changed, ["Harpoon: power 1 → 5"]);
}

#[test]
fn item_whose_id_was_changed_in_the_editor_is_still_its_rows() {
    let game = new_game("id,name,power\n7,Harpoon,1").document;
    let game = with_edit(&game, r#""id":"7""#, r#""id":"spear""#);
    let renamed = r#""renamed":[{"in":"items","from":"7","to":"spear"}],"items""#;

    let second = update(
        &with_edit(&game, r#""items""#, renamed),
        "id,name,power\n7,Barb,1",
    );

    assert_eq!(second.changed, ["Barb: name Harpoon → Barb"]);
    assert_eq!(&*ruleset(&second).items[0].id, "spear");
}

#[test]
fn row_whose_name_alone_has_changed_is_still_its_items() {
    let game = new_game("name,power\nHarpon,1\nNet,2\nOar,3").document;

    let second = update(&game, "name,power\nHarpoon,1\nNet,2\nPaddle,4");

    assert_eq!(second.changed, ["Harpoon: name Harpon → Harpoon"]);
    assert_eq!(
        (second.table.new, second.missing),
        (vec!["Paddle".to_owned()], vec!["Oar".to_owned()])
    );
}

#[test]
fn row_of_another_table_does_not_rename_an_item_with_its_numbers() {
    let game = new_game("name,power\nRed Hat,1").document;

    assert_eq!(update(&game, "name,power\nBlue Hat,1").new, ["Blue Hat"]);
}
