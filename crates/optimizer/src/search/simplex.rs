//! Weighs a region's linear rows against each other, so that their weighted sum bounds the goal as
//! tightly as it can: Lagrange multipliers, by the dual simplex method.
//!
//! Each seat has a key, its best candidate under the weights. There is one equation for each row:
//! the first fixes the weights' scale, and each other says that a row has no weight, or that a
//! candidate ties with its seat's key. Any weights give a true bound, so no proof rests on the
//! accuracy of what is done here.

use std::ops::Range;

use super::inverse::{Inverse, dot};
use crate::tape::greater;

const TOLERANCE: f64 = 1e-9;

/// `constant` plus the number of each seat's candidate is at least the goal, or else at least 0.
#[derive(Default)]
pub struct Constraint {
    pub constant: f64,
    pub numbers: Vec<f64>,
    pub bounds_goal: bool,
    pub is_of_links: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Equation {
    Scale,
    Unweighted(usize),
    /// The row keeps the weight that it came with, until it pays to change that either way.
    Inherited(usize),
    Tie {
        seat: usize,
        candidate: usize,
    },
}

#[derive(Default)]
pub struct Simplex {
    /// The candidates of each seat, as places in a row's numbers.
    pub seats: Vec<Range<usize>>,
    pub rows: Vec<Constraint>,
    pub weights: Vec<f64>,
    /// By candidate, the weighted sum of its numbers.
    pub scores: Vec<f64>,
    pub keys: Vec<usize>,
    equations: Vec<Equation>,
    /// By equation: for a tie, the candidate's part in the best blend.
    parts: Vec<f64>,
    inverse: Inverse,
    /// How the weights, and so the scores, change along the present edge.
    direction: Vec<f64>,
    rates: Vec<f64>,
    /// By seat, the bits of the greatest urgency.
    urgencies: Vec<i64>,
    totals: Vec<f64>,
    spare: Vec<Constraint>,
}

impl Simplex {
    pub fn clear(&mut self) {
        self.spare.append(&mut self.rows);
        self.seats.clear();
        self.weights.clear();
        self.equations.clear();
        self.keys.clear();
    }

    /// A row of zeros, to be filled and added.
    pub fn blank_row(&mut self) -> Constraint {
        let mut row = self.spare.pop().unwrap_or_default();
        row.constant = 0.0;
        row.bounds_goal = false;
        row.is_of_links = false;
        row.numbers.clear();
        row.numbers
            .resize(self.seats.last().map_or(0, |range| range.end), 0.0);
        row
    }

    /// The first must bound the goal, with a weight of 1. Only those that come before the first
    /// solving can have a weight.
    pub fn add(&mut self, row: Constraint, weight: f64) {
        self.equations.push(match self.rows.len() {
            0 => Equation::Scale,
            at if weight > 0.0 => Equation::Inherited(at),
            at => Equation::Unweighted(at),
        });
        self.weights.push(weight);
        self.rows.push(row);
    }

    /// Improves the weights until they are the best, or the bound is below `enough`.
    #[inline(never)]
    pub fn solve(&mut self, enough: f64) {
        if self.keys.is_empty() {
            combine(&self.rows, &self.weights, &mut self.scores);
            let better = |best: usize, candidate: usize| {
                if self.scores[candidate] > self.scores[best] {
                    candidate
                } else {
                    best
                }
            };
            self.keys.extend(
                self.seats
                    .iter()
                    .filter_map(|seat| seat.clone().reduce(better)),
            );
        }
        let mut is_sound = self.invert();
        for _ in 0..8 * self.rows.len() + 16 {
            if !is_sound {
                break;
            }
            let bound = self.find_blend();
            let Some(wrong) = self.most_negative().filter(|_| bound >= enough) else {
                return;
            };
            is_sound = self.follow_edge(wrong, bound - enough) && self.rewrite_after(wrong);
        }
        self.parts.clear();
    }

    /// A new key changes all of its seat's ties.
    fn rewrite_after(&mut self, (left, _, is_key): (usize, f64, bool)) -> bool {
        if is_key {
            self.invert()
        } else {
            self.rewrite(left)
        }
    }

    fn invert(&mut self) -> bool {
        let mut inverse = std::mem::take(&mut self.inverse);
        let coefficients = self
            .equations
            .iter()
            .flat_map(|equation| self.coefficients(*equation));
        let is_regular = inverse.set(self.rows.len(), coefficients);
        self.inverse = inverse;
        is_regular
    }

    /// The bound that the weights give. It takes the scores afresh, and trusts nothing else.
    #[inline(never)]
    pub fn bound(&mut self) -> f64 {
        let goal_rows = self
            .rows
            .iter()
            .zip(&self.weights)
            .filter(|(row, _)| row.bounds_goal);
        let scale: f64 = goal_rows.map(|(_, weight)| weight.max(0.0)).sum();
        self.weights
            .iter_mut()
            .for_each(|weight| *weight = weight.max(0.0) / scale);
        combine(&self.rows, &self.weights, &mut self.scores);
        let best = |seat: &Range<usize>| {
            self.scores[seat.clone()]
                .iter()
                .copied()
                .fold(f64::MIN, greater)
        };
        let constants = self
            .rows
            .iter()
            .zip(&self.weights)
            .map(|(row, weight)| row.constant * weight);
        let bound = constants.chain(self.seats.iter().map(best)).sum::<f64>();
        if bound.is_finite() && self.scores.iter().all(|score| score.is_finite()) {
            bound
        } else {
            f64::INFINITY
        }
    }

    /// The scores that the other rows give.
    pub fn scores_without_links(&self) -> Vec<f64> {
        let weights = self.rows.iter().zip(&self.weights);
        let weights = weights.map(|(row, weight)| if row.is_of_links { 0.0 } else { *weight });
        let mut scores = Vec::new();
        combine(&self.rows, &Vec::from_iter(weights), &mut scores);
        scores
    }

    /// What a row comes to in the best blend.
    pub fn at_blend(&self, row: &Constraint) -> f64 {
        let keys = self.keys.iter().map(|key| row.numbers[*key]);
        let others = self.blend().map(|(seat, candidate, part)| {
            part * (row.numbers[candidate] - row.numbers[self.keys[seat]])
        });
        row.constant + keys.chain(others).sum::<f64>()
    }

    /// The seats, candidates and parts that the best blend has in place of keys.
    pub fn blend(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        self.equations
            .iter()
            .zip(&self.parts)
            .filter_map(|(equation, part)| match *equation {
                Equation::Tie { seat, candidate } if *part > TOLERANCE => {
                    Some((seat, candidate, part.min(1.0)))
                }
                _ => None,
            })
    }

    fn coefficients(&self, equation: Equation) -> impl Iterator<Item = f64> {
        self.rows
            .iter()
            .enumerate()
            .map(move |(at, row)| match equation {
                Equation::Scale => -f64::from(row.bounds_goal),
                Equation::Unweighted(own) | Equation::Inherited(own) => -f64::from(at == own),
                Equation::Tie { seat, candidate } => {
                    row.numbers[candidate] - row.numbers[self.keys[seat]]
                }
            })
    }

    /// Brings the inverse up to date with one equation.
    fn rewrite(&mut self, at: usize) -> bool {
        let mut inverse = std::mem::take(&mut self.inverse);
        let is_regular = inverse.replace(at, self.coefficients(self.equations[at]));
        self.inverse = inverse;
        is_regular
    }

    /// Finds the parts that make every weighted row tight, and gives the goal's bound.
    fn find_blend(&mut self) -> f64 {
        let total = |row: &Constraint| {
            self.keys
                .iter()
                .fold(row.constant, |sum, key| sum + row.numbers[*key])
        };
        self.totals.clear();
        self.totals.extend(self.rows.iter().map(total));
        self.parts.clear();
        self.parts
            .extend((0..self.rows.len()).map(|at| -dot(self.inverse.column(at), &self.totals)));
        dot(&self.weights, &self.totals)
    }

    /// The equation to give up, with the slope of the bound as it is; and whether it is the key's
    /// own part that is negative.
    fn most_negative(&self) -> Option<(usize, f64, bool)> {
        let mut worst = (0, -TOLERANCE, false);
        for (at, (equation, part)) in self.equations.iter().zip(&self.parts).enumerate().skip(1) {
            let (slope, is_key) = match *equation {
                Equation::Inherited(_) => (-part.abs(), false),
                Equation::Tie { seat, .. } if *part > 0.0 => (
                    1.0 - self.ties_of(seat).map(|tie| self.parts[tie]).sum::<f64>(),
                    true,
                ),
                _ => (*part, false),
            };
            if slope < worst.1 {
                worst = (at, slope, is_key);
            }
        }
        (worst.0 != 0).then_some(worst)
    }

    fn ties_of(&self, seat: usize) -> impl Iterator<Item = usize> {
        let is_tie = move |at: &usize| match self.equations[*at] {
            Equation::Tie { seat: own, .. } => own == seat,
            _ => false,
        };
        (1..self.equations.len()).filter(is_tie)
    }

    /// Moves the weights for as long as the bound falls. False if there is no end to that.
    #[inline(never)]
    fn follow_edge(
        &mut self,
        (leaving, mut slope, is_key): (usize, f64, bool),
        mut lead: f64,
    ) -> bool {
        let mut direction = std::mem::take(&mut self.direction);
        direction.clear();
        match self.equations[leaving] {
            Equation::Tie { seat, candidate } if is_key => {
                // All that tie with the key pull ahead of it together.
                let along = |row| {
                    self.ties_of(seat)
                        .map(|tie| self.inverse.column(tie)[row])
                        .sum::<f64>()
                };
                direction.extend((0..self.rows.len()).map(along));
                self.keys[seat] = candidate;
            }
            _ => direction.extend(
                self.inverse
                    .column(leaving)
                    .iter()
                    .map(|entry| entry * self.parts[leaving].signum()),
            ),
        }
        self.equations[leaving] = Equation::Scale;
        combine(&self.rows, &direction, &mut self.rates);
        self.urgencies.clear();
        for seat in 0..self.seats.len() {
            self.urgencies.push(self.most_urgent(seat));
        }
        let falling = direction
            .iter()
            .enumerate()
            .filter(|(_, rate)| **rate < -TOLERANCE);
        let ends = falling.map(|(row, rate)| (greater(0.0, self.weights[row]) / -rate, row));
        let end = ends.fold((f64::INFINITY, 0), |first, end| {
            if end.0 < first.0 { end } else { first }
        });
        let mut passed = 0.0;
        let (distance, entering) = loop {
            let most = self
                .urgencies
                .iter()
                .copied()
                .enumerate()
                .max_by_key(|(_, bits)| *bits);
            let (seat, urgency) =
                most.map_or((0, 0.0), |(seat, bits)| (seat, f64::from_bits(bits as u64)));
            let distance = 1.0 / urgency;
            let found =
                (distance < end.0).then(|| self.urgencies(seat).position(|each| each == urgency));
            let Some(candidate) = found.flatten().map(|at| self.seats[seat].start + at) else {
                break (end.0, Equation::Unweighted(end.1));
            };
            lead += slope * (distance - passed);
            passed = distance;
            slope += self.rates[candidate] - self.rates[self.keys[seat]];
            if slope >= -TOLERANCE || self.ties_of(seat).next().is_some() {
                break (distance, Equation::Tie { seat, candidate });
            }
            self.keys[seat] = candidate;
            self.urgencies[seat] = self.most_urgent(seat);
        };
        // With no end, no blend meets the rows, and going far enough shows that.
        let is_endless = distance == f64::INFINITY;
        let distance = if is_endless {
            passed + 2.0 * (1.0 + lead.abs()) / -slope
        } else {
            distance
        };
        self.weights
            .iter_mut()
            .zip(&direction)
            .for_each(|(weight, rate)| *weight += distance * rate);
        self.scores
            .iter_mut()
            .zip(&self.rates)
            .for_each(|(score, rate)| *score += distance * rate);
        self.equations[leaving] = entering;
        self.direction = direction;
        !is_endless
    }

    /// For each of a seat's candidates, one over how far along the edge it overtakes the key.
    fn urgencies(&self, seat: usize) -> impl Iterator<Item = f64> {
        let key = self.keys[seat];
        let candidates = self.seats[seat].clone();
        let key_score = self.scores[key];
        let key_rate = self.rates[key] + TOLERANCE;
        let pairs = self.scores[candidates.clone()]
            .iter()
            .zip(&self.rates[candidates]);
        pairs.map(move |(score, rate)| (rate - key_rate) / ((key_score - score).abs() + 1e-200))
    }

    /// The bits of positive numbers are in the numbers' order, and are compared without a jump.
    #[inline(never)]
    fn most_urgent(&self, seat: usize) -> i64 {
        self.urgencies(seat)
            .fold(0, |most, urgency| most.max(urgency.to_bits() as i64))
    }
}

#[inline(never)]
fn combine(rows: &[Constraint], weights: &[f64], sums: &mut Vec<f64>) {
    sums.clear();
    sums.resize(rows[0].numbers.len(), 0.0);
    for (row, weight) in rows
        .iter()
        .zip(weights)
        .filter(|(_, weight)| **weight != 0.0)
    {
        sums.iter_mut()
            .zip(&row.numbers)
            .for_each(|(sum, number)| *sum += weight * number);
    }
}
