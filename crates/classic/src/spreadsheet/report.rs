//! What reading a sheet gives: items, problems and notes.

use std::fmt;

use panoply_input::{ReadError, value::quote};

use crate::{Item, limits};

/// Something wrong in a spreadsheet, or worth knowing about it, by row and column.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowProblem {
    /// In a workbook, the name of its sheet.
    pub sheet: Option<String>,
    /// The row's number as a spreadsheet shows it, from 1.
    pub row: usize,
    /// The column's standard header, such as `"attack speed"`.
    pub column: Option<String>,
    /// What is wrong, as one or more sentences.
    pub message: String,
}

/// What [`read_items`](super::read_sheet) found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ItemTable {
    /// The rows that had no problem.
    pub items: Vec<Item>,
    /// Each problem, in the order of the rows. A row that has one is left out.
    pub problems: Vec<RowProblem>,
    /// The headers of columns that are no part of an item.
    pub ignored_columns: Vec<String>,
    /// What was converted, assumed or passed over as a title, in the order of the rows.
    pub notes: Vec<RowProblem>,
}

impl RowProblem {
    #[doc(hidden)]
    pub fn new(row: usize, column: Option<&str>, message: String) -> Self {
        Self {
            sheet: None,
            row,
            column: column.map(str::to_owned),
            message,
        }
    }
}

impl ItemTable {
    /// Adds what one sheet of a workbook holds.
    pub(super) fn append(&mut self, other: Self, sheet: &str) {
        let on_sheet = |problem| RowProblem {
            sheet: Some(sheet.to_owned()),
            ..problem
        };
        self.items.extend(other.items);
        self.problems
            .extend(other.problems.into_iter().map(on_sheet));
        self.notes.extend(other.notes.into_iter().map(on_sheet));
        ignore(&mut self.ignored_columns, &other.ignored_columns);
    }
}

/// An [`ItemTable`] in the making.
#[derive(Default)]
pub struct SheetReport {
    pub table: ItemTable,
    left_out: usize,
}

impl SheetReport {
    /// Leaves out a row for these faults.
    pub fn leave_out(&mut self, faults: Vec<RowProblem>) -> Result<(), ReadError> {
        self.table.problems.extend(faults);
        self.left_out += 1;
        match self.table.problems.first() {
            Some(first) if self.left_out > limits::MAX_PROBLEMS => {
                Err(limits::too_many_problems(&first.to_string()))
            }
            _ => Ok(()),
        }
    }

    pub fn note(&mut self, row: usize, message: String) {
        self.table.notes.push(RowProblem::new(row, None, message));
    }

    pub fn ignore(&mut self, titles: &[String]) {
        ignore(&mut self.table.ignored_columns, titles);
    }

    pub fn finish(mut self) -> ItemTable {
        for list in [&mut self.table.problems, &mut self.table.notes] {
            panoply_input::order::sort_by_key(list, |problem| problem.row);
        }
        self.table
    }
}

/// Lists columns as ignored, once however many tables have them.
fn ignore(listed: &mut Vec<String>, titles: &[String]) {
    // Only the first are searched, so that a hostile sheet stays quick.
    let known = listed.len().min(panoply_input::rows::MAX_CELLS);
    for title in titles {
        if !listed[..known].contains(title) {
            listed.push(title.clone());
        }
    }
}

impl fmt::Display for RowProblem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.sheet {
            Some(sheet) => write!(formatter, "Sheet {}, row {}", quote(sheet), self.row)?,
            None => write!(formatter, "Row {}", self.row)?,
        }
        if let Some(column) = &self.column {
            write!(formatter, ", column {column}")?;
        }
        write!(formatter, ": {}", self.message)
    }
}
