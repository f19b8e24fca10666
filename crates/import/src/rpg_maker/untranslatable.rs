//! Why a damage formula has no counterpart in a ruleset.

use panoply_input::value::quote;

/// It displays as the end of a sentence.
#[derive(Debug, thiserror::Error)]
pub enum Untranslatable {
    #[error("it is too long")]
    TooLong,
    #[error("it is nested too deeply")]
    TooDeep,
    /// As a ruleset's formula, once it is translated.
    #[error("it is too long, or nested too deeply")]
    TooLargeTranslated,
    #[error("it stops early")]
    StopsEarly,
    #[error("it cannot be read at {}", quote(.0))]
    UnexpectedToken(String),
    #[error("it sets a variable inside a sum or a test")]
    InnerAssignment,
    #[error("it works with text")]
    UsesText,
    #[error("it changes {0}")]
    Changes(String),
    #[error("formulas have no {0}")]
    UnknownMath(String),
    #[error("it uses {0}, which is a plugin's, or needs a running game")]
    UnknownName(String),
    #[error("a ruleset has room for no more variables")]
    TooManyVariables,
    #[error("a ruleset has room for 3,500 skills")]
    TooManySkills,
}
