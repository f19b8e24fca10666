//! What the page and the [`Importer`](crate::Importer) say to each other.

use panoply_input::{
    MessageError,
    sheet::{Contents, TextSheet},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Correction, ImportedTables, Options, RELEASE, Sorted, TableFile};

#[derive(Serialize, Deserialize)]
pub enum ImportRequest {
    /// Turns the bytes that follow the request into text.
    Decode,
    /// Finds out what the sheets are.
    Sort(Vec<TextSheet>),
    /// Reads the files, whose tables the importer keeps.
    Read(Vec<TableFile>),
    /// Asks for the first table's cells as they are.
    Cells,
    /// Guesses each table's mapping, corrects it, and applies it.
    Apply {
        /// Unless it is the one that was sent last.
        document: Option<String>,
        /// For each table.
        corrections: Vec<Vec<Correction>>,
        options: Options,
    },
    /// Goes on with the last request, which any other gives up.
    Continue,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ImportReply {
    /// How far the work has come, from 0 to 1. It waits for [`ImportRequest::Continue`].
    Working(f64),
    Decoded(Contents),
    Sorted(Sorted),
    Read(Vec<TableSummary>),
    Cells(PlainTable),
    Applied {
        imported: Box<ImportedTables>,
        document: String,
    },
    /// What is wrong with the input, in words for its user.
    Refused(String),
}

/// What the page shows of a table.
#[derive(Debug, Serialize, Deserialize)]
pub struct TableSummary {
    pub name: String,
    pub headers: Vec<String>,
    /// For each column, a few of its cells.
    pub examples: Vec<String>,
    /// For each column, those that say the same in any language.
    pub translators: Vec<Vec<usize>>,
}

/// A table whose columns have no roles.
#[derive(Debug, Serialize, Deserialize)]
pub struct PlainTable {
    pub headers: Vec<String>,
    /// Each with its place in words, and a cell for each header. A blank one is empty.
    pub rows: Vec<(String, Vec<String>)>,
    /// One for each row that could not be read.
    pub problems: Vec<String>,
}

pub fn seal(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&(RELEASE, message)).expect("messages are plain data")
}

/// The message, and the bytes that follow it.
pub fn open<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), MessageError> {
    let garbled = |_| MessageError::Garbled;
    let (release, rest) = postcard::take_from_bytes::<&str>(bytes).map_err(garbled)?;
    if release != RELEASE {
        return Err(MessageError::OtherRelease);
    }
    postcard::take_from_bytes(rest).map_err(garbled)
}
