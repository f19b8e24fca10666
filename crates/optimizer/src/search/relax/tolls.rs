//! A row that makes a tree's picks pay for the way to them, found by dual ascent.
//!
//! If an option is picked, so is one of any fence of options that stands between it and the starts.
//! So it can hand some of its worth to each option of a fence, and no outfit is valued lower for
//! that. Each option that is worth picking does so, for fence after fence, until it has nothing
//! left or a start is reached through options that now cost nothing.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::problem::Tree;

/// An option that still has something to hand over.
struct Payer {
    option: usize,
    fence: Vec<usize>,
    /// A bit for each option that is on the fence or within it.
    met: Vec<u64>,
}

impl Payer {
    fn meet(&mut self, option: usize) -> bool {
        let bit = 1 << (option % 64);
        let is_new = self.met[option / 64] & bit == 0;
        self.met[option / 64] |= bit;
        is_new
    }

    /// Moves the fence out past the options that cost nothing. False once one of those is a start.
    fn widen(&mut self, tree: &Tree, gains: &[f64]) -> bool {
        let mut at = 0;
        while let Some(option) = self.fence.get(at).copied() {
            if gains[option] < 0.0 {
                at += 1;
                continue;
            }
            if tree.after[option].is_empty() {
                return false;
            }
            self.fence.swap_remove(at);
            for before in tree.after[option].iter().copied() {
                if gains[before] > f64::NEG_INFINITY && self.meet(before) {
                    self.fence.push(before);
                }
            }
        }
        !self.fence.is_empty()
    }
}

/// By option, what it is handed less what it hands over. The sum over any linked picks is 0 or more.
///
/// `gains` are what picking each option brings: infinity if it is certain, and minus infinity if it
/// is ruled out.
#[inline(never)]
pub fn tolls(tree: &Tree, mut gains: Vec<f64>) -> Vec<f64> {
    let mut tolls = vec![0.0; gains.len()];
    let mut payers = Vec::new();
    for option in (0..gains.len()).filter(|option| gains[*option] > 0.0) {
        let mut payer = Payer {
            option,
            fence: vec![option],
            met: vec![0; gains.len().div_ceil(64)],
        };
        payer.meet(option);
        payers.push(payer);
    }
    // A short fence takes least of what the others could use.
    let mut turns = BinaryHeap::from_iter((0..payers.len()).map(|at| Reverse((1, at))));
    while let Some(Reverse((length, at))) = turns.pop() {
        let payer = &mut payers[at];
        if !payer.widen(tree, &gains) {
            continue;
        }
        if payer.fence.len() <= length {
            let costs = payer.fence.iter().map(|option| -gains[*option]);
            let toll = costs.fold(gains[payer.option], f64::min);
            for option in &payer.fence {
                gains[*option] += toll;
                tolls[*option] += toll;
            }
            gains[payer.option] -= toll;
            tolls[payer.option] -= toll;
        }
        if gains[payer.option] > 0.0 {
            turns.push(Reverse((payer.fence.len(), at)));
        }
    }
    tolls
}
