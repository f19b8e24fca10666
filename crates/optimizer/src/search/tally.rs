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
    bonuses: Vec<f64>,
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
        if !self.has_open_set() {
            return self.add_settled(problem, columns);
        }
        self.bonuses.clear();
        self.bonuses.resize(columns.len(), 0.0);
        sets.add_reached(&self.settled, &mut self.bonuses);
        self.share_gains(problem);
        let rounding = 8.0 * (lists.0.len() + 2) as f64 * f64::EPSILON;
        for (at, column) in sets.columns.iter().copied().enumerate() {
            let gains = &self.gains[at * (sets.shares.len() + 1)..][..=sets.shares.len()];
            let margin = rounding * problem.masses[column];
            let mut low = self.bonuses[column] - margin;
            let mut high = self.bonuses[column] + margin;
            for (seat, list) in lists.0.iter().enumerate() {
                let (least, most) = span(problem, seat, list, column, gains);
                low += least;
                high += most;
            }
            columns[column] = match problem.tape.is_whole[problem.column_steps[column]] {
                true => Range::new(low.ceil(), high.floor()),
                false => Range::new(low, high),
            };
        }
    }

    /// A single outfit's bonuses are added in another order, hence the margin.
    fn add_settled(&mut self, problem: &SearchProblem, columns: &mut [Range]) {
        self.bonuses.clear();
        self.bonuses.resize(columns.len(), 0.0);
        problem.sets.add_reached(&self.settled, &mut self.bonuses);
        for column in problem.sets.columns.iter().copied() {
            let is_exact = problem.tape.is_whole[problem.column_steps[column]]
                && problem.masses[column] < 1e15;
            let rounding = 4.0 * (self.settled.len() + 1) as f64 * f64::EPSILON;
            let margin = match is_exact {
                true => 0.0,
                false => rounding * problem.masses[column],
            };
            let Range { low, high, .. } = columns[column];
            let bonus = self.bonuses[column];
            columns[column] = Range::new(low + bonus - margin, high + bonus + margin);
        }
    }

    /// Column by column. Each has one entry more, of zeros, for what is in no set.
    fn share_gains(&mut self, problem: &SearchProblem) {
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
                self.gains[at * stride + set] = (least, most);
            }
        }
    }
}

/// The least and the most that a seat adds to a column, with its share of the bonuses.
fn span(
    problem: &SearchProblem,
    seat: usize,
    list: &[usize],
    column: usize,
    gains: &[(f64, f64)],
) -> (f64, f64) {
    let values = problem.values(seat, column);
    let value = |place: usize| values.map_or(0.0, |values| values[place]);
    if let [only] = list {
        return (value(*only), value(*only));
    }
    let set_of = &problem.sets.set_of[problem.first_candidate(seat)..];
    let widen = |(low, high), place: &usize| {
        let (least, most) = gains[set_of[*place].unwrap_or(gains.len() - 1)];
        (
            lesser(low, value(*place) + least),
            greater(high, value(*place) + most),
        )
    };
    list.iter().fold((f64::INFINITY, f64::NEG_INFINITY), widen)
}
