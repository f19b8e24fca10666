//! Turns the time between frames into whole ticks, so that every screen plays the same game.

use super::TICKS_PER_SECOND;

const MICROSECONDS: u32 = 1_000_000;
/// A longer stall slows the game, where catching up would cost hearts unseen.
const LONGEST_FRAME: u32 = MICROSECONDS / 4;

/// The part of a tick that is left over, in millionths.
#[derive(Clone, Default)]
pub struct Pace(u32);

impl Pace {
    /// How many ticks a frame of this length brings.
    pub fn advance(&mut self, microseconds: u32) -> u32 {
        let due = self.0 + microseconds.min(LONGEST_FRAME) * TICKS_PER_SECOND;
        self.0 = due % MICROSECONDS;
        due / MICROSECONDS
    }

    /// The position to draw, between those before and after the last tick.
    pub fn blend(&self, before: i32, after: i32) -> i32 {
        before + (after - before) * (self.0 / 1_000) as i32 / 1_000
    }
}
