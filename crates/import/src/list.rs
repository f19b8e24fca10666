//! JSON records as a table. Nested keys are joined with dots.
//!
//! A list of objects inside a record becomes columns whose cells have an entry for each object. So
//! `"stats": [{ "stat": "Fire", "amount": 2 }]` is read as a pair of columns in a sheet would be.

use std::rc::Rc;

use panoply_input::{
    Json, ReadError, number::show_plainly, progress::Progress, text, value::quote,
};
use rustc_hash::FxHashMap;

use crate::{
    collections::{Collection, Collections},
    document::listed,
    table::{ENTRY_BREAK, ImportedRow, Table},
};

/// The header of the keys that records, or a set's tiers, stand under.
pub const KEY: &str = "key";

/// Whether the text is a JSON list of objects, as far as its start shows.
pub fn starts_as_list(text: &str) -> bool {
    let first = unfenced(text).strip_prefix('[').map(str::trim_start);
    first.is_some_and(|rest| {
        ["{", "null", "//", "/*"]
            .iter()
            .any(|start| rest.starts_with(start))
    })
}

pub fn is_json(text: &str) -> bool {
    starts_as_list(text) || unfenced(text).starts_with('{')
}

/// Without a chat's code fence, and the comments above the JSON.
fn unfenced(text: &str) -> &str {
    let mut text = text::content(text);
    while text.starts_with("```") || text.starts_with("//") {
        text = text
            .split_once(['\n', '\r'])
            .map_or("", |(_, rest)| rest.trim_start());
    }
    text
}

/// A table for each list of records in the text.
pub async fn read(text: &str, progress: &Progress) -> Result<Vec<Table>, ReadError> {
    let json = Json::parse_data(text)?;
    let Collections { found, passed_over } = Collections::of(&json);
    let mut tables = Vec::new();
    for collection in &found {
        tables.push(read_records(collection, found.len() > 1, progress).await?);
    }
    let Some(first) = tables.first_mut() else {
        let message = "This JSON holds no list of objects, and no objects keyed by their ids.";
        return Err(ReadError::Unreadable(message.to_owned()));
    };
    if !passed_over.is_empty() {
        let keys = listed(&passed_over);
        first
            .notes
            .push(format!("Beside the records, this is not read: {keys}"));
    }
    Ok(tables)
}

async fn read_records(
    collection: &Collection<'_>,
    is_one_of_several: bool,
    progress: &Progress,
) -> Result<Table, ReadError> {
    let mut table = Table {
        name: collection.name.to_owned(),
        is_comma_separated: true,
        ..Table::default()
    };
    let origin: Rc<str> = match is_one_of_several {
        true => format!("List {}, entry", quote(collection.name)).into(),
        false => "Entry".into(),
    };
    let mut columns = FxHashMap::default();
    let records = collection.records.iter().enumerate();
    for (at, (key, record)) in records.filter(|(_, (_, record))| **record != Json::Null) {
        progress
            .reach(at as f64 / collection.records.len() as f64)
            .await;
        let mut row = ImportedRow {
            origin: origin.clone(),
            number: at + 1,
            cells: Vec::new(),
            group: None,
            fault: None,
        };
        let mut flat = Flat::default();
        match record {
            Json::Object(members) => flat.add_members("", members),
            _ => row.fault = Some("This is not an object.".to_owned()),
        }
        if let Some(key) = key.filter(|_| flat.cells.iter().all(|(header, _)| header != KEY)) {
            flat.cells
                .insert(0, (KEY.to_owned(), key.trim().to_owned()));
        }
        let plain = flat.cells.into_iter().map(|cell| (None, cell));
        let listed = flat.lists.iter().flat_map(|(list, lines)| {
            joined(lines)
                .into_iter()
                .map(move |cell| (Some(list), cell))
        });
        for (list, (header, cell)) in plain.chain(listed) {
            let column = match columns.get(&header) {
                Some(column) => *column,
                None => {
                    let used = Vec::from_iter((0..table.headers.len()).map(Some));
                    let column = table.column(&header, &used)?;
                    table.lists.extend(list.map(|list| (column, list.clone())));
                    *columns.entry(header.clone()).or_insert(column)
                }
            };
            if row.cell(column).is_some() {
                let key = quote(&header);
                row.fault = Some(format!("The key {key} is given twice. Keep one."));
            }
            row.put(column, cell);
        }
        table.add(row)?;
    }
    // A key that only other entries have is an empty cell.
    for row in &mut table.rows {
        row.cells.resize(table.headers.len(), None);
        for cell in &mut row.cells {
            cell.get_or_insert_default();
        }
    }
    Ok(table)
}

/// Headers with their cells.
type Line = Vec<(String, String)>;

#[derive(Default)]
struct Flat {
    cells: Line,
    /// Each list of objects by its header, with a line for each of its innermost objects.
    lists: Vec<(String, Vec<Line>)>,
}

impl Flat {
    fn add_members(&mut self, prefix: &str, members: &[(String, Json)]) {
        for (key, value) in members {
            self.add([prefix, key.trim()].concat(), value);
        }
    }

    fn add(&mut self, header: String, value: &Json) {
        let cell = match value {
            Json::Null => return,
            Json::List(entries) if entries.is_empty() => return,
            Json::Object(members) if is_numbered(members) => {
                let lines = members.iter().flat_map(|(key, part)| {
                    lines(
                        &header,
                        part,
                        Some((format!("{header}.{KEY}"), key.clone())),
                    )
                });
                return self.lists.push((header.clone(), lines.collect()));
            }
            Json::Object(members) => return self.add_members(&(header + "."), members),
            Json::List(entries) if entries.iter().any(|entry| matches!(entry, Json::Object(_))) => {
                let lines = entries.iter().flat_map(|entry| lines(&header, entry, None));
                return self.lists.push((header.clone(), lines.collect()));
            }
            Json::Number(number) => show_plainly(*number),
            Json::Text(text) => text.trim().replace(ENTRY_BREAK, " "),
            Json::Bool(_) | Json::List(_) => value.to_string(),
        };
        self.cells.push((header, cell));
    }
}

/// As in `{ "2": [...], "3": [...] }`, which is a list in all but form.
fn is_numbered(members: &[(String, Json)]) -> bool {
    let is_entry = |(key, part): &(String, Json)| {
        key.parse::<u32>().is_ok() && !matches!(part, Json::Number(_) | Json::Bool(_))
    };
    !members.is_empty() && members.iter().all(is_entry)
}

/// What stands beside a list in the entry is repeated in each of that list's lines.
fn lines(header: &str, entry: &Json, key: Option<(String, String)>) -> Vec<Line> {
    let mut flat = Flat::default();
    flat.cells.extend(key);
    flat.add(header.to_owned(), entry);
    if flat.lists.is_empty() {
        return vec![flat.cells];
    }
    let inner = flat.lists.into_iter().flat_map(|(_, lines)| lines);
    inner
        .map(|line| [flat.cells.clone(), line].concat())
        .collect()
}

/// One cell for each header, with an entry for each line.
fn joined(lines: &[Line]) -> Line {
    let mut columns = Vec::<(&str, Vec<&str>)>::new();
    for (at, line) in lines.iter().enumerate() {
        for (header, cell) in line {
            let column = columns.iter().position(|(known, _)| known == header);
            let column = column.unwrap_or_else(|| {
                columns.push((header, vec![""; lines.len()]));
                columns.len() - 1
            });
            columns[column].1[at] = cell;
        }
    }
    let cell =
        |(header, entries): (&str, Vec<&str>)| (header.to_owned(), entries.join(ENTRY_BREAK));
    columns.into_iter().map(cell).collect()
}
