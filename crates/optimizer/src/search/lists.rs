//! The region that is being worked on.

use crate::{problem::SearchProblem, region::Region};

/// Its candidates, by seat. Each is a place in its seat.
#[derive(Default)]
pub struct Lists(pub Vec<Vec<usize>>);

impl Lists {
    #[inline(never)]
    pub fn unpack(&mut self, problem: &SearchProblem, region: &Region) {
        self.0.resize(problem.seats.all.len(), Vec::new());
        self.0.iter_mut().for_each(Vec::clear);
        for (at, mut word) in region.alive.iter().copied().enumerate() {
            while word != 0 {
                let candidate = 64 * at + word.trailing_zeros() as usize;
                let seat = problem.seats.seat_of[candidate];
                self.0[seat].push(candidate - problem.first_candidate(seat));
                word &= word - 1;
            }
        }
    }

    pub fn pack(&self, problem: &SearchProblem, region: &mut Region) {
        region.alive.fill(0);
        for (seat, list) in self.0.iter().enumerate() {
            for candidate in list
                .iter()
                .map(|place| place + problem.first_candidate(seat))
            {
                region.alive[candidate / 64] |= 1 << (candidate % 64);
            }
        }
    }

    /// Whether a seat has candidates that do not tie with each other.
    pub fn has_unlikes(&self, problem: &SearchProblem, seat: usize) -> bool {
        let likenesses = &problem.likenesses[problem.first_candidate(seat)..];
        let list = &self.0[seat];
        list.iter()
            .any(|place| likenesses[*place] != likenesses[list[0]])
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}
