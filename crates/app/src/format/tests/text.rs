//! The sheet as Markdown, and names of downloads.

use panoply_classic::sheet_text::markdown;

use crate::format::file_name;

#[test]
fn markdown_keeps_markup_in_a_name_as_text() {
    let text = markdown("<b>*a*|[b]", "", &[]);
    assert_eq!(text.lines().next(), Some(r"# &lt;b&gt;\*a\*\|\[b\]"));
}

#[test]
fn file_name_keeps_letters_of_any_script_and_nothing_unsafe() {
    let names = ["../Zoë: 花子?", "***"].map(|name| file_name(name, "json"));
    assert_eq!(names, ["panoply-Zoë-花子.json", "panoply.json"]);
}
