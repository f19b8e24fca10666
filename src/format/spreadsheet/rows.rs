//! Splits delimited text into rows of cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use crate::reader::ReadError;

/// Further cells of a row are dropped; no item sheet is this wide.
const MAX_CELLS: usize = 256;
/// Forty columns of the most rows that a library can hold. Wholly empty rows do not count.
const MAX_SHEET_CELLS: usize = 2_000_000;

pub struct Row {
    /// As a spreadsheet counts: from 1, with empty rows, and a quoted line break starts none.
    pub number: usize,
    pub cells: Vec<String>,
    /// Whether a quote opened in it and ran to the end of the text.
    pub is_unclosed: bool,
}

/// The text with every line, the last too, ended by a line feed alone.
pub fn with_line_feeds(text: &str) -> Vec<u8> {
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
    lines
}

/// The rows that are not empty. The text comes from [`with_line_feeds`].
pub struct Rows<'a> {
    reader: Reader,
    rest: &'a [u8],
    number: usize,
    delimiter: u8,
    cells_read: usize,
    /// Whether the last cell was ended by the end of the text, and not by a line feed.
    ran_out: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a [u8], delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).terminator(Terminator::Any(b'\n'));
        let reader = builder.build();
        Self { reader, rest: text, number: 0, delimiter, cells_read: 0, ran_out: false }
    }

    /// Fails if the rows ended early, because there were too many cells.
    pub fn finish(self) -> Result<(), ReadError> {
        if self.cells_read > MAX_SHEET_CELLS {
            let message = "This has more than 2,000,000 cells. Delete the columns that are no part of an item.";
            return Err(ReadError::TooLarge(message.to_owned()));
        }
        Ok(())
    }

    /// The parser skips blank lines without a word, so they are counted here.
    fn skip_empty_rows(&mut self) {
        let mut rest = self.rest;
        while let [next, after @ ..] = rest {
            match *next {
                b'\n' => (self.rest, self.number) = (after, self.number + 1),
                b' ' | b'\t' => {}
                other if other == self.delimiter => {}
                _ => return,
            }
            rest = after;
        }
    }

    /// Where the next cell ends, if it only starts with a quotation, as `"Big" Axe` does when it is
    /// pasted from a spreadsheet. The parser would drop its quotes.
    fn unquoted_end(&self) -> Option<usize> {
        self.rest.strip_prefix(b"\"")?;
        let end = self.rest.iter().position(|it| *it == self.delimiter || *it == b'\n')?;
        let cell = &self.rest[1..end];
        let after = &cell[cell.iter().position(|it| *it == b'"')? + 1..];
        (!after.starts_with(b"\"") && !after.trim_ascii().is_empty()).then_some(end)
    }

    /// The next cell and whether it ends its row; `None` at the end of the text.
    fn cell(&mut self, buffer: &mut [u8]) -> Option<(String, bool)> {
        self.cells_read += 1;
        if self.cells_read > MAX_SHEET_CELLS {
            return None;
        }
        // In `a, "b, c"` the quotes are meant as quotes.
        let padding = self.rest.iter().take_while(|byte| **byte == b' ').count();
        if self.rest.get(padding) == Some(&b'"') {
            self.rest = &self.rest[padding..];
        }
        if let Some(end) = self.unquoted_end() {
            let (cell, ending) = (&self.rest[..end], self.rest[end]);
            (self.rest, self.ran_out) = (&self.rest[end + 1..], false);
            return Some((String::from_utf8_lossy(cell).into_owned(), ending == b'\n'));
        }
        let mut cell = Vec::new();
        loop {
            self.ran_out = self.rest.is_empty();
            let (result, read, written) = self.reader.read_field(self.rest, buffer);
            self.rest = &self.rest[read..];
            cell.extend_from_slice(&buffer[..written]);
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    return Some((String::from_utf8(cell).unwrap_or_default(), record_end));
                }
            }
        }
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut buffer = [0; 256];
        loop {
            self.skip_empty_rows();
            self.number += 1;
            let mut cells = Vec::new();
            loop {
                let (cell, ends_row) = self.cell(&mut buffer)?;
                if cells.len() < MAX_CELLS {
                    cells.push(cell);
                }
                if ends_row {
                    break;
                }
            }
            if self.ran_out || !cells.iter().all(|cell| is_decoration(cell)) {
                return Some(Row { number: self.number, cells, is_unclosed: self.ran_out });
            }
        }
    }
}

/// Empty, or a rule or a code fence as in Markdown.
fn is_decoration(cell: &str) -> bool {
    cell.trim().bytes().all(|byte| matches!(byte, b'-' | b':' | b'=' | b'`'))
}
