//! What stands out in a balance map.

use std::cmp::Reverse;

use super::{Balance, BalanceRow};
use crate::simulator::{Tally, percent};

/// An outlier's whole interval lies this far from the win rate of its encounter's median class.
const GAP: f64 = 0.2;

impl BalanceRow {
    pub fn median(&self) -> f64 {
        let mut cells = self.cells.clone();
        cells.sort_by_key(|tally| tally.wins);
        cells[cells.len() / 2].win_rate().value
    }

    pub fn is_outlier(&self, class: usize) -> bool {
        let rate = self.cells[class].win_rate();
        let median = self.median();
        rate.low > median + GAP || rate.high < median - GAP
    }

    /// Whether the class beats every other, and whether every other beats it.
    fn extremes(&self, class: usize) -> [bool; 2] {
        let own = self.cells[class].merit();
        let count = |is: &dyn Fn(&Tally) -> bool| self.cells.iter().filter(|cell| is(cell)).count();
        [
            count(&|cell| cell.merit() >= own) == 1,
            count(&|cell| cell.merit() <= own) == 1,
        ]
    }
}

impl Balance {
    /// In how many encounters the class is the best, and in how many the worst.
    pub fn extremes(&self, class: usize) -> [usize; 2] {
        [0, 1].map(|end| {
            self.rows
                .iter()
                .filter(|row| row.extremes(class)[end])
                .count()
        })
    }

    /// The class's runs in all encounters together.
    pub fn overall(&self, class: usize) -> Tally {
        let mut overall = Tally::default();
        for row in &self.rows {
            overall.merge(row.cells[class]);
        }
        overall
    }

    /// Sentences: on classes that are best or worst in most encounters, then on single cells, the
    /// furthest out first.
    pub fn outliers(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let all = self.rows.len();
        // In millionths, so that rounding noise breaks no tie.
        let mut note = |distance: f64, sentence| notes.push(((distance * 1e6) as i64, sentence));
        for (place, name) in self.names.iter().enumerate() {
            for (count, end) in self.extremes(place).into_iter().zip(["best", "worst"]) {
                if count * 2 > all {
                    note(
                        2.0,
                        format!("{name} is the {end} class in {count} of {all} encounters."),
                    );
                }
            }
            for row in self.rows.iter().filter(|row| row.is_outlier(place)) {
                let rate = row.cells[place].win_rate().value;
                let median = row.median();
                let sentence = format!(
                    "{name} is {} against {}: {} wins, where the median class has {}.",
                    if rate > median { "strong" } else { "weak" },
                    row.name,
                    percent(rate),
                    percent(median),
                );
                note((rate - median).abs(), sentence);
            }
        }
        notes.sort_by_key(|(distance, _)| Reverse(*distance));
        notes.into_iter().map(|(_, sentence)| sentence).collect()
    }
}
