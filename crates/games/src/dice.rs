//! The random source.

use rand_pcg::{Pcg32, rand_core::Rng};

/// Tests script this. Only whole 32-bit rolls are drawn, which every target does alike.
pub trait Dice {
    fn roll(&mut self) -> u32;

    /// One of `0..count`.
    fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.roll()) * u64::from(count)) >> 32) as u32
    }

    /// What is certain takes no roll.
    fn happens(&mut self, chance: f64) -> bool {
        chance >= 1.0 || f64::from(self.roll()) < chance * 4_294_967_296.0
    }

    /// What is impossible takes no roll either, so rules without some chance roll as before it.
    fn may_happen(&mut self, chance: f64) -> bool {
        chance > 0.0 && self.happens(chance)
    }
}

impl Dice for Pcg32 {
    fn roll(&mut self) -> u32 {
        self.next_u32()
    }
}

/// Dice of their own for one maze or corridor of a run.
pub fn seeded_for(seed: u32, part: u32) -> Pcg32 {
    seeded(seed.wrapping_add(part.wrapping_mul(0x9E37_79B9)))
}

/// The seed is mixed first (SplitMix64), since a simulation's seeds are neighbours.
pub fn seeded(seed: u32) -> Pcg32 {
    let mut state = u64::from(seed).wrapping_add(0x9E37_79B9_7F4A_7C15);
    state = (state ^ (state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    state = (state ^ (state >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    Pcg32::new(state ^ (state >> 31), 0)
}
