//! Sheets in the encodings that spreadsheets save in around the world.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
};
use panoply::read_items;

use crate::support::input;

fn names(bytes: &[u8]) -> Vec<String> {
    read_items(bytes)
        .unwrap()
        .items
        .iter()
        .map(|item| item.name().to_owned())
        .collect()
}

#[test]
fn read_items_gives_each_name_in_its_own_script() {
    let sheets: [(&Encoding, &[&str]); 9] = [
        (SHIFT_JIS, &["はがねの剣", "ロングソード"]),
        (WINDOWS_1251, &["Стальной меч"]),
        (EUC_KR, &["강철 장검"]),
        (WINDOWS_1250, &["Żelazny miecz błyskawic"]),
        (GBK, &["精钢长剑", "青铜短剑"]),
        (BIG5, &["精鋼長劍", "青銅短劍"]),
        (WINDOWS_1253, &["Ατσάλινο σπαθί"]),
        (WINDOWS_1252, &["Zoë’s Dirk"]),
        (WINDOWS_1252, &["Épée légère"]),
    ];
    for (encoding, expected) in sheets {
        let rows = String::from_iter(expected.iter().map(|name| format!("{name},sword,10,1\r\n")));
        let sheet = format!("name,type,damage,speed\r\n{rows}");

        assert_eq!(
            names(&encoding.encode(&sheet).0),
            expected,
            "{}",
            encoding.name()
        );
    }
}

#[test]
fn read_items_reads_files_in_shift_jis_and_windows_1251() {
    assert_eq!(names(&input("faults/shift-jis.csv")), ["ポールアックス"]);
    assert_eq!(names(&input("faults/windows-1251.csv")), ["Меч"]);
}

#[test]
fn read_items_refuses_utf_16_with_no_mark_and_says_what_to_do() {
    let sheet = "name,type,damage,speed\nÉpée,sword,10,1\n";
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(sheet.encode_utf16().flat_map(unit));

        assert!(
            read_items(bytes)
                .unwrap_err()
                .to_string()
                .contains("save it as UTF-8")
        );
    }
}
