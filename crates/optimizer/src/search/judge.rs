//! Puts single outfits to the ruleset's own calculation, and keeps the best.

use rustc_hash::FxHashSet;

use super::{SearchContext, lists::Lists};
use crate::{
    aim::Aim,
    podium::{RankedOutfit, RankedOutfits},
    problem::SearchProblem,
    tape::Range,
};

/// Values within this part of each other differ by rounding alone, as 0.1 + 0.2 does from 0.3.
const NEAR_TIE: f64 = 1e-13;
/// A bound allows for rounding, so it cannot rule out a tie with the last result, and there may be
/// billions. After this many, a new result must be better by `MARGIN`.
const MOST_TIES: usize = 100;
const MARGIN: f64 = 1e-10;
/// Of the numbers in `settled`.
const MOST_REMEMBERED: usize = 1_000_000;

pub struct Judge {
    /// With whether each result was found by this search.
    pub podium: RankedOutfits<bool>,
    /// The least value that is worth finding.
    pub floor: f64,
    pub aim: Aim,
    ties: usize,
    /// Each seat's likeness, of outfits that will do. Their likes have nothing to add.
    settled: FxHashSet<Vec<usize>>,
    likenesses: Vec<usize>,
    sums: Vec<f64>,
    columns: Vec<Range>,
    ranges: Vec<Range>,
}

impl Judge {
    pub fn new(aim: Aim, top: usize) -> Self {
        let (settled, likenesses, sums, columns, ranges) = Default::default();
        Self {
            podium: RankedOutfits::new(top),
            floor: aim.least.unwrap_or(f64::MIN),
            aim,
            ties: 0,
            settled,
            likenesses,
            sums,
            columns,
            ranges,
        }
    }

    /// Gives the work that it took, in a sweep's steps.
    #[inline(never)]
    pub fn consider(
        &mut self,
        cx: SearchContext,
        problem: &SearchProblem,
        outfit: &[usize],
    ) -> usize {
        let work = 8 * (problem.tape.steps.len() + outfit.len());
        if !self.is_promising(problem, outfit) {
            return work;
        }
        self.likenesses.clear();
        self.likenesses.extend(
            outfit
                .iter()
                .map(|candidate| problem.likenesses[*candidate]),
        );
        if self.settled.contains(&self.likenesses) {
            return work;
        }
        if let Some(value) = self.value(cx, problem, outfit) {
            if self.settled.len() * (outfit.len() + 8) > MOST_REMEMBERED {
                self.settled.clear();
            }
            self.settled.insert(self.likenesses.clone());
            let signature = problem.signature(outfit);
            self.offer(
                problem,
                RankedOutfit {
                    value,
                    signature,
                    outfit: outfit.to_vec(),
                },
                true,
            );
        }
        2 * work + 50 * (cx.ruleset.stats.len() + outfit.len())
    }

    pub fn offer(&mut self, problem: &SearchProblem, entry: RankedOutfit, is_own: bool) {
        let is_tie = self
            .podium
            .to_beat()
            .is_some_and(|bar| (entry.value - bar).abs() <= NEAR_TIE * bar.abs());
        self.ties += usize::from(is_tie);
        self.podium.offer(entry, is_own);
        if let Some(least) = self.podium.to_beat() {
            let is_lenient = self.ties > MOST_TIES && !problem.tape.is_whole[problem.goal];
            self.floor = least.next_up()
                + if is_lenient {
                    MARGIN * least.abs()
                } else {
                    0.0
                };
        }
    }

    /// Whether all of a region's outfits are like one that has been judged.
    pub fn has_settled(&mut self, problem: &SearchProblem, lists: &Lists) -> bool {
        self.likenesses.clear();
        for (seat, list) in lists.0.iter().enumerate() {
            let likenesses = &problem.likenesses[problem.first_candidate(seat)..];
            if list
                .iter()
                .any(|place| likenesses[*place] != likenesses[list[0]])
            {
                return false;
            }
            self.likenesses.push(likenesses[list[0]]);
        }
        self.settled.contains(&self.likenesses)
    }

    /// The tape's verdict, which is many times quicker than the sheet's, and never harsher.
    fn is_promising(&mut self, problem: &SearchProblem, outfit: &[usize]) -> bool {
        self.sums.clear();
        self.sums.resize(problem.masses.len(), 0.0);
        for candidate in outfit.iter() {
            problem.add(*candidate, 1.0, &mut self.sums);
        }
        self.columns.clear();
        self.columns
            .extend(self.sums.iter().map(|sum| Range::point(*sum)));
        problem.tape.ranges(&self.columns, &mut self.ranges);
        let can_reach =
            |id: usize, least: f64| !self.ranges[id].is_empty() && self.ranges[id].high >= least;
        can_reach(problem.goal, self.floor)
            && problem.rules.iter().all(|rule| can_reach(*rule, 1.0))
            && outfit
                .iter()
                .flat_map(|candidate| &problem.needs[*candidate])
                .all(|(id, least)| can_reach(*id, *least))
            && problem.overused(outfit).next().is_none()
    }

    fn value(&self, cx: SearchContext, problem: &SearchProblem, outfit: &[usize]) -> Option<f64> {
        let sheet = cx
            .ruleset
            .calculate(&problem.seats.loadout(&cx.request.loadout, outfit));
        self.aim.judge(cx.ruleset, cx.request, &sheet)
    }
}
