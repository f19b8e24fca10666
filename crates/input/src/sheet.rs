//! A file's sheets as text, which is all that the readers of tables know of a workbook.

use serde::{Deserialize, Serialize};

use crate::words::{count, join_words};

/// Stands for a formula that was saved without its result, which must not pass for 0 or for empty.
pub const NO_RESULT: &str = "#NOT CALCULATED";
pub const NO_RESULT_PROBLEM: &str = "This formula has no stored result. Open the workbook in a \
    spreadsheet program, recalculate it, and save it again.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextSheet {
    /// Empty for a text file, which is one sheet.
    pub name: String,
    pub text: String,
}

/// What a file holds.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub sheets: Vec<TextSheet>,
    /// The name of a text's encoding, unless that is UTF-8.
    pub encoding: Option<String>,
    /// How much a workbook hides, whether it was taken or not. Empty rows and columns do not count.
    pub hidden: Hidden<usize>,
}

/// Something about each of the things that a workbook can hide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hidden<T> {
    pub sheets: T,
    pub rows: T,
    pub columns: T,
    /// By a number format that shows nothing, such as `;;;`.
    pub cells: T,
}

impl<T> Hidden<T> {
    /// Each with its noun.
    pub fn parts(&mut self) -> [(&mut T, &'static str); 4] {
        [
            (&mut self.sheets, "hidden sheet"),
            (&mut self.rows, "hidden row"),
            (&mut self.columns, "hidden column"),
            (&mut self.cells, "hidden cell"),
        ]
    }
}

impl Hidden<usize> {
    /// "2 hidden sheets and 1 hidden row", or `None` if nothing is hidden.
    pub fn describe(mut self) -> Option<String> {
        let some = self.parts().into_iter().filter(|(number, _)| **number > 0);
        let counts = Vec::from_iter(some.map(|(number, noun)| count(*number, noun)));
        let counts = Vec::from_iter(counts.iter().map(String::as_str));
        (!counts.is_empty()).then(|| join_words(&counts, "and"))
    }
}

impl Contents {
    pub fn of_text(text: String, encoding: Option<String>) -> Self {
        Self {
            sheets: vec![TextSheet {
                name: String::new(),
                text,
            }],
            encoding,
            ..Self::default()
        }
    }
}

/// Whether the file starts as a zip or a compound file does, the two containers of workbooks.
pub fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..])
}
