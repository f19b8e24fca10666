//! A set of outfits: some candidates for each seat, and ranges that some steps keep to. The page
//! passes these between its workers.

use serde::{Deserialize, Serialize};

/// A region as it waits its turn, or goes to another worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    /// No outfit in it is better, unless it is too poor to be a result.
    pub bound: f64,
    /// How many splits it came of.
    pub(super) depth: u32,
    /// A bit for each candidate.
    pub(super) alive: Vec<u64>,
    /// Each step with its lowest and highest value.
    pub(super) demands: Vec<(usize, f64, f64)>,
    pub(super) hint: Hint,
}

/// Where the bounding of a region's parent ended, which is a good place to start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub columns: Vec<f64>,
    /// The steps whose ranges held the bound down: each with 1 for its low end or -1 for its high
    /// one, and what a unit of it was worth.
    pub prices: Vec<(usize, f64, f64)>,
    /// What each seat was worth, if seats had prices.
    pub seat_prices: Vec<f64>,
}

impl Region {
    pub(super) fn whole(candidates: usize) -> Self {
        let mut alive = vec![0; candidates.div_ceil(64)];
        for candidate in 0..candidates {
            alive[candidate / 64] |= 1 << (candidate % 64);
        }
        Self {
            bound: f64::INFINITY,
            depth: 0,
            alive,
            demands: Vec::new(),
            hint: Hint::default(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + 96
            + 8 * (self.alive.len()
                + 3 * self.demands.len()
                + self.hint.columns.len()
                + self.hint.seat_prices.len()
                + 3 * self.hint.prices.len())
    }

    pub(super) fn has(&self, candidate: usize) -> bool {
        self.alive[candidate / 64] & (1 << (candidate % 64)) != 0
    }

    pub(super) fn insert(&mut self, candidate: usize) {
        self.alive[candidate / 64] |= 1 << (candidate % 64);
    }

    pub(super) fn remove(&mut self, candidate: usize) {
        self.alive[candidate / 64] &= !(1 << (candidate % 64));
    }
}
