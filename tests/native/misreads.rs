//! Sheets that could be read wrongly without a word: each file of `tests/inputs/misread`, and its kind.

use panoply::{Item, ItemTable, RowProblem, read_items};

use crate::support::*;

const HEADER: &str = "name,type,damage,speed";

fn table(sheet: &str) -> ItemTable {
    read_items(sheet).unwrap()
}

fn misread(name: &str) -> String {
    input_text(&format!("misread/{name}.csv"))
}

fn refusal(sheet: &str) -> String {
    read_items(sheet).unwrap_err().to_string()
}

fn names(table: &ItemTable) -> Vec<&str> {
    table.items.iter().map(Item::name).collect()
}

fn lines(list: &[RowProblem]) -> Vec<String> {
    list.iter().map(ToString::to_string).collect()
}

fn rows(list: &[RowProblem]) -> Vec<usize> {
    list.iter().map(|problem| problem.row).collect()
}

/// One number of each item, by its key in a build file.
fn numbers(table: &ItemTable, key: &str) -> Vec<f64> {
    table
        .items
        .iter()
        .filter_map(|item| serde_json::to_value(item).unwrap()[key].as_f64())
        .collect()
}

#[test]
fn read_items_of_two_tables_takes_the_rows_of_both() {
    let table = table(&misread("two-tables"));
    assert_eq!(names(&table), ["Reed Bow", "Felt Cap", "Iron Legs"]);
    assert_eq!(
        (numbers(&table, "requiredLevel"), table.problems),
        (vec![2.0, 1.0, 5.0], vec![])
    );
}

#[test]
fn read_items_under_a_reordered_header_follows_it() {
    let sheet = misread("reordered-header");
    for table in [table(&sheet), table(&sheet.replace("\n\n", "\n"))] {
        assert_eq!(numbers(&table, "damage"), [4.0, 3.0]);
        assert_eq!(numbers(&table, "attackSpeed"), [0.9, 1.8]);
    }
}

#[test]
fn read_items_notes_the_title_of_each_table() {
    let table = table(&format!(
        "Axes\n{HEADER}\nA,axe,7,1\nHats\ntype,name,slot\ncloth,B,head"
    ));
    assert_eq!(
        (names(&table), rows(&table.problems)),
        (vec!["A", "B"], vec![])
    );
    assert_eq!(
        lines(&table.notes)[1],
        r#"Row 4: "Hats" is passed over as a title."#
    );
}

#[test]
fn read_items_reports_an_item_above_the_header() {
    let table = table(&format!("A,axe,7,1\n{HEADER}\nB,axe,7,1"));
    assert_eq!((names(&table), rows(&table.problems)), (vec!["B"], vec![1]));
}

#[test]
fn read_items_leaves_out_only_the_table_whose_header_is_faulty() {
    for header in [
        "name,health,damage,speed",
        "name,type,sped,damage",
        "Nom,Genre,Vitesse,Coup",
    ] {
        let table = table(&format!(
            "{HEADER}\nA,axe,7,1\n\n{header}\nB,axe,2,9\n{HEADER}\nC,bow,3,1"
        ));
        assert_eq!(
            (names(&table), rows(&table.problems)),
            (vec!["A", "C"], vec![5]),
            "{header}"
        );
        assert!(
            table.problems[0]
                .message
                .starts_with("Its header, in row 4, cannot be used")
        );
    }
}

#[test]
fn read_items_takes_no_item_for_a_header_by_its_words() {
    let table =
        table("name,type,damage,speed,note\nTitle,axe,7,1,magic\nItem,pike,7,1,speed\nC,axe,7,1");
    assert_eq!(
        (names(&table), rows(&table.problems)),
        (vec!["Title", "C"], vec![3])
    );
}

#[test]
fn read_items_reads_on_below_a_bad_row_without_numbers() {
    let table = table(&format!("{HEADER}\n\nCap,silk,n/a,n/a\nB,axe,7,1"));
    assert_eq!((names(&table), rows(&table.problems)), (vec!["B"], vec![3]));
}

#[test]
fn read_items_with_a_speed_in_ticks_is_refused_and_names_the_unit() {
    let message = refusal(&misread("unit-in-header"));
    assert!(
        message.contains("(ticks)") && message.contains("attacks per second"),
        "{message}"
    );
}

#[test]
fn read_items_with_a_foreign_unit_on_any_column_is_refused() {
    for title in [
        "Speed %",
        "speed_frames",
        "Speed (Sek.)",
        "Damage (%)",
        "Damage/s",
        "Dmg [k]",
        "Str %",
        "Int (per level)",
    ] {
        let message = refusal(&format!("name,type,{title}\nA,axe,5"));
        assert!(
            message.contains(&format!("\"{title}\" has a unit")),
            "{message}"
        );
    }
}

#[test]
fn read_items_converts_a_speed_in_units_of_time_with_a_note() {
    let cases = [
        ("Speed (s)", 2.5),
        ("speed in seconds", 2.5),
        ("Speed [sec/swing]", 2.5),
        ("speedMs", 2500.0),
        ("Speed (per minute)", 24.0),
    ];
    for (title, cell) in cases {
        let table = table(&format!("name,type,damage,{title}\nA,axe,7,{cell}"));
        assert_eq!(numbers(&table, "attackSpeed"), [0.4], "{title}");
        assert!(
            table.notes[0]
                .message
                .contains("converted to attacks per second")
        );
    }
}

#[test]
fn read_items_takes_a_speed_per_second_as_it_stands() {
    for title in [
        "Speed (/s)",
        "Speed (1/s)",
        "speed (attacks/sec)",
        "Attacks/s",
        "Speed (APS)",
    ] {
        let table = table(&format!("name,type,damage,{title}\nA,axe,7,2.5"));
        assert_eq!(
            (numbers(&table, "attackSpeed"), table.notes),
            (vec![2.5], vec![]),
            "{title}"
        );
    }
}

#[test]
fn read_items_finds_units_on_the_line_under_the_header() {
    let table = table(&format!("{HEADER}\n,,,(seconds)\nA,axe,7,2.5"));
    assert_eq!(
        (numbers(&table, "attackSpeed"), table.problems),
        (vec![0.4], vec![])
    );
}

#[test]
fn read_items_prefers_a_plain_header_to_a_qualified_one() {
    let table = table("name,type,Damage (%),damage,speed,Item Level,level\nA,axe,50,7,1,200,14");
    assert_eq!(
        [numbers(&table, "damage"), numbers(&table, "requiredLevel")],
        [[7.0], [14.0]]
    );
    assert_eq!(table.ignored_columns, ["Damage (%)", "Item Level"]);
}

#[test]
fn read_items_takes_the_item_level_as_required_with_a_note() {
    let table = table(&misread("item-level"));
    assert_eq!(numbers(&table, "requiredLevel"), [14.0]);
    assert_eq!(
        lines(&table.notes),
        [r#"Row 1: The column "Item Level" is read as the required level."#]
    );
}

#[test]
fn read_items_asks_about_numbers_that_may_be_a_missing_value() {
    for (title, meant) in [
        ("Unlock level", "required level"),
        ("Bonus Str", "strength"),
        ("spellPower", "magic damage"),
    ] {
        let message = refusal(&format!("{HEADER},{title}\nA,wand,7,1,14"));
        assert!(
            message.contains(&format!("is the column \"{title}\" the {meant}?")),
            "{message}"
        );
    }
}

#[test]
fn read_items_ignores_a_column_that_only_shares_a_word() {
    let titles = [
        "Max level",
        "Required Str",
        "Dex (required)",
        "Magic resist",
        "Level design",
    ];
    let table = table(&format!(
        "{HEADER},{}\nA,axe,7,1,60,12,9,5,cave",
        titles.join(",")
    ));
    assert_eq!(names(&table), ["A"]);
    assert_eq!(table.ignored_columns, titles);
}

#[test]
fn read_items_never_lets_another_rows_mark_multiply_a_number() {
    let sheets = [
        misread("mixed-decimals"),
        "name;type;damage;speed\nA;axe;1.125;1\nB;axe;5;1,5".to_owned(),
        "name;type;damage;speed\nA;axe;1,125;1\nB;axe;5;1.5".to_owned(),
    ];
    for table in sheets.map(|sheet| table(&sheet)) {
        assert_eq!(
            (names(&table), numbers(&table, "attackSpeed")),
            (vec!["B"], vec![1.5])
        );
        assert!(
            table.problems[0]
                .message
                .contains("could mean 1.125 or 1125")
        );
    }
}

#[test]
fn read_items_notes_the_numbers_that_others_settled() {
    let table = table("name;type;damage;speed\nA;axe;2.000;1\nB;axe;1.234,5;1,125");
    assert_eq!(numbers(&table, "damage"), [2000.0, 1234.5]);
    let note = r#"Row 2, column damage: "2.000" is read as 2000, going by the other numbers. The same goes for 1 more number."#;
    assert_eq!(lines(&table.notes), [note]);
}

#[test]
fn read_items_reports_a_decimal_comma_that_spills_under_an_empty_header() {
    assert_eq!(
        rows(&table(&format!("{HEADER},,\nA,axe,7,1,25,")).problems),
        [2]
    );
}

#[test]
fn read_items_notes_a_column_without_a_header() {
    let table = table(&format!("{HEADER},\nA,axe,7,1,old\nB,axe,7,1,new"));
    assert_eq!(
        lines(&table.notes),
        [r#"Row 2: The column of "old" has no header, and is ignored."#]
    );
}

#[test]
fn read_items_with_a_stray_quote_names_it_and_reads_on() {
    let table = table(&misread("stray-quote"));
    assert_eq!(names(&table), ["Mallet", "9\" Dirk"]);
    let problem = r#"Row 2: A quote opens in this row, before "Long Tom", and is not closed. Remove it, or close it."#;
    assert_eq!(lines(&table.problems), [problem]);
}

#[test]
fn read_items_lets_no_pair_of_stray_quotes_hide_a_row() {
    for below in ["B,axe,7,1,9\"", "B 9\",axe,7,1,"] {
        let table = table(&format!("{HEADER},note\nA,axe,7,1,\"oops\n{below}"));
        assert_eq!(
            (table.items.len(), rows(&table.problems)),
            (1, vec![2]),
            "{below}"
        );
    }
}

#[test]
fn read_items_keeps_a_note_of_several_lines_in_its_row() {
    let table = table("name,type,note,damage,speed\nA,axe,\"Beats a\nsword, bow, or wand\",7,1");
    assert_eq!((names(&table), rows(&table.problems)), (vec!["A"], vec![]));
}

#[test]
fn read_items_with_a_nul_in_a_name_leaves_out_that_row() {
    let table = table(&format!("{HEADER}\nA\0x,axe,7,1\nB,axe,7,1"));
    assert_eq!(names(&table), ["B"]);
    assert_eq!(
        (table.problems[0].row, table.problems[0].column.as_deref()),
        (2, Some("name"))
    );
}

#[test]
fn read_items_suggests_a_slot_only_when_it_is_near() {
    let message = |slot| {
        table(&format!("name,type,slot\nA,mail,{slot}"))
            .problems
            .remove(0)
            .message
    };
    for far in ["Feet", "chest", "hand"] {
        assert_eq!(
            message(far),
            format!("\"{far}\" is not a slot. Use head, body, legs or weapon.")
        );
    }
    for (near, meant) in [("haed", "head"), ("leg", "legs"), ("Body armor", "body")] {
        assert!(
            message(near).contains(&format!("Did you mean \"{meant}\"?")),
            "{near}"
        );
    }
}

#[test]
fn parse_of_a_key_that_is_near_none_suggests_none() {
    let json = r#"{"name": "A", "type": "axe", "damage": 1, "attackSpeed": 1, "remarks": ""}"#;
    let message = Item::parse(json).unwrap_err().to_string();
    assert!(
        message.contains("\"remarks\" is not a known key. Use kind,"),
        "{message}"
    );
}
