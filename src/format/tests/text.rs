//! The sheet as Markdown, and names of downloads.

use super::samples;
use crate::{
    format::{file_name, sheet_text::markdown},
    hero::Hero,
};

#[test]
fn markdown_has_a_row_for_each_stat_and_slot() {
    let text = markdown(&Hero::parse(samples::BUILD).unwrap());
    let rows = ["| DPS | 8.16 |", "| Legs | empty |", "| Weapon | Common Axe (7 damage × 1.1/s) |"];
    assert!(rows.iter().all(|row| text.contains(row)), "{text}");
}

#[test]
fn markdown_keeps_markup_in_a_name_as_text() {
    let hero = Hero::parse(samples::BUILD.replace("Brenna", "<b>*a*|[b]")).unwrap();
    assert_eq!(markdown(&hero).lines().next(), Some(r"# &lt;b&gt;\*a\*\|\[b\]"));
}

#[test]
fn file_name_keeps_letters_of_any_script_and_nothing_unsafe() {
    let names = ["../Zoë: 花子?", "***"].map(|name| file_name(name, "json"));
    assert_eq!(names, ["panoply-Zoë-花子.json", "panoply.json"]);
}
