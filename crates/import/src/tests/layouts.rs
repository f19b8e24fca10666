//! Where the header and the rows are found.

use super::*;

const AXE: &str = "{'name':'Axe','kind':'hand','values':{'damage':1.5}}";

#[test]
fn one_table_in_any_layout_gives_the_same_item() {
    for text in [
        "name,kind,damage\nAxe,hand,1.5",
        "sep=;\r\nName;Kind;Damage\r\nAxe;hand;1,5\r\n;;\r\n",
        "My game, second draft\n\n\tName\tSlot\tDamage\n\tAxe\thand\t1.5",
        "| name | kind | damage |\n|---|---|---|\n| Axe | hand | 1.5 |",
        "Arme,Emplacement,Damage\nAxe,hand,1.5"
            .replace("Emplacement", "kind")
            .as_str(),
        "name,kind,damage\nname,kind,damage\nAxe,hand,1.5\nname,kind,damage",
        "```json\n[{'name': 'Axe', 'kind': 'hand', 'damage': 1.5},]\n```",
        r#"{"title": "x", "gear": [null, {"name": "Axe", "kind": "hand", "values": {"damage": 1.5}}]}"#,
    ] {
        let outcome = new_game(text);

        assert_eq!(
            (items(&outcome), outcome.table.problems),
            (vec![AXE.to_owned()], vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_later_header_puts_its_rows_in_the_right_columns() {
    let outcome = new_game(include_str!(
        "../../../../tests/inputs/misread/reordered-header.csv"
    ));

    assert_eq!(
        items(&outcome)[1],
        "{'name':'Knife','kind':'dagger','values':{'speed':1.8,'damage':3}}"
    );
}

#[test]
fn headings_give_the_kinds_where_no_column_does() {
    let outcome = new_game("name,armor,weight\nHelmets\nCap,1,1\n\nBoots\nClogs,2,1\nSocks");

    let kinds = list(&outcome.document, "items")
        .iter()
        .map(|item| document::text(item, "kind").unwrap());
    assert_eq!(Vec::from_iter(kinds), ["Helmets", "Boots", "Boots"]);
    assert_eq!(outcome.notes.len(), 3);
}

#[test]
fn a_header_of_two_lines_is_joined() {
    for text in [
        "Name,Attack,,Defence,\n,Stab,Slash,Stab,Slash\nAxe,1,2,3,4",
        ",Attack,,Defence,\nName,Stab,Slash,Stab,Slash\nAxe,1,2,3,4",
    ] {
        let headers = [
            "Name",
            "Attack Stab",
            "Attack Slash",
            "Defence Stab",
            "Defence Slash",
        ];

        assert_eq!(table(text).headers, headers, "{text}");
    }
}

#[test]
fn cells_without_a_header_are_all_items() {
    let outcome = new_game("Axe\thand\t5\nMace\thand\t6");

    assert_eq!(
        items(&outcome)[0],
        "{'name':'Axe','kind':'hand','values':{'columnC':5}}"
    );
}

#[test]
fn a_stray_quote_or_comma_costs_only_its_own_row() {
    let outcome = new_game(
        "name,kind,damage\n\"Long Tom,hand,9\nMallet,hand,8\nDirk 9\",hand,2\nAxe, big,hand,3",
    );

    assert_eq!(outcome.new, ["Mallet", "Dirk 9\""]);
    assert!(
        outcome.problems[0].contains("quote") && outcome.problems[1].contains("past the header")
    );
}

#[test]
fn nested_keys_are_flattened_and_other_entries_reported() {
    let text = r#"[{"name":"Axe","slot":"hand","offensive":{"stab":1.125},"isTwoHanded":true}, 7]"#;

    let outcome = new_game(text);

    assert_eq!(
        items(&outcome),
        ["{'name':'Axe','kind':'hand','values':{'offensiveStab':1.125,'isTwoHanded':1}}"]
    );
    assert_eq!(outcome.problems, ["Entry 2: This is not an object."]);
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let wide = Vec::from_iter((0..300).map(|at| format!("c{at}"))).join(",");
    let long = "name,power\n".to_owned() + &"a,1\n".repeat(50_001);

    assert!(
        try_table(&format!("name,{wide}\nAxe,1"))
            .err()
            .unwrap()
            .contains("256 columns")
    );
    assert!(try_table(&long).err().unwrap().contains("50,000 rows"));
    assert!(try_table("name,power").err().unwrap().contains("No rows"));
}

#[test]
fn prose_is_not_taken_for_a_table() {
    assert!(!is_table("Hello, friend\nhow are you, today"));
    assert!(is_table("Weapon,Power\nAxe,3"));
}
