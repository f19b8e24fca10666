//! A set of outfits: some candidates for each seat, and ranges that some steps keep to. The page
//! passes these between its workers.

use serde::{Deserialize, Serialize};

/// A region as it waits its turn, or goes to another worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    /// No outfit in it is better, unless it is too poor to be a result.
    pub bound: f64,
    /// Its part of the whole search, as progress is counted.
    pub share: f64,
    /// A bit for each candidate.
    pub(super) alive: Vec<u64>,
    /// Each step with its lowest and highest value.
    pub(super) demands: Vec<(usize, f64, f64)>,
    /// The columns where its parent looked best.
    pub(super) hint: Vec<f64>,
}

impl Region {
    pub(super) fn whole(candidates: usize) -> Self {
        let mut alive = vec![0; candidates.div_ceil(64)];
        (0..candidates).for_each(|it| alive[it / 64] |= 1 << (it % 64));
        Self { bound: f64::INFINITY, share: 1.0, alive, demands: Vec::new(), hint: Vec::new() }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + 64 + 8 * (self.alive.len() + 3 * self.demands.len() + self.hint.len())
    }

    pub(super) fn has(&self, candidate: usize) -> bool {
        self.alive[candidate / 64] & (1 << (candidate % 64)) != 0
    }

    pub(super) fn remove(&mut self, candidate: usize) {
        self.alive[candidate / 64] &= !(1 << (candidate % 64));
    }
}
