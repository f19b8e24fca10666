//! What any spreadsheet's cells have in common.

use crate::{number, value::quote};

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// What people type in a cell that does not apply.
const BLANKS: [&str; 7] = ["", "-", "–", "—", "n/a", "na", "null"];
/// What a spreadsheet shows for a formula that has failed.
const ERRORS: [&str; 8] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!",
];

/// Whether a name is written with an apostrophe in front. One that already has apostrophes before
/// a formula gets one more, so that taking one off always restores the name.
pub fn needs_guard(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

pub fn is_blank(cell: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

/// A problem if the cell is a failed formula, which would pass for a name or another text.
pub fn error_in(cell: &str) -> Option<FailedFormula> {
    ERRORS
        .contains(&cell)
        .then(|| FailedFormula(cell.to_owned()))
}

/// What a spreadsheet shows in place of a result, such as `#REF!`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{} is the error of a formula. Mend it first.", quote(.0))]
pub struct FailedFormula(String);

/// Whether a cell is digits, with nothing but signs and marks among them.
pub fn is_numeral(cell: &str) -> bool {
    let is_mark = |each| matches!(each, '+' | '-' | '−' | '.' | ',' | '\'' | ' ');
    cell.len() <= number::MAX_LENGTH
        && cell
            .chars()
            .all(|each| each.is_ascii_digit() || is_mark(each))
        && !cell.chars().all(is_mark)
}
