//! The files in `tests/inputs/workbooks` were saved by LibreOffice 7.4.

use std::io::{Cursor, Read, Write};

use panoply_input::{
    ReadError,
    sheet::{Hidden, NO_RESULT, TextSheet},
};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::grid::is_percent_format;

const EXTENSIONS: [&str; 3] = ["xlsx", "xls", "ods"];

fn file(name: &str, extension: &str) -> Vec<u8> {
    std::fs::read(format!("../../tests/inputs/workbooks/{name}.{extension}")).unwrap()
}

fn fault(name: &str) -> Vec<u8> {
    std::fs::read(format!("../../tests/inputs/faults/{name}")).unwrap()
}

fn read(bytes: &[u8]) -> Result<Vec<TextSheet>, ReadError> {
    Ok(super::read(bytes, Hidden::default())?.sheets)
}

fn cells(sheet: &TextSheet) -> String {
    sheet.text.replace('"', "")
}

fn refusal(bytes: &[u8]) -> String {
    read(bytes).unwrap_err().to_string()
}

/// The archive with a text replaced in each of its files.
fn edited(bytes: &[u8], from: &str, to: &str) -> Vec<u8> {
    let mut source = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for at in 0..source.len() {
        let mut file = source.by_index(at).unwrap();
        let mut text = String::new();
        if file.read_to_string(&mut text).is_ok() {
            let name = String::from_utf8_lossy(file.name_raw()).into_owned();
            copy.start_file(name, SimpleFileOptions::default()).unwrap();
            copy.write_all(text.replacen(from, to, 1).as_bytes())
                .unwrap();
        }
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn each_format_gives_the_cells_as_their_user_sees_them() {
    for extension in EXTENSIONS {
        let sheets = read(&file("frostmarch", extension)).unwrap();

        let expected = "Weapons of Frostmarch,,,,,,,\n,,,,,,,\n\
            Name,Slot,Req. level,Damage,Crit,Weight (kg),Two-handed,Price\n\
            Ice Pick,Main hand,1,1d6+1,7%,1.1250,FALSE,9\n\
            Glacier Maul,Main hand,5,2d6,12.5%,6.5,TRUE,52\n\
            Zoë’s Dirk,Off hand,3,+3,14%,0.5,FALSE,\n";
        assert_eq!(
            Vec::from_iter(sheets.iter().map(|sheet| &sheet.name)),
            ["Read me", "Weapons", "Armor"]
        );
        assert_eq!(sheets[1].text.replace('"', ""), expected, "{extension}");
    }
}

#[test]
fn a_formula_without_its_result_is_not_an_empty_cell() {
    let bytes = edited(&file("classic", "xlsx"), "</f><v>12</v>", "</f>");

    assert!(read(&bytes).unwrap()[0].text.contains(NO_RESULT));
}

#[test]
fn a_formula_from_a_program_that_cannot_calculate_is_neither_0_nor_empty() {
    for extension in EXTENSIONS {
        let sheets = read(&fault(&format!("uncalculated.{extension}"))).unwrap();

        assert_eq!(sheets[0].text.matches(NO_RESULT).count(), 1, "{extension}");
    }
}

#[test]
fn hidden_sheets_rows_and_columns_are_counted_and_left_out() {
    for extension in EXTENSIONS {
        let contents = super::read(&file("hidden", extension), Hidden::default()).unwrap();

        // The last column's formulas truly come to "" and to 0.
        let shown = "name,type,damage,,speed,dexterity\nSword,sword,10,,1,\n,,,,,\nAxe,axe,12,,1,0\n,,,,,\n";
        assert_eq!(
            Vec::from_iter(contents.sheets.iter().map(cells)),
            [shown],
            "{extension}"
        );
        assert_eq!(
            contents.hidden,
            Hidden {
                sheets: 1,
                rows: 2,
                columns: 1,
                cells: 0
            },
            "{extension}"
        );
    }
}

#[test]
fn each_sort_of_hidden_thing_is_taken_only_when_it_is_asked_for() {
    for extension in EXTENSIONS {
        for at in 0..3 {
            let mut taken = Hidden::default();
            *taken.parts()[at].0 = true;

            let sheets = super::read(&file("hidden", extension), taken)
                .unwrap()
                .sheets;

            let text = String::from_iter(sheets.iter().map(cells));
            let found = ["Secret Blade", "Cut Blade", "strength"].map(|cell| text.contains(cell));
            assert_eq!(
                found,
                [taken.sheets, taken.rows, taken.columns],
                "{extension}"
            );
        }
    }
}

#[test]
fn a_very_hidden_sheet_and_a_row_of_no_height_are_hidden_too() {
    let bytes = edited(&fault("hidden-sheets.xlsx"), r#"hidden="1""#, r#"ht="0""#);

    let contents = super::read(&bytes, Hidden::default()).unwrap();

    assert_eq!(
        cells(&contents.sheets[0]),
        "name,type,damage,speed\nSword,sword,10,1\n,,,\n"
    );
    assert_eq!(
        contents.hidden,
        Hidden {
            sheets: 2,
            rows: 1,
            columns: 0,
            cells: 0
        }
    );
}

#[test]
fn each_number_format_gives_the_number_that_it_shows() {
    let text = cells(&read(&fault("number-formats.xlsx")).unwrap()[0]);

    let damage = Vec::from_iter(text.lines().filter_map(|line| line.split(',').nth(2)));
    assert_eq!(
        damage[1..],
        [
            "15%",
            "2024-01-02",
            "0:01:30",
            "15",
            "15",
            "15",
            "15",
            "0.5"
        ]
    );
}

#[test]
fn only_a_bare_percent_sign_makes_a_format_a_percentage() {
    for code in ["0%", r#""up "0.0%"#, r#"\"0%"#, "0__%", "[Red]0%_)"] {
        assert!(is_percent_format(code), "{code}");
    }
    for code in [
        "0_%",
        "0*%",
        r"0\%",
        r#"0"%""#,
        "[$%-409]0",
        "#,##0.0_%_);(#,##0.0)_%",
    ] {
        assert!(!is_percent_format(code), "{code}");
    }
}

#[test]
fn a_protected_cut_off_or_sprawling_workbook_is_refused_with_its_cause() {
    for extension in EXTENSIONS {
        let whole = file("frostmarch", extension);

        assert!(
            refusal(&file("password", extension)).contains("password"),
            "{extension}"
        );
        assert!(
            refusal(&whole[..whole.len() / 2]).contains("damaged"),
            "{extension}"
        );
        assert!(
            refusal(&file("stray-cell", extension)).contains("2,000,000 cells"),
            "{extension}"
        );
    }
}

#[test]
fn a_cell_repeated_past_the_limit_is_refused_before_it_is_made() {
    let row = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="99"/></table:table-row></table:table>"#;

    assert!(refusal(&edited(&file("classic", "ods"), "</table:table>", row)).contains("2,000,000"));
}

#[test]
fn an_archive_that_claims_to_unpack_past_the_limit_is_refused() {
    let mut bytes = file("classic", "xlsx");
    let entry = bytes
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&200_000_000_u32.to_le_bytes());

    assert!(refusal(&bytes).contains("128 MiB"));
}

#[test]
fn another_kind_of_archive_is_named_as_such() {
    let document = edited(
        &file("classic", "ods"),
        "opendocument.spreadsheet",
        "opendocument.text",
    );

    assert!(refusal(&document).contains("not an .xlsx"));
}

#[test]
fn a_changed_byte_never_panics() {
    for extension in EXTENSIONS {
        let whole = file("classic", extension);
        for at in (4..whole.len()).step_by(if extension == "xls" { 7 } else { 97 }) {
            let mut bytes = whole.clone();
            bytes[at] ^= 0xA5;

            _ = read(&bytes);
        }
    }
}

#[test]
fn cells_whose_format_shows_nothing_are_hidden_until_they_are_asked_for() {
    for extension in EXTENSIONS {
        let bytes = file("blanked", extension);
        let with_cells = Hidden {
            cells: true,
            ..Hidden::default()
        };

        let shown = super::read(&bytes, Hidden::default()).unwrap();
        let whole = super::read(&bytes, with_cells).unwrap();

        assert_eq!(
            cells(&shown.sheets[0]),
            "name,damage,notes\nSword,10,\nAxe,,\n",
            "{extension}"
        );
        assert_eq!(shown.hidden.cells, 2, "{extension}");
        assert!(
            cells(&whole.sheets[0]).ends_with("Axe,99,Secret\n"),
            "{extension}"
        );
    }
}
