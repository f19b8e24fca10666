//! What each group would choose for itself, if it had to pay a price for each seat that it takes.

use super::layout::{Kind, Layout};
use crate::{
    problem::{SearchProblem, amount_for},
    search::tally::Tally,
    tape::greater,
};

/// What the choices are made from.
#[derive(Clone, Copy)]
pub struct Goods<'a> {
    pub problem: &'a SearchProblem,
    pub layout: &'a Layout,
    pub tally: &'a Tally,
}

#[derive(Default)]
pub struct Market {
    /// By column, what a unit of it is worth.
    pub worths: Vec<f64>,
    /// By place, what it is worth less the price of its seat.
    pub profits: Vec<f64>,
    /// By group, the profit of its best choice other than nothing.
    pub best: Vec<f64>,
    /// Of one set: the pieces that fit together, the best first; and by how many of those are
    /// taken, the sum of their profits, and what the bonus gains.
    ranked: Vec<usize>,
    sums: Vec<f64>,
    bonuses: Vec<f64>,
}

impl Market {
    /// Takes the profits at these worths, with all seats free of charge.
    #[inline(never)]
    pub fn appraise(
        &mut self,
        Goods {
            problem, layout, ..
        }: Goods,
    ) {
        self.profits.clear();
        self.profits.resize(layout.candidates.len(), 0.0);
        for bench in &layout.benches {
            let first = problem.first_candidate(bench.seats[0]);
            let candidates = &layout.candidates[bench.places.clone()];
            let profits = &mut self.profits[bench.places.clone()];
            for (column, values) in &problem.shares[bench.seats[0]] {
                let worth = self.worths[*column];
                if worth != 0.0 {
                    for (profit, candidate) in profits.iter_mut().zip(candidates) {
                        *profit += worth * values[candidate - first];
                    }
                }
            }
        }
    }

    /// Charges for the seats, and gives the most that all groups together can then make.
    #[inline(never)]
    pub fn trade(&mut self, goods: Goods, prices: &[f64]) -> f64 {
        let layout = goods.layout;
        for bench in &layout.benches {
            let profits = &mut self.profits[bench.places.clone()];
            let price = bench.row.map_or(profits[0], |row| prices[row]);
            profits.iter_mut().for_each(|profit| *profit -= price);
        }
        self.best.clear();
        let mut total = 0.0;
        for (at, group) in layout.groups.iter().enumerate() {
            let members = layout.members(at);
            let best = match group.kind {
                Kind::Set(set) => self.best_bundle(goods, set, members).1,
                _ => self.profits[self.best_place(members)],
            };
            total += group.most as f64 * greater(0.0, best);
            self.best.push(best);
        }
        match self
            .profits
            .iter()
            .chain(&self.best)
            .any(|profit| profit.is_nan())
        {
            true => f64::INFINITY,
            false => total,
        }
    }

    /// The places of a group's best choice other than nothing.
    pub fn choice(&mut self, goods: Goods, group: usize) -> Vec<usize> {
        let members = goods.layout.members(group);
        let Kind::Set(set) = goods.layout.groups[group].kind else {
            return vec![self.best_place(members)];
        };
        let (size, _) = self.best_bundle(goods, set, members);
        let mut places = self.ranked[..size].to_vec();
        places.sort_unstable();
        places
    }

    /// By place, the least that its group loses by taking it.
    #[inline(never)]
    pub fn losses(&mut self, goods: Goods, losses: &mut Vec<f64>) {
        let layout = goods.layout;
        losses.resize(self.profits.len(), 0.0);
        for (at, group) in layout.groups.iter().enumerate() {
            let best = greater(0.0, self.best[at]);
            let members = layout.members(at);
            if let Kind::Set(set) = group.kind {
                self.best_bundle(goods, set, members);
            }
            for place in members.iter().copied() {
                let profit = self.profits[place];
                let with_others = |size: usize| {
                    self.sums[size].min(self.sums[size - 1] + profit) + self.bonuses[size]
                };
                losses[place] = best
                    - match group.kind {
                        Kind::Set(_) => (1..self.sums.len())
                            .map(with_others)
                            .fold(f64::MIN, greater),
                        _ => profit,
                    };
            }
        }
    }

    fn best_place(&self, members: &[usize]) -> usize {
        let better = |best: usize, place: &usize| match self.profits[*place] > self.profits[best] {
            true => *place,
            false => best,
        };
        members.iter().fold(members[0], better)
    }

    /// Its size and its profit. Whatever the size, the best pieces that fit are the ones to take.
    #[inline(never)]
    fn best_bundle(&mut self, goods: Goods, set: usize, members: &[usize]) -> (usize, f64) {
        self.rank(goods.layout, members);
        let worn = goods.tally.worn[set];
        self.bonuses.clear();
        self.bonuses.resize(self.sums.len(), 0.0);
        for (column, amounts) in &goods.problem.sets.shares[set] {
            let worth = self.worths[*column];
            if worth != 0.0 {
                let present = amount_for(amounts, worn);
                for (size, bonus) in self.bonuses.iter_mut().enumerate() {
                    *bonus += worth * (amount_for(amounts, worn + size) - present);
                }
            }
        }
        let mut best = (0, f64::MIN);
        for size in 1..self.sums.len() {
            let profit = self.sums[size] + self.bonuses[size];
            if profit > best.1 || profit.is_nan() {
                best = (size, profit);
            }
        }
        best
    }

    fn rank(&mut self, layout: &Layout, members: &[usize]) {
        let profits = &self.profits;
        // Members come bench by bench, and a large set has few pieces that are ever taken.
        self.ranked.clear();
        for of_bench in members.chunk_by(|a, b| layout.bench_of[*a] == layout.bench_of[*b]) {
            let room = layout.benches[layout.bench_of[of_bench[0]]].seats.len();
            let start = self.ranked.len();
            for place in of_bench.iter().copied() {
                for _ in 0..layout.copies[place] {
                    let chosen = &self.ranked[start..];
                    let rank = chosen.partition_point(|other| profits[*other] >= profits[place]);
                    if rank < room {
                        self.ranked.truncate(start + room - 1);
                        self.ranked.insert(start + rank, place);
                    }
                }
            }
        }
        self.ranked
            .sort_unstable_by(|first, second| profits[*second].total_cmp(&profits[*first]));
        self.sums.clear();
        self.sums.push(0.0);
        let mut sum = 0.0;
        for place in &self.ranked {
            sum += profits[*place];
            self.sums.push(sum);
        }
    }
}
