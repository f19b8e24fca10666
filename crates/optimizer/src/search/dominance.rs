//! Drops each candidate that enough others of its seat are at least as good as in every way.

use rustc_hash::FxHashSet;

use super::{lists::Lists, merits::Merits};
use crate::{
    problem::{CandidateLimit, SearchProblem},
    tape::Trend,
};

/// A candidate is compared with no more than this many of the best, to keep the time linear.
const MOST_RIVALS: usize = 100;

/// One rival that ties in what the query reads is enough. Otherwise it takes `top` unlike ones,
/// since a second best may well be a result. Of rivals that can run out, it takes one more for each
/// other seat that could have taken one.
#[inline(never)]
pub fn drop_dominated(problem: &SearchProblem, trends: &[Trend], top: usize, lists: &mut Lists) {
    for (seat, list) in lists
        .0
        .iter_mut()
        .enumerate()
        // What a pick does for the others of its tree is in no column.
        .filter(|(seat, list)| list.len() > 1 && !problem.is_in_tree(*seat))
    {
        let top = if seat < problem.first_detail { top } else { 1 };
        let first = problem.first_candidate(seat);
        let merits = Merits::new(problem, trends, seat, list);
        let likeness = |at: usize| problem.likenesses[first + list[at]];
        let is_as_good = |rival: usize, at: usize| {
            let set_of = |at: usize| problem.sets.set_of[first + list[at]];
            merits.is_as_good(rival, at, set_of(rival) == set_of(at))
                && asks_no_more(problem, first + list[rival], first + list[at])
                && problem
                    .order
                    .may_replace(&problem.seats, first + list[rival], first + list[at])
        };
        let is_counted = |at: usize| copy_limits(problem, first + list[at]).next().is_some();
        let takers = takers(problem, seat);
        // A rival comes before whatever it dominates.
        let totals: Vec<f64> = (0..list.len()).map(|at| merits.total(at)).collect();
        let burden = |at: usize| {
            problem.needs[first + list[at]].len() + problem.limits_of[first + list[at]].len()
        };
        let mut order: Vec<usize> = (0..list.len()).collect();
        order.sort_unstable_by(|a, b| {
            totals[*b]
                .total_cmp(&totals[*a])
                .then_with(|| (burden(*a), a).cmp(&(burden(*b), b)))
        });

        let mut kept = Vec::<usize>::new();
        let mut by_likeness = rustc_hash::FxHashMap::<usize, Vec<usize>>::default();
        let mut unlike = FxHashSet::default();
        for at in order {
            let alike = by_likeness.entry(likeness(at)).or_default();
            let is_better = |rival: &&usize| is_as_good(**rival, at);
            let mut rivals = alike.iter().take(MOST_RIVALS).filter(is_better).enumerate();
            if rivals.any(|(earlier, rival)| !is_counted(*rival) || earlier >= takers) {
                continue;
            }
            unlike.clear();
            let rivals = kept.iter().take(MOST_RIVALS).filter(is_better);
            let mut counted = 0;
            let mut new = rivals
                .filter(|rival| unlike.insert(likeness(**rival)))
                .enumerate();
            let is_dominated = new.any(|(earlier, rival)| {
                counted += usize::from(is_counted(*rival));
                earlier + 1 >= top + counted.min(takers)
            });
            if !is_dominated {
                kept.push(at);
                alike.push(at);
            }
        }
        kept.sort_unstable();
        *list = kept.into_iter().map(|at| list[at]).collect();
    }
}

fn copy_limits(problem: &SearchProblem, candidate: usize) -> impl Iterator<Item = &CandidateLimit> {
    let limits = problem.limits_of[candidate]
        .iter()
        .map(|at| &problem.limits[*at]);
    limits.filter(|limit| limit.is_of_copies)
}

/// How many other seats could take any of this one's counted gear.
fn takers(problem: &SearchProblem, seat: usize) -> usize {
    let candidates = problem.seats.all[seat].candidates.clone();
    let limits = candidates.flat_map(|candidate| copy_limits(problem, candidate));
    let sharers = limits.flat_map(|limit| &limit.candidates);
    let seats: FxHashSet<usize> = sharers.map(|other| problem.seats.seat_of[*other]).collect();
    seats.len().saturating_sub(1)
}

/// Apart from there being a copy of it left.
fn asks_no_more(problem: &SearchProblem, rival: usize, candidate: usize) -> bool {
    let needs = &problem.needs[candidate];
    let limits = &problem.limits_of[candidate];
    problem.limits_of[rival]
        .iter()
        .all(|at| problem.limits[*at].is_of_copies || limits.contains(at))
        && problem.needs[rival]
            .iter()
            .all(|need| needs.iter().any(|own| own.0 == need.0 && own.1 >= need.1))
}
