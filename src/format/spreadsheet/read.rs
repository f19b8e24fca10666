//! Reads items from a spreadsheet.

use std::fmt;

use super::{
    columns::{self, COLUMNS, NAME, SLOT, TYPE},
    needs_guard,
    rows::{Row, Rows, with_line_feeds},
};
use crate::{
    format::{Bundle, BundleKind, Incoming, Record, bundle},
    hero::{Item, Slot},
    reader::{
        self, Json, ReadError,
        number::{self, DecimalMark},
        text,
        value::quote,
    },
};

/// How many rows with text in them may stand above the header.
const TITLE_ROWS: usize = 30;
/// The header is looked for in this much of the text.
const HEADER_BYTES: usize = 64 * 1024;
/// What people type in a cell that does not apply.
const BLANKS: [&str; 7] = ["", "-", "–", "—", "n/a", "na", "null"];

/// Something wrong in a spreadsheet, by row and column.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowProblem {
    /// The row's number as a spreadsheet shows it, from 1.
    pub row: usize,
    /// The column's standard header, such as `"attack speed"`.
    pub column: Option<String>,
    /// What is wrong, as one or more sentences.
    pub message: String,
}

/// What [`read_items`] found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ItemTable {
    /// The rows that had no problem.
    pub items: Vec<Item>,
    /// Each problem, in the order of the rows.
    pub problems: Vec<RowProblem>,
    /// The headers of columns that are no part of an item.
    pub ignored_columns: Vec<String>,
}

/// Reads items from CSV, TSV or pasted cells, as text or as a file's bytes.
///
/// A bad row is reported and left out; only a sheet that cannot be read at all is an error.
pub fn read_items(input: impl AsRef<[u8]>) -> Result<ItemTable, ReadError> {
    read_text(&text::decode(input.as_ref())?)?.ok_or_else(|| {
        ReadError::Unreadable(
            "No header row was found. It needs at least the columns name and type.".to_owned(),
        )
    })
}

/// `None` when the text has no header row, and so is not an item sheet.
pub(in crate::format) fn read_text(text: &str) -> Result<Option<ItemTable>, ReadError> {
    text::make_room(text);
    let text = with_line_feeds(text.trim_end_matches(['\0', '\u{1A}']));
    let Some((delimiter, header)) = find_header(&text) else {
        return Ok(None);
    };
    let mut table = ItemTable::default();
    let layout = Layout::new(&header, &mut table)?;
    let mut rows = Vec::new();
    let mut source = Rows::new(&text, delimiter);
    for row in source.by_ref().filter(|row| row.number > header.number) {
        // Sheets that were joined or printed repeat their header.
        if row.cells != header.cells {
            rows.push(row);
            bundle::check_item_count(rows.len())?;
        }
    }
    source.finish()?;
    let mark = layout.decimal_mark(&rows, delimiter);
    for row in &rows {
        match layout.read(row, mark) {
            Ok(item) => table.items.push(item),
            Err(problems) => table.problems.extend(problems),
        }
        if table.problems.len() > bundle::MAX_PROBLEMS {
            return Err(bundle::too_many_problems(&table.problems[0].to_string()));
        }
    }
    Ok(Some(table))
}

/// The first row that names two known columns, with the delimiter that makes it name the most.
fn find_header(text: &[u8]) -> Option<(u8, Row)> {
    let end = HEADER_BYTES.min(text.len());
    let mut best = (1, None);
    for delimiter in *b",;\t|" {
        for row in Rows::new(&text[..end], delimiter).take(TITLE_ROWS + 1) {
            let known = row.cells.iter().filter_map(|cell| columns::find(cell)).count();
            if known > best.0 {
                best = (known, Some((delimiter, row)));
            }
        }
    }
    best.1
}

/// Which cell of a row holds each of [`COLUMNS`].
struct Layout {
    cells: [Option<usize>; COLUMNS.len()],
    width: usize,
}

impl Layout {
    fn new(header: &Row, table: &mut ItemTable) -> Result<Self, ReadError> {
        let refuse = |why: String| ReadError::Unreadable(format!("Row {}: {why}", header.number));
        if header.is_unclosed {
            return Err(refuse("a quote opens in the header and is not closed.".to_owned()));
        }
        let mut cells = [None; COLUMNS.len()];
        let mut unknown = Vec::new();
        for (index, title) in header.cells.iter().enumerate() {
            let Some(column) = columns::find(title) else {
                unknown.extend(Some(title.trim()).filter(|title| !title.is_empty()));
                continue;
            };
            if let Some(earlier) = cells[column].replace(index) {
                let (first, second) = (quote(&header.cells[earlier]), quote(title));
                return Err(refuse(format!(
                    "the columns {first} and {second} both give the {}. Rename or remove one.",
                    COLUMNS[column].header
                )));
            }
        }
        for title in unknown {
            // Passing over "strenght" would quietly make every such bonus 0.
            if let Some(meant) = columns::misspelt(title).filter(|it| cells[*it].is_none()) {
                let (title, meant) = (quote(title), COLUMNS[meant].header);
                return Err(refuse(format!(
                    "{title} is not a known column. Did you mean \"{meant}\"? Rename or remove it."
                )));
            }
            table.ignored_columns.push(title.to_owned());
        }
        if let Some(missing) = [NAME, TYPE].into_iter().find(|it| cells[*it].is_none()) {
            let missing = COLUMNS[missing].header;
            return Err(refuse(format!("the header has no \"{missing}\" column.")));
        }
        let width = header.cells.len();
        Ok(Self { cells, width })
    }

    fn cell<'a>(&self, row: &'a Row, column: usize) -> &'a str {
        let cell = self.cells[column].and_then(|index| row.cells.get(index));
        match cell.map_or("", |cell| cell.trim()) {
            cell if column != NAME && BLANKS.iter().any(|it| it.eq_ignore_ascii_case(cell)) => "",
            cell => cell,
        }
    }

    /// What the sheet's unambiguous numbers say about its ambiguous ones.
    fn decimal_mark(&self, rows: &[Row], delimiter: u8) -> DecimalMark {
        let mut found = None;
        for row in rows {
            for column in (0..COLUMNS.len()).filter(|it| COLUMNS[*it].is_number) {
                let cell = self.cell(row, column);
                let mark =
                    (cell.contains('.') || cell.contains(',')).then(|| number::evident_mark(cell));
                match (found, mark.flatten()) {
                    (Some(earlier), Some(mark)) if earlier != mark => return DecimalMark::Unknown,
                    (_, mark) => found = found.or(mark),
                }
            }
        }
        found.unwrap_or(match delimiter {
            b',' => DecimalMark::LikelyPoint,
            _ => DecimalMark::Unknown,
        })
    }

    fn read(&self, row: &Row, mark: DecimalMark) -> Result<Item, Vec<RowProblem>> {
        let problem = |column: Option<&str>, message: String| RowProblem {
            row: row.number,
            column: column.map(str::to_owned),
            message,
        };
        if let Some(message) = self.misshapen(row) {
            return Err(vec![problem(None, message.to_owned())]);
        }
        let mut problems = Vec::new();
        let (mut members, mut attributes) = (Vec::new(), Vec::new());
        for (index, column) in COLUMNS.iter().enumerate() {
            let value = match self.cell(row, index) {
                "" => continue,
                cell if column.is_number => {
                    match number::parse(cell.trim_start_matches('\''), mark) {
                        Ok(number) => Json::Number(number),
                        Err(message) => {
                            problems.push(problem(Some(column.header), message));
                            continue;
                        }
                    }
                }
                cell => cell.strip_prefix('\'').filter(|it| needs_guard(it)).unwrap_or(cell).into(),
            };
            match column.place.strip_prefix("attributes.") {
                Some(attribute) => attributes.push((attribute, value)),
                None => members.push((column.place, value)),
            }
        }
        members.push(("attributes", Json::object(attributes)));
        // The slot tells which types to offer for an unknown one.
        if let Ok(slot) = reader::item::read_slot(&self.cell(row, SLOT).into())
            && !members.iter().any(|(key, _)| *key == "kind")
        {
            members.push(("kind", if slot == Slot::Weapon { "weapon" } else { "armor" }.into()));
        }
        match reader::item::read(&Json::object(members)) {
            Ok(item) if problems.is_empty() => return Ok(item),
            Ok(_) => {}
            Err(found) => {
                for each in found {
                    let column =
                        COLUMNS.iter().find(|it| it.place == each.place).map(|it| it.header);
                    if !problems.iter().any(|known| known.column.as_deref() == column) {
                        problems.push(problem(column, each.message));
                    }
                }
            }
        }
        Err(problems)
    }

    fn misshapen(&self, row: &Row) -> Option<&'static str> {
        if row.is_unclosed {
            return Some(
                "A quote opens in this row and is not closed, so the rows below were not read.",
            );
        }
        let mut filled = row.cells.iter().enumerate().filter(|(_, it)| !it.trim().is_empty());
        filled.next()?;
        match filled.next_back() {
            Some((last, _)) if last >= self.width => Some(
                "This row has more cells than the header. Put quotes around any cell with a comma in it.",
            ),
            None => Some("This row has a single cell, so it was not read as an item."),
            Some(_) => None,
        }
    }
}

impl fmt::Display for RowProblem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Row {}", self.row)?;
        if let Some(column) = &self.column {
            write!(formatter, ", column {column}")?;
        }
        write!(formatter, ": {}", self.message)
    }
}

impl From<ItemTable> for Bundle {
    fn from(table: ItemTable) -> Self {
        let incoming = |item| Incoming { record: Record::Item(item), origin: None };
        let ignored = |title: &String| format!("The column {} is ignored.", quote(title));
        Self {
            kind: BundleKind::Spreadsheet,
            records: table.items.into_iter().map(incoming).collect(),
            problems: table.problems.iter().map(RowProblem::to_string).collect(),
            notes: table.ignored_columns.iter().map(ignored).collect(),
        }
    }
}
