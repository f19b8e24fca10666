//! Splits delimited text into rows of cells.
//!
//! A CSV parser lets one stray quote swallow the rows below it. Here a quote counts only once its
//! end has been found in a fitting place.

use std::borrow::Cow;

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
        // In `a, "b, c"` the quotes are meant as quotes.
        let quoted = after_spaces(self.rest).strip_prefix('"');
        let (cell, after) = quoted
            .and_then(|quoted| self.quoted_cell(quoted))
            .unwrap_or_else(|| {
                let end = self
                    .rest
                    .bytes()
                    .position(|byte| byte == self.delimiter || byte == b'\n');
                let (cell, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
                // A spreadsheet pastes `"Big" Axe` as it stands.
                if quoted.is_some() && closing_quote(&after_spaces(cell)[1..]).is_none() {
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

    /// The cell whose opening quote stands before `text`, and what follows it.
    fn quoted_cell(&mut self, text: &'a str) -> Option<(Cow<'a, str>, &'a str)> {
        let end = closing_quote(text)?;
        let cell = &text[..end];
        let after = after_spaces(&text[end + 1..]);
        if after
            .bytes()
            .next()
            .is_some_and(|byte| byte != self.delimiter && byte != b'\n')
        {
            return None;
        }
        if let Some(last_break) = cell.bytes().rposition(|byte| byte == b'\n') {
            // Two stray quotes, such as that of `9"`, can pass for a pair around whole rows.
            let last_line = &text[last_break + 1..];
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
        Some((without_doubled_quotes(cell), after))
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

fn after_spaces(text: &str) -> &str {
    &text[text.bytes().take_while(|byte| *byte == b' ').count()..]
}

/// Where the first quote that is not doubled stands.
fn closing_quote(text: &str) -> Option<usize> {
    let mut rest = text.as_bytes();
    loop {
        rest = match rest {
            [] => return None,
            [b'"', b'"', after @ ..] => after,
            [b'"', ..] => return Some(text.len() - rest.len()),
            [_, after @ ..] => after,
        };
    }
}

/// `cell` is what stood between a pair of quotes, so every quote in it is doubled.
fn without_doubled_quotes(cell: &str) -> Cow<'_, str> {
    if !cell.as_bytes().contains(&b'"') {
        return cell.into();
    }
    let mut bytes = Vec::with_capacity(cell.len());
    let mut rest = cell.as_bytes();
    while let [next @ b'"', _, after @ ..] | [next, after @ ..] = rest {
        bytes.push(*next);
        rest = after;
    }
    // Only ASCII was taken out.
    String::from_utf8(bytes).unwrap_or_default().into()
}

/// Empty, or a rule or a code fence as in Markdown.
fn is_decoration(cell: &str) -> bool {
    cell.trim()
        .bytes()
        .all(|byte| matches!(byte, b'-' | b':' | b'=' | b'`'))
}
