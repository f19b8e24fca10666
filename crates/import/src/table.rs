//! The rows of one or more sheets, under one set of columns.

use std::rc::Rc;

use panoply_input::{
    Json, ReadError,
    cell::is_blank,
    progress::Progress,
    rows::{MAX_CELLS, MAX_SHEET_CELLS},
    sheet::TextSheet,
    value::quote,
};

use crate::{amount::is_figure, layout, list, memory, message::PlainTable, text};

pub const MAX_ITEMS: usize = 50_000;
const HEADER_LENGTH: usize = 200;
/// How many cells of a column are looked at to tell what it holds.
const SAMPLE: usize = 200;

#[derive(Default)]
pub struct Table {
    /// No two are equal.
    pub headers: Vec<String>,
    /// The names of the workbook's sheets that were read.
    pub sheets: Vec<String>,
    pub(super) rows: Vec<ImportedRow>,
    /// Rows that hold something, but are under no header.
    pub(super) problems: Vec<String>,
    /// Rows that were passed over as titles.
    pub(super) notes: Vec<String>,
    /// Where it is, a point is likely to be a decimal point.
    pub(super) is_comma_separated: bool,
}

pub(super) struct ImportedRow {
    /// What stands before its number in a message: "Row", "Entry", "Sheet "Bows", row".
    pub origin: Rc<str>,
    pub number: usize,
    /// `None` where the row's own header lacks the column.
    pub cells: Vec<Option<String>>,
    /// The heading above it, or its sheet among several. It stands in for a column of kinds.
    pub group: Option<Rc<str>>,
    /// Why its cells cannot be trusted.
    pub fault: Option<String>,
}

impl ImportedRow {
    pub fn cell(&self, column: usize) -> Option<&str> {
        self.cells.get(column)?.as_deref()
    }

    pub fn filled(&self, column: usize) -> Option<&str> {
        self.cell(column)
            .filter(|cell| !is_blank(cell) && *cell != "[]")
    }

    pub fn put(&mut self, column: usize, cell: String) {
        self.cells.resize(self.cells.len().max(column + 1), None);
        self.cells[column] = Some(cell);
    }

    pub fn place(&self) -> String {
        format!("{} {}", self.origin, self.number)
    }
}

impl Table {
    /// Columns with the same header are one, whichever sheet or part of a sheet they are in.
    pub async fn read(sheets: &[&TextSheet], progress: &Progress) -> Result<Self, ReadError> {
        let mut table = Self::default();
        for sheet in sheets {
            table
                .sheets
                .extend((!sheet.name.is_empty()).then(|| sheet.name.clone()));
            match list::is_json(&sheet.text) {
                true => list::read(&sheet.text, &mut table, progress).await?,
                false => text::read(sheet, sheets.len() > 1, &mut table, progress).await?,
            }
        }
        if table.rows.is_empty() {
            let message =
                "No rows were found. A table has a header, and an item in each row below.";
            return Err(ReadError::Unreadable(message.to_owned()));
        }
        Ok(table)
    }

    pub fn plain(&self) -> PlainTable {
        let mut plain = PlainTable {
            headers: self.headers.clone(),
            rows: Vec::new(),
            problems: self.problems.clone(),
        };
        for row in &self.rows {
            let cells =
                (0..self.headers.len()).map(|column| row.filled(column).unwrap_or("").to_owned());
            match &row.fault {
                Some(fault) => plain.problems.push(format!("{}: {fault}", row.place())),
                None => plain.rows.push((row.place(), cells.collect())),
            }
        }
        plain
    }

    /// The column with this header, which is added if need be. It is none of the `used`.
    pub(super) fn column(
        &mut self,
        header: &str,
        used: &[Option<usize>],
    ) -> Result<usize, ReadError> {
        let stem: String = header.chars().take(HEADER_LENGTH).collect();
        let mut header = stem.clone();
        let mut copy = 1;
        loop {
            let is_free = |at: &usize| !used.contains(&Some(*at));
            let exact = self.headers.iter().position(|known| *known == header);
            let alike = || {
                self.headers
                    .iter()
                    .position(|known| known.eq_ignore_ascii_case(&header))
            };
            match exact.or_else(|| alike().filter(is_free)) {
                Some(at) if is_free(&at) => return Ok(at),
                Some(_) => copy += 1,
                None => break,
            }
            header = format!("{stem} ({copy})");
        }
        if self.headers.len() == MAX_CELLS {
            return Err(too_wide(&header));
        }
        self.headers.push(header);
        Ok(self.headers.len() - 1)
    }

    pub(super) fn add(&mut self, row: ImportedRow) -> Result<(), ReadError> {
        self.rows.push(row);
        let message = if self.rows.len() > MAX_ITEMS {
            "This has more than 50,000 rows, the most items that a game can have."
        } else if self.rows.len() * self.headers.len() > MAX_SHEET_CELLS {
            "This has more than 2,000,000 cells. Delete the columns that are no part of an item."
        } else {
            return Ok(());
        };
        Err(ReadError::TooLarge(message.to_owned()))
    }

    pub(super) fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| row.filled(column))
    }

    /// Filled cells from all along the column.
    pub(super) fn sample(&self, column: usize) -> Vec<&str> {
        let step = self.filled(column).count().div_ceil(SAMPLE).max(1);
        self.filled(column).step_by(step).collect()
    }

    /// Whether some row has both filled, so that they cannot share a role.
    pub(super) fn overlap(&self, first: usize, second: usize) -> bool {
        self.rows
            .iter()
            .any(|row| row.filled(first).and(row.filled(second)).is_some())
    }

    /// A few different cells, to show what the column holds.
    pub fn examples(&self, column: usize) -> String {
        let mut examples = Vec::new();
        for cell in self.filled(column).take(SAMPLE) {
            if examples.len() < 3 && !examples.contains(&cell) {
                examples.push(cell);
            }
        }
        let shown = |cell: &&str| {
            if is_figure(cell) {
                (*cell).to_owned()
            } else {
                quote(cell)
            }
        };
        Vec::from_iter(examples.iter().map(shown)).join(" · ")
    }
}

pub(super) fn too_wide(header: &str) -> ReadError {
    let header = quote(header);
    ReadError::TooLarge(format!(
        "This has more than {MAX_CELLS} columns: {header} is past the last."
    ))
}

/// For each sheet, whether to read it at first: those that one of the documents was last given, or
/// else those with a column of names, or else the largest.
pub fn usual_sheets(sheets: &[TextSheet], documents: &[&Json]) -> Vec<bool> {
    let known = documents
        .iter()
        .find_map(|document| memory::sheets(document, sheets));
    let largest = sheets.iter().map(|sheet| sheet.text.len()).max();
    let named = Vec::from_iter(sheets.iter().map(|sheet| layout::has_names(&sheet.text)));
    known.unwrap_or_else(|| match named.contains(&true) {
        true => named,
        false => sheets
            .iter()
            .map(|sheet| Some(sheet.text.len()) == largest)
            .collect(),
    })
}
