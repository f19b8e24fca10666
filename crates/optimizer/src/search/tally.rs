//! How many pieces of each set a region wears for certain, and how many more it can.

use super::lists::Lists;
use crate::{
    problem::{SearchProblem, amount_for},
    tape::{Range, greater, lesser},
};

#[derive(Default)]
pub struct Tally {
    /// The candidates of the seats that have only one.
    pub settled: Vec<usize>,
    /// By set: its pieces among those, and the other seats that can take one.
    pub worn: Vec<usize>,
    pub reach: Vec<usize>,
    /// By set, whether those other seats can change its bonus.
    is_open: Vec<bool>,
    last_seats: Vec<usize>,
    /// By set, the least and the most that each further piece brings to one column, on average.
    gains: Vec<(f64, f64)>,
    /// By column, the sum of the bonuses that are certain, and of their sizes.
    bonuses: Vec<(f64, f64)>,
}

impl Tally {
    #[inline(never)]
    pub fn count(&mut self, problem: &SearchProblem, lists: &Lists) {
        let sets = &problem.sets;
        self.settled.clear();
        self.is_open.clear();
        if sets.is_empty() {
            return;
        }
        for counts in [&mut self.worn, &mut self.reach, &mut self.last_seats] {
            counts.clear();
            counts.resize(sets.shares.len(), 0);
        }
        for (seat, list) in lists.0.iter().enumerate() {
            let first = problem.first_candidate(seat);
            if let [only] = list[..] {
                if let Some(set) = sets.set_of[first + only] {
                    self.settled.push(first + only);
                    self.worn[set] += 1;
                }
                continue;
            }
            for set in list.iter().filter_map(|place| sets.set_of[first + place]) {
                let is_new = std::mem::replace(&mut self.last_seats[set], seat + 1) != seat + 1;
                self.reach[set] += usize::from(is_new);
            }
        }
        for ((shares, worn), reach) in sets.shares.iter().zip(&self.worn).zip(&self.reach) {
            let can_change = |amounts: &[f64]| {
                let present = amount_for(amounts, *worn);
                (1..=*reach).any(|more| amount_for(amounts, worn + more) != present)
            };
            self.is_open
                .push(*reach > 0 && shares.iter().any(|(_, amounts)| can_change(amounts)));
        }
    }

    pub fn has_open_set(&self) -> bool {
        self.is_open.contains(&true)
    }

    /// The candidate's set, if the region has yet to decide that set's bonus.
    #[inline]
    pub fn open_set(&self, problem: &SearchProblem, candidate: usize) -> Option<usize> {
        problem.sets.set_of[candidate].filter(|set| self.is_open[*set])
    }

    /// Brings the bonuses into the ranges of the columns that have any. A bonus that is yet to be
    /// reached is shared among the pieces that reach it, so no seat counts for two sets.
    #[inline(never)]
    pub fn measure(&mut self, problem: &SearchProblem, lists: &Lists, columns: &mut [Range]) {
        let sets = &problem.sets;
        self.count(problem, lists);
        self.add_up_settled(problem);
        let rounding = 8.0 * (lists.0.len() + 2) as f64 * f64::EPSILON;
        let has_open_set = self.has_open_set();
        if has_open_set {
            self.share_gains(problem, rounding);
        }
        for (at, column) in sets.columns.iter().copied().enumerate() {
            let (bonus, size) = self.bonuses[column];
            let Range {
                mut low, mut high, ..
            } = columns[column];
            if has_open_set {
                let gains = &self.gains[at * (sets.shares.len() + 1)..][..=sets.shares.len()];
                (low, high) = (0.0, 0.0);
                for (seat, list) in lists.0.iter().enumerate() {
                    let (least, most) = span(problem, (seat, list), column, gains, rounding);
                    low += least;
                    high += most;
                }
            }
            // A single outfit's bonuses are added in another order. A margin by the size of the
            // terms leaves a sum of nothing at exactly 0.
            let margin = |end: f64| {
                if size > 0.0 {
                    rounding * (size + end.abs())
                } else {
                    0.0
                }
            };
            let low = low + bonus - margin(low);
            let high = high + bonus + margin(high);
            columns[column] = match problem.tape.is_whole[problem.column_steps[column]] {
                true => Range::new(low.ceil(), high.floor()),
                false => Range::new(low, high),
            };
        }
    }

    fn add_up_settled(&mut self, problem: &SearchProblem) {
        self.bonuses.clear();
        self.bonuses.resize(problem.masses.len(), (0.0, 0.0));
        let sets = problem.sets.shares.iter().zip(&self.worn);
        for (shares, worn) in sets.filter(|(_, worn)| **worn > 0) {
            for (column, amounts) in shares {
                let amount = amount_for(amounts, *worn);
                self.bonuses[*column].0 += amount;
                self.bonuses[*column].1 += amount.abs();
            }
        }
    }

    /// Column by column. Each has one entry more, of zeros, for what is in no set.
    fn share_gains(&mut self, problem: &SearchProblem, rounding: f64) {
        let sets = &problem.sets;
        let stride = sets.shares.len() + 1;
        self.gains.clear();
        self.gains.resize(stride * sets.columns.len(), (0.0, 0.0));
        for set in (0..sets.shares.len()).filter(|set| self.is_open[*set]) {
            let worn = self.worn[set];
            for (column, amounts) in &sets.shares[set] {
                let present = amount_for(amounts, worn);
                let mut least = f64::INFINITY;
                let mut most = f64::NEG_INFINITY;
                for more in 1..=self.reach[set] {
                    let gain = (amount_for(amounts, worn + more) - present) / more as f64;
                    least = lesser(least, gain);
                    most = greater(most, gain);
                }
                let at = sets.columns.partition_point(|other| other < column);
                self.gains[at * stride + set] =
                    (least - rounding * least.abs(), most + rounding * most.abs());
            }
        }
    }
}

/// The least and the most that a seat adds to a column, with its share of the bonuses.
fn span(
    problem: &SearchProblem,
    (seat, list): (usize, &[usize]),
    column: usize,
    gains: &[(f64, f64)],
    rounding: f64,
) -> (f64, f64) {
    let values = problem.values(seat, column);
    let set_of = &problem.sets.set_of[problem.first_candidate(seat)..];
    let no_set = gains.len() - 1;
    let widen = |(low, high), place: &usize| {
        let value = values.map_or(0.0, |values| values[*place]);
        let margin = rounding * value.abs();
        let set = set_of[*place].filter(|_| list.len() > 1);
        let (least, most) = gains[set.unwrap_or(no_set)];
        (
            lesser(low, value - margin + least),
            greater(high, value + margin + most),
        )
    };
    list.iter().fold((f64::INFINITY, f64::NEG_INFINITY), widen)
}
