//! Drops a region's candidates that no result can have, by the ranges of the tape's steps.

use super::{Region, lists::Lists, reach, tally::Tally};
use crate::{
    problem::SearchProblem,
    tape::{Range, Ranges, greater, lesser},
};

/// Later rounds seldom drop enough to pay for themselves.
const MOST_ROUNDS: usize = 3;

#[derive(Default)]
pub struct Sieve {
    pub ranges: Ranges,
    pub columns: Vec<Range>,
    /// For each share of each seat in turn, the least and the most that it adds.
    spans: Vec<(f64, f64)>,
    /// By seat, how many candidates it had when those were taken.
    measured: Vec<usize>,
    sums: Vec<(f64, f64)>,
    taken: Vec<usize>,
    tally: Tally,
}

impl Sieve {
    /// To be called before another region is sifted.
    pub fn forget(&mut self, problem: &SearchProblem) {
        self.ranges.reset(&problem.tape);
        self.measured.clear();
    }

    /// False if the region has no outfit whose value is `floor` or more.
    #[inline(never)]
    pub fn sift(
        &mut self,
        problem: &SearchProblem,
        region: &Region,
        lists: &mut Lists,
        floor: f64,
    ) -> bool {
        let tape = &problem.tape;
        self.ranges.demand(tape, problem.goal, floor, f64::MAX);
        for rule in &problem.rules {
            self.ranges.demand(tape, *rule, 1.0, 1.0);
        }
        for (id, low, high) in &region.demands {
            self.ranges.demand(tape, *id, *low, *high);
        }
        for _ in 0..MOST_ROUNDS {
            let before = lists.count();
            if !self.keep_limits(problem, lists) || lists.0.iter().any(Vec::is_empty) {
                return false;
            }
            self.measure(problem, lists);
            self.demand_shared_needs(problem, lists);
            if !self.ranges.rise(tape, &self.columns) || !self.ranges.descend(tape) {
                return false;
            }
            self.drop_misfits(problem, lists);
            for tree in &problem.trees {
                if !reach::keep_within_reach(tree, self.ranges.of[tree.budget].high, lists) {
                    return false;
                }
            }
            if 16 * (before - lists.count()) <= before {
                break;
            }
        }
        lists.0.iter().all(|list| !list.is_empty()) && self.ranges.rise(tape, &self.columns)
    }

    /// Takes the columns' ranges. Seats are added in one order everywhere, so they hold to the bit.
    #[inline(never)]
    pub fn measure(&mut self, problem: &SearchProblem, lists: &Lists) {
        self.measured.resize(lists.0.len(), 0);
        self.spans
            .resize(problem.shares.iter().map(Vec::len).sum(), (0.0, 0.0));
        self.sums.clear();
        self.sums.resize(problem.masses.len(), (0.0, 0.0));
        let mut spans = self.spans.iter_mut();
        for ((list, shares), measured) in
            lists.0.iter().zip(&problem.shares).zip(&mut self.measured)
        {
            let is_stale = std::mem::replace(measured, list.len()) != list.len();
            for ((column, values), span) in shares.iter().zip(&mut spans) {
                if is_stale {
                    let widen = |(low, high), place: &usize| {
                        (lesser(low, values[*place]), greater(high, values[*place]))
                    };
                    *span = list.iter().fold((f64::INFINITY, f64::NEG_INFINITY), widen);
                }
                self.sums[*column] = (self.sums[*column].0 + span.0, self.sums[*column].1 + span.1);
            }
        }
        self.columns.clear();
        self.columns
            .extend(self.sums.iter().map(|(low, high)| Range::new(*low, *high)));
        if !problem.sets.is_empty() {
            self.tally.measure(problem, lists, &mut self.columns);
        }
    }

    /// What all of a seat's candidates need, the region needs.
    fn demand_shared_needs(&mut self, problem: &SearchProblem, lists: &Lists) {
        for (seat, list) in lists.0.iter().enumerate() {
            let needs = &problem.needs[problem.first_candidate(seat)..];
            for (id, first) in &needs[list[0]] {
                let of = |place: &usize| {
                    needs[*place]
                        .iter()
                        .find(|need| need.0 == *id)
                        .map(|need| need.1)
                };
                if let Some(least) = list
                    .iter()
                    .try_fold(*first, |least, place| Some(lesser(least, of(place)?)))
                {
                    self.ranges.demand(&problem.tape, *id, least, f64::MAX);
                }
            }
        }
    }

    #[inline(never)]
    fn drop_misfits(&self, problem: &SearchProblem, lists: &mut Lists) {
        let ranges = &self.ranges.of;
        let mut spans = self.spans.iter();
        let rounding = 2.0 * (lists.0.len() + 2) as f64 * f64::EPSILON;
        for (seat, list) in lists.0.iter_mut().enumerate() {
            for ((column, values), (low, high)) in problem.shares[seat].iter().zip(&mut spans) {
                let allowed = ranges[problem.column_steps[*column]];
                let (mut least, mut most) = self.sums[*column];
                let slack = rounding * problem.masses[*column];
                if problem.sets.columns.binary_search(column).is_ok() {
                    if self.tally.has_open_set() {
                        continue;
                    }
                    least = self.columns[*column].low;
                    most = self.columns[*column].high;
                }
                let from = high - (most - allowed.low) - slack;
                let to = low + (allowed.high - least) + slack;
                if self.ranges.is_needed[problem.column_steps[*column]]
                    && (from > *low || to < *high)
                {
                    list.retain(|place| !(values[*place] < from || values[*place] > to));
                }
            }
            if problem.has_needs[seat] {
                let needs = &problem.needs[problem.first_candidate(seat)..];
                list.retain(|place| {
                    needs[*place]
                        .iter()
                        .all(|(id, least)| ranges[*id].high >= *least)
                });
            }
        }
    }

    /// Drops what the seats with one candidate have used up. False if they use too much.
    fn keep_limits(&mut self, problem: &SearchProblem, lists: &mut Lists) -> bool {
        if problem.limits.is_empty() {
            return true;
        }
        self.taken.clear();
        for (seat, list) in lists
            .0
            .iter()
            .enumerate()
            .filter(|(_, list)| list.len() == 1)
        {
            self.taken
                .extend(&problem.limits_of[problem.first_candidate(seat) + list[0]]);
        }
        let used = |limit: &usize| self.taken.iter().filter(|taken| *taken == limit).count();
        for (seat, list) in lists.0.iter_mut().enumerate() {
            let limits = &problem.limits_of[problem.first_candidate(seat)..];
            if list.len() > 1 && !self.taken.is_empty() {
                list.retain(|place| {
                    limits[*place]
                        .iter()
                        .all(|limit| used(limit) < problem.limits[*limit].most)
                });
            }
        }
        self.taken
            .iter()
            .all(|limit| used(limit) <= problem.limits[*limit].most)
    }
}
