//! One sheet's cells as its user sees them, and their CSV.

use std::{collections::BTreeMap, ops};

use calamine::{Data, Dimensions, Range, SheetVisible};
use panoply_input::{
    ReadError,
    csv::{CsvCell, CsvWriter},
    number::show_plainly,
    rows::MAX_SHEET_CELLS,
    sheet::{Hidden, NO_RESULT, TextSheet},
    size::FILE_BYTES,
    value::quote,
};
use rustc_hash::FxHashSet;

const SECONDS_A_DAY: f64 = 86_400.0;

/// A row and a column, from 0.
pub type Position = (u32, u32);

/// A workbook that is being read.
pub struct WorkbookReading {
    taken: Hidden<bool>,
    pub hidden: Hidden<usize>,
    /// What the sheets so far have used of the limits.
    cells: u64,
    bytes: usize,
}

impl WorkbookReading {
    pub fn new(taken: Hidden<bool>) -> Self {
        Self {
            taken,
            hidden: Hidden::default(),
            cells: 0,
            bytes: 0,
        }
    }

    /// Counts the sheet if it is hidden.
    pub fn takes_sheet(&mut self, visibility: SheetVisible) -> bool {
        let is_hidden = visibility != SheetVisible::Visible;
        self.hidden.sheets += usize::from(is_hidden);
        !is_hidden || self.taken.sheets
    }
}

/// What a sheet's formatting says of its values.
#[derive(Default)]
pub struct Formatting {
    pub percents: FxHashSet<Position>,
    /// The cells whose number format shows nothing.
    pub blanked: Vec<Position>,
    pub merged: Vec<Dimensions>,
    /// The formulas that have no stored result.
    pub uncalculated: Vec<Position>,
    pub hidden_rows: Vec<ops::Range<u32>>,
    pub hidden_columns: Vec<ops::Range<u32>>,
}

pub struct CellGrid<'a> {
    name: &'a str,
    reading: &'a mut WorkbookReading,
    cells: BTreeMap<Position, String>,
    /// How many rows and columns there are, from A1 to the last filled cell.
    extent: (u64, u64),
}

impl<'a> CellGrid<'a> {
    pub fn new(name: &'a str, reading: &'a mut WorkbookReading) -> Self {
        Self {
            name,
            reading,
            cells: BTreeMap::new(),
            extent: (0, 0),
        }
    }

    pub fn add_range(
        mut self,
        range: &Range<Data>,
        looks: &Formatting,
    ) -> Result<TextSheet, ReadError> {
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let at = (top + row as u32, left + column as u32);
            self.add(at, shown(value, looks.percents.contains(&at)))?;
        }
        self.finish(looks)
    }

    pub fn add(&mut self, (row, column): Position, text: String) -> Result<(), ReadError> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let (rows, columns) = self.extent;
        self.extent = (
            rows.max(u64::from(row) + 1),
            columns.max(u64::from(column) + 1),
        );
        self.reading.bytes += text.len();
        if self.extent.0.saturating_mul(self.extent.1) > MAX_SHEET_CELLS as u64 - self.reading.cells
        {
            return Err(too_many_cells(Some(self.name)));
        }
        if self.reading.bytes > FILE_BYTES {
            let message =
                "This workbook holds more than 16 MiB of text, the most that Panoply reads.";
            return Err(ReadError::TooLarge(message.to_owned()));
        }
        self.cells.insert((row, column), text);
        Ok(())
    }

    pub fn finish(mut self, looks: &Formatting) -> Result<TextSheet, ReadError> {
        for position in &looks.uncalculated {
            self.add(*position, NO_RESULT.to_owned())?;
        }
        self.leave_out_blanked(&looks.blanked);
        self.spread(&looks.merged)?;
        self.reading.cells += self.extent.0 * self.extent.1;
        self.leave_out_hidden(looks);
        let (rows, columns) = if self.cells.is_empty() {
            (0, 0)
        } else {
            self.extent
        };
        let mut sheet = CsvWriter::for_reading();
        for row in 0..rows as u32 {
            let cell = |column| match self.cells.remove(&(row, column)) {
                Some(text) => CsvCell::Quoted(text),
                // A first cell in quotes tells the reader that a program wrote every quote.
                None if (row, column) == (0, 0) => CsvCell::Quoted(String::new()),
                None => CsvCell::EMPTY,
            };
            sheet.add_row(&Vec::from_iter((0..columns as u32).map(cell)));
        }
        Ok(TextSheet {
            name: self.name.to_owned(),
            text: sheet.finish(),
        })
    }

    fn leave_out_blanked(&mut self, blanked: &[Position]) {
        for position in blanked {
            self.reading.hidden.cells += usize::from(self.cells.contains_key(position));
            if !self.reading.taken.cells {
                self.cells.remove(position);
            }
        }
    }

    /// Hidden rows and columns are emptied, so that the others keep their numbers and letters.
    fn leave_out_hidden(&mut self, looks: &Formatting) {
        let is_row_hidden = covered(&looks.hidden_rows, self.extent.0 as usize);
        let is_column_hidden = covered(&looks.hidden_columns, self.extent.1 as usize);
        let taken = self.reading.taken;
        let mut rows = FxHashSet::default();
        let mut columns = FxHashSet::default();
        self.cells.retain(|&(row, column), _| {
            let is_in_hidden_row = is_row_hidden[row as usize];
            let is_in_hidden_column = is_column_hidden[column as usize];
            rows.extend(is_in_hidden_row.then_some(row));
            columns.extend(is_in_hidden_column.then_some(column));
            (taken.rows || !is_in_hidden_row) && (taken.columns || !is_in_hidden_column)
        });
        self.reading.hidden.rows += rows.len();
        self.reading.hidden.columns += columns.len();
    }

    /// Gives every cell of a merged area its value. One that is alone in its row is a title.
    fn spread(&mut self, merged: &[Dimensions]) -> Result<(), ReadError> {
        let rows = self.extent.0 as u32;
        let columns = self.extent.1 as u32;
        let is_title = |row| {
            self.cells
                .range((row, 0)..=(row, u32::MAX))
                .nth(1)
                .is_none()
        };
        let spread = merged.iter().filter(|area| !is_title(area.start.0));
        for Dimensions { start, end } in Vec::from_iter(spread) {
            let Some(text) = self.cells.get(start).cloned() else {
                continue;
            };
            for row in start.0..=end.0.min(rows - 1) {
                for column in start.1..=end.1.min(columns - 1) {
                    self.add((row, column), text.clone())?;
                }
            }
        }
        Ok(())
    }
}

/// For each number below `length`, whether a range holds it. Overlaps cost no time.
fn covered(ranges: &[ops::Range<u32>], length: usize) -> Vec<bool> {
    let mut ranges = ranges.to_vec();
    ranges.sort_unstable_by_key(|range| range.start);
    let mut covered = Vec::with_capacity(length);
    for range in ranges {
        for (bound, is_covered) in [(range.start, false), (range.end, true)] {
            covered.resize((bound as usize).clamp(covered.len(), length), is_covered);
        }
    }
    covered.resize(length, false);
    covered
}

pub fn too_many_cells(sheet: Option<&str>) -> ReadError {
    let cause = sheet.map_or("a sheet".to_owned(), |name| {
        format!("the sheet {}", quote(name))
    });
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
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * SECONDS_A_DAY).round() as i64;
            format!(
                "{}:{:02}:{:02}",
                seconds / 3_600,
                seconds / 60 % 60,
                seconds % 60
            )
        }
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

/// Whether a number format multiplies by 100. A sign does not when it is quoted, escaped, in the
/// brackets of a currency, or only lends its width to padding, as in `0_%`.
pub fn is_percent_format(code: &str) -> bool {
    let mut rest = code.chars();
    while let Some(next) = rest.next() {
        match next {
            '%' => return true,
            '\\' | '_' | '*' => _ = rest.next(),
            '"' => _ = rest.find(|each| *each == '"'),
            '[' => _ = rest.find(|each| *each == ']'),
            _ => {}
        }
    }
    false
}

/// What a number format shows nothing of. Its sections are for positive and negative numbers, zero and text.
#[derive(Clone, Copy, Default)]
pub struct Blanks {
    pub numbers: bool,
    pub text: bool,
}

impl Blanks {
    pub fn of(code: &str) -> Self {
        let code = code.replace("\"\"", "");
        let is_blank = Vec::from_iter(code.split(';').map(|section| section.trim().is_empty()));
        Self {
            numbers: matches!(is_blank[..], [true, true, ..]),
            text: matches!(is_blank[..], [_, _, _, true]),
        }
    }
}
