//! The mappings that a document remembers, under its key `mappings`.

use panoply_input::{Fields, Json, number::DecimalMark, sheet::TextSheet};

use crate::{
    Mapping, Subject, Table,
    document::{list, list_mut, members, text, texts},
    export::is_export,
    target::Target,
};

const KEY: &str = "mappings";
/// The oldest are forgotten.
const MOST: usize = 20;
const MOST_NAMED: usize = 1_000;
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

/// Whether any table has been imported into the document.
pub fn has_mappings(document: &Json) -> bool {
    !entries(document).is_empty()
}

/// Whether a table with just these headers has been imported into the document.
pub fn remembers(document: &Json, headers: &[String]) -> bool {
    entries(document).iter().any(|entry| is_for(entry, headers))
}

fn subject(entry: &Json) -> Subject {
    let id = text(entry, "subject");
    id.and_then(|id| Subject::from_id(&id)).unwrap_or_default()
}

pub fn mark_word(mark: Option<DecimalMark>) -> Option<&'static str> {
    MARKS
        .iter()
        .find(|(_, known)| Some(*known) == mark)
        .map(|(word, _)| *word)
}

pub fn mark_of(word: &str) -> Option<DecimalMark> {
    MARKS
        .iter()
        .find(|(known, _)| *known == word)
        .map(|(_, mark)| *mark)
}

/// A mapping without targets, and a target for each header that has one. A table that has gained or
/// lost a few columns still counts.
pub fn recall(
    document: &Json,
    table: &Table,
    chosen: Option<Subject>,
) -> (Mapping, Vec<Option<Target>>) {
    let headers = &table.headers;
    let is_export = is_export(headers.iter().map(String::as_str));
    let guessed = Subject::guess(table);
    let wanted = chosen.clone().unwrap_or(guessed.clone());
    let is_near = |entry: &&Json| {
        let is_most = shared(entry, headers) * 3 >= columns(entry).len().max(headers.len()) * 2;
        // Races and talents can have the same headers, and differ in their files' names.
        let is_corrected = chosen.is_none()
            && Fields::peek(entry, "guessed") == Some(&guessed.id().as_str().into());
        (subject(entry) == wanted || is_corrected)
            && (is_for(entry, headers) || (is_most && !is_export))
    };
    let near = entries(document).iter().filter(is_near);
    let entry = near.max_by_key(|entry| (is_for(entry, headers), shared(entry, headers)));
    let subject = entry.map_or(wanted.clone(), subject);
    let entry = entry.unwrap_or(&Json::Null);
    let target = |header: &String| match find(entry, header)? {
        Json::Text(path) => Target::from_path(path),
        _ => None,
    };
    let mapping = Mapping {
        subject,
        decimal_mark: text(entry, "decimal").and_then(|word| mark_of(&word)),
        tiers_replace: text(entry, "tiers").map(|word| word == "replace"),
        once_named: texts(entry, "named")
            .iter()
            .filter_map(|path| Target::from_path(path))
            .collect(),
        ..Mapping::default()
    };
    (mapping, headers.iter().map(target).collect())
}

/// For each sheet, whether it was read the last time that this workbook was.
pub fn sheets(document: &Json, sheets: &[TextSheet]) -> Option<Vec<bool>> {
    let is_present = |name: &String| sheets.iter().any(|sheet| sheet.name.trim() == name);
    let remembered = entries(document).iter().map(|entry| texts(entry, "sheets"));
    let names = Vec::from_iter(
        remembered
            .filter(|names| names.iter().all(is_present))
            .flatten(),
    );
    let is_read = |sheet: &TextSheet| names.iter().any(|name| name == sheet.name.trim());
    (!names.is_empty()).then(|| sheets.iter().map(is_read).collect())
}

/// `named` is what the table's cells named.
pub fn remember(document: &mut Json, table: &Table, mapping: &Mapping, named: &[&Target]) {
    let paths = mapping
        .targets
        .iter()
        .map(|target| Json::Text(target.stored().path()));
    let unless_empty = |all: Vec<Json>| {
        if all.is_empty() {
            Json::Null
        } else {
            Json::List(all)
        }
    };
    let sheets = table.sheets.iter().map(|name| name.as_str().into());
    let lost = mapping
        .once_named
        .iter()
        .filter(|target| !named.contains(target));
    let named = named.iter().copied().chain(lost).take(MOST_NAMED);
    let guessed = Some(Subject::guess(table)).filter(|guessed| *guessed != mapping.subject);
    let id =
        |subject: Option<&Subject>| subject.map_or(Json::Null, |subject| Json::Text(subject.id()));
    let tiers = mapping
        .tiers_replace
        .map(|replaces| if replaces { "replace" } else { "add" });
    let entry = Json::object([
        (
            "columns",
            Json::Object(table.headers.iter().cloned().zip(paths).collect()),
        ),
        (
            "subject",
            id(Some(&mapping.subject).filter(|subject| **subject != Subject::Items)),
        ),
        ("guessed", id(guessed.as_ref())),
        ("sheets", unless_empty(sheets.collect())),
        (
            "decimal",
            mark_word(mapping.decimal_mark).map_or(Json::Null, Json::from),
        ),
        ("tiers", tiers.map_or(Json::Null, Json::from)),
        (
            "named",
            unless_empty(named.map(|target| Json::Text(target.path())).collect()),
        ),
    ]);
    let entries = list_mut(document, KEY);
    let is_same =
        |entry: &&mut Json| is_for(entry, &table.headers) && subject(entry) == mapping.subject;
    match entries.iter_mut().rfind(is_same) {
        Some(earlier) => *earlier = entry,
        None => entries.push(entry),
    }
    entries.drain(..entries.len().saturating_sub(MOST));
}
