//! Excel's binary workbooks, of 1997 to 2003.

use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsError, XlsOptions};
use panoply_input::{ReadError, rows::MAX_SHEET_CELLS, sheet::TextSheet};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    damaged, foreign,
    grid::{
        Blanks, CellGrid, Formatting, Position, WorkbookReading, is_percent_format, too_many_cells,
    },
    protected,
};

// The types of records, as [MS-XLS] numbers them.
const FORMULA: u16 = 0x0006;
const PASSWORD: u16 = 0x002F;
const COLUMNS: u16 = 0x007D;
const SHEET: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00BD;
const TEXT: u16 = 0x00FD;
const STYLE: u16 = 0x00E0;
const CALCULATOR: u16 = 0x01C1;
const NUMBER: u16 = 0x0203;
const ROW: u16 = 0x0208;
const SHORT_NUMBER: u16 = 0x027E;
const FORMAT: u16 = 0x041E;
const START: u16 = 0x0809;
/// The ids of "0%" and "0.00%".
const BUILT_IN_PERCENTS: [u16; 2] = [9, 10];
/// Among the flags of a row, and of columns.
const HIDDEN_ROW: u16 = 0x0020;
const HIDDEN_COLUMNS: u16 = 0x0001;

pub fn read(bytes: &[u8], reading: &mut WorkbookReading) -> Result<Vec<TextSheet>, ReadError> {
    let looks = survey(&stream(bytes)?)?;
    let mut options = XlsOptions::default();
    // It counts the cells once for their values and once for their formulas.
    options.max_cells = 2 * MAX_SHEET_CELLS;
    let mut book =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => too_many_cells(None),
            other => damaged(other),
        })?;
    let listed = book.sheets_metadata().to_vec();
    if listed.len() != looks.len() {
        return Err(damaged(()));
    }
    let mut sheets = Vec::new();
    for (sheet, mut looks) in listed.iter().zip(looks) {
        if reading.takes_sheet(sheet.visible) {
            looks.merged = book
                .merge_cells_by_sheet_name(&sheet.name)
                .map_err(damaged)?;
            let range = book.worksheet_range(&sheet.name).map_err(damaged)?;
            sheets.push(CellGrid::new(&sheet.name, reading).add_range(&range, &looks)?);
        }
    }
    Ok(sheets)
}

fn stream(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An .xlsx with a password is wrapped in a file of this kind.
    if file.exists("/EncryptedPackage") {
        return Err(protected());
    }
    let path = ["/Workbook", "/Book"]
        .into_iter()
        .find(|path| file.exists(path))
        .ok_or_else(foreign)?;
    let mut stream = Vec::new();
    let source = file.open_stream(path).map_err(damaged)?;
    source
        .take(bytes.len() as u64)
        .read_to_end(&mut stream)
        .map_err(damaged)?;
    Ok(stream)
}

/// What the records say of each sheet, beside its values.
fn survey(stream: &[u8]) -> Result<Vec<Formatting>, ReadError> {
    let mut survey = Survey::default();
    survey.percent_formats.extend(BUILT_IN_PERCENTS);
    let mut offset = 0;
    while let Some(rest) = stream.get(offset + 4..) {
        let Some(body) = rest.get(..word(stream, offset + 2).into()) else {
            break;
        };
        match word(stream, offset) {
            PASSWORD => return Err(protected()),
            START => survey.current = survey.starts.get(&offset).copied().or(survey.current),
            record => survey.read(record, body),
        }
        offset += 4 + body.len();
    }
    if survey.was_calculated {
        for sheet in &mut survey.sheets {
            sheet.uncalculated.clear();
        }
    }
    Ok(survey.sheets)
}

#[derive(Default)]
struct Survey {
    sheets: Vec<Formatting>,
    /// The position of each sheet, by the offset at which its records start.
    starts: FxHashMap<usize, usize>,
    current: Option<usize>,
    percent_formats: FxHashSet<u16>,
    blanks: FxHashMap<u16, Blanks>,
    /// The number format of each style.
    styles: Vec<u16>,
    /// A program that cannot calculate names no calculator, and writes 0 or "" for every result.
    was_calculated: bool,
}

impl Survey {
    fn read(&mut self, record: u16, body: &[u8]) {
        let first = u32::from(word(body, 0));
        let second = u32::from(word(body, 2));
        match record {
            CALCULATOR => self.was_calculated = true,
            FORMAT if is_percent_format(&format_code(body)) => {
                self.percent_formats.insert(word(body, 0));
            }
            FORMAT => {
                _ = self
                    .blanks
                    .insert(word(body, 0), Blanks::of(&format_code(body)))
            }
            TEXT if self.blanks_of(word(body, 4)).text => {
                self.change_sheet(|sheet| sheet.blanked.push((first, second)));
            }
            STYLE => self.styles.push(word(body, 2)),
            SHEET => {
                self.starts
                    .insert((first | second << 16) as usize, self.sheets.len());
                self.sheets.push(Formatting::default());
            }
            NUMBER | SHORT_NUMBER => self.note_style((first, second), word(body, 4)),
            SHORT_NUMBERS => {
                for at in 0..body.len().saturating_sub(6) / 6 {
                    self.note_style((first, second + at as u32), word(body, 4 + 6 * at));
                }
            }
            FORMULA => {
                self.note_style((first, second), word(body, 4));
                match body.get(6..14) {
                    Some([0, 0, 0, 0, 0, 0, 0, 0] | [3, .., 0xFF, 0xFF]) => {
                        self.change_sheet(|sheet| sheet.uncalculated.push((first, second)));
                    }
                    _ => self.was_calculated = true,
                }
            }
            ROW if word(body, 12) & HIDDEN_ROW != 0 => {
                self.change_sheet(|sheet| sheet.hidden_rows.push(first..first + 1));
            }
            COLUMNS if word(body, 8) & HIDDEN_COLUMNS != 0 || word(body, 4) == 0 => {
                self.change_sheet(|sheet| sheet.hidden_columns.push(first..second + 1));
            }
            _ => {}
        }
    }

    fn blanks_of(&self, style: u16) -> Blanks {
        let format = self.styles.get(usize::from(style));
        format
            .and_then(|format| self.blanks.get(format))
            .copied()
            .unwrap_or_default()
    }

    fn note_style(&mut self, cell: Position, style: u16) {
        if self.blanks_of(style).numbers {
            self.change_sheet(|sheet| sheet.blanked.push(cell));
        }
        let format = self.styles.get(usize::from(style));
        if format.is_some_and(|format| self.percent_formats.contains(format)) {
            self.change_sheet(|sheet| _ = sheet.percents.insert(cell));
        }
    }

    fn change_sheet(&mut self, change: impl FnOnce(&mut Formatting)) {
        if let Some(current) = self.current {
            change(&mut self.sheets[current]);
        }
    }
}

/// Its text has one or two bytes a letter, and only the ASCII ones matter.
fn format_code(body: &[u8]) -> String {
    let width = if body.get(4).is_some_and(|flags| flags & 1 == 1) {
        2
    } else {
        1
    };
    let letter = |bytes: &[u8]| match bytes {
        [low] | [low, 0] => char::from(*low),
        _ => char::REPLACEMENT_CHARACTER,
    };
    body.get(5..)
        .unwrap_or_default()
        .chunks(width)
        .map(letter)
        .collect()
}

/// 0 past the end.
fn word(bytes: &[u8], at: usize) -> u16 {
    bytes
        .get(at..at + 2)
        .map_or(0, |pair| u16::from_le_bytes([pair[0], pair[1]]))
}
