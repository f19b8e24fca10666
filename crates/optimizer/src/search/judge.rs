//! Puts single outfits to the ruleset's own calculation, and keeps the best.

use rustc_hash::FxHashSet;

use super::{SearchContext, lists::Lists, reading::Reading};
use crate::{
    aim::Aim,
    podium::{RankedOutfit, RankedOutfits},
    problem::SearchProblem,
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
    reading: Reading,
}

impl Judge {
    pub fn new(aim: Aim, top: usize) -> Self {
        Self {
            podium: RankedOutfits::new(top),
            floor: aim.least.unwrap_or(f64::MIN),
            aim,
            ties: 0,
            settled: FxHashSet::default(),
            likenesses: Vec::new(),
            reading: Reading::default(),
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
        if !self.reading.is_promising(problem, outfit, self.floor) {
            return work;
        }
        let most = self.reading.most(problem.goal);
        if let Some(best) = self.best_like(problem, outfit) {
            self.ties += usize::from(is_tie(most, best));
            if most < self.above(problem, best) {
                return work;
            }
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
        let bar = self.podium.to_beat();
        self.ties += usize::from(bar.is_some_and(|bar| is_tie(entry.value, bar)));
        self.podium.offer(entry, is_own);
        if let Some(least) = self.podium.to_beat() {
            self.floor = self.above(problem, least);
        }
    }

    /// The least value that counts as better than this one.
    fn above(&self, problem: &SearchProblem, value: f64) -> f64 {
        let is_lenient = self.ties > MOST_TIES && !problem.tape.is_whole[problem.goal];
        value.next_up()
            + if is_lenient {
                MARGIN * value.abs()
            } else {
                0.0
            }
    }

    /// The value of the result that differs from an outfit in its details alone.
    pub fn best_like(&self, problem: &SearchProblem, outfit: &[usize]) -> Option<f64> {
        let signature = problem.has_details().then(|| problem.signature(outfit))?;
        self.podium.value_of(&signature)
    }

    /// The least value that is worth finding in a region. If its outfits differ in details alone,
    /// they have to beat the best of them.
    pub fn floor_of(&self, problem: &SearchProblem, lists: &Lists) -> f64 {
        let seats = 0..problem.first_detail;
        let is_open = |seat: usize| lists.0[seat].is_empty() || lists.has_unlikes(problem, seat);
        if !problem.has_details() || seats.clone().any(is_open) {
            return self.floor;
        }
        let outfit = seats.map(|seat| problem.first_candidate(seat) + lists.0[seat][0]);
        let best = self.best_like(problem, &Vec::from_iter(outfit));
        best.map_or(self.floor, |best| self.above(problem, best).max(self.floor))
    }

    /// Whether all of a region's outfits are like one that has been judged.
    pub fn has_settled(&mut self, problem: &SearchProblem, lists: &Lists) -> bool {
        self.likenesses.clear();
        for (seat, list) in lists.0.iter().enumerate() {
            if lists.has_unlikes(problem, seat) {
                return false;
            }
            self.likenesses
                .push(problem.likenesses[problem.first_candidate(seat) + list[0]]);
        }
        self.settled.contains(&self.likenesses)
    }

    fn value(&self, cx: SearchContext, problem: &SearchProblem, outfit: &[usize]) -> Option<f64> {
        let sheet = cx
            .ruleset
            .calculate(&problem.seats.loadout(cx.request, outfit));
        self.aim.judge(cx.ruleset, cx.request, &sheet)
    }
}

fn is_tie(value: f64, bar: f64) -> bool {
    (value - bar).abs() <= NEAR_TIE * bar.abs()
}
