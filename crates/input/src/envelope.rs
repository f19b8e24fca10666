//! The `format` and `version` fields that every file starts with.

use serde::Serialize;

use crate::{Fields, Json, ReadError, nest, value};

/// The version of every format that has had only one.
pub const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Build,
    Pack,
    Backup,
    Replay,
    Ruleset,
    /// A build of a ruleset's game.
    Plan,
    /// Changes to a ruleset.
    AddOn,
}

impl Format {
    const ALL: [Self; 7] = [
        Self::Build,
        Self::Pack,
        Self::Backup,
        Self::Replay,
        Self::Ruleset,
        Self::Plan,
        Self::AddOn,
    ];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Build => "panoply-build",
            Self::Pack => "panoply-pack",
            Self::Backup => "panoply-backup",
            Self::Replay => "panoply-replay",
            Self::Ruleset => "panoply-ruleset",
            Self::Plan => "panoply-plan",
            Self::AddOn => "panoply-addon",
        }
    }

    /// The version that this release writes, and the highest that it reads.
    pub const fn newest(self) -> u32 {
        match self {
            Self::Backup => 3,
            Self::Replay | Self::Plan | Self::Ruleset => 2,
            _ => VERSION,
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
        value::check_version(json, format.newest())?;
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
        Self {
            format: format.id(),
            version: format.newest(),
            body,
        }
    }
}
