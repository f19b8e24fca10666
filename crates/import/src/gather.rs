//! The tables in some files. A file's sheets or lists of items are one table, and any other is its own.

use panoply_input::{ReadError, progress::Progress, sheet::TextSheet, value::quote};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{
    Role, Subject, Table,
    document::{file_stem, spelt_out},
    headers::is_id_like,
    language::translations,
    list,
    slot_words::{is_weapon, is_worn},
    text,
};

/// Each is mapped anew after any correction.
const MOST_TABLES: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableFile {
    /// Empty for pasted cells.
    pub name: String,
    pub sheets: Vec<TextSheet>,
}

/// In the order in which they are to be applied: what another table speaks of comes before it.
pub async fn read_tables(
    files: &[TableFile],
    progress: &Progress,
) -> Result<Vec<Table>, ReadError> {
    let mut tables = Vec::new();
    for (at, file) in files.iter().enumerate() {
        progress.enter_part(at, files.len());
        let read = read_file(file, files.len() > 1, progress).await;
        tables.extend(read.map_err(|error| match files.len() {
            1 => error,
            _ => ReadError::Unreadable(format!("{}: {error}", quote(&file.name))),
        })?);
        if tables.len() > MOST_TABLES {
            let message = format!("This holds more than {MOST_TABLES} tables.");
            return Err(ReadError::TooLarge(message));
        }
    }
    if tables.is_empty() {
        return Err(no_rows());
    }
    tables.sort_by_cached_key(|table| {
        let subject = Subject::guess(table);
        let has_kinds = column_of(table, Role::Kind)
            .or(column_of(table, Role::Type))
            .is_some();
        (
            subject != Subject::Items,
            column_of(table, Role::Name).is_none(),
            !has_kinds,
        )
    });
    Ok(tables)
}

async fn read_file(
    file: &TableFile,
    is_one_of_several: bool,
    progress: &Progress,
) -> Result<Vec<Table>, ReadError> {
    let mut parts = Vec::new();
    for sheet in &file.sheets {
        if is_one_of_several
            && sheet
                .text
                .lines()
                .take(3)
                .any(|line| line.contains("\"panoply-"))
        {
            let message = "This is one of Panoply's own files, which are imported one at a time.";
            return Err(ReadError::Unreadable(message.to_owned()));
        }
        match list::is_json(&sheet.text) {
            true => parts.extend(list::read(&sheet.text, progress).await?),
            false => parts.push(text::read(sheet, progress).await?),
        }
    }
    let has_several = parts.len() > 1;
    let most_rows = parts.iter().map(|part| part.rows.len()).max();
    let stem = file_stem(&file.name);
    let mut tables = Vec::<Table>::new();
    for mut part in parts {
        // A lone list is as often called "data" as "sets".
        if part.name.is_empty() || (!has_several && !Subject::is_named_by(&part.name)) {
            stem.clone_into(&mut part.name);
        }
        part.translations = translations(&part.headers);
        let is_kind = is_worn(&part.name) || is_weapon(&part.name);
        if has_several || (is_one_of_several && is_kind) {
            let group = spelt_out(&part.name).into();
            for row in &mut part.rows {
                row.group.get_or_insert_with(|| Clone::clone(&group));
            }
        }
        let is_items = |table: &Table| Subject::guess(table) == Subject::Items;
        let is_joined = tables.iter().any(|table| shares_rows(&part, table));
        let has_names = column_of(&part, Role::Name).is_some();
        let is_list = part.sheets.is_empty();
        part.is_aside = is_list
            && is_items(&part)
            && !has_names
            && !is_joined
            && Some(part.rows.len()) < most_rows;
        match tables.iter_mut().find(|table| is_items(table)) {
            Some(items) if is_items(&part) && !is_joined => {
                items.append(part)?;
                items.translations = translations(&items.headers);
                "items".clone_into(&mut items.name);
            }
            _ => tables.push(part),
        }
    }
    tables.retain(|table| !table.rows.is_empty());
    if tables.is_empty() {
        return Err(no_rows());
    }
    Ok(tables)
}

fn no_rows() -> ReadError {
    let message = "No rows were found. A table has a header, and an item in each row below.";
    ReadError::Unreadable(message.to_owned())
}

fn column_of(table: &Table, role: Role) -> Option<usize> {
    let has_role = |column: &usize| {
        table
            .named_role(*column)
            .is_some_and(|named| named.0 == role)
    };
    (0..table.headers.len()).find(has_role)
}

/// Whether most of the part's rows are the table's own, by their names or else by their ids.
fn shares_rows(part: &Table, table: &Table) -> bool {
    let ids = |table: &Table| {
        column_of(table, Role::Id).or(table.headers.iter().position(|header| is_id_like(header)))
    };
    let names = column_of(part, Role::Name).zip(column_of(table, Role::Name));
    names
        .or(ids(part).zip(ids(table)))
        .is_some_and(|(own, theirs)| {
            let known = FxHashSet::from_iter(table.filled(theirs));
            part.filled(own).filter(|cell| known.contains(cell)).count() * 2 > part.rows.len()
        })
}
