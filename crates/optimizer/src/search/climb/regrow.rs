//! Chooses a tree's picks anew, by what each is worth alone.
//!
//! Each option is given one link to hang from, mostly along the present picks and the cheapest
//! ways. That leaves no rings, and the best picks within the budget are then a knapsack.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::chance::Chance;
use crate::problem::Tree;

/// A larger budget is counted in larger units.
const MOST_UNITS: usize = 400;
const NONE: usize = usize::MAX;

/// An option as it is on offer.
#[derive(Clone, Default)]
pub struct Sprout {
    /// Each number of picks above 0 that it can have, with its worth. Without any, it is closed.
    pub ranks: Vec<(usize, f32)>,
    pub is_picked: bool,
}

#[derive(Default)]
pub struct Regrowth {
    /// By option.
    pub sprouts: Vec<Sprout>,
    parents: Vec<usize>,
    /// The options that have a link, each after the one that it hangs from.
    reached: Vec<usize>,
    /// By option, how many hang from it, with itself. It is 0 if none of those is worth anything.
    sizes: Vec<usize>,
    /// The options with a size, each followed by all that hang from it.
    order: Vec<usize>,
    /// By place in that order and by budget, the most that the options from there on can bring.
    table: Vec<f32>,
}

impl Regrowth {
    /// Gives each picked option, with its number of picks.
    #[inline(never)]
    pub fn grow(&mut self, tree: &Tree, budget: usize, chance: &mut Chance) -> Vec<(usize, usize)> {
        self.hang(tree, chance);
        self.put_in_order();
        let unit = budget.div_ceil(MOST_UNITS).max(1);
        let cost = |option: usize, picks: usize| (tree.costs[option] * picks).div_ceil(unit);
        self.fill_table(budget / unit, cost);
        self.read_table(budget / unit, cost)
    }

    /// By shortest ways, on which a pick or a valuable option is short. Chance bends the ways.
    #[inline(never)]
    fn hang(&mut self, tree: &Tree, chance: &mut Chance) {
        let worth = |sprout: &Sprout| sprout.ranks.first().map_or(0.0, |rank| f64::from(rank.1));
        let worths = self.sprouts.iter().map(worth).filter(|worth| *worth > 0.0);
        let mean = worths.clone().sum::<f64>() / worths.count().max(1) as f64;
        let going_rate = mean * (0.7 + 2.0 * chance.part()) + f64::MIN_POSITIVE;
        let loyalty = chance.part();
        let memory = if chance.part() < 0.5 {
            1.0
        } else {
            chance.part()
        };
        self.parents.clear();
        self.parents.resize(self.sprouts.len(), NONE);
        self.reached.clear();
        let mut frontier = BinaryHeap::new();
        let mut arrive = |option: usize, from: usize, before: f64, frontier: &mut BinaryHeap<_>| {
            let sprout = &self.sprouts[option];
            if sprout.ranks.is_empty() || self.parents[option] != NONE {
                return;
            }
            let loss = (tree.costs[option] as f64 - worth(sprout) / going_rate).max(0.05);
            let length =
                loss * (0.5 + chance.part()) * if sprout.is_picked { loyalty } else { 1.0 };
            self.parents[option] = from;
            // The bits of positive numbers are in the numbers' order.
            frontier.push(Reverse((
                ((memory * before + length) as f32).to_bits(),
                option as u32,
            )));
        };
        for start in tree.starts() {
            arrive(start, start, 0.0, &mut frontier);
        }
        while let Some(Reverse((bits, option))) = frontier.pop() {
            let option = option as usize;
            self.reached.push(option);
            for next in &tree.next[option] {
                arrive(*next, option, f32::from_bits(bits).into(), &mut frontier);
            }
        }
    }

    fn put_in_order(&mut self) {
        self.sizes.clear();
        self.sizes.resize(self.sprouts.len(), 0);
        let mut total = 0;
        for option in self.reached.iter().rev().copied() {
            let is_worthy = self.sprouts[option].ranks.iter().any(|rank| rank.1 > 0.0);
            if is_worthy || self.sizes[option] > 0 {
                self.sizes[option] += 1;
                total += 1;
                if self.parents[option] != option {
                    self.sizes[self.parents[option]] += self.sizes[option];
                }
            }
        }
        self.order.clear();
        self.order.resize(total, 0);
        // By option, the place for the next one that hangs from it.
        let mut places = vec![0; self.sprouts.len()];
        let mut next_start = 0;
        for option in self
            .reached
            .iter()
            .copied()
            .filter(|at| self.sizes[*at] > 0)
        {
            let free = match self.parents[option] {
                parent if parent == option => &mut next_start,
                parent => &mut places[parent],
            };
            let place = *free;
            *free += self.sizes[option];
            self.order[place] = option;
            places[option] = place + 1;
        }
    }

    /// An option is either picked, or passed over with all that hangs from it.
    #[inline(never)]
    fn fill_table(&mut self, budget: usize, cost: impl Fn(usize, usize) -> usize) {
        let width = budget + 1;
        self.table.resize((self.order.len() + 1) * width, 0.0);
        self.table[self.order.len() * width..].fill(0.0);
        for (place, option) in self.order.iter().copied().enumerate().rev() {
            let (row, later) = self.table[place * width..].split_at_mut(width);
            row.copy_from_slice(&later[(self.sizes[option] - 1) * width..][..width]);
            for (picks, worth) in &self.sprouts[option].ranks {
                let affordable = row.get_mut(cost(option, *picks)..).unwrap_or_default();
                for (best, rest) in affordable.iter_mut().zip(&later[..width]) {
                    let total = rest + worth;
                    *best = if total > *best { total } else { *best };
                }
            }
        }
    }

    fn read_table(
        &self,
        budget: usize,
        cost: impl Fn(usize, usize) -> usize,
    ) -> Vec<(usize, usize)> {
        let most = |place: usize, left: usize| self.table[place * (budget + 1) + left];
        let mut picked = Vec::new();
        let mut left = budget;
        let mut place = 0;
        while let Some(option) = self.order.get(place).copied() {
            let past = place + self.sizes[option];
            let is_best = |(picks, worth): &&(usize, f32)| {
                let rest = left.checked_sub(cost(option, *picks));
                rest.is_some_and(|rest| most(place + 1, rest) + worth == most(place, left))
            };
            let rank = self.sprouts[option].ranks.iter().find(is_best);
            match rank.filter(|_| most(place, left) > most(past, left)) {
                Some((picks, _)) => {
                    picked.push((option, *picks));
                    left -= cost(option, *picks);
                    place += 1;
                }
                None => place = past,
            }
        }
        picked
    }
}
