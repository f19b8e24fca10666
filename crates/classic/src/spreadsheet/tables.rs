//! Sorts a sheet's rows into titles, headers and the rows under each header.

use panoply_input::{ReadError, rows::Row};

use super::{
    columns::{COLUMNS, NAME, TYPE, is_item_type},
    heading, is_blank, is_numeral,
    rows::split,
};
use crate::limits;

/// How many rows with text in them may stand above the first header.
const TITLE_ROWS: usize = 30;
/// The first header is looked for in this much of the text.
const HEADER_BYTES: usize = 64 * 1024;
/// A later header is known by this many of its first cells, since every bad row is tried as one.
const TELLING_CELLS: usize = 32;
/// In all of a sheet's headers, which are slow to read. One that only repeats does not count.
const MAX_HEADER_CELLS: usize = 10_000;

/// The delimiter that makes one of the first rows name the most columns, if that is two or more.
pub fn find_delimiter(text: &str) -> Option<u8> {
    let start = (0..=HEADER_BYTES.min(text.len()))
        .rev()
        .find_map(|end| text.get(..end))?;
    let mut best = (1, None);
    for delimiter in *b",;\t|" {
        for row in split(start, delimiter).take(TITLE_ROWS + 1) {
            let named = named_columns(&row, usize::MAX);
            if named.len() > best.0 && is_header(&row, &named) {
                best = (named.len(), Some(delimiter));
            }
        }
    }
    best.1
}

pub struct HeadedRows<'a> {
    pub header: Row<'a>,
    pub rows: Vec<Row<'a>>,
    /// The index of each known cell of the header, and its column.
    named: Vec<(usize, usize)>,
}

/// A sheet, as far as its rows have been added.
#[derive(Default)]
pub struct Tables<'a> {
    pub tables: Vec<HeadedRows<'a>>,
    /// The rows above the first header, and lone cells just above a later one.
    pub titles: Vec<Row<'a>>,
    last_number: usize,
    rows: usize,
    header_cells: usize,
    /// Those that have several cells, and no type among them.
    bad_rows: usize,
}

impl<'a> Tables<'a> {
    pub fn add(&mut self, row: Row<'a>) -> Result<(), ReadError> {
        let follows_gap = row.number > self.last_number + 1;
        self.last_number = row.number;
        let Some(table) = self.tables.last_mut() else {
            if is_header(&row, &named_columns(&row, usize::MAX)) {
                return self.start_table(row);
            }
            self.titles.push(row);
            return limits::check_item_count(self.titles.len());
        };
        if !is_item_type(table.cell(&row, TYPE)) {
            // Sheets that were joined or printed repeat their header.
            if row.cells == table.header.cells {
                self.take_titles();
                return Ok(());
            }
            if table.has_units_in(&row) {
                table.add_units(&row);
                return Ok(());
            }
            // After so many bad rows the sheet will be refused, and no header can save it.
            if !is_title(&row) && self.bad_rows <= limits::MAX_PROBLEMS {
                let named = named_columns(&row, TELLING_CELLS);
                let stands_apart = follows_gap || table.rows.last().is_some_and(is_title);
                let may_be_header = stands_apart || !named.is_empty();
                if is_header(&row, &named) || (may_be_header && table.has_words_for_numbers(&row)) {
                    return self.start_table(row);
                }
                self.bad_rows += 1;
            }
        }
        table.rows.push(row);
        self.rows += 1;
        limits::check_item_count(self.rows)
    }

    fn start_table(&mut self, header: Row<'a>) -> Result<(), ReadError> {
        self.header_cells += header.filled().count();
        if self.header_cells > MAX_HEADER_CELLS {
            let message = "The headers of this sheet's tables have more than 10,000 cells. Put the items under one header.";
            return Err(ReadError::TooLarge(message.to_owned()));
        }
        self.take_titles();
        let named = named_columns(&header, usize::MAX);
        self.tables.push(HeadedRows {
            header,
            rows: Vec::new(),
            named,
        });
        Ok(())
    }

    /// Moves the lone cells that end the last table to the titles, since a header follows them.
    fn take_titles(&mut self) {
        if let Some(HeadedRows { rows, .. }) = self.tables.last_mut() {
            let count = rows.iter().rev().take_while(|row| is_title(row)).count();
            self.titles.extend(rows.drain(rows.len() - count..));
        }
    }
}

impl HeadedRows<'_> {
    fn cell<'r>(&self, row: &'r Row, column: usize) -> &'r str {
        let place = self.named.iter().find(|(_, named)| *named == column);
        place.map_or("", |(index, _)| row.cell(*index))
    }

    /// How many of the row's cells hold a word where this table has numbers.
    fn words_for_numbers(&self, row: &Row) -> usize {
        let cells = self
            .named
            .iter()
            .filter(|(_, column)| COLUMNS[*column].is_number);
        let is_word = |cell: &str| {
            !is_blank(cell)
                && cell
                    .chars()
                    .take(8)
                    .any(|letter| letter.is_alphabetic() || letter == '%')
        };
        cells.filter(|(index, _)| is_word(row.cell(*index))).count()
    }

    /// Whether the row is a header in words that are not known, as in another language. Reading the
    /// rows below it by this table's header could put their values in the wrong columns.
    fn has_words_for_numbers(&self, row: &Row) -> bool {
        self.words_for_numbers(row) >= 2 && !holds_number(row)
    }

    /// Whether the row is the header's second line, which gives units.
    fn has_units_in(&self, row: &Row) -> bool {
        row.number == self.header.number + 1
            && self.named.iter().any(|(_, column)| *column == TYPE)
            && [NAME, TYPE]
                .iter()
                .all(|column| self.cell(row, *column).is_empty())
            && self.words_for_numbers(row) > 0
            && !holds_number(row)
    }

    fn add_units(&mut self, row: &Row) {
        for (index, _) in self
            .named
            .iter()
            .filter(|(index, _)| !row.cell(*index).is_empty())
        {
            let unit = row.cell(*index).trim_matches(['(', ')', '[', ']']);
            self.header.cells[*index] = format!("{} ({unit})", self.header.cell(*index)).into();
        }
    }
}

/// Among the row's first `most` filled cells, the index and column of each that names one.
fn named_columns(row: &Row, most: usize) -> Vec<(usize, usize)> {
    let named = |(index, cell)| Some((index, heading::read(cell)?.0));
    row.filled().take(most).filter_map(named).collect()
}

/// An item may be called "Title" and be of the quality "Magic", but then it has numbers too.
fn is_header(row: &Row, named: &[(usize, usize)]) -> bool {
    let names = |column| named.iter().any(|(_, named)| *named == column);
    (names(NAME) && names(TYPE)) || (named.len() >= 2 && !holds_number(row))
}

fn holds_number(row: &Row) -> bool {
    row.filled().any(|(_, cell)| is_numeral(cell))
}

fn is_title(row: &Row) -> bool {
    row.filled().nth(1).is_none()
}
