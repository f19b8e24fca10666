//! The mappings that a document remembers, under its key `mappings`.

use panoply_input::{Fields, Json, number::DecimalMark, sheet::TextSheet};

use crate::{
    Mapping, Table,
    document::{list, list_mut, members, text, texts},
    export::is_export,
    target::Target,
};

const KEY: &str = "mappings";
/// The oldest are forgotten.
const MOST: usize = 20;
const MARKS: [(&str, DecimalMark); 2] =
    [("point", DecimalMark::Point), ("comma", DecimalMark::Comma)];

fn columns(entry: &Json) -> &[(String, Json)] {
    members(Fields::peek(entry, "columns"))
}

fn find<'a>(entry: &'a Json, header: &str) -> Option<&'a Json> {
    let mut all = columns(entry).iter();
    let exact = all.clone().find(|(known, _)| known == header);
    exact
        .or_else(|| all.find(|(known, _)| known.eq_ignore_ascii_case(header)))
        .map(|column| &column.1)
}

fn shared(entry: &Json, headers: &[String]) -> usize {
    headers
        .iter()
        .filter(|header| find(entry, header).is_some())
        .count()
}

fn is_for(entry: &Json, headers: &[String]) -> bool {
    columns(entry).len() == headers.len() && shared(entry, headers) == headers.len()
}

fn entries(document: &Json) -> &[Json] {
    let all = list(document, KEY);
    &all[all.len().saturating_sub(MOST)..]
}

/// Whether a table with just these headers has been imported into the document.
pub fn remembers(document: &Json, headers: &[String]) -> bool {
    entries(document).iter().any(|entry| is_for(entry, headers))
}

/// A target for each header that has one. A table that has gained or lost a few columns still counts.
pub fn recall(document: &Json, headers: &[String]) -> (Vec<Option<Target>>, Option<DecimalMark>) {
    let is_export = is_export(headers.iter().map(String::as_str));
    let is_near = |entry: &&Json| {
        let is_most = shared(entry, headers) * 3 >= columns(entry).len().max(headers.len()) * 2;
        is_for(entry, headers) || (is_most && !is_export)
    };
    let near = entries(document).iter().filter(is_near);
    let entry = near
        .max_by_key(|entry| (is_for(entry, headers), shared(entry, headers)))
        .unwrap_or(&Json::Null);
    let target = |header: &String| match find(entry, header)? {
        Json::Text(path) => Target::from_path(path),
        _ => None,
    };
    let mark = MARKS
        .iter()
        .find(|(word, _)| text(entry, "decimal").as_deref() == Some(word));
    (
        headers.iter().map(target).collect(),
        mark.map(|(_, mark)| *mark),
    )
}

/// For each sheet, whether it was read the last time that this workbook was.
pub fn sheets(document: &Json, sheets: &[TextSheet]) -> Option<Vec<bool>> {
    entries(document).iter().rev().find_map(|entry| {
        let names = texts(entry, "sheets");
        let chosen = Vec::from_iter(
            sheets
                .iter()
                .map(|sheet| names.iter().any(|name| name == sheet.name.trim())),
        );
        (!names.is_empty() && chosen.iter().filter(|is_chosen| **is_chosen).count() == names.len())
            .then_some(chosen)
    })
}

pub fn remember(document: &mut Json, table: &Table, mapping: &Mapping) {
    let paths = mapping
        .targets
        .iter()
        .map(|target| Json::Text(target.path()));
    let sheets = Vec::from_iter(table.sheets.iter().map(|name| name.as_str().into()));
    let mark = MARKS
        .iter()
        .find(|(_, mark)| Some(*mark) == mapping.decimal_mark);
    let entry = Json::object([
        (
            "columns",
            Json::Object(table.headers.iter().cloned().zip(paths).collect()),
        ),
        (
            "sheets",
            if sheets.is_empty() {
                Json::Null
            } else {
                Json::List(sheets)
            },
        ),
        (
            "decimal",
            mark.map_or(Json::Null, |(word, _)| (*word).into()),
        ),
    ]);
    let entries = list_mut(document, KEY);
    match entries
        .iter_mut()
        .rfind(|entry| is_for(entry, &table.headers))
    {
        Some(earlier) => *earlier = entry,
        None => entries.push(entry),
    }
    entries.drain(..entries.len().saturating_sub(MOST));
}
