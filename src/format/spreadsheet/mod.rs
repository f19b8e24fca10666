//! Items as rows of a spreadsheet: CSV, TSV or pasted cells.

mod columns;
mod decimals;
mod heading;
mod item;
mod layout;
mod read;
mod report;
mod rows;
mod tables;
mod write;

pub use read::read_items;
pub(super) use read::read_text;
pub use report::{ItemTable, RowProblem};
pub use rows::pasted_cells;
pub use write::{name_cell, template, write};

use crate::reader::number;

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// What people type in a cell that does not apply.
const BLANKS: [&str; 7] = ["", "-", "–", "—", "n/a", "na", "null"];

/// Whether a name is written with an apostrophe in front. One that already has apostrophes before
/// a formula gets one more, so that taking one off always restores the name.
fn needs_guard(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

fn is_blank(cell: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

/// Whether a cell is digits, with nothing but signs and marks among them.
fn is_numeral(cell: &str) -> bool {
    let is_mark = |each| matches!(each, '+' | '-' | '−' | '.' | ',' | '\'' | ' ');
    cell.len() <= number::MAX_LENGTH
        && cell.chars().all(|each| each.is_ascii_digit() || is_mark(each))
        && !cell.chars().all(is_mark)
}
