//! Formulas as one flat list of steps, each after those that it reads, and what can be said of
//! them over many outfits at once. Nothing here recurses, and nothing here knows of items.

mod build;
mod cut;
mod envelope;
mod narrow;
mod point;
mod range;
mod trend;

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use panoply_rules::formula::PointTable;

pub use build::Builder;
pub use cut::{CutGap, Cutter, Scale};
pub use narrow::Ranges;
pub use point::Point;
pub use range::{Range, greater, lesser};
pub use trend::Trend;

/// A step's place on the tape.
pub type Id = usize;

#[derive(Default)]
pub struct Tape {
    pub steps: Vec<Step>,
    /// By step, whether its value is always a whole number.
    pub is_whole: Vec<bool>,
    tables: Vec<Arc<PointTable>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// NaN for no value.
    Number(Exact),
    /// A total that the outfit decides.
    Column(usize),
    Unary(Unary, Id),
    Binary(Binary, Id, Id),
    /// The test is 0 or 1.
    If(Id, Id, Id),
    Table(usize, Id),
    /// A number that the sheet reaches by another order of rounding, so that it may differ from
    /// this one by a part of itself, and by an amount.
    Blur {
        of: Id,
        part: Exact,
        amount: Exact,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Floor,
    Ceil,
    Trunc,
    Round,
    Abs,
    Sqrt,
    IsPositive,
    IsNotNegative,
    IsZero,
    /// Of a test: 0 where that has no value.
    Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Subtract,
    /// A subtraction that cannot overflow. Its sign decides a comparison.
    Compare,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

/// A number that equals only its own bits, so that equal steps can be found by hashing.
#[derive(Clone, Copy, Debug)]
pub struct Exact(pub f64);

impl PartialEq for Exact {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Exact {}

impl Hash for Exact {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Round numbers end in many zero bits, which a quick hash would not mix in.
        (self.0.to_bits() ^ (self.0.to_bits() >> 32)).hash(state);
    }
}

impl Step {
    pub fn operands(self) -> impl Iterator<Item = Id> {
        let (ids, count) = match self {
            Self::Number(_) | Self::Column(_) => ([0; 3], 0),
            Self::Unary(_, of) | Self::Table(_, of) | Self::Blur { of, .. } => ([of; 3], 1),
            Self::Binary(_, left, right) => ([left, right, 0], 2),
            Self::If(test, then, otherwise) => ([test, then, otherwise], 3),
        };
        ids.into_iter().take(count)
    }

    fn renumbered(self, new: &[Id]) -> Self {
        match self {
            Self::Number(_) | Self::Column(_) => self,
            Self::Unary(unary, of) => Self::Unary(unary, new[of]),
            Self::Table(table, of) => Self::Table(table, new[of]),
            Self::Blur { of, part, amount } => Self::Blur {
                of: new[of],
                part,
                amount,
            },
            Self::Binary(binary, left, right) => Self::Binary(binary, new[left], new[right]),
            Self::If(test, then, otherwise) => Self::If(new[test], new[then], new[otherwise]),
        }
    }
}

impl Unary {
    fn of(self, x: f64) -> f64 {
        match self {
            Self::Floor => x.floor(),
            Self::Ceil => x.ceil(),
            Self::Trunc => x.trunc(),
            Self::Round => x.floor() + f64::from(x - x.floor() >= 0.5),
            Self::Abs => x.abs(),
            Self::Sqrt => x.sqrt(),
            Self::IsPositive | Self::Holds => (x > 0.0).into(),
            Self::IsNotNegative => (x >= 0.0).into(),
            Self::IsZero => (x == 0.0).into(),
        }
    }

    /// For a rounding, the least and the most that it adds.
    fn rounding(self) -> Option<(f64, f64)> {
        match self {
            Self::Floor => Some((-1.0, 0.0)),
            Self::Ceil => Some((0.0, 1.0)),
            Self::Trunc => Some((-1.0, 1.0)),
            Self::Round => Some((-0.5, 0.5)),
            _ => None,
        }
    }
}

impl Tape {
    /// By step, whether any of the roots reads it.
    pub fn read_by(&self, roots: impl IntoIterator<Item = Id>) -> Vec<bool> {
        let mut is_read = vec![false; self.steps.len()];
        for root in roots {
            is_read[root] = true;
        }
        for (id, step) in self.steps.iter().enumerate().rev() {
            if is_read[id] {
                for operand in step.operands() {
                    is_read[operand] = true;
                }
            }
        }
        is_read
    }

    /// Drops the steps that no root reads, and numbers the remaining columns from 0. Gives each
    /// step's new id, and each column's old number.
    pub fn keep(&mut self, roots: impl IntoIterator<Item = Id>) -> (Vec<Id>, Vec<usize>) {
        let is_read = self.read_by(roots);
        let mut new = Vec::new();
        let mut columns = Vec::new();
        let steps = std::mem::take(&mut self.steps);
        let is_whole = std::mem::take(&mut self.is_whole);
        for (id, step) in steps.into_iter().enumerate() {
            new.push(self.steps.len());
            if is_read[id] {
                self.is_whole.push(is_whole[id]);
                self.steps.push(match step {
                    Step::Column(old) => {
                        columns.push(old);
                        Step::Column(columns.len() - 1)
                    }
                    _ => step.renumbered(&new),
                });
            }
        }
        (new, columns)
    }
}
