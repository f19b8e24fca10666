//! Puts a finished search's equal results in order: first the one that keeps most of the plan, then
//! the one that changes least, then the one that does most for the rest of the sheet.
//!
//! A search passes over what only ties with its results. So further searches, each for one outfit of
//! the best value that keeps more than the first does, run until there is none.

use std::cmp::{Ordering, Reverse};

use super::{
    BranchAndBound, SearchContext,
    polish::{Polish, merits},
};
use crate::{Outfit, aim::Aim, podium::RankedOutfit};

/// Of the further searches together. They start from the best value, and seldom take a hundred.
const MOST_STEPS: usize = 20_000;

pub struct Tiebreak {
    search: BranchAndBound,
    /// The best first.
    entries: Vec<RankedOutfit>,
    /// Whether every place is tied for the first, so that there may be more ties than are known.
    is_crowded: bool,
    further: Option<BranchAndBound>,
    steps_left: usize,
}

impl Tiebreak {
    /// `entries` are the results of all searches of this problem, the best first.
    pub fn new(cx: SearchContext, search: BranchAndBound, entries: &[RankedOutfit]) -> Self {
        let polish = |entry| Polish::new(cx, &search.problem, &search.judge.aim, entry);
        let mut entries: Vec<_> = entries
            .iter()
            .map(|entry| polish(entry).among_alike())
            .collect();
        for tied in entries.chunk_by_mut(|first, second| first.value == second.value) {
            put_in_order(cx, &search, tied);
        }
        let last_place = entries.get(search.judge.aim.top(cx.request) - 1);
        let is_crowded = last_place.is_some_and(|last| last.value == entries[0].value);
        let mut tiebreak = Self {
            search,
            entries,
            is_crowded,
            further: None,
            steps_left: MOST_STEPS,
        };
        if is_crowded {
            tiebreak.promote(cx, &tiebreak.entries[0].clone());
        }
        tiebreak
    }

    pub fn is_finished(&self) -> bool {
        self.further.is_none() && (self.steps_left == 0 || !self.may_keep_more())
    }

    pub fn results(&self, cx: SearchContext) -> Vec<Outfit> {
        self.entries
            .iter()
            .map(|entry| self.search.outfit_of(cx, entry))
            .collect()
    }

    pub fn step(&mut self, cx: SearchContext) {
        match self.further.take() {
            Some(further) if further.has_result() => self.promote(cx, &further.entries()[0]),
            Some(further) if further.is_finished() || further.is_stuck() => self.steps_left = 0,
            Some(mut further) if self.steps_left > 0 => {
                further.step(cx);
                self.steps_left -= 1;
                self.further = Some(further);
            }
            None if !self.is_finished() => self.search_further(cx),
            _ => {}
        }
    }

    /// False where the signatures of the ties show that none does.
    fn may_keep_more(&self) -> bool {
        let problem = &self.search.problem;
        let Some(first) = self.entries.first() else {
            return false;
        };
        let most_kept = |entry: &RankedOutfit| {
            let may_be_in = |(candidate, _): &(usize, usize)| {
                let likeness = problem.likenesses[*candidate];
                let is_detail = problem.seats.role_of(*candidate).is_detail();
                self.is_crowded || is_detail || likeness == 0 || entry.signature.contains(&likeness)
            };
            let holdings = problem.holdings.iter();
            let possible = holdings.filter(|holding| holding.counts.iter().any(may_be_in));
            possible.map(|holding| holding.most).sum::<usize>()
        };
        let kept = problem.kept(&first.outfit);
        let mut tied = self
            .entries
            .iter()
            .take_while(|entry| entry.value == first.value);
        tied.any(|entry| most_kept(entry) > kept)
    }

    fn search_further(&mut self, cx: SearchContext) {
        let first = &self.entries[0];
        let keeps = self.search.problem.kept(&first.outfit) + 1;
        match BranchAndBound::new(
            cx,
            Aim {
                keeps,
                least: Some(first.value),
                ..self.search.judge.aim.clone()
            },
        ) {
            Ok((mut further, whole)) => {
                further.add(whole);
                self.further = Some(further);
            }
            Err(_) => self.steps_left = 0,
        }
    }

    /// Gives the first place to an outfit of the best value, once that is polished.
    fn promote(&mut self, cx: SearchContext, entry: &RankedOutfit) {
        let BranchAndBound { problem, judge, .. } = &self.search;
        let first = Polish::new(cx, problem, &judge.aim, entry).among_equal();
        self.entries
            .retain(|other| other.signature != first.signature);
        self.entries.insert(0, first);
        self.entries.truncate(judge.aim.top(cx.request));
    }
}

fn put_in_order(
    cx: SearchContext,
    BranchAndBound { problem, .. }: &BranchAndBound,
    tied: &mut [RankedOutfit],
) {
    if tied.len() < 2 {
        return;
    }
    let rank = |RankedOutfit { outfit, .. }: &RankedOutfit| {
        let seats = problem.seats.all.iter().zip(outfit);
        let changes = seats
            .filter(|(seat, candidate)| seat.present != Some(**candidate))
            .count();
        let sheet = cx
            .ruleset
            .calculate(&problem.seats.loadout(cx.request, outfit));
        (
            problem.kept(outfit),
            Reverse(changes),
            merits(cx.ruleset, &sheet),
        )
    };
    let mut ranked: Vec<_> = tied
        .iter()
        .map(|entry| (rank(entry), entry.clone()))
        .collect();
    ranked.sort_by(|first, second| second.0.partial_cmp(&first.0).unwrap_or(Ordering::Equal));
    for (place, (_, entry)) in tied.iter_mut().zip(ranked) {
        *place = entry;
    }
}
