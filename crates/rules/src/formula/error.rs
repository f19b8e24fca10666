//! What can be wrong with a formula, and where.

use panoply_input::{Problem, words::count};

use crate::UnknownId;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{mistake}")]
pub struct FormulaError {
    /// A byte of the text.
    pub at: usize,
    /// Boxed, since the parser's results are on the stack at each level.
    pub mistake: Box<Mistake>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Mistake {
    #[error("A formula has at most 4,000 characters.")]
    TooLong,
    #[error("A formula is at most 64 levels deep.")]
    TooDeep,
    #[error("This quote is not closed.")]
    OpenQuote,
    #[error("This number is too large.")]
    HugeNumber,
    /// A sign of another language.
    #[error("{advice}")]
    ForeignSign { advice: &'static str },
    #[error("The sign {0} has no meaning in a formula.")]
    UnknownSign(char),
    #[error("Expected {expected}, but found {found}.")]
    Unexpected {
        expected: &'static str,
        found: String,
    },
    #[error("Compare two things at a time: a < b and b < c.")]
    ChainedComparison,

    #[error(transparent)]
    Unknown(#[from] UnknownId),
    #[error("Text in quotes goes only in has.")]
    StrayText,
    #[error("A value can read only level and inputs. Let a stat do the rest.")]
    BeyondValue,
    #[error("This can read only level, inputs, class and choices.")]
    BeyondOpening,
    #[error("Name one of its values, as in {0}.armor.")]
    BareHolder(String),
    #[error("\"{0}\" is a value's key, and no stat. Did you mean sum({0})?")]
    BareKey(String),
    #[error("{0} is used as a number, but is given a slot.")]
    SlotForNumber(String),
    #[error("{0} is used as a slot, but is given a number.")]
    NumberForSlot(String),
    #[error("allowed takes a slot.")]
    MisusedAllowed,
    #[error("Write it as has(class, \"id\"), with a slot or a choice in place of class.")]
    MisusedHas,
    #[error("Write it as picked(talents), or picked(talents, \"id\") with an id or a tag.")]
    MisusedPicked,
    #[error("This brace is not closed.")]
    OpenBrace,
    #[error("No brace is open here.")]
    StrayBrace,
    #[error("Braces are at most 4 deep.")]
    DeepBraces,
    #[error("After the colon, write +, term, a number of decimals, or texts with | between.")]
    UnknownStyle,
    #[error("{0} takes one key, as in {0}(armor).")]
    MisusedTotal(String),
    #[error("{function} takes {}, not {given}.", count(*takes, "argument"))]
    WrongArgumentCount {
        function: String,
        takes: usize,
        given: usize,
    },
    #[error("{function} takes at least {}, not {given}.", count(*least, "argument"))]
    TooFewArguments {
        function: String,
        least: usize,
        given: usize,
    },
    #[error("Functions are nested too deeply.")]
    NestedTooDeeply,
    /// It shows only once the function is given these arguments.
    #[error("In {function}: {mistake}")]
    InFunction {
        function: String,
        mistake: Box<Mistake>,
    },
}

impl FormulaError {
    pub fn new(at: usize, mistake: Mistake) -> Self {
        Self {
            at,
            mistake: Box::new(mistake),
        }
    }

    /// With its column in the formula, which counts characters from 1.
    pub fn problem(&self, formula: &str) -> Problem {
        let before = formula.char_indices().take_while(|(at, _)| *at < self.at);
        let column = before.count() + 1;
        let mut problem = Problem::at(&[], format!("Column {column}: {self}"));
        problem.column = Some(column);
        problem
    }
}
