//! What one seat's candidates add to the columns, as numbers of which more is no worse.

use crate::{
    problem::SearchProblem,
    tape::{Trend, greater, lesser},
};

pub struct Merits {
    /// By merit, the mass of its column.
    masses: Vec<f64>,
    /// Candidate by candidate.
    own: Vec<f64>,
    /// The same, with the least and the most that one more piece does for the candidate's set.
    least: Vec<f64>,
    most: Vec<f64>,
}

impl Merits {
    #[inline(never)]
    pub fn new(problem: &SearchProblem, trends: &[Trend], seat: usize, list: &[usize]) -> Self {
        let set_of = &problem.sets.set_of[problem.first_candidate(seat)..];
        let has_sets = list.iter().any(|place| set_of[*place].is_some());
        let mut columns = Vec::from_iter(problem.shares[seat].iter().map(|share| share.0));
        columns.extend(problem.sets.columns.iter().filter(|_| has_sets));
        columns.sort_unstable();
        columns.dedup();
        let mut signed = Vec::new();
        for column in columns {
            let signs = signs(trends[problem.column_steps[column]]).iter();
            signed.extend(signs.map(|sign| (column, *sign, problem.values(seat, column))));
        }
        let mut merits = Self {
            masses: signed.iter().map(|merit| problem.masses[merit.0]).collect(),
            own: Vec::with_capacity(list.len() * signed.len()),
            least: Vec::new(),
            most: Vec::new(),
        };
        for place in list.iter().copied() {
            for (column, sign, values) in signed.iter().copied() {
                let own = values.map_or(0.0, |values| sign * values[place]);
                merits.own.push(own);
                if has_sets {
                    let (least, most) = gains(problem, set_of[place], column, sign);
                    merits.least.push(own + least);
                    merits.most.push(own + most);
                }
            }
        }
        merits
    }

    /// Whether the rival can take a candidate's place without harm. Both are places in the list.
    #[inline]
    pub fn is_as_good(&self, rival: usize, at: usize, is_same_set: bool) -> bool {
        let (better, worse) = match is_same_set {
            true => (self.of(&self.own, rival), self.of(&self.own, at)),
            false => (self.of(&self.least, rival), self.of(&self.most, at)),
        };
        better
            .iter()
            .zip(worse)
            .all(|(better, worse)| better >= worse)
    }

    /// A candidate's merits together, each as a part of its column.
    pub fn total(&self, at: usize) -> f64 {
        let merits = self.of(&self.own, at).iter().zip(&self.masses);
        merits.map(|(merit, mass)| merit / mass).sum()
    }

    fn of<'a>(&self, merits: &'a [f64], at: usize) -> &'a [f64] {
        &merits[at * self.masses.len()..][..self.masses.len()]
    }
}

fn signs(trend: Trend) -> &'static [f64] {
    match trend {
        Trend::Idle => &[],
        Trend::Rising => &[1.0],
        Trend::Falling => &[-1.0],
        Trend::Mixed => &[1.0, -1.0],
    }
}

/// The least and the most that one more piece of a set adds to a column, with room for rounding.
fn gains(problem: &SearchProblem, set: Option<usize>, column: usize, sign: f64) -> (f64, f64) {
    let mut shares = set.into_iter().flat_map(|set| &problem.sets.shares[set]);
    let Some((_, amounts)) = shares.find(|share| share.0 == column) else {
        return (0.0, 0.0);
    };
    let margin = 1e-9 * problem.masses[column];
    let gains = amounts.windows(2).map(|pair| sign * (pair[1] - pair[0]));
    let gains = gains.filter(|gain| *gain != 0.0);
    gains.fold((0.0, 0.0), |(least, most), gain| {
        (lesser(least, gain - margin), greater(most, gain + margin))
    })
}
