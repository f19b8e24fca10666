//! The files in `tests/inputs/workbooks` were saved by LibreOffice 7.4.

use std::io::{Cursor, Read, Write};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::read;

const EXTENSIONS: [&str; 3] = ["xlsx", "xls", "ods"];

fn file(name: &str, extension: &str) -> Vec<u8> {
    std::fs::read(format!("tests/inputs/workbooks/{name}.{extension}")).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    read(bytes).unwrap_err().to_string()
}

/// The archive with a text replaced in each of its files.
fn edited(bytes: &[u8], from: &str, to: &str) -> Vec<u8> {
    let mut source = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for at in 0..source.len() {
        let (mut file, mut text) = (source.by_index(at).unwrap(), String::new());
        if file.read_to_string(&mut text).is_ok() {
            let name = String::from_utf8_lossy(file.name_raw()).into_owned();
            copy.start_file(name, SimpleFileOptions::default()).unwrap();
            copy.write_all(text.replacen(from, to, 1).as_bytes()).unwrap();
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
            Vec::from_iter(sheets.iter().map(|it| &it.name)),
            ["Read me", "Weapons", "Armor"]
        );
        assert_eq!(sheets[1].text.replace('"', ""), expected, "{extension}");
    }
}

#[test]
fn a_formula_without_its_result_is_not_an_empty_cell() {
    let bytes = edited(&file("classic", "xlsx"), "</f><v>12</v>", "</f>");

    assert!(read(&bytes).unwrap()[0].text.contains("#NOT CALCULATED"));
}

#[test]
fn a_protected_cut_off_or_sprawling_workbook_is_refused_with_its_cause() {
    for extension in EXTENSIONS {
        let whole = file("frostmarch", extension);

        assert!(refusal(&file("password", extension)).contains("password"), "{extension}");
        assert!(refusal(&whole[..whole.len() / 2]).contains("damaged"), "{extension}");
        assert!(refusal(&file("stray-cell", extension)).contains("2,000,000 cells"), "{extension}");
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
    let entry = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&200_000_000_u32.to_le_bytes());

    assert!(refusal(&bytes).contains("128 MiB"));
}

#[test]
fn another_kind_of_archive_is_named_as_such() {
    let document = edited(&file("classic", "ods"), "opendocument.spreadsheet", "opendocument.text");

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
