//! Splits delimited text into rows of cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

/// Further cells of a row are dropped; no item sheet is this wide.
const MAX_CELLS: usize = 256;

pub struct Row {
    /// As a spreadsheet counts: from 1, with empty rows, and a quoted line break starts none.
    pub number: usize,
    pub cells: Vec<String>,
}

/// The rows that are not empty. The text's lines must end with a line feed alone.
pub struct Rows<'a> {
    reader: Reader,
    rest: &'a [u8],
    number: usize,
    delimiter: u8,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).terminator(Terminator::Any(b'\n'));
        Self { reader: builder.build(), rest: text.as_bytes(), number: 0, delimiter }
    }

    /// The parser skips blank lines without a word, so they are counted here.
    fn skip_empty_rows(&mut self) {
        let is_filler = |byte: &&u8| [b'\n', b' ', self.delimiter].contains(byte);
        let filler = &self.rest[..self.rest.iter().take_while(is_filler).count()];
        let end = filler.iter().rposition(|byte| *byte == b'\n').map_or(0, |last| last + 1);
        self.number += filler.iter().filter(|byte| **byte == b'\n').count();
        self.rest = &self.rest[end..];
    }

    /// The next cell and whether it ends its row; `None` at the end of the text.
    fn cell(&mut self, buffer: &mut [u8]) -> Option<(String, bool)> {
        // In `a, "b, c"` the quotes are meant as quotes.
        let padding = self.rest.iter().take_while(|byte| **byte == b' ').count();
        if self.rest.get(padding) == Some(&b'"') {
            self.rest = &self.rest[padding..];
        }
        let mut cell = Vec::new();
        loop {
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
            if cells.iter().any(|cell| !cell.trim().is_empty()) {
                let number = self.number;
                return Some(Row { number, cells });
            }
        }
    }
}
