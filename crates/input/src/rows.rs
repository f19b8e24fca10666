//! Splits delimited text into rows of cells.
//!
//! csv-core reads the cells. Left to itself it would let one stray quote swallow the rows below it,
//! so a quoted cell counts only if it ends in a fitting place and holds no row.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use crate::ReadError;

/// No item sheet is this wide. Of a row's further cells, only the first that is filled is kept.
pub const MAX_CELLS: usize = 256;
/// Forty columns of the most rows that a library can hold. Wholly empty rows do not count.
pub const MAX_SHEET_CELLS: usize = 2_000_000;
/// How many lines of a quoted cell are searched for a row.
const SEARCHED: usize = 32;

/// Whether a line inside quotes is rather a row of its own, given the delimiter and the number of
/// cells in the row before.
pub type RowTest = fn(&[u8], u8, usize) -> bool;

pub struct Row<'a> {
    /// As a spreadsheet counts: from 1, with empty rows, and a quoted line break starts none.
    pub number: usize,
    pub cells: Vec<Cow<'a, str>>,
    /// The first cell that starts with a quote which is not closed.
    pub stray_quote: Option<usize>,
}

impl Row<'_> {
    /// Without the space around it; empty past the row's end.
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| cell.trim())
    }

    /// The cells that hold something, each with its index.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(|cell| cell.trim())
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }
}

/// The text with every line, the last too, ended by a line feed alone.
pub fn with_line_feeds(text: &str) -> String {
    let mut lines = Vec::with_capacity(text.len() + 1);
    let mut rest = text.as_bytes();
    while let [next, after @ ..] = rest {
        match rest {
            [b'\r', b'\n', ..] => {}
            [b'\r', ..] => lines.push(b'\n'),
            _ => lines.push(*next),
        }
        rest = after;
    }
    lines.push(b'\n');
    // Only ASCII was changed.
    String::from_utf8(lines).unwrap_or_default()
}

/// The rows that are not empty. The text comes from [`with_line_feeds`].
pub struct Rows<'a> {
    rest: &'a str,
    /// The text from the start of the line that `rest` starts in.
    line: &'a str,
    number: usize,
    delimiter: u8,
    quoted: CellReader,
    /// Takes a quote for any other character.
    literal: CellReader,
    is_row: RowTest,
    width: usize,
    cells_read: usize,
}

impl<'a> Rows<'a> {
    /// `delimiter` is an ASCII character.
    pub fn new(text: &'a str, delimiter: u8, is_row: RowTest) -> Self {
        Self {
            rest: text,
            line: text,
            number: 0,
            delimiter,
            quoted: CellReader::new(delimiter, true),
            literal: CellReader::new(delimiter, false),
            is_row,
            width: 0,
            cells_read: 0,
        }
    }

    /// Fails if the rows ended early, because there were too many cells.
    pub fn finish(self) -> Result<(), ReadError> {
        if self.cells_read > MAX_SHEET_CELLS {
            let message = "This has more than 2,000,000 cells. Delete the columns that are no part of an item.";
            return Err(ReadError::TooLarge(message.to_owned()));
        }
        Ok(())
    }

    fn skip_empty_rows(&mut self) {
        let mut rest = self.rest.as_bytes();
        let mut left = self.rest.len();
        while let [next, after @ ..] = rest {
            match *next {
                b'\n' => (left, self.number) = (after.len(), self.number + 1),
                b' ' | b'\t' => {}
                other if other == self.delimiter => {}
                _ => break,
            }
            rest = after;
        }
        self.rest = &self.rest[self.rest.len() - left..];
    }

    /// Adds the next cell to the row, and tells whether the row goes on.
    fn read_cell(&mut self, row: &mut Row<'a>) -> bool {
        let (cell, after) = self.quoted_cell().unwrap_or_else(|| {
            let (cell, after) = self.literal.read(self.rest);
            if has_open_quote(cell) {
                row.stray_quote.get_or_insert(row.cells.len());
            }
            (cell.into(), after)
        });
        let count = row.cells.len();
        if count < MAX_CELLS || (count == MAX_CELLS && !cell.trim().is_empty()) {
            row.cells.push(cell);
        }
        self.rest = after.get(1..).unwrap_or_default();
        after.as_bytes().first() == Some(&self.delimiter)
    }

    /// The next cell and what follows it, if it is rightly in quotes.
    fn quoted_cell(&mut self) -> Option<(Cow<'a, str>, &'a str)> {
        // In `a, "b, c"` the quotes are meant as quotes.
        let text = self.rest.trim_start_matches(' ');
        if !text.starts_with('"') {
            return None;
        }
        let (written, after) = self.quoted.read(text);
        let cell = written[1..].trim_end_matches(' ').strip_suffix('"')?;
        let value = self.quoted.value();
        // A spreadsheet pastes `"Big" Axe 9"` as it stands, and doubles no quote.
        if count_quotes(cell) != 2 * count_quotes(value) {
            return None;
        }
        let value = match value.contains('"') {
            true => Cow::Owned(value.to_owned()),
            false => Cow::Borrowed(cell),
        };
        if let Some(last_break) = cell.bytes().rposition(|byte| byte == b'\n') {
            // Two stray quotes, such as that of `9"`, can pass for a pair around whole rows.
            let last_line = &text[1..][last_break + 1..];
            let mut inside = cell
                .as_bytes()
                .split(|byte| *byte == b'\n')
                .skip(1)
                .take(SEARCHED);
            if inside.any(|line| self.starts_with_row(line))
                || [last_line, self.line]
                    .iter()
                    .all(|line| self.starts_with_row(line.as_bytes()))
            {
                return None;
            }
            self.line = last_line;
        }
        Some((value, after))
    }

    fn starts_with_row(&self, text: &[u8]) -> bool {
        let line = text.split(|byte| *byte == b'\n').next().unwrap_or_default();
        (self.is_row)(line, self.delimiter, self.width)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        loop {
            self.skip_empty_rows();
            if self.rest.is_empty() {
                return None;
            }
            (self.line, self.number) = (self.rest, self.number + 1);
            let mut row = Row {
                number: self.number,
                cells: Vec::new(),
                stray_quote: None,
            };
            loop {
                self.cells_read += 1;
                if self.cells_read > MAX_SHEET_CELLS {
                    return None;
                }
                if !self.read_cell(&mut row) {
                    break;
                }
            }
            if !row.cells.iter().all(|cell| is_decoration(cell)) {
                self.width = row.cells.len();
                return Some(row);
            }
        }
    }
}

/// Reads one cell at a time, from any place in a text.
struct CellReader {
    reader: Reader,
    delimiter: u8,
    buffer: Vec<u8>,
    /// How much of the buffer the last cell's value fills.
    filled: usize,
}

impl CellReader {
    fn new(delimiter: u8, knows_quotes: bool) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .terminator(Terminator::Any(b'\n'))
            .quoting(knows_quotes)
            .build();
        Self {
            reader,
            delimiter,
            buffer: vec![0; 256],
            filled: 0,
        }
    }

    /// Splits the text where its first cell ends.
    fn read<'a>(&mut self, text: &'a str) -> (&'a str, &'a str) {
        self.reader.reset();
        // At the start of a row, and not after a delimiter, it would pass over a line feed.
        self.reader.read_field(&[self.delimiter], &mut self.buffer);
        self.filled = 0;
        let mut length = 0;
        while length < text.len() {
            let room = &mut self.buffer[self.filled..];
            let (result, read, written) = self.reader.read_field(&text.as_bytes()[length..], room);
            length += read;
            self.filled += written;
            match result {
                ReadFieldResult::Field { .. } => return text.split_at(length - 1),
                ReadFieldResult::OutputFull => self.buffer.resize(2 * self.buffer.len(), 0),
                ReadFieldResult::InputEmpty | ReadFieldResult::End => break,
            }
        }
        (text, "")
    }

    /// What the last cell stands for.
    fn value(&self) -> &str {
        // Only ASCII was taken out.
        str::from_utf8(&self.buffer[..self.filled]).unwrap_or_default()
    }
}

fn count_quotes(text: &str) -> usize {
    text.bytes().filter(|byte| *byte == b'"').count()
}

/// As `"Long Tom` has, and `"Big" Axe` has not.
fn has_open_quote(cell: &str) -> bool {
    let quoted = cell.trim_start_matches(' ').strip_prefix('"');
    quoted.is_some_and(|rest| !rest.split("\"\"").any(|part| part.contains('"')))
}

/// Empty, or a rule or a code fence as in Markdown.
fn is_decoration(cell: &str) -> bool {
    cell.trim()
        .bytes()
        .all(|byte| matches!(byte, b'-' | b':' | b'=' | b'`'))
}

#[cfg(test)]
mod tests {
    use super::{Rows, with_line_feeds};

    /// Each row's cells, and where its stray quote is.
    fn read(text: &str) -> Vec<(Vec<String>, Option<usize>)> {
        let text = with_line_feeds(text);
        let rows = Rows::new(&text, b',', |_, _, _| false);
        rows.map(|row| {
            let cells = (0..row.cells.len()).map(|index| row.cell(index).to_owned());
            (cells.collect(), row.stray_quote)
        })
        .collect()
    }

    #[test]
    fn a_cell_is_unquoted_only_if_it_is_rightly_quoted() {
        let long = "é".repeat(1_000);
        for (written, meant) in [
            (r#" "a, b" "#, "a, b"),
            (r#""9"" Dirk""#, r#"9" Dirk"#),
            (r#""Big" Axe"#, r#""Big" Axe"#),
            (r#""Big" Axe 9""#, r#""Big" Axe 9""#),
            (r#""a" "b""#, r#""a" "b""#),
            ("\"a\nb\"", "a\nb"),
            (&format!(r#""{long}""""#), &format!(r#"{long}""#)),
        ] {
            let cells = ["x", meant, ""].map(str::to_owned).to_vec();
            assert_eq!(read(&format!("x,{written},")), [(cells, None)], "{written}");
        }
    }

    #[test]
    fn a_quote_that_never_closes_is_noted_and_takes_no_row() {
        for stray in ["\"", "\"b", "\"b\"\""] {
            let rows = read(&format!("a,{stray}\nc,d"));

            assert_eq!(rows[0].1, Some(1), "{stray}");
            assert_eq!(rows[1], (vec!["c".to_owned(), "d".to_owned()], None));
        }
    }
}
