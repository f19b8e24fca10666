//! The `format` and `version` fields that every file starts with.

use serde::Serialize;

use crate::reader::{Fields, Json, ReadError, nest, value};

/// The version of every format that this release writes.
pub const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Build,
    Pack,
    Backup,
    Replay,
}

impl Format {
    const ALL: [Self; 4] = [Self::Build, Self::Pack, Self::Backup, Self::Replay];

    pub fn id(self) -> &'static str {
        match self {
            Self::Build => "panoply-build",
            Self::Pack => "panoply-pack",
            Self::Backup => "panoply-backup",
            Self::Replay => "panoply-replay",
        }
    }

    /// The format of a file of a known version. One that names no format is a build.
    pub fn of(json: &Json) -> Result<Self, ReadError> {
        let format = match Fields::peek(json, "format") {
            Some(id) => value::word(id, "a Panoply format", &Self::ALL.map(Self::id))
                .map(|index| Self::ALL[index])
                .map_err(|problems| nest("format", problems))?,
            None => Self::Build,
        };
        check_version(json)?;
        Ok(format)
    }
}

/// A file: its format and version, then the keys of `body`.
#[derive(Serialize)]
pub struct Envelope<T> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    body: T,
}

impl<T> Envelope<T> {
    pub fn new(format: Format, body: T) -> Self {
        Self { format: format.id(), version: VERSION, body }
    }
}

pub fn check_version(json: &Json) -> Result<(), ReadError> {
    value::check_version(json, VERSION)
}
