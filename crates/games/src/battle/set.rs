use serde::{Deserialize, Serialize};

use crate::Dice;

/// A set of fighters or abilities, a bit for each. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BitSet(pub u64);

impl BitSet {
    pub fn only(member: usize) -> Self {
        Self(1 << member)
    }

    pub fn has(self, member: usize) -> bool {
        member < 64 && (self.0 >> member) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Any one member. The set must have some.
    pub fn pick(mut self, dice: &mut impl Dice) -> usize {
        let place = dice.below(self.0.count_ones());
        self.nth(place as usize).unwrap_or(0)
    }
}

impl Iterator for BitSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
