//! The tape's verdict on one outfit, which is many times quicker than the sheet's, and never harsher.

use crate::{
    problem::SearchProblem,
    tape::{Id, Range},
};

#[derive(Default)]
pub struct Reading {
    /// By column.
    pub sums: Vec<f64>,
    columns: Vec<Range>,
    ranges: Vec<Range>,
}

impl Reading {
    pub fn take(&mut self, problem: &SearchProblem, outfit: &[usize]) {
        problem.add_up(outfit, &mut self.sums);
        self.columns.clear();
        self.columns
            .extend(self.sums.iter().map(|sum| Range::point(*sum)));
        problem.tape.ranges(&self.columns, &mut self.ranges);
    }

    /// The most that a step's value can be on the sheet. Minus infinity if it has none.
    pub fn most(&self, id: Id) -> f64 {
        match self.ranges[id] {
            range if range.is_empty() => f64::NEG_INFINITY,
            range => range.high,
        }
    }

    pub fn meets_needs(&self, problem: &SearchProblem, candidate: usize) -> bool {
        let mut needs = problem.needs[candidate].iter();
        needs.all(|(id, least)| self.most(*id) >= *least)
    }

    /// Takes a reading, and says whether the outfit may do, with a value of `floor` or more.
    pub fn is_promising(&mut self, problem: &SearchProblem, outfit: &[usize], floor: f64) -> bool {
        self.take(problem, outfit);
        self.most(problem.goal) >= floor
            && problem.rules.iter().all(|rule| self.most(*rule) >= 1.0)
            && outfit
                .iter()
                .all(|candidate| self.meets_needs(problem, *candidate))
            && problem.overused(outfit).next().is_none()
            && problem.unlinked(outfit) == 0
    }
}
