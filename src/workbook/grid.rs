//! One sheet's cells as its user sees them, and their CSV.

use std::collections::BTreeMap;

use calamine::{Data, Dimensions, Range};
use rustc_hash::FxHashSet;

use crate::input::{
    ReadError, number::show_plainly, rows::MAX_SHEET_CELLS, sheet::Sheet, text::FILE_BYTES,
    value::quote,
};

/// A row and a column, from 0.
pub type Position = (u32, u32);

/// What the sheets so far have taken of a workbook's limits.
#[derive(Default)]
pub struct Budget {
    cells: u64,
    bytes: usize,
}

/// What a sheet's formatting says of its values.
#[derive(Default)]
pub struct Formatting {
    pub percents: FxHashSet<Position>,
    pub merged: Vec<Dimensions>,
}

pub struct Grid<'a> {
    name: &'a str,
    budget: &'a mut Budget,
    cells: BTreeMap<Position, String>,
    /// How many rows and columns there are, from A1 to the last filled cell.
    extent: (u64, u64),
}

impl<'a> Grid<'a> {
    pub fn new(name: &'a str, budget: &'a mut Budget) -> Self {
        Self { name, budget, cells: BTreeMap::new(), extent: (0, 0) }
    }

    pub fn add_range(
        mut self,
        range: &Range<Data>,
        looks: &Formatting,
    ) -> Result<Sheet, ReadError> {
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let at = (top + row as u32, left + column as u32);
            self.add(at, shown(value, looks.percents.contains(&at)))?;
        }
        self.finish(&looks.merged)
    }

    pub fn add(&mut self, (row, column): Position, text: String) -> Result<(), ReadError> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let (rows, columns) = self.extent;
        self.extent = (rows.max(u64::from(row) + 1), columns.max(u64::from(column) + 1));
        self.budget.bytes += text.len();
        if self.extent.0.saturating_mul(self.extent.1) > MAX_SHEET_CELLS as u64 - self.budget.cells
        {
            return Err(too_many_cells(Some(self.name)));
        }
        if self.budget.bytes > FILE_BYTES {
            let message =
                "This workbook holds more than 16 MiB of text, the most that Panoply reads.";
            return Err(ReadError::TooLarge(message.to_owned()));
        }
        self.cells.insert((row, column), text);
        Ok(())
    }

    pub fn finish(mut self, merged: &[Dimensions]) -> Result<Sheet, ReadError> {
        self.spread(merged)?;
        let (rows, columns) = self.extent;
        self.budget.cells += rows * columns;
        let mut text = String::new();
        for row in 0..rows as u32 {
            for column in 0..columns as u32 {
                let cell = self.cells.get(&(row, column)).map_or("", String::as_str);
                text.extend((column > 0).then_some(','));
                // A first cell in quotes tells the reader that a program wrote every quote.
                if !cell.is_empty() || (row, column) == (0, 0) {
                    text.extend(["\"", &cell.replace('"', "\"\""), "\""]);
                }
            }
            text.push('\n');
        }
        Ok(Sheet { name: self.name.to_owned(), text })
    }

    /// Gives every cell of a merged area its value. One that is alone in its row is a title.
    fn spread(&mut self, merged: &[Dimensions]) -> Result<(), ReadError> {
        let (rows, columns) = (self.extent.0 as u32, self.extent.1 as u32);
        let is_title = |row| self.cells.range((row, 0)..=(row, u32::MAX)).nth(1).is_none();
        let spread = merged.iter().filter(|area| !is_title(area.start.0));
        for Dimensions { start, end } in Vec::from_iter(spread) {
            let Some(text) = self.cells.get(start).cloned() else { continue };
            for row in start.0..=end.0.min(rows - 1) {
                for column in start.1..=end.1.min(columns - 1) {
                    self.add((row, column), text.clone())?;
                }
            }
        }
        Ok(())
    }
}

pub fn too_many_cells(sheet: Option<&str>) -> ReadError {
    let cause = sheet.map_or("a sheet".to_owned(), |name| format!("the sheet {}", quote(name)));
    ReadError::TooLarge(format!(
        "This workbook spans more than 2,000,000 cells. Look for a stray cell far below or beside the table in {cause}, or copy the items to a new workbook."
    ))
}

/// A date stays a date, so that a "1/2" that turned into one is reported and not taken for 45,000.
pub fn shown(value: &Data, is_percent: bool) -> String {
    match value {
        Data::Int(number) => shown(&Data::Float(*number as f64), is_percent),
        Data::Float(number) if is_percent => digits(number * 100.0) + "%",
        Data::Float(number) => digits(*number),
        Data::Bool(flag) => if *flag { "TRUE" } else { "FALSE" }.to_owned(),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}

/// To the 15 digits that a spreadsheet keeps, so that 7% is not 7.000000000000001.
fn digits(number: f64) -> String {
    show_plainly(format!("{number:.14e}").parse().unwrap_or(number))
}

/// Whether a number format multiplies by 100. A sign in quotes or after a backslash is only text.
pub fn is_percent_format(code: &str) -> bool {
    code.split('"').step_by(2).any(|part| part.replace("\\%", "").contains('%'))
}
