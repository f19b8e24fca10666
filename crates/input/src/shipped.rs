//! Reads the data files that are compiled in.

use crate::{Json, Read, ReadError, value};

/// A file that is a list of entries.
pub fn load<T>(text: &str, read: impl Fn(&Json) -> Read<T>) -> Result<Vec<T>, ReadError> {
    Ok(value::list(&Json::parse_strict(text)?, read)?)
}

/// A fault in a shipped file is a fault of the release, which any test run finds.
pub fn shipped<T>(file: &str, content: Result<T, ReadError>) -> T {
    content.unwrap_or_else(|error| panic!("static/content/{file}: {error}"))
}
