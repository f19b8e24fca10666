use std::fmt;

/// More problems than this are counted, not listed.
const LISTED_PROBLEMS: usize = 8;

/// Something wrong with one value, and where that value is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// A path such as `equipment.body.attributes.strength`; empty for the input as a whole.
    pub place: String,
    /// What is wrong, as one or more sentences.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.place.is_empty() {
            write!(formatter, "At {}: ", self.place)?;
        }
        formatter.write_str(&self.message)
    }
}

/// Why a file, link or text could not be read. It displays as a message for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Past a limit of size, depth or count.
    #[error("{0}")]
    TooLarge(String),
    /// Not text, not JSON, or another kind of file.
    #[error("{0}")]
    Unreadable(String),
    /// Written in the given format version, which this release does not know.
    #[error(
        "This was made by a newer Panoply (format version {0}). Update Panoply, or reload the page, to open it."
    )]
    NewerVersion(u32),
    /// A share link that was cut off or altered.
    #[error("{0}")]
    DamagedLink(String),
    /// Well-formed, but with these wrong values.
    #[error("{}", list(.0))]
    Invalid(Vec<Problem>),
}

impl ReadError {
    /// The message with every problem in it, for a file whose author has to mend them all.
    #[doc(hidden)]
    pub fn in_full(&self) -> String {
        match self {
            Self::Invalid(all) => Vec::from_iter(all.iter().map(Problem::to_string)).join("\n"),
            other => other.to_string(),
        }
    }
}

impl From<Vec<Problem>> for ReadError {
    fn from(problems: Vec<Problem>) -> Self {
        Self::Invalid(problems)
    }
}

fn list(problems: &[Problem]) -> String {
    let listed = problems.iter().take(LISTED_PROBLEMS);
    let mut lines: Vec<String> = listed.map(Problem::to_string).collect();
    if problems.len() > LISTED_PROBLEMS {
        lines.push("There are more problems after these.".to_owned());
    }
    lines.join("\n")
}

impl Problem {
    #[doc(hidden)]
    pub fn new(place: String, message: String) -> Self {
        Self { place, message }
    }
}
