//! Sheets of items as people save, type and paste them.

use panoply::{Item, read_items};

use crate::support::*;

fn clean() -> String {
    input_text("items-clean.csv").replace("\r\n", "\n")
}

#[track_caller]
fn assert_each_gives_the_three_items<const N: usize>(sheets: [String; N]) {
    for sheet in sheets {
        let table = read_items(&sheet).unwrap();
        assert_eq!(
            (table.items, table.problems),
            (three_items(), vec![]),
            "{sheet}"
        );
    }
}

/// A sheet of axes, from each one's damage and speed.
fn axes(delimiter: &str, numbers: &[[&str; 2]]) -> String {
    let rows = numbers
        .iter()
        .map(|[damage, speed]| ["Weapon", "axe", damage, speed]);
    let rows = [["name", "type", "damage", "speed"]]
        .into_iter()
        .chain(rows);
    rows.map(|row| row.join(delimiter) + "\n").collect()
}

fn axe(damage: f64, speed: f64) -> Item {
    weapon("axe", 1, damage, speed)
}

fn problems(sheet: &str) -> Vec<String> {
    read_items(sheet)
        .unwrap()
        .problems
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn read_items_reads_every_usual_encoding() {
    for (encoding, bytes) in encodings(&clean()) {
        assert_eq!(
            read_items(bytes).unwrap().items,
            three_items(),
            "{encoding}"
        );
    }
}

#[test]
fn read_items_reads_any_line_ends() {
    assert_each_gives_the_three_items([
        clean().replace('\n', "\r\n"),
        clean().replace('\n', "\r"),
        clean().replace('\n', "\r\r\n"),
        clean().trim_end().to_owned(),
    ]);
}

#[test]
fn read_items_finds_the_delimiter() {
    let pasted = input_text("items-pasted.tsv");
    assert_each_gives_the_three_items(
        [";", "|", " ; "].map(|delimiter| pasted.replace('\t', delimiter)),
    );
}

#[test]
fn read_items_skips_titles_empty_rows_and_repeated_headers() {
    let header = clean().lines().next().unwrap().to_owned();
    assert_each_gives_the_three_items([
        format!("sep=,\n{}", clean()),
        format!("Loot, by level\n\n,,,\n{}", clean()),
        clean().replace('\n', "\n\n,,,\n"),
        clean().replace("Mage's", &format!("{header}\nMage's")),
    ]);
}

#[test]
fn read_items_takes_common_header_aliases() {
    let header = "Item Name,SLOT,item_type,Req. Level,Dmg,Speed (per second),Str,Dex,Int";
    let rows = clean().split_once('\n').unwrap().1.to_owned();
    assert_each_gives_the_three_items([format!("{header}\n{rows}")]);
}

#[test]
fn read_items_takes_a_dash_a_zero_or_no_cell_as_not_applying() {
    assert_each_gives_the_three_items([
        clean().replace("1.25,,,", "1.25,-,N/A,—"),
        clean().replace("1.25,,,", "1.25"),
        clean().replace("plate,1,,", "plate,1,0,0"),
    ]);
}

#[test]
fn read_items_reads_a_markdown_table() {
    let sheet = "```\n| name | type | damage | speed |\n| --- | :-: | --: | --- |\n| Weapon | axe | 7 | 1.1 |\n```";
    let table = read_items(sheet).unwrap();
    assert_eq!((table.items, table.problems), (vec![axe(7.0, 1.1)], vec![]));
}

#[test]
fn read_items_reports_extra_columns_as_ignored() {
    let table = read_items("name,Price,type,damage,speed,Bind\nWeapon,9,axe,7,1,yes").unwrap();
    assert_eq!(table.items, [axe(7.0, 1.0)]);
    assert_eq!(table.ignored_columns, ["Price", "Bind"]);
}

#[test]
fn read_items_settles_a_separator_by_the_other_numbers_of_the_sheet() {
    let european = read_items(axes(";", &[["1.250", "1,5"]])).unwrap();
    let english = read_items(axes("\t", &[["1,250", "1.5"]])).unwrap();
    assert_eq!(
        [european.items, english.items],
        [[axe(1250.0, 1.5)], [axe(1250.0, 1.5)]]
    );
}

#[test]
fn read_items_says_so_when_a_number_is_ambiguous() {
    let problems = problems(&axes(";", &[["1.250", "2"]]));
    let start = r#"Row 2, column damage: "1.250" is ambiguous: it could mean 1.25 or 1250."#;
    assert!(problems[0].starts_with(start), "{problems:?}");
}

#[test]
fn read_items_does_not_split_an_unquoted_decimal_comma_into_two_numbers() {
    let problems = problems(&axes(",", &[["7", "1,25"]]));
    assert!(
        problems[0].starts_with("Row 2: This row has more cells"),
        "{problems:?}"
    );
}

#[test]
fn read_items_reports_each_bad_cell_of_a_row() {
    let table = read_items(axes(",", &[["lots", "0"], ["7", "1"]])).unwrap();
    let places: Vec<_> = table
        .problems
        .iter()
        .map(|problem| (problem.row, problem.column.as_deref()))
        .collect();
    assert_eq!(places, [(2, Some("damage")), (2, Some("attack speed"))]);
}

#[test]
fn read_items_never_takes_a_doubtful_cell_for_a_number() {
    for cell in ["(1)", "1-", "#DIV/0!", "about 2", "1d6"] {
        let expected = format!("Row 2, column damage: \"{cell}\" is not a number.");
        assert_eq!(problems(&axes(",", &[[cell, "1"]])), [expected]);
    }
}

#[test]
fn read_items_counts_rows_as_a_spreadsheet_does() {
    let sheet = "Loot\n\nname,type,damage,speed,note\nA,axe,1,1,\"two\nlines\"\n\n,,\nB,pike,1,1";
    assert_eq!(read_items(sheet).unwrap().problems[0].row, 7);
}

#[test]
fn read_items_reports_a_quote_that_swallows_the_rows_below() {
    let problems = problems("name,type,damage,speed,note\nA,axe,1,1,\"oops\nB,axe,1,1,\n");
    assert!(
        problems[0].starts_with("Row 2: A quote opens"),
        "{problems:?}"
    );
}

#[test]
fn read_items_with_a_misspelt_header_is_refused_with_the_right_one() {
    for (right, wrong) in [("strength", "strenght"), ("required level", "levle")] {
        let message = read_items(clean().replace(right, wrong))
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(&format!("Did you mean \"{right}\"?")),
            "{message}"
        );
    }
}

#[test]
fn read_items_with_two_columns_for_one_value_is_refused() {
    let message = read_items("name,type,damage,dmg\n")
        .unwrap_err()
        .to_string();
    assert!(
        message.contains(r#""damage" and "dmg" both give the damage"#),
        "{message}"
    );
}

#[test]
fn read_items_without_a_header_says_what_it_needs() {
    let message = read_items("Weapon,axe,7,1.1\n").unwrap_err().to_string();
    assert!(message.contains("columns name and type"), "{message}");
}

#[test]
fn read_items_keeps_the_quotes_of_a_pasted_name_that_starts_with_one() {
    let table = read_items("name\ttype\tdamage\tspeed\n\"Big\" Axe\taxe\t7\t1").unwrap();

    assert_eq!(table.items[0].name(), "\"Big\" Axe");
}

#[test]
fn read_items_takes_only_what_a_workbook_shows_and_counts_the_rest() {
    let table = read_items(crate::support::input("faults/hidden-sheets.xlsx")).unwrap();

    assert_eq!(
        Vec::from_iter(table.items.iter().map(|item| item.name())),
        ["Sword"]
    );
    assert!(
        table.notes[0]
            .message
            .ends_with("left out: 2 hidden sheets and 1 hidden row.")
    );
}

#[test]
fn read_items_reports_a_formula_with_no_stored_result() {
    for extension in ["xlsx", "xls", "ods"] {
        let file = crate::support::input(&format!("faults/uncalculated.{extension}"));

        let table = read_items(file).unwrap();

        assert_eq!(table.items, []);
        assert!(
            table.problems[0].message.contains("no stored result"),
            "{:?}",
            table.problems
        );
    }
}

#[test]
fn read_items_takes_no_failed_formula_for_a_name() {
    let table = read_items("name,type,damage,speed\n#REF!,sword,1,1\n#1 Sword,sword,1,1").unwrap();

    assert_eq!(
        Vec::from_iter(table.items.iter().map(|item| item.name())),
        ["#1 Sword"]
    );
    assert!(
        table.problems[0].message.contains("error of a formula"),
        "{:?}",
        table.problems
    );
}

#[test]
fn classic_reads_every_sheet_of_a_workbook() {
    for extension in ["xlsx", "xls", "ods"] {
        let file = input(&format!("workbooks/classic.{extension}"));

        let table = read_items(file).unwrap();

        let names = Vec::from_iter(table.items.iter().map(|item| item.name()));
        assert_eq!(names, ["Dawn Sword", "Reed Bow", "Iron Cap"]);
        assert!(
            table.problems[0]
                .to_string()
                .starts_with("Sheet \"Armor\", row 3, column type")
        );
        assert_eq!(table.notes.last().unwrap().sheet.as_deref(), Some("Notes"));
    }
}
