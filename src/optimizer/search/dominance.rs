//! Drops each candidate that enough others of its seat are at least as good as in every way.

use rustc_hash::FxHashSet;

use super::lists::Lists;
use crate::optimizer::{problem::Problem, tape::Trend};

/// A candidate is compared with no more than this many of the best, to keep the time linear.
const MOST_RIVALS: usize = 300;

/// One rival that ties in what the query reads is enough. Otherwise it takes `top` unlike ones,
/// since a second best may well be a result.
pub fn drop_dominated(problem: &Problem, trends: &[Trend], top: usize, lists: &mut Lists) {
    for (seat, list) in lists.0.iter_mut().enumerate().filter(|(_, list)| list.len() > 1) {
        let first = problem.first_candidate(seat);
        let (merits, width) = merits(problem, trends, seat, list);
        let of = |at: usize| &merits[at * width..][..width];
        let likeness = |at: usize| problem.likenesses[first + list[at]];
        let is_as_good = |rival: usize, at: usize| {
            of(rival).iter().zip(of(at)).all(|(better, worse)| better >= worse)
                && asks_no_more(problem, first + list[rival], first + list[at])
        };
        // A rival comes before whatever it dominates.
        let totals: Vec<f64> =
            (0..list.len()).map(|at| total(problem, trends, seat, of(at))).collect();
        let burden = |at: usize| {
            problem.needs[first + list[at]].len() + problem.limits_of[first + list[at]].len()
        };
        let mut order: Vec<usize> = (0..list.len()).collect();
        order.sort_unstable_by(|a, b| {
            totals[*b].total_cmp(&totals[*a]).then_with(|| (burden(*a), a).cmp(&(burden(*b), b)))
        });

        let (mut kept, mut by_likeness) =
            (Vec::new(), rustc_hash::FxHashMap::<usize, Vec<usize>>::default());
        let mut unlike = FxHashSet::default();
        for at in order {
            let alike = by_likeness.entry(likeness(at)).or_default();
            if alike.iter().take(MOST_RIVALS).any(|rival| is_as_good(*rival, at)) {
                continue;
            }
            unlike.clear();
            let mut rivals = kept.iter().take(MOST_RIVALS).filter(|rival| is_as_good(**rival, at));
            if !rivals.any(|rival| unlike.insert(likeness(*rival)) && unlike.len() >= top) {
                kept.push(at);
                alike.push(at);
            }
        }
        kept.sort_unstable();
        *list = kept.into_iter().map(|at| list[at]).collect();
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

/// For each candidate in turn, numbers of which more is no worse; and how many each has.
fn merits(problem: &Problem, trends: &[Trend], seat: usize, list: &[usize]) -> (Vec<f64>, usize) {
    let mut signed = Vec::new();
    for (column, values) in &problem.shares[seat] {
        signed.extend(
            signs(trends[problem.column_steps[*column]]).iter().map(|sign| (*sign, values)),
        );
    }
    let of = |at: &usize| {
        let at = *at;
        signed.iter().map(move |(sign, values)| sign * values[at])
    };
    (list.iter().flat_map(of).collect(), signed.len())
}

/// A candidate's merits together, each as a part of its column.
fn total(problem: &Problem, trends: &[Trend], seat: usize, merits: &[f64]) -> f64 {
    let masses = problem.shares[seat].iter().flat_map(|(column, _)| {
        signs(trends[problem.column_steps[*column]]).iter().map(|_| problem.masses[*column])
    });
    merits.iter().zip(masses).map(|(merit, mass)| merit / mass).sum()
}

fn asks_no_more(problem: &Problem, rival: usize, candidate: usize) -> bool {
    let (needs, limits) = (&problem.needs[candidate], &problem.limits_of[candidate]);
    problem.limits_of[rival].iter().all(|it| limits.contains(it))
        && problem.needs[rival]
            .iter()
            .all(|need| needs.iter().any(|it| it.0 == need.0 && it.1 >= need.1))
}
