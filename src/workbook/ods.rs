//! OpenDocument spreadsheets. A few bytes of one can repeat a cell a billion times, and calamine
//! would make them all, so the file is surveyed first.

use std::io::{BufReader, Cursor};

use calamine::{Dimensions, Ods, Reader};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{
    archive::{UNPACKED_BYTES, too_large},
    damaged,
    grid::{Budget, Formatting, Grid, too_many_cells},
};
use crate::input::{ReadError, rows::MAX_SHEET_CELLS, sheet::Sheet};

const MAX_CELLS: u64 = MAX_SHEET_CELLS as u64;
/// Empty cells before a row's last formatted one, which calamine makes too.
const MAX_PADDING: u64 = 4 * MAX_CELLS;

pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>, ReadError> {
    let looks = survey(bytes)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = book.sheet_names();
    if names.len() != looks.len() {
        return Err(damaged(()));
    }
    let sheet = |(name, looks): (&String, &Formatting)| {
        Grid::new(name, budget).add_range(&book.worksheet_range(name).map_err(damaged)?, looks)
    };
    names.iter().zip(&looks).map(sheet).collect()
}

fn survey(bytes: &[u8]) -> Result<Vec<Formatting>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let content = archive.by_name("content.xml").map_err(damaged)?;
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut survey, mut buffer, mut inside) = (Survey::default(), Vec::new(), Vec::new());
    loop {
        buffer.clear();
        let start = xml.buffer_position();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => survey.start_sheet(),
                "table:table-row" => survey.start_row(count(&tag, "table:number-rows-repeated")),
                "table:table-cell" | "table:covered-table-cell" => {
                    xml.read_to_end_into(tag.name(), &mut inside).map_err(damaged)?;
                    inside.clear();
                    survey.add_cell(&tag, xml.buffer_position() - start)?;
                }
                _ => {}
            },
            Event::Eof => return Ok(survey.sheets),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Survey {
    sheets: Vec<Formatting>,
    row: u64,
    /// How many rows the present one stands for.
    height: u64,
    column: u64,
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
        (self.row, self.height, self.extent) = (0, 0, (0, 0));
    }

    fn start_row(&mut self, height: u64) {
        (self.row, self.height, self.column) = (self.row + self.height, height, 0);
        self.padding += std::mem::take(&mut self.row_padding);
    }

    /// `bytes` is the length of its XML.
    fn add_cell(&mut self, tag: &BytesStart, bytes: u64) -> Result<(), ReadError> {
        let (left, width) = (self.column, count(tag, "table:number-columns-repeated"));
        (self.row_padding, self.column) = (left, left + width);
        let value_type = attribute(tag, "office:value-type");
        let is_filled = value_type.is_some() || attribute(tag, "table:formula").is_some();
        if is_filled {
            self.extent = (self.row + self.height, self.extent.1.max(self.column));
        }
        let cells = self.extent.0.saturating_mul(self.extent.1);
        if cells > MAX_CELLS - self.earlier_cells || self.padding > MAX_PADDING {
            return Err(too_many_cells(None));
        }
        let Some(sheet) = self.sheets.last_mut().filter(|_| is_filled) else { return Ok(()) };
        self.bytes += bytes * width * self.height;
        if self.bytes > UNPACKED_BYTES {
            return Err(too_large());
        }
        let [rows, columns] = ["table:number-rows-spanned", "table:number-columns-spanned"]
            .map(|name| count(tag, name) as u32);
        for row in self.row as u32..self.extent.0 as u32 {
            for column in left as u32..self.column as u32 {
                if value_type.as_deref() == Some("percentage") {
                    sheet.percents.insert((row, column));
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
    attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1).clamp(1, MAX_CELLS + 1)
}
