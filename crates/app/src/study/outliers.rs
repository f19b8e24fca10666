//! What stands out in a balance table.
//!
//! Tukey's median polish parts each cell into its row's effect, its column's, and a rest. Where all
//! values are positive it works on logarithms, so that effects are factors.

use super::BalanceTable;

/// An outlier is this many median deviations from the middle: about three standard ones.
const DEVIATIONS: f64 = 4.5;
/// Nothing is one that differs by less than this share.
const LEAST_SHARE: f64 = 0.15;
const ROUNDS: usize = 8;

#[derive(Debug, PartialEq)]
pub struct Outlier {
    /// `None` for a whole row or column.
    pub cell: Option<usize>,
    pub text: String,
}

impl BalanceTable {
    /// Rows, then columns, then cells.
    pub fn outliers(&self, values: &[f64]) -> Vec<Outlier> {
        let width = self.labels[1].len();
        let is_factor = !values.iter().any(|value| *value <= 0.0);
        let mut rests: Vec<f64> = values
            .iter()
            .map(|value| if is_factor { libm::log(*value) } else { *value })
            .collect();
        let least = LEAST_SHARE
            * if is_factor {
                1.0
            } else {
                median(values.iter().map(|value| value.abs()))
            };
        let effects = polish(&mut rests, width);
        let by = |excess: f64| match (is_factor, excess > 0.0) {
            (true, true) => format!("{}% above", (libm::expm1(excess) * 100.0).round() as u64),
            (true, false) => format!("{}% below", (libm::expm1(excess) * -100.0).round() as u64),
            (false, is_above) => format!(
                "{} {}",
                self.stat.show(excess.abs()),
                if is_above { "above" } else { "below" }
            ),
        };

        let mut found = Vec::new();
        for side in (0..2).filter(|side| !self.is_level[*side]) {
            for (at, excess) in far_out(&effects[side], least) {
                let text = format!(
                    "{} is {} the middle {}.",
                    self.labels[side][at],
                    by(excess),
                    ["row", "column"][side]
                );
                found.push(Outlier { cell: None, text });
            }
        }
        for (cell, excess) in far_out(&rests, least) {
            let row = &self.labels[0][cell / width];
            let column = &self.labels[1][cell % width];
            let value = self.stat.show(values[cell]);
            let by = by(excess);
            let text =
                format!("{row} and {column}: {value} is {by} what its row and column suggest.");
            found.push(Outlier {
                cell: Some(cell),
                text,
            });
        }
        found
    }
}

/// Takes the rows' and the columns' effects out of the cells, and returns them.
fn polish(cells: &mut [f64], width: usize) -> [Vec<f64>; 2] {
    let height = cells.len() / width;
    let mut effects = [vec![0.0; height], vec![0.0; width]];
    for side in [0, 1].repeat(ROUNDS) {
        for (line, effect) in effects[side].iter_mut().enumerate() {
            let (first, step, length) = if side == 0 {
                (line * width, 1, width)
            } else {
                (line, width, height)
            };
            let places = (first..).step_by(step).take(length);
            let middle = median(places.clone().map(|at| cells[at]));
            places.for_each(|at| cells[at] -= middle);
            *effect += middle;
        }
    }
    effects
}

/// The position of each value that is far from the median, and by how much.
fn far_out(values: &[f64], least: f64) -> Vec<(usize, f64)> {
    let middle = median(values.iter().copied());
    let limit = least.max(DEVIATIONS * median(values.iter().map(|value| (value - middle).abs())));
    values
        .iter()
        .map(|value| value - middle)
        .enumerate()
        .filter(|(_, excess)| excess.abs() > limit)
        .collect()
}

/// Of those that are numbers.
fn median(values: impl Iterator<Item = f64>) -> f64 {
    match &sorted(values)[..] {
        [] => f64::NAN,
        all => f64::midpoint(all[(all.len() - 1) / 2], all[all.len() / 2]),
    }
}

pub(super) fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut numbers: Vec<f64> = values.filter(|number| !number.is_nan()).collect();
    numbers.sort_unstable_by(f64::total_cmp);
    numbers
}
