//! Why a cell cannot be used, and why a row is left out.

use panoply_input::{
    Problem, cell::FailedFormula, number::NumberError, value::quote, words::NameError,
};

use crate::table::ImportedRow;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CellFault {
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Failed(#[from] FailedFormula),
    #[error("{}", .0.message)]
    Formula(Problem),
    #[error("{} is not a list of numbers by level, as [5, 8] is.", quote(.0))]
    NotByLevel(String),
    #[error("{} has more than 200 characters.", quote(.0))]
    LongWord(String),
    #[error("This text has more than 2,000 characters.")]
    LongSentence,
    #[error("{} is not TRUE, FALSE or a group's name.", quote(.0))]
    NotUniqueness(String),
    #[error("A requirement is one number, which {} is not.", quote(.0))]
    UnfixedRequirement(String),
    #[error(
        "{} differs in its unit from the column, which has {}.",
        quote(cell),
        unit_in_words(usual)
    )]
    OtherUnit { cell: String, usual: String },
    #[error("Another column gives the same thing, differently.")]
    Contradicted,
    #[error("This holds several different entries, and its role takes one.")]
    Several,
    #[error("{} is not a whole number from {least} to {most}.", quote(cell))]
    NotWhole {
        cell: String,
        least: usize,
        most: usize,
    },
}

/// A row that gives no item. `place` is where the row is in its file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", lines(place, faults))]
pub struct RefusedRow {
    pub place: String,
    pub faults: Vec<RowFault>,
}

/// It displays as what follows the row's place.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RowFault {
    /// What the reader of the file noted of the row.
    #[error(": {0}")]
    Misshapen(String),
    #[error(", column {}: {fault}", quote(header))]
    Cell { header: String, fault: CellFault },
    #[error(", with its variant: {0}")]
    Variant(NameError),
    #[error(": It has no name.")]
    NoName,
    #[error(": It sums up the other rows. If it is an item, give it an id or another name.")]
    Summary,
    #[error(": It has no kind, which decides its slot.")]
    NoKind,
    #[error(": It does not say how many pieces its bonus takes.")]
    NoTier,
    #[error(": Nothing in the game has the id {}.", quote(.0))]
    UnknownId(String),
    #[error(": The id {} is taken ({earlier_place}).", quote(id))]
    TakenId { id: String, earlier_place: String },
    /// A formula names what the game lacks.
    #[error(": {}", .0.message)]
    Formula(Problem),
}

impl ImportedRow {
    pub(crate) fn refused(&self, faults: Vec<RowFault>) -> RefusedRow {
        RefusedRow {
            place: self.place(),
            faults,
        }
    }
}

/// So many of a row's faults are told.
const MOST_TOLD: usize = 3;

fn lines(place: &str, faults: &[RowFault]) -> String {
    let told = faults.iter().take(MOST_TOLD);
    let lines: Vec<String> = told.map(|fault| format!("{place}{fault}")).collect();
    lines.join("\n")
}

fn unit_in_words(unit: &str) -> String {
    if unit.is_empty() {
        "no unit".to_owned()
    } else {
        quote(unit)
    }
}
