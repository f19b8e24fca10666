//! The rows of a sheet of Classic items.

use panoply_input::{
    ReadError,
    cell::is_numeral,
    rows::{Rows, with_line_feeds},
    words::Keyword,
};

use crate::{ArmorType, Slot, WeaponType};

/// How many cells of a quoted line are searched for an item.
const SEARCHED: usize = 32;

pub fn split(text: &str, delimiter: u8) -> Rows<'_> {
    Rows::new(text, delimiter, is_item)
}

/// Whether the line has a type, and a number or a slot. It may be asked of millions of lines, so it
/// knows only the plain spellings.
fn is_item(line: &[u8], delimiter: u8, _width: usize) -> bool {
    if line.len() < "a,axe,1".len() {
        return false;
    }
    let cells = line
        .split(|byte| *byte == delimiter)
        .take(SEARCHED)
        .map(<[u8]>::trim_ascii);
    let is_among = |cell: &[u8], words: &[&str]| {
        cell.len() >= 3
            && words
                .iter()
                .any(|word| word.as_bytes().eq_ignore_ascii_case(cell))
    };
    let is_type = |cell| is_among(cell, WeaponType::IDS) || is_among(cell, ArmorType::IDS);
    let is_value = |cell| is_among(cell, Slot::IDS) || str::from_utf8(cell).is_ok_and(is_numeral);
    cells.clone().any(is_type) && cells.clone().nth(2).is_some() && cells.clone().any(is_value)
}

/// Cells as a spreadsheet copies them, by row. An empty row keeps its place, and has no cells.
pub fn pasted_cells(text: &str) -> Result<Vec<Vec<String>>, ReadError> {
    let text = with_line_feeds(text);
    let mut all = Vec::new();
    let mut rows = Rows::new(&text, b'\t', |_, _, _| false);
    for row in &mut rows {
        all.resize(row.number - 1, Vec::new());
        all.push(
            (0..row.cells.len())
                .map(|at| row.cell(at).to_owned())
                .collect(),
        );
    }
    rows.finish().map(|()| all)
}
