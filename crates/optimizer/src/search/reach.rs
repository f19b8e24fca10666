//! What a tree's links say of a region: which picks are within reach, and which cannot be done without.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::lists::Lists;
use crate::problem::{SearchProblem, Tree};

const OUT_OF_REACH: usize = usize::MAX;

/// Drops the picks that no affordable chain leads to. False if the region must have one of those.
#[inline(never)]
pub fn keep_within_reach(tree: &Tree, budget: f64, lists: &mut Lists) -> bool {
    let lists = &mut lists.0[tree.seats()];
    if lists.iter().any(Vec::is_empty) {
        return false;
    }
    let spent = lists
        .iter()
        .zip(&tree.costs)
        .map(|(list, cost)| list[0] * cost);
    let Some(left) = (budget as usize).checked_sub(spent.sum()) else {
        return false;
    };
    let distances = distances(tree, lists, left);
    for ((list, cost), distance) in lists.iter_mut().zip(&tree.costs).zip(&distances) {
        let paid = list[0].max(1);
        list.retain(|picks| *picks == 0 || distance.saturating_add((picks - paid) * cost) <= left);
        if list.is_empty() {
            return false;
        }
    }
    let mut waiting = Vec::from_iter((0..lists.len()).filter(|option| lists[*option][0] > 0));
    while let Some(option) = waiting.pop() {
        let is_way = |before: &&usize| lists[**before].last() != Some(&0);
        let mut ways = tree.after[option].iter().filter(is_way);
        if let (Some(only), None) = (ways.next().copied(), ways.next())
            && lists[only][0] == 0
        {
            lists[only].remove(0);
            waiting.push(only);
        }
    }
    true
}

/// By option, what the cheapest chain to it costs beyond the picks that are certain.
fn distances(tree: &Tree, lists: &[Vec<usize>], left: usize) -> Vec<usize> {
    let mut distances = vec![OUT_OF_REACH; lists.len()];
    let mut frontier = BinaryHeap::new();
    let mut arrive = |option: usize, before: usize, frontier: &mut BinaryHeap<_>| {
        let cost = if lists[option][0] > 0 {
            0
        } else {
            tree.costs[option]
        };
        let is_open = lists[option].last() != Some(&0) && before + cost <= left;
        if is_open && distances[option] == OUT_OF_REACH {
            distances[option] = before + cost;
            frontier.push(Reverse((before + cost, option)));
        }
    };
    for start in tree.starts() {
        arrive(start, 0, &mut frontier);
    }
    while let Some(Reverse((distance, option))) = frontier.pop() {
        for next in &tree.next[option] {
            arrive(*next, distance, &mut frontier);
        }
    }
    distances
}

/// If the outfit has picks that no chain leads to, the seat of an option that is undecided, and is
/// one of them or could lead to them. Picks that are certain are linked up first.
#[inline(never)]
pub fn missing_link(problem: &SearchProblem, lists: &Lists, outfit: &[usize]) -> Option<usize> {
    problem.trees.iter().find_map(|tree| {
        let list = |option: usize| &lists.0[tree.first_seat + option];
        let is_picked = |option: usize| {
            let seat = tree.first_seat + option;
            outfit[seat] != problem.first_candidate(seat)
        };
        let is_undecided = |option: &usize| list(*option)[0] == 0 && list(*option).len() > 1;
        let unlinked = tree.unlinked(is_picked);
        let certain = unlinked.iter().filter(|option| list(**option)[0] > 0);
        let ways = certain.flat_map(|option| &tree.after[*option]);
        let option = ways.chain(&unlinked).copied().find(is_undecided)?;
        Some(tree.first_seat + option)
    })
}
