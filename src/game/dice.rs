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
}

impl Dice for Pcg32 {
    fn roll(&mut self) -> u32 {
        self.next_u32()
    }
}

/// The seed is mixed first (SplitMix64), since a simulation's seeds are neighbours.
pub fn seeded(seed: u32) -> Pcg32 {
    let mut state = u64::from(seed).wrapping_add(0x9E37_79B9_7F4A_7C15);
    state = (state ^ (state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    state = (state ^ (state >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    Pcg32::new(state ^ (state >> 31), 0)
}
