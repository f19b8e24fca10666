//! Weighs a region's linear rows against each other, so that their weighted sum bounds the goal as
//! tightly as it can: Lagrange multipliers, by the dual simplex method.
//!
//! Each seat has a key, its best candidate under the weights. There is one equation for each row:
//! the first fixes the weights' scale, and each other says that a row has no weight, or that a
//! candidate ties with its seat's key. Any weights give a true bound, so no proof rests on the
//! accuracy of what is done here.

use std::ops::Range;

use crate::optimizer::tape::greater;

const TOLERANCE: f64 = 1e-9;

/// `constant` plus the number of each seat's candidate is at least the goal, or else at least 0.
#[derive(Default)]
pub struct Row {
    pub constant: f64,
    pub numbers: Vec<f64>,
    pub bounds_goal: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Equation {
    Scale,
    Unweighted(usize),
    Tie { seat: usize, candidate: usize },
}

#[derive(Default)]
pub struct Simplex {
    /// The candidates of each seat, as places in a row's numbers.
    pub seats: Vec<Range<usize>>,
    pub rows: Vec<Row>,
    pub weights: Vec<f64>,
    /// By candidate, the weighted sum of its numbers.
    pub scores: Vec<f64>,
    pub keys: Vec<usize>,
    equations: Vec<Equation>,
    /// By equation: for a tie, the candidate's part in the best blend.
    parts: Vec<f64>,
    matrix: Vec<f64>,
    inverse: Vec<f64>,
    /// How the weights, and so the scores, change along the present edge.
    direction: Vec<f64>,
    rates: Vec<f64>,
    /// By seat, how far along the edge which candidate overtakes the key.
    overtakers: Vec<(f64, usize)>,
    totals: Vec<f64>,
    spare: Vec<Row>,
}

impl Simplex {
    pub fn clear(&mut self) {
        self.spare.append(&mut self.rows);
        self.seats.clear();
        self.weights.clear();
        self.equations.clear();
    }

    /// A row of zeros, to be filled and added.
    pub fn blank_row(&mut self) -> Row {
        let mut row = self.spare.pop().unwrap_or_default();
        row.numbers.clear();
        row.numbers.resize(self.seats.last().map_or(0, |it| it.end), 0.0);
        row
    }

    /// The first must bound the goal.
    pub fn add(&mut self, row: Row) {
        let is_first = self.rows.is_empty();
        self.equations.push(if is_first {
            Equation::Scale
        } else {
            Equation::Unweighted(self.rows.len())
        });
        self.weights.push(is_first.into());
        self.rows.push(row);
        if is_first {
            self.scores.clone_from(&self.rows[0].numbers);
            let best = |seat: &Range<usize>| {
                seat.clone()
                    .reduce(|best, it| if self.scores[it] > self.scores[best] { it } else { best })
            };
            self.keys.clear();
            self.keys.extend(self.seats.iter().filter_map(best));
        }
    }

    /// Improves the weights until they are the best, or the bound is below `enough`.
    pub fn solve(&mut self, enough: f64) {
        for _ in 0..8 * self.rows.len() + 16 {
            if !self.invert() || self.find_blend() < enough {
                return;
            }
            let Some(wrong) = self.most_negative() else { return };
            if !self.follow_edge(wrong, enough) {
                return;
            }
        }
        self.parts.clear();
    }

    /// The bound that the weights give. It takes the scores afresh, and trusts nothing else.
    pub fn bound(&mut self) -> f64 {
        let goal_rows = self.rows.iter().zip(&self.weights).filter(|(row, _)| row.bounds_goal);
        let scale: f64 = goal_rows.map(|(_, weight)| weight.max(0.0)).sum();
        self.weights.iter_mut().for_each(|weight| *weight = weight.max(0.0) / scale);
        combine(&self.rows, &self.weights, &mut self.scores);
        let best =
            |seat: &Range<usize>| self.scores[seat.clone()].iter().copied().fold(f64::MIN, greater);
        let constants =
            self.rows.iter().zip(&self.weights).map(|(row, weight)| row.constant * weight);
        let bound = constants.chain(self.seats.iter().map(best)).sum::<f64>();
        if bound.is_finite() && self.scores.iter().all(|it| it.is_finite()) {
            bound
        } else {
            f64::INFINITY
        }
    }

    /// The seats, candidates and parts that the best blend has in place of keys.
    pub fn blend(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        self.equations.iter().zip(&self.parts).filter_map(|(equation, part)| match *equation {
            Equation::Tie { seat, candidate } if *part > TOLERANCE => {
                Some((seat, candidate, part.min(1.0)))
            }
            _ => None,
        })
    }

    /// By Gauss and Jordan, with the equations as rows.
    fn invert(&mut self) -> bool {
        let size = self.rows.len();
        self.matrix.clear();
        for equation in &self.equations {
            self.matrix.extend(self.rows.iter().enumerate().map(|(at, row)| match *equation {
                Equation::Scale => -f64::from(row.bounds_goal),
                Equation::Unweighted(unweighted) => -f64::from(at == unweighted),
                Equation::Tie { seat, candidate } => {
                    row.numbers[candidate] - row.numbers[self.keys[seat]]
                }
            }));
        }
        self.inverse.clear();
        self.inverse.resize(size * size, 0.0);
        (0..size).for_each(|at| self.inverse[at * size + at] = 1.0);
        let (matrix, inverse) = (&mut self.matrix[..], &mut self.inverse[..]);
        for column in 0..size {
            let size_at = |row: usize| matrix[row * size + column].abs();
            let best = (column..size)
                .fold(column, |best, it| if size_at(it) > size_at(best) { it } else { best });
            let pivot = matrix[best * size + column];
            if pivot.abs() < 1e-13 || pivot.is_nan() {
                self.parts.clear();
                return false;
            }
            for at in 0..size {
                for side in [&mut *matrix, &mut *inverse] {
                    side.swap(best * size + at, column * size + at);
                    side[column * size + at] /= pivot;
                }
            }
            for row in (0..size).filter(|row| *row != column) {
                let factor = matrix[row * size + column];
                if factor != 0.0 {
                    for at in 0..size {
                        matrix[row * size + at] -= factor * matrix[column * size + at];
                        inverse[row * size + at] -= factor * inverse[column * size + at];
                    }
                }
            }
        }
        true
    }

    /// Finds the parts that make every weighted row tight, and gives the goal's bound there.
    fn find_blend(&mut self) -> f64 {
        let size = self.rows.len();
        let total =
            |row: &Row| self.keys.iter().fold(row.constant, |sum, key| sum + row.numbers[*key]);
        self.totals.clear();
        self.totals.extend(self.rows.iter().map(total));
        let part = |at| {
            -(0..size).map(|row| self.inverse[row * size + at] * self.totals[row]).sum::<f64>()
        };
        self.parts.clear();
        self.parts.extend((0..size).map(part));
        self.parts[0]
    }

    /// The equation to give up, with the slope of the bound as it is; and whether it is the key's
    /// own part that is negative.
    fn most_negative(&self) -> Option<(usize, f64, bool)> {
        let mut worst = (0, -TOLERANCE, false);
        for (at, (equation, part)) in self.equations.iter().zip(&self.parts).enumerate().skip(1) {
            let key_part = match *equation {
                Equation::Tie { seat, .. } => {
                    1.0 - self.ties_of(seat).map(|it| self.parts[it]).sum::<f64>()
                }
                _ => 0.0,
            };
            for (part, is_key) in [(*part, false), (key_part, true)] {
                if part < worst.1 {
                    worst = (at, part, is_key);
                }
            }
        }
        (worst.0 != 0).then_some(worst)
    }

    fn ties_of(&self, seat: usize) -> impl Iterator<Item = usize> {
        let is_tie = move |at: &usize| matches!(self.equations[*at], Equation::Tie { seat: it, .. } if it == seat);
        (1..self.equations.len()).filter(is_tie)
    }

    /// Moves the weights for as long as the bound falls. False if there is no end to that.
    fn follow_edge(
        &mut self,
        (leaving, mut slope, is_key): (usize, f64, bool),
        enough: f64,
    ) -> bool {
        let size = self.rows.len();
        self.direction.clear();
        match self.equations[leaving] {
            Equation::Tie { seat, candidate } if is_key => {
                // All that tie with the key pull ahead of it together.
                let along = |row| self.ties_of(seat).map(|it| self.inverse[row * size + it]).sum();
                self.direction = (0..size).map(along).collect();
                self.keys[seat] = candidate;
            }
            _ => self.direction.extend((0..size).map(|row| -self.inverse[row * size + leaving])),
        }
        self.equations[leaving] = Equation::Scale;
        combine(&self.rows, &self.direction, &mut self.rates);
        self.overtakers.clear();
        for seat in 0..self.seats.len() {
            self.overtakers.push(self.overtaker(seat));
        }
        let falling = (0..size).filter(|row| self.direction[*row] < -TOLERANCE);
        let ends = falling.map(|row| (self.weights[row].max(0.0) / -self.direction[row], row));
        let end =
            ends.fold((f64::INFINITY, 0), |first, it| if it.0 < first.0 { it } else { first });
        let (mut passed, mut bound) = (0.0, self.parts[0]);
        let (distance, entering) = loop {
            let sooner = |first: usize, it: usize| {
                if self.overtakers[it].0 < self.overtakers[first].0 { it } else { first }
            };
            let seat = (0..self.seats.len()).fold(0, sooner);
            let (distance, candidate) =
                self.overtakers.get(seat).copied().unwrap_or((f64::INFINITY, 0));
            if end.0 <= distance {
                break (end.0, Equation::Unweighted(end.1));
            }
            (passed, bound) = (distance, bound + slope * (distance - passed));
            slope += self.rates[candidate] - self.rates[self.keys[seat]];
            if slope >= -TOLERANCE || self.ties_of(seat).next().is_some() {
                break (distance, Equation::Tie { seat, candidate });
            }
            self.keys[seat] = candidate;
            self.overtakers[seat] = self.overtaker(seat);
        };
        // With no end, no blend meets the rows, and going far enough shows that.
        let is_endless = distance == f64::INFINITY;
        let distance = if is_endless {
            passed + 2.0 * (1.0 + (bound - enough).abs()) / -slope
        } else {
            distance
        };
        self.weights.iter_mut().zip(&self.direction).for_each(|(it, rate)| *it += distance * rate);
        self.scores.iter_mut().zip(&self.rates).for_each(|(it, rate)| *it += distance * rate);
        self.equations[leaving] = entering;
        if is_endless {
            self.parts.clear();
        }
        !is_endless
    }

    fn overtaker(&self, seat: usize) -> (f64, usize) {
        let (key, candidates) = (self.keys[seat], self.seats[seat].clone());
        let (key_score, key_rate) = (self.scores[key], self.rates[key] + TOLERANCE);
        // The fraction is kept apart, to compare without dividing.
        let (mut lag, mut gain, mut first) = (1.0, 0.0, key);
        let pairs = self.scores[candidates.clone()].iter().zip(&self.rates[candidates.clone()]);
        for (at, (score, rate)) in candidates.zip(pairs) {
            let (its_lag, its_gain) = (greater(0.0, key_score - score), rate - key_rate);
            if its_lag * gain < lag * its_gain {
                (lag, gain, first) = (its_lag, its_gain, at);
            }
        }
        (if first == key { f64::INFINITY } else { lag / (gain + TOLERANCE) }, first)
    }
}

fn combine(rows: &[Row], weights: &[f64], sums: &mut Vec<f64>) {
    sums.clear();
    sums.resize(rows[0].numbers.len(), 0.0);
    for (row, weight) in rows.iter().zip(weights).filter(|(_, weight)| **weight != 0.0) {
        sums.iter_mut().zip(&row.numbers).for_each(|(sum, number)| *sum += weight * number);
    }
}
