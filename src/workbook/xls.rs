//! Excel's binary workbooks, of 1997 to 2003.

use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsError, XlsOptions};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    damaged, foreign,
    grid::{Budget, Formatting, Grid, Position, is_percent_format, too_many_cells},
    protected,
};
use crate::input::{ReadError, rows::MAX_SHEET_CELLS, sheet::Sheet};

// The types of records, as [MS-XLS] numbers them.
const FORMULA: u16 = 0x0006;
const PASSWORD: u16 = 0x002F;
const SHEET: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00BD;
const STYLE: u16 = 0x00E0;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027E;
const FORMAT: u16 = 0x041E;
const START: u16 = 0x0809;
/// The ids of "0%" and "0.00%".
const BUILT_IN_PERCENTS: [u16; 2] = [9, 10];

pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>, ReadError> {
    let mut percents = percent_cells(&stream(bytes)?)?.into_iter();
    let mut options = XlsOptions::default();
    // It counts the cells once for their values and once for their formulas.
    options.max_cells = 2 * MAX_SHEET_CELLS;
    let mut book =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => too_many_cells(None),
            other => damaged(other),
        })?;
    let names = book.sheet_names();
    let sheet = |name: &String| {
        let merged = book.merge_cells_by_sheet_name(name).map_err(damaged)?;
        let looks = Formatting { merged, percents: percents.next().unwrap_or_default() };
        Grid::new(name, budget).add_range(&book.worksheet_range(name).map_err(damaged)?, &looks)
    };
    names.iter().map(sheet).collect()
}

fn stream(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An .xlsx with a password is wrapped in a file of this kind.
    if file.exists("/EncryptedPackage") {
        return Err(protected());
    }
    let path = ["/Workbook", "/Book"].into_iter().find(|it| file.exists(it)).ok_or_else(foreign)?;
    let mut stream = Vec::new();
    let source = file.open_stream(path).map_err(damaged)?;
    source.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
    Ok(stream)
}

/// For each sheet, the cells that are shown as percentages.
fn percent_cells(stream: &[u8]) -> Result<Vec<FxHashSet<Position>>, ReadError> {
    let mut formats = FxHashSet::from_iter(BUILT_IN_PERCENTS);
    let (mut styles, mut sheets, mut starts) = (Vec::new(), Vec::new(), FxHashMap::default());
    let (mut offset, mut current) = (0, None);
    while let Some(body) = stream.get(offset + 4..) {
        let Some(body) = body.get(..word(stream, offset + 2).into()) else { break };
        let mut note = |column: usize, style: u16| {
            let is_percent = styles.get(usize::from(style)).is_some_and(|it| formats.contains(it));
            if let Some(sheet) = current.filter(|_| is_percent) {
                let cells: &mut FxHashSet<Position> = &mut sheets[sheet];
                cells.insert((word(body, 0).into(), u32::from(word(body, 2)) + column as u32));
            }
        };
        match word(stream, offset) {
            PASSWORD => return Err(protected()),
            NUMBER | SHORT_NUMBER | FORMULA => note(0, word(body, 4)),
            SHORT_NUMBERS => {
                (0..body.len().saturating_sub(6) / 6)
                    .for_each(|at| note(at, word(body, 4 + 6 * at)));
            }
            FORMAT => {
                // Its text has one or two bytes a letter, and only the ASCII ones matter.
                let letters = body.iter().skip(5).filter(|it| **it != 0).map(|it| char::from(*it));
                formats
                    .extend(is_percent_format(&String::from_iter(letters)).then(|| word(body, 0)));
            }
            STYLE => styles.push(word(body, 2)),
            SHEET => {
                starts.insert(
                    usize::from(word(body, 0)) | usize::from(word(body, 2)) << 16,
                    sheets.len(),
                );
                sheets.push(FxHashSet::default());
            }
            START => current = starts.get(&offset).copied().or(current),
            _ => {}
        }
        offset += 4 + body.len();
    }
    Ok(sheets)
}

/// 0 past the end.
fn word(bytes: &[u8], at: usize) -> u16 {
    bytes.get(at..at + 2).map_or(0, |pair| u16::from_le_bytes([pair[0], pair[1]]))
}
