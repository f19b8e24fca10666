use std::{fmt, ops::Deref, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub const NAME_LENGTH: usize = 80;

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

    /// Stands in for one that could not be read, while the rest is checked.
    pub fn unknown() -> Self {
        Self("?".into())
    }

    /// The same for any letter case, so that names can be matched by it.
    pub fn folded(&self) -> String {
        self.to_lowercase()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        match self.is_ascii() && other.is_ascii() {
            true => self.eq_ignore_ascii_case(other),
            false => self.folded() == other.folded(),
        }
    }

    /// "Brenna (copy)" for the note "copy", shortened where the note would not fit.
    pub fn with_note(&self, note: &str) -> Self {
        let ending = format!(" ({note})");
        let room = NAME_LENGTH - ending.chars().count();
        let stem: String = self.chars().take(room).collect();
        Self((stem + &ending).into())
    }

    /// The first that is free of "Brenna (copy)", "Brenna (copy 2)" and so on, for the note "copy".
    pub fn free_copy(&self, note: &str, is_free: impl Fn(&Self) -> bool) -> Self {
        let is_number = |rest: &str| rest.trim_start().bytes().all(|byte| byte.is_ascii_digit());
        let stem = match self.rsplit_once(&format!(" ({note}")) {
            Some((stem, rest)) if rest.strip_suffix(')').is_some_and(is_number) => {
                Self(stem.into())
            }
            _ => self.clone(),
        };
        let mut name = stem.with_note(note);
        let mut number = 1;
        while !is_free(&name) {
            number += 1;
            name = stem.with_note(&format!("{note} {number}"));
        }
        name
    }
}

fn is_invisible(each: char) -> bool {
    each.is_whitespace()
        || matches!(
            each,
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}'
        )
}

/// A control character, or Unicode's own line or paragraph separator.
fn breaks_line(each: char) -> bool {
    each.is_control() || matches!(each, '\u{2028}' | '\u{2029}')
}

impl From<Name> for Arc<str> {
    fn from(name: Name) -> Self {
        name.0
    }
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
