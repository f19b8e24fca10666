use std::{fmt, ops::Deref, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::limits::NAME_LENGTH;

/// Why a text cannot be a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("A name needs at least one character.")]
    Empty,
    #[error("A name can have at most {NAME_LENGTH} characters; this one has {0}.")]
    TooLong(usize),
    #[error("A name cannot hold line breaks or control characters.")]
    ControlCharacter,
}

/// The name of a hero, item or class: one line, with no space at either end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(Arc<str>);

impl Name {
    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        match text.chars().count() {
            _ if text.chars().all(is_invisible) => Err(NameError::Empty),
            length if length > NAME_LENGTH => Err(NameError::TooLong(length)),
            _ if text.chars().any(breaks_line) => Err(NameError::ControlCharacter),
            _ => Ok(Self(text.into())),
        }
    }

    /// "Brenna (copy)" for the note "copy", shortened where the note would not fit.
    pub fn with_note(&self, note: &str) -> Self {
        let ending = format!(" ({note})");
        let stem = self.strip_suffix(ending.as_str()).unwrap_or(self);
        let room = NAME_LENGTH - ending.chars().count();
        let stem: String = stem.chars().take(room).collect();
        Self((stem + &ending).into())
    }
}

fn is_invisible(each: char) -> bool {
    each.is_whitespace()
        || matches!(each, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// A control character, or Unicode's own line or paragraph separator.
fn breaks_line(each: char) -> bool {
    each.is_control() || matches!(each, '\u{2028}' | '\u{2029}')
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
