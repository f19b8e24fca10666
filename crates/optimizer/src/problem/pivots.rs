//! The seats that shape the goal, as a weapon does whose own numbers multiply the hero's.

use rustc_hash::FxHashSet;

use super::{SetBonuses, Share, draft::Draft, seats::Seats};
use crate::tape::{Binary, Step};

/// With fewer factors than this, splitting their ranges does as well as taking candidates singly.
const LEAST_FACTORS: usize = 4;

/// A seat, and the columns that only it adds to.
pub struct Pivot {
    pub seat: usize,
    pub columns: Vec<usize>,
}

/// The seats that a step depends on.
#[derive(Clone, Copy, PartialEq)]
enum Reads {
    None,
    One(usize),
    Several,
}

impl Reads {
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::None, reads) | (reads, Self::None) => reads,
            _ if self == other => self,
            _ => Self::Several,
        }
    }
}

/// Among the seats that formulas name, the one with the most factors first.
#[inline(never)]
pub fn pivots(
    draft: &Draft,
    seats: &Seats,
    shares: &[Vec<Share>],
    sets: &SetBonuses,
) -> Vec<Pivot> {
    let tape = &draft.tape;
    let mut of_column = vec![Reads::None; draft.columns.len()];
    for (seat, shares) in shares.iter().enumerate() {
        for (column, _) in shares {
            of_column[*column] = of_column[*column].and(Reads::One(seat));
        }
    }
    for column in &sets.columns {
        of_column[*column] = Reads::Several;
    }
    let mut of_step = Vec::<Reads>::new();
    let mut factors = vec![FxHashSet::default(); seats.all.len()];
    for (step, is_read) in tape.steps.iter().zip(tape.read_by([draft.goal])) {
        let operands = step.operands().map(|operand| of_step[operand]);
        let reads = match step {
            Step::Column(column) => of_column[*column],
            _ => operands.fold(Reads::None, Reads::and),
        };
        let is_product = matches!(
            step,
            Step::Binary(Binary::Multiply | Binary::Divide, ..) | Step::If(..)
        );
        for operand in step
            .operands()
            .filter(|_| is_read && is_product && reads == Reads::Several)
        {
            if let Reads::One(seat) = of_step[operand] {
                factors[seat].insert(operand);
            }
        }
        of_step.push(reads);
    }
    let is_pivot = |seat: &usize| {
        let holder = seats.all[*seat].role.holder();
        factors[*seat].len() >= LEAST_FACTORS
            && holder.is_some_and(|holder| draft.named_holders.contains(&holder))
    };
    let mut chosen = Vec::from_iter((0..seats.all.len()).filter(is_pivot));
    chosen.sort_by_key(|seat| std::cmp::Reverse(factors[*seat].len()));
    let pivot = |seat| Pivot {
        seat,
        columns: (0..of_column.len())
            .filter(|column| of_column[*column] == Reads::One(seat))
            .collect(),
    };
    chosen.into_iter().map(pivot).collect()
}
