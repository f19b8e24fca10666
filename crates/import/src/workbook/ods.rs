//! OpenDocument spreadsheets. A few bytes of one can repeat a cell a billion times, and calamine
//! would make them all, so the file is surveyed first.

use std::{
    io::{BufRead, BufReader, Cursor},
    ops::Range,
};

use calamine::{Dimensions, Ods, Reader};
use panoply_input::{ReadError, rows::MAX_SHEET_CELLS, sheet::TextSheet};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{
    archive::{UNPACKED_BYTES, too_large},
    damaged,
    grid::{CellGrid, Formatting, WorkbookReading, too_many_cells},
};

const MAX_CELLS: u64 = MAX_SHEET_CELLS as u64;
/// Empty cells before a row's last formatted one, which calamine makes too.
const MAX_PADDING: u64 = 4 * MAX_CELLS;
const VALUE_ATTRIBUTES: [&str; 5] = [
    "office:value",
    "office:string-value",
    "office:boolean-value",
    "office:date-value",
    "office:time-value",
];

pub fn read(bytes: &[u8], reading: &mut WorkbookReading) -> Result<Vec<TextSheet>, ReadError> {
    let looks = survey(bytes)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = book.sheets_metadata().to_vec();
    if listed.len() != looks.len() {
        return Err(damaged(()));
    }
    let mut sheets = Vec::new();
    for (sheet, looks) in listed.iter().zip(&looks) {
        if reading.takes_sheet(sheet.visible) {
            let range = book.worksheet_range(&sheet.name).map_err(damaged)?;
            sheets.push(CellGrid::new(&sheet.name, reading).add_range(&range, looks)?);
        }
    }
    Ok(sheets)
}

fn survey(bytes: &[u8]) -> Result<Vec<Formatting>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let content = archive.by_name("content.xml").map_err(damaged)?;
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let mut survey = Survey::default();
    let mut buffer = Vec::new();
    let mut inside = Vec::new();
    loop {
        buffer.clear();
        let start = xml.buffer_position();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => survey.start_sheet(),
                "table:table-column" => survey.add_columns(&tag),
                "table:table-row" => survey.start_row(&tag),
                "table:table-cell" | "table:covered-table-cell" => {
                    let content = read_content(&mut xml, &mut inside)?;
                    survey.add_cell(&tag, content, xml.buffer_position() - start)?;
                }
                _ => {}
            },
            Event::Eof => return Ok(survey.sheets),
            _ => {}
        }
    }
}

/// What stands between a cell's tags.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Nothing,
    EmptyParagraph,
    Text,
}

/// Reads to the end of the cell that has just started.
fn read_content(
    xml: &mut quick_xml::Reader<impl BufRead>,
    buffer: &mut Vec<u8>,
) -> Result<Content, ReadError> {
    let mut content = Content::Nothing;
    let mut depth = 0_usize;
    loop {
        buffer.clear();
        match xml.read_event_into(buffer).map_err(damaged)? {
            Event::Start(tag) => {
                if depth == 0 && tag.name().0 == "text:p" && content == Content::Nothing {
                    content = Content::EmptyParagraph;
                }
                depth += 1;
            }
            Event::Text(_) if depth > 0 && content != Content::Nothing => content = Content::Text,
            Event::End(_) if depth == 0 => return Ok(content),
            Event::End(_) => depth -= 1,
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
    }
}

/// A formula whose result is an empty text is saved with an empty paragraph, and nothing else.
fn lacks_result(cell: &BytesStart, content: Content) -> bool {
    let has = |name| attribute(cell, name).is_some();
    let is_text = attribute(cell, "office:value-type").as_deref() == Some("string");
    let has_result = VALUE_ATTRIBUTES.into_iter().any(has)
        || content == Content::EmptyParagraph
        || (content == Content::Text && is_text);
    has("table:formula") && !has_result
}

/// Whether the row or column is hidden, by hand or by a filter.
fn is_hidden(tag: &BytesStart) -> bool {
    attribute(tag, "table:visibility").is_some_and(|visibility| visibility != "visible")
}

fn span(first: u64, length: u64) -> Range<u32> {
    let narrow = |number| u32::try_from(number).unwrap_or(u32::MAX);
    narrow(first)..narrow(first + length)
}

#[derive(Default)]
struct Survey {
    sheets: Vec<Formatting>,
    row: u64,
    /// How many rows the present one stands for.
    height: u64,
    column: u64,
    /// How many columns the present sheet has described.
    described_columns: u64,
    /// How many cells the present row has before its last.
    row_padding: u64,
    /// The rows and columns up to the present sheet's last filled cell.
    extent: (u64, u64),
    earlier_cells: u64,
    padding: u64,
    bytes: u64,
}

impl Survey {
    fn start_sheet(&mut self) {
        self.sheets.push(Formatting::default());
        self.earlier_cells += self.extent.0 * self.extent.1;
        self.row = 0;
        self.height = 0;
        self.extent = (0, 0);
        self.described_columns = 0;
    }

    fn add_columns(&mut self, tag: &BytesStart) {
        let width = count(tag, "table:number-columns-repeated");
        if let Some(sheet) = self.sheets.last_mut().filter(|_| is_hidden(tag)) {
            sheet
                .hidden_columns
                .push(span(self.described_columns, width));
        }
        self.described_columns += width;
    }

    fn start_row(&mut self, tag: &BytesStart) {
        self.row += self.height;
        self.height = count(tag, "table:number-rows-repeated");
        self.column = 0;
        if let Some(sheet) = self.sheets.last_mut().filter(|_| is_hidden(tag)) {
            sheet.hidden_rows.push(span(self.row, self.height));
        }
        self.padding += std::mem::take(&mut self.row_padding);
    }

    /// `bytes` is the length of its XML.
    fn add_cell(
        &mut self,
        tag: &BytesStart,
        content: Content,
        bytes: u64,
    ) -> Result<(), ReadError> {
        let left = self.column;
        let width = count(tag, "table:number-columns-repeated");
        self.row_padding = left;
        self.column = left + width;
        let value_type = attribute(tag, "office:value-type");
        let is_filled = value_type.is_some() || attribute(tag, "table:formula").is_some();
        if is_filled {
            self.extent = (self.row + self.height, self.extent.1.max(self.column));
        }
        let cells = self.extent.0.saturating_mul(self.extent.1);
        if cells > MAX_CELLS - self.earlier_cells || self.padding > MAX_PADDING {
            return Err(too_many_cells(None));
        }
        let Some(sheet) = self.sheets.last_mut().filter(|_| is_filled) else {
            return Ok(());
        };
        self.bytes += bytes * width * self.height;
        if self.bytes > UNPACKED_BYTES {
            return Err(too_large());
        }
        let [rows, columns] = ["table:number-rows-spanned", "table:number-columns-spanned"]
            .map(|name| count(tag, name) as u32);
        let is_uncalculated = lacks_result(tag, content);
        for row in self.row as u32..self.extent.0 as u32 {
            for column in left as u32..self.column as u32 {
                if value_type.as_deref() == Some("percentage") {
                    sheet.percents.insert((row, column));
                }
                sheet
                    .uncalculated
                    .extend(is_uncalculated.then_some((row, column)));
                // The paragraph is the value as its format shows it.
                if content == Content::EmptyParagraph {
                    sheet.blanked.push((row, column));
                }
                if (rows, columns) != (1, 1) {
                    let end = (row + rows - 1, column + columns - 1);
                    sheet.merged.push(Dimensions::new((row, column), end));
                }
            }
        }
        Ok(())
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

/// At least 1, and small enough to add and multiply.
fn count(tag: &BytesStart, name: &str) -> u64 {
    attribute(tag, name)
        .and_then(|number| number.parse().ok())
        .unwrap_or(1)
        .clamp(1, MAX_CELLS + 1)
}
