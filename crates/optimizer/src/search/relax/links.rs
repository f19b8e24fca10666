//! Brings the trees' links into the simplex, as one row for the present weights.

use super::{Relaxation, Setting, tolls::tolls};
use crate::{problem::Tree, search::simplex::Constraint, tape::greater};

impl Relaxation {
    /// `None` if the links take nothing off.
    #[inline(never)]
    pub(super) fn link_row(&mut self, setting: Setting) -> Option<Constraint> {
        let Setting { problem, lists, .. } = setting;
        if self.is_packed || problem.trees.is_empty() {
            return None;
        }
        let scores = self.simplex.scores_without_links();
        let mut row = self.simplex.blank_row();
        let mut bulk = 0.0;
        for tree in &problem.trees {
            let tolls = tolls(tree, self.gains(setting, tree, &scores));
            for (seat, toll) in tree.seats().zip(tolls).filter(|(_, toll)| *toll != 0.0) {
                bulk += toll.abs();
                let Ok(open) = self.open.binary_search(&seat) else {
                    row.constant += toll;
                    continue;
                };
                let numbers = &mut row.numbers[self.simplex.seats[open].clone()];
                for (number, picks) in numbers.iter_mut().zip(&lists.0[seat]) {
                    *number = if *picks > 0 { toll } else { 0.0 };
                }
            }
        }
        // An option only receives or only pays, at most once for each fence that another raises.
        let terms = lists.0.len() as f64 + 64.0;
        row.constant += bulk * terms * terms * f64::EPSILON;
        row.is_of_links = true;
        (bulk > 0.0 && bulk.is_finite()).then_some(row)
    }

    /// By option, what picking it adds to the weighted sum.
    fn gains(&self, Setting { lists, .. }: Setting, tree: &Tree, scores: &[f64]) -> Vec<f64> {
        let gain = |seat: usize| match (lists.0[seat][0], self.open.binary_search(&seat)) {
            (1.., _) => f64::INFINITY,
            (0, Err(_)) => f64::NEG_INFINITY,
            (0, Ok(open)) => {
                let scores = &scores[self.simplex.seats[open].clone()];
                let gain = scores[1..].iter().copied().fold(f64::MIN, greater) - scores[0];
                if gain.is_finite() { gain } else { 0.0 }
            }
        };
        tree.seats().map(gain).collect()
    }

    pub(super) fn add_link_row(&mut self, row: Constraint, weight: f64) {
        self.origins.push(None);
        self.simplex.add(row, weight);
    }
}
