//! Tells a sheet of Classic's items from any other game's table, and both from other text.

use panoply_classic::{
    Item, ItemKind, Rarity,
    spreadsheet::{self, ItemTable, RowProblem},
};
use panoply_input::{
    Fields, Json, ReadError,
    pasted::{is_json_or_link, starts_as_json},
    progress::Progress,
    sheet::TextSheet,
    value::quote,
    words::Name,
};
use serde::{Deserialize, Serialize};

use crate::{collections::Collections, is_table, starts_as_list};

#[derive(Debug, Serialize, Deserialize)]
pub enum Sorted {
    ClassicItems(ClassicSheet),
    /// With the reason why it is not one of Classic's items, if it looks like one.
    Table(Option<String>),
    /// It may have a build or a link in it.
    Text,
}

/// What a review shows of a sheet of Classic's items.
#[derive(Debug, Serialize, Deserialize)]
pub struct ClassicSheet {
    /// Each item's fields. An item itself is written as in its file, which is slow to read.
    items: Vec<(Name, u16, Rarity, ItemKind)>,
    /// For each row that has problems, a line for each of them.
    pub problems: Vec<String>,
    pub notes: Vec<String>,
}

impl ClassicSheet {
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let items = self.items.iter().cloned();
        items.map(|(name, required_level, rarity, kind)| Item {
            name,
            required_level,
            rarity,
            kind,
        })
    }
}

impl From<ItemTable> for ClassicSheet {
    fn from(table: ItemTable) -> Self {
        let fields = |item: Item| (item.name, item.required_level, item.rarity, item.kind);
        let ignored = |title: &String| format!("The column {} is ignored.", quote(title));
        let lines = |row: &[RowProblem]| Vec::from_iter(row.iter().map(RowProblem::to_string));
        let rows = table
            .problems
            .chunk_by(|one, next| (one.row, &one.sheet) == (next.row, &next.sheet));
        let mut notes = lines(&table.notes);
        notes.extend(table.ignored_columns.iter().map(ignored));
        Self {
            items: table.items.into_iter().map(fields).collect(),
            problems: rows.map(|row| lines(row).join("\n")).collect(),
            notes,
        }
    }
}

/// The text, unless the sheets are a workbook's.
pub fn plain_text(sheets: &[TextSheet]) -> Option<&str> {
    match sheets {
        [only] if only.name.is_empty() => Some(&only.text),
        _ => None,
    }
}

pub async fn sort(sheets: &[TextSheet], progress: &Progress) -> Result<Sorted, ReadError> {
    let text = plain_text(sheets);
    let items = match text {
        Some(text) if starts_as_list(text) || holds_records(text) => {
            return Ok(Sorted::Table(None));
        }
        Some(text) if starts_as_json(text) => return Ok(Sorted::Text),
        Some(text) => spreadsheet::read_text(text, progress).await,
        None => spreadsheet::read_workbook(sheets, progress).await,
    };
    let has_json = text.is_some_and(is_json_or_link);
    let may_be_table = || !has_json && text.is_none_or(is_table);
    Ok(match items {
        Ok(Some(table)) if table.items.is_empty() && !table.problems.is_empty() => {
            Sorted::Table(ClassicSheet::from(table).problems.into_iter().next())
        }
        Ok(Some(table)) => Sorted::ClassicItems(table.into()),
        Ok(None) if may_be_table() => Sorted::Table(None),
        Ok(None) => Sorted::Text,
        // The prose around a build can look like a faulty header: "str, dex, int".
        Err(ReadError::Unreadable(_)) if has_json => Sorted::Text,
        Err(error) if may_be_table() => Sorted::Table(Some(error.to_string())),
        Err(error) => return Err(error),
    })
}

/// Whether the text is an object with records in it, and neither one of Panoply's files nor a bare build.
fn holds_records(text: &str) -> bool {
    /// No bare build is as long, and parsing it twice would take time.
    const LONG: usize = 64 * 1024;
    let is_foreign = |json: Json| {
        let format = Fields::peek(&json, "format").map(|format| format.to_string().to_lowercase());
        let is_ours = format.is_some_and(|format| format.contains("panoply"))
            || ["class", "equipment", "slots"]
                .iter()
                .any(|key| Fields::peek(&json, key).is_some());
        !is_ours && !Collections::of(&json).found.is_empty()
    };
    let is_plainly_foreign = text.len() > LONG && !text.contains("anoply");
    starts_as_json(text) && (is_plainly_foreign || Json::parse_data(text).is_ok_and(is_foreign))
}
