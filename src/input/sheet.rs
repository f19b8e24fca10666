//! A file's sheets as text, which is all that the readers of tables know of a workbook.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// Empty for a text file, which is one sheet.
    pub name: String,
    pub text: String,
}

/// Whether the file starts as a zip or a compound file does, the two containers of workbooks.
pub fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..])
}
