//! The rows of one or more sheets, under one set of columns.

use std::rc::Rc;

use panoply_input::{
    Json, ReadError,
    cell::is_blank,
    rows::{MAX_CELLS, MAX_SHEET_CELLS},
    sheet::TextSheet,
    value::quote,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Role, Subject,
    amount::{self, PERCENT, either_mark, is_figure},
    headers::{self, folded},
    language::Translation,
    layout, memory,
    message::PlainTable,
};

/// Stands between the entries of a cell that has one for each object of a JSON list.
pub const ENTRY_BREAK: &str = "\u{1F}";
pub const MAX_ITEMS: usize = 50_000;
const HEADER_LENGTH: usize = 200;
/// How many cells of a column are looked at to tell what it holds.
const SAMPLE: usize = 200;

#[derive(Default)]
pub struct Table {
    /// Of its sheet, its list or its file. Empty for pasted cells.
    pub name: String,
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
    /// For the columns whose cells have several entries, the JSON list that they come from.
    pub(super) lists: FxHashMap<usize, String>,
    /// For each column, once the table is whole.
    pub(super) translations: Vec<Option<Translation>>,
    /// Whether it stands beside a file's real table, and seems to be no part of a game.
    pub(super) is_aside: bool,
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
            .filter(|_| self.entries(column).next().is_some())
    }

    /// The cell's filled entries, each with its place among all. Most cells are one entry.
    pub fn entries(&self, column: usize) -> impl Iterator<Item = (usize, &str)> {
        let all = self.cell(column).unwrap_or_default().split(ENTRY_BREAK);
        all.enumerate()
            .filter(|(_, entry)| !is_blank(entry) && *entry != "[]")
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
    /// Takes the other's rows. Columns with the same header are one.
    pub(super) fn append(&mut self, other: Self) -> Result<(), ReadError> {
        let mut columns = Vec::new();
        for (at, header) in other.headers.iter().enumerate() {
            let column = self.column(header, &columns)?;
            self.lists
                .extend(other.lists.get(&at).map(|list| (column, list.clone())));
            columns.push(Some(column));
        }
        for mut row in other.rows {
            let cells = std::mem::take(&mut row.cells);
            for (column, cell) in columns.iter().zip(cells) {
                if let (Some(column), Some(cell)) = (column, cell) {
                    row.put(*column, cell);
                }
            }
            self.add(row)?;
        }
        self.sheets.extend(other.sheets);
        self.problems.extend(other.problems);
        self.notes.extend(other.notes);
        Ok(())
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

    /// The filled entries of the column's cells.
    pub(super) fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        let entries = self.rows.iter().flat_map(move |row| row.entries(column));
        entries.map(|(_, entry)| entry)
    }

    pub(super) fn distinct(&self, column: usize) -> usize {
        FxHashSet::from_iter(self.filled(column)).len()
    }

    pub(super) fn repeats(&self, column: usize) -> bool {
        self.distinct(column) < self.filled(column).count()
    }

    /// Whether some cell has more than one filled entry.
    pub(super) fn has_several(&self, column: usize) -> bool {
        let has_second = |row: &ImportedRow| row.entries(column).nth(1).is_some();
        self.lists.contains_key(&column) && self.rows.iter().any(has_second)
    }

    /// Whether half of its cells are values, and most of those agree in their unit.
    pub(super) fn is_numeric(&self, column: usize) -> bool {
        let sample = self.sample(column);
        let amounts = sample
            .iter()
            .filter_map(|cell| amount::read(cell, &either_mark).ok());
        let units = Vec::from_iter(amounts.map(|amount| match amount.unit {
            PERCENT => "",
            unit => unit,
        }));
        let share = |unit: &&str| units.iter().filter(|other| *other == unit).count();
        !units.is_empty()
            && units.len() * 2 >= sample.len()
            && units
                .iter()
                .take(10)
                .any(|unit| share(unit) * 3 >= units.len() * 2)
    }

    pub(super) fn translation(&self, column: usize) -> Option<&Translation> {
        self.translations.get(column)?.as_ref()
    }

    /// The columns that say what this one does, in any language. It is among them, if there are any.
    pub(super) fn translators(&self, column: usize) -> Vec<(usize, &str)> {
        let stem = self.translation(column).map(|own| folded(&own.stem));
        let all = (0..self.headers.len()).filter_map(|at| Some((at, self.translation(at)?)));
        let alike = all.filter(|(_, other)| Some(folded(&other.stem)) == stem);
        alike
            .map(|(at, other)| (at, other.language.as_str()))
            .collect()
    }

    /// Without its language.
    pub(super) fn plain_header(&self, column: usize) -> &str {
        self.translation(column)
            .map_or(&self.headers[column], |translation| &translation.stem)
    }

    /// Without the list that it is in: "might" for "bonuses.might".
    pub(super) fn own_header(&self, column: usize) -> &str {
        let header = &self.headers[column];
        let own = self
            .lists
            .get(&column)
            .and_then(|_| header.rsplit_once('.'));
        own.map_or(header, |(_, own)| own)
    }

    pub(super) fn named_role(&self, column: usize) -> Option<(Role, usize)> {
        headers::named_role(self.plain_header(column))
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
    let is_wanted = |sheet: &TextSheet| {
        layout::has_names(&sheet.text)
            || Subject::is_named_by(&sheet.name)
            || layout::has_ids(&sheet.text)
    };
    let named = Vec::from_iter(sheets.iter().map(is_wanted));
    known.unwrap_or_else(|| match named.contains(&true) {
        true => named,
        false => sheets
            .iter()
            .map(|sheet| Some(sheet.text.len()) == largest)
            .collect(),
    })
}
