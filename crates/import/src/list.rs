//! A JSON list of objects as a table. Nested keys are joined with dots.

use std::rc::Rc;

use panoply_input::{
    Json, ReadError, number::show_plainly, progress::Progress, text, value::quote,
};
use rustc_hash::FxHashMap;

use crate::table::{ImportedRow, Table};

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

pub async fn read(text: &str, table: &mut Table, progress: &Progress) -> Result<(), ReadError> {
    let json = Json::parse(text)?;
    let entries = entries(&json, table)?;
    let origin = Rc::<str>::from("Entry");
    let mut columns = FxHashMap::default();
    table.is_comma_separated = true;
    for (at, entry) in entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| **entry != Json::Null)
    {
        progress.reach(at as f64 / entries.len() as f64).await;
        let origin = origin.clone();
        let mut cells = Vec::new();
        let mut row = ImportedRow {
            origin,
            number: at + 1,
            cells: Vec::new(),
            group: None,
            fault: None,
        };
        match entry {
            Json::Object(members) => flatten("", members, &mut cells),
            _ => row.fault = Some("This is not an object.".to_owned()),
        }
        for (header, cell) in cells {
            let column = match columns.get(&header) {
                Some(column) => *column,
                None => {
                    let used = Vec::from_iter((0..table.headers.len()).map(Some));
                    *columns
                        .entry(header.clone())
                        .or_insert(table.column(&header, &used)?)
                }
            };
            if row.cell(column).is_some() {
                row.fault = Some(format!(
                    "The key {} is given twice. Keep one.",
                    quote(&header)
                ));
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
    Ok(())
}

/// The list itself, or the longest list of objects in an object such as `{ "items": [] }`.
fn entries<'a>(json: &'a Json, table: &mut Table) -> Result<&'a [Json], ReadError> {
    if let Json::List(entries) = json {
        return Ok(entries);
    }
    let lists = crate::document::members(Some(json))
        .iter()
        .filter_map(|(key, part)| match part {
            Json::List(all) if matches!(all.last(), Some(Json::Object(_))) => Some((key, all)),
            _ => None,
        });
    let Some((key, entries)) = lists.max_by_key(|(key, all)| (*key == "items", all.len())) else {
        return Err(ReadError::Unreadable(
            "This JSON holds no list of objects.".to_owned(),
        ));
    };
    table
        .notes
        .push(format!("Only the list {} is read.", quote(key)));
    Ok(entries)
}

fn flatten(prefix: &str, members: &[(String, Json)], cells: &mut Vec<(String, String)>) {
    for (key, value) in members {
        let header = [prefix, key.trim()].concat();
        let cell = match value {
            Json::Object(inner) => {
                flatten(&(header + "."), inner, cells);
                continue;
            }
            Json::Null => continue,
            Json::Number(number) => show_plainly(*number),
            Json::Text(text) => text.trim().to_owned(),
            Json::Bool(_) | Json::List(_) => value.to_string(),
        };
        cells.push((header, cell));
    }
}
