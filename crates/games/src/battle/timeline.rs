//! The arena's turn order. The engine asks it only who is next and when, so another order can
//! stand in its place.

use super::{MAX_FIGHTERS, rules::MAX_SECONDS};

/// Time is counted in whole microseconds, so that 11 turns at 1.1 a second tie with 10 at 1.
const TICKS_A_SECOND: f64 = 1e6;
const LAST_TICK: u32 = MAX_SECONDS * 1_000_000;
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timeline {
    /// In ticks.
    delays: [f64; MAX_FIGHTERS],
    turns_taken: [u32; MAX_FIGHTERS],
    /// When each fighter next joins the queue.
    ready: [u32; MAX_FIGHTERS],
    now: u32,
}

impl Timeline {
    pub const EMPTY: Self = Self {
        delays: [0.0; MAX_FIGHTERS],
        turns_taken: [0; MAX_FIGHTERS],
        ready: [NEVER; MAX_FIGHTERS],
        now: 0,
    };

    pub fn enter(&mut self, fighter: usize, delay_seconds: f64) {
        self.delays[fighter] = delay_seconds * TICKS_A_SECOND;
        self.schedule(fighter);
    }

    pub fn leave(&mut self, fighter: usize) {
        self.ready[fighter] = NEVER;
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.now) / TICKS_A_SECOND
    }

    /// Moves on to the next turn and says whose it is; `None` once time is up.
    pub fn next_turn(&mut self) -> Option<usize> {
        // Time and number as one key: the least is found with no branch for luck to upset.
        let key = |fighter: usize| (u64::from(self.ready[fighter]) << 32) | fighter as u64;
        let first = (1..MAX_FIGHTERS).map(key).fold(key(0), u64::min) as usize % MAX_FIGHTERS;
        self.now = self.ready[first].min(LAST_TICK);
        if self.ready[first] > LAST_TICK {
            return None;
        }
        self.turns_taken[first] += 1;
        self.schedule(first);
        Some(first)
    }

    /// Multiplies where adding would let rounding pile up.
    fn schedule(&mut self, fighter: usize) {
        let turn = f64::from(self.turns_taken[fighter] + 1);
        self.ready[fighter] = (turn * self.delays[fighter] + 0.5) as u32;
    }
}
