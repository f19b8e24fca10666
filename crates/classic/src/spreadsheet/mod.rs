//! Items as rows of a spreadsheet: CSV, TSV or pasted cells.

mod columns;
mod heading;
mod item;
mod layout;
mod read;
mod report;
mod rows;
mod tables;
mod write;

pub use read::read_sheet;
pub use read::{no_header, read_text, read_workbook};
pub use report::{ItemTable, RowProblem};
pub use rows::pasted_cells;
pub use write::{template, write};

use panoply_input::cell::{is_blank, is_numeral, needs_guard};
