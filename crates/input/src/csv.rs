//! Writes CSV. [`crate::rows`] reads it.

use csv_core::{QuoteStyle, Writer, WriterBuilder};

use crate::{cell::needs_guard, number::show};

pub enum CsvCell {
    /// In quotes only if it needs them.
    Plain(String),
    /// Always in quotes, so that no choice of delimiter can start a new cell inside it.
    Quoted(String),
}

impl CsvCell {
    pub const EMPTY: Self = Self::Plain(String::new());

    /// A user's text, which cannot run as a formula.
    pub fn name(name: &str) -> Self {
        let guard = if needs_guard(name) { "'" } else { "" };
        Self::Quoted(format!("{guard}{name}"))
    }

    /// One of Panoply's own words.
    pub fn word(word: &str) -> Self {
        Self::Plain(word.to_owned())
    }

    pub fn number(number: f64) -> Self {
        Self::Plain(show(number))
    }
}

pub struct CsvWriter {
    bytes: Vec<u8>,
    line_end: &'static str,
    plain: Writer,
    quoted: Writer,
}

impl CsvWriter {
    /// For a file. It has a byte-order mark, without which Excel takes UTF-8 for Windows-1252.
    pub fn for_download() -> Self {
        Self::new("\u{FEFF}", "\r\n")
    }

    /// For Panoply's own readers.
    pub fn for_reading() -> Self {
        Self::new("", "\n")
    }

    fn new(start: &str, line_end: &'static str) -> Self {
        Self {
            bytes: start.into(),
            line_end,
            plain: Writer::new(),
            quoted: WriterBuilder::new().quote_style(QuoteStyle::Always).build(),
        }
    }

    pub fn add_row(&mut self, cells: &[CsvCell]) {
        for cell in cells {
            self.add_cell(cell);
        }
        if !cells.is_empty() {
            // The last comma.
            self.bytes.pop();
        }
        self.bytes.extend(self.line_end.as_bytes());
    }

    /// With a comma after it.
    fn add_cell(&mut self, cell: &CsvCell) {
        let (writer, text) = match cell {
            CsvCell::Plain(text) => (&mut self.plain, text),
            CsvCell::Quoted(text) => (&mut self.quoted, text),
        };
        let mut end = self.bytes.len();
        // At the most, each byte is doubled, and two quotes and a comma are added.
        self.bytes.resize(end + 2 * text.len() + 3, 0);
        let (_, _, field_length) = writer.field(text.as_bytes(), &mut self.bytes[end..]);
        end += field_length;
        let (_, closing_length) = writer.delimiter(&mut self.bytes[end..]);
        self.bytes.truncate(end + closing_length);
    }

    pub fn finish(self) -> String {
        // Only ASCII was added to whole texts.
        String::from_utf8(self.bytes).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::{CsvCell, CsvWriter};

    #[test]
    fn a_download_quotes_and_guards_names_but_not_numbers() {
        let mut sheet = CsvWriter::for_download();

        sheet.add_row(&[CsvCell::name("=1;\"A\""), CsvCell::number(-1.5)]);
        sheet.add_row(&[CsvCell::name(""), CsvCell::word("a,b"), CsvCell::EMPTY]);

        let expected = "\u{FEFF}\"'=1;\"\"A\"\"\",-1.5\r\n\"\",\"a,b\",\r\n";
        assert_eq!(sheet.finish(), expected);
    }
}
