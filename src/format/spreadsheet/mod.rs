//! Items as rows of a spreadsheet: CSV, TSV or pasted cells.

mod columns;
mod read;
mod rows;
mod write;

pub(super) use read::read_text;
pub use read::{ItemTable, RowProblem, read_items};
pub use write::{name_cell, template, write};

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Whether a name is written with an apostrophe in front. One that already has apostrophes before
/// a formula gets one more, so that taking one off always restores the name.
fn needs_guard(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}
