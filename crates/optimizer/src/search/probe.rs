//! Bounds the goal for each candidate of a pivot, by the ranges alone.

use super::relax::Setting;
use crate::{
    problem::Pivot,
    tape::{Range, Step, greater, lesser},
};

/// The candidates that can be in a result, each with its bound, the highest first.
#[inline(never)]
pub fn probe(setting: Setting, pivot: &Pivot) -> Vec<(usize, f64)> {
    let Setting {
        problem,
        lists,
        ranges: known,
        ..
    } = setting;
    let tape = &problem.tape;
    let mut is_moved = Vec::<bool>::new();
    for step in &tape.steps {
        is_moved.push(match step {
            Step::Column(column) => pivot.columns.contains(column),
            _ => step.operands().any(|operand| is_moved[operand]),
        });
    }
    let moved = Vec::from_iter((0..is_moved.len()).filter(|id| is_moved[*id]));
    let own = problem.shares[pivot.seat].iter();
    let own = Vec::from_iter(own.filter(|(column, _)| pivot.columns.contains(column)));
    let mut columns = vec![Range::ANY; problem.masses.len()];
    let mut ranges = known.of.clone();
    let mut bound = |place: usize| {
        for (column, values) in &own {
            columns[*column] = Range::point(values[place]);
        }
        for id in moved.iter().copied() {
            let new = tape.range(tape.steps[id], &columns, |operand| ranges[operand]);
            let low = greater(known.of[id].low, new.low);
            let high = lesser(known.of[id].high, new.high);
            ranges[id] = match low <= high {
                true => Range { low, high, ..new },
                false if known.is_needed[id] => return None,
                false => Range::NONE,
            };
        }
        let candidate = problem.first_candidate(pivot.seat) + place;
        Some((candidate, ranges[problem.goal].high))
    };
    let mut bounds = Vec::from_iter(lists.0[pivot.seat].iter().filter_map(|place| bound(*place)));
    bounds.sort_by(|first, second| second.1.total_cmp(&first.1));
    bounds
}
