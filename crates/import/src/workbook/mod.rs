//! Workbooks as sheets of text. calamine reads the values. This adds what it does not tell: hidden
//! rows and columns, formulas with no result, percent formats and merged cells, and tighter limits.

mod archive;
mod grid;
mod ods;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod xls;
mod xlsx;
mod xlsx_markup;

use archive::ArchiveKind;
use grid::WorkbookReading;

use panoply_input::{
    ReadError,
    sheet::{Contents, Hidden},
    size,
};

/// The sheets that hold anything, each as CSV whose rows have the sheet's own numbers. What the
/// workbook hides is left out, unless it is to be `taken`.
pub fn read(bytes: &[u8], taken: Hidden<bool>) -> Result<Contents, ReadError> {
    size::check_plain(bytes.len())?;
    let reading = &mut WorkbookReading::new(taken);
    let mut sheets = match bytes.starts_with(b"PK") {
        false => xls::read(bytes, reading)?,
        true => match archive::check(bytes)? {
            ArchiveKind::Excel => xlsx::read(bytes, reading)?,
            ArchiveKind::OpenDocument => ods::read(bytes, reading)?,
        },
    };
    sheets.retain(|sheet| !sheet.text.is_empty());
    if sheets.is_empty() && reading.hidden == Hidden::default() {
        return Err(ReadError::Unreadable(
            "There is nothing to read: the workbook is empty.".into(),
        ));
    }
    Ok(Contents {
        sheets,
        encoding: None,
        hidden: reading.hidden,
    })
}

/// The worker's request is a `Hidden<bool>` in postcard, and then the file. Its reply is a
/// `Result<Contents, String>`.
pub fn open_workbook(request: &[u8]) -> Vec<u8> {
    let request = postcard::take_from_bytes(request).map_err(damaged);
    let contents = request.and_then(|(taken, bytes)| read(bytes, taken));
    postcard::to_allocvec(&contents.map_err(|error| error.to_string())).unwrap_or_default()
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
