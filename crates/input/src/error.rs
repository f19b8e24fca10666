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
    /// The place, for code that follows it.
    #[doc(hidden)]
    pub steps: Vec<PlaceStep>,
    /// In a formula, the character at fault, counted from 1.
    #[doc(hidden)]
    pub column: Option<usize>,
}

/// One step from a value to a value inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlaceStep {
    Key(String),
    Position(usize),
}

impl PlaceStep {
    /// As a problem's place reads: `choices[0].options`.
    pub fn written(steps: &[Self]) -> String {
        let mut place = String::new();
        for step in steps {
            place = match step {
                Self::Key(key) if key.is_empty() => place,
                Self::Key(key) if place.is_empty() || key.starts_with('[') => place + key,
                Self::Key(key) => format!("{place}.{key}"),
                Self::Position(position) => format!("{place}[{position}]"),
            };
        }
        place
    }
}

impl From<&str> for PlaceStep {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for PlaceStep {
    fn from(position: usize) -> Self {
        Self::Position(position)
    }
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
    /// With the value under `key`, or with the whole if that is empty.
    #[doc(hidden)]
    pub fn new(key: String, message: String) -> Self {
        let step = (!key.is_empty()).then_some(PlaceStep::Key(key));
        Self::at(step.as_slice(), message)
    }

    #[doc(hidden)]
    pub fn at(steps: &[PlaceStep], message: String) -> Self {
        Self {
            place: PlaceStep::written(steps),
            message,
            steps: steps.to_vec(),
            column: None,
        }
    }

    /// Puts a step in front of its place.
    pub(crate) fn nest(&mut self, step: PlaceStep) {
        self.steps.insert(0, step);
        self.place = PlaceStep::written(&self.steps);
    }
}
