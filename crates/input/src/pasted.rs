//! Finds the JSON, or the link that holds some, in whatever text a user brings.

use crate::{Json, ReadError, link, opens_object, text};

/// The refusal of a text that holds nothing to read.
pub fn unknown() -> ReadError {
    let message = "This is not JSON, a share link or a share code. A sheet of items needs a header row with at least the columns name and type.";
    ReadError::Unreadable(message.to_owned())
}

pub fn is_json_or_link(text: &str) -> bool {
    starts_as_json(text) || link::after_prefix(text).is_some() || opens_object(text)
}

pub fn starts_as_json(text: &str) -> bool {
    text::content(text).starts_with('{')
}

pub fn json_or_link(text: &str) -> Result<Json, ReadError> {
    find_json(text)?.ok_or_else(unknown)
}

/// `None` for a text with no JSON and no link in it.
pub fn find_json(text: &str) -> Result<Option<Json>, ReadError> {
    let content = text::content(text);
    // A name inside JSON may hold a link, and the prose around a link may hold a brace.
    let is_json = content.starts_with('{')
        || match link::after_prefix(content) {
            Some(_) => opens_object(content),
            None => content.starts_with('[') || content.contains('{'),
        };
    if is_json {
        return Json::parse(text).map(Some);
    }
    link::find_code(content).map(link::decode).transpose()
}
