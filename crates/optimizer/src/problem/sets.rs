//! What the sets add to the columns, by how many of their pieces are worn.

use rustc_hash::FxHashMap;

use super::{Share, seats::Seats, totals::Column};

/// The sets whose bonuses add to any column.
#[derive(Default)]
pub struct SetBonuses {
    /// By set, each column with its amounts from no pieces up. The last holds for more pieces.
    pub shares: Vec<Vec<Share>>,
    /// By candidate.
    pub set_of: Vec<Option<usize>>,
    /// Those that any of the sets adds to, in order.
    pub columns: Vec<usize>,
}

/// The amount for so many pieces.
#[inline]
pub fn amount_for(amounts: &[f64], pieces: usize) -> f64 {
    amounts[pieces.min(amounts.len() - 1)]
}

impl SetBonuses {
    #[inline(never)]
    pub fn new(seats: &Seats, columns: &[Column]) -> Self {
        let mut sets = Self::default();
        let mut numbers = FxHashMap::default();
        for (at, column) in columns.iter().enumerate() {
            for (listed, amounts) in &column.bonuses {
                let set = *numbers.entry(*listed).or_insert_with(|| {
                    sets.shares.push(Vec::new());
                    sets.shares.len() - 1
                });
                sets.shares[set].push((at, amounts.clone()));
            }
            if !column.bonuses.is_empty() {
                sets.columns.push(at);
            }
        }
        let set_of = |candidate| numbers.get(&seats.piece_for(candidate).set()?).copied();
        sets.set_of = (0..seats.piece_of.len()).map(set_of).collect();
        sets
    }

    pub fn is_empty(&self) -> bool {
        self.shares.is_empty()
    }

    /// Adds a part of what a set gives for so many pieces.
    pub fn add(&self, set: usize, pieces: usize, part: f64, columns: &mut [f64]) {
        for (column, amounts) in &self.shares[set] {
            columns[*column] += part * amount_for(amounts, pieces);
        }
    }

    /// Adds the bonuses that these candidates reach together, in the order of their first pieces.
    pub fn add_reached(&self, candidates: &[usize], columns: &mut [f64]) {
        for (at, candidate) in candidates.iter().enumerate() {
            let Some(set) = self.set_of[*candidate] else {
                continue;
            };
            let is_piece = |other: &&usize| self.set_of[**other] == Some(set);
            if !candidates[..at].iter().any(|other| is_piece(&other)) {
                let pieces = candidates[at..].iter().filter(is_piece).count();
                self.add(set, pieces, 1.0, columns);
            }
        }
    }

    /// By column, more than the sizes of the bonuses of any outfit come to.
    #[inline(never)]
    pub fn add_masses(&self, slots: usize, masses: &mut [f64]) {
        let mut largest = vec![0.0; masses.len()];
        let mut givers = vec![0; masses.len()];
        for (column, amounts) in self.shares.iter().flatten() {
            let sizes = amounts.iter().map(|amount| amount.abs());
            largest[*column] = sizes.fold(largest[*column], f64::max);
            givers[*column] += 1;
        }
        for column in &self.columns {
            masses[*column] += largest[*column] * slots.min(givers[*column]) as f64;
        }
    }
}
