//! Workbooks as sheets of text. calamine reads the values. This adds what it does not tell, which is
//! the percent formats of `.xls` and `.ods` and the merged cells of `.ods`, and tighter limits.

mod archive;
mod grid;
mod ods;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod xls;
mod xlsx;

use archive::Contents;
use grid::Budget;

use crate::input::{ReadError, sheet::Sheet, text};

/// The sheets that hold anything, each as CSV whose rows have the sheet's own numbers.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    text::check_size(bytes.len())?;
    let budget = &mut Budget::default();
    let mut sheets = match bytes.starts_with(b"PK") {
        false => xls::read(bytes, budget)?,
        true => match archive::check(bytes)? {
            Contents::Excel => xlsx::read(bytes, budget)?,
            Contents::OpenDocument => ods::read(bytes, budget)?,
        },
    };
    sheets.retain(|sheet| !sheet.text.is_empty());
    if sheets.is_empty() {
        return Err(ReadError::Unreadable(
            "There is nothing to read: the workbook is empty.".into(),
        ));
    }
    Ok(sheets)
}

/// The worker's reply: a `Result<Vec<Sheet>, String>` in postcard.
pub fn open_workbook(bytes: &[u8]) -> Vec<u8> {
    postcard::to_allocvec(&read(bytes).map_err(|error| error.to_string())).unwrap_or_default()
}

/// The libraries' own messages speak of records and tags, which a user can do nothing about.
fn damaged<E>(_: E) -> ReadError {
    let message = "This workbook is damaged, or was cut off. Open it in a spreadsheet program, and save it again.";
    ReadError::Unreadable(message.to_owned())
}

fn protected() -> ReadError {
    let message = "This workbook is protected by a password. Save a copy without one.";
    ReadError::Unreadable(message.to_owned())
}

fn foreign() -> ReadError {
    let message = "This is an archive or a document, but not an .xlsx, .xls or .ods workbook. Save the sheet as one of those, or as CSV.";
    ReadError::Unreadable(message.to_owned())
}
