//! Changes a result one seat at a time, where that leaves its value as it is. What the plan has
//! stays. Where that cannot, the seat takes what does most for the rest of the sheet.

use panoply_rules::{Calculation, Ruleset};

use super::{SearchContext, lists::Lists, reading::Reading, sieve::Sieve};
use crate::{SLACK, aim::Aim, podium::RankedOutfit, problem::SearchProblem, region::Region};

/// Of the candidates that are tried in one seat, since each takes a whole sheet.
const MOST_RIVALS: usize = 1_000;

pub struct Polish<'a> {
    cx: SearchContext<'a>,
    problem: &'a SearchProblem,
    aim: &'a Aim,
    entry: RankedOutfit,
    /// Whether it may become an outfit that counts as another.
    may_differ: bool,
}

impl<'a> Polish<'a> {
    pub fn new(
        cx: SearchContext<'a>,
        problem: &'a SearchProblem,
        aim: &'a Aim,
        entry: &RankedOutfit,
    ) -> Self {
        Self {
            cx,
            problem,
            aim,
            entry: entry.clone(),
            may_differ: false,
        }
    }

    /// Among the outfits that count as one with it.
    pub fn among_alike(mut self) -> RankedOutfit {
        let problem = self.problem;
        let value = self.entry.value;
        self.finish(|outfit, seat| {
            if seat >= problem.first_detail {
                return as_good(problem, outfit, seat, value);
            }
            let likeness = problem.likenesses[outfit[seat]];
            let candidates = problem.seats.all[seat].candidates.clone();
            candidates
                .filter(|candidate| problem.likenesses[*candidate] == likeness)
                .collect()
        });
        self.entry
    }

    /// Among all of its value.
    pub fn among_equal(mut self) -> RankedOutfit {
        let problem = self.problem;
        let value = self.entry.value;
        self.may_differ = true;
        self.finish(|outfit, seat| as_good(problem, outfit, seat, value));
        RankedOutfit {
            signature: problem.signature(&self.entry.outfit),
            ..self.entry
        }
    }

    /// `rivals` gives the candidates that may tie in a seat of an outfit.
    fn finish(&mut self, mut rivals: impl FnMut(&[usize], usize) -> Vec<usize>) {
        self.keep_present();
        for (at, seat) in self.problem.seats.all.iter().enumerate() {
            if seat.candidates.len() > 1 && seat.present != Some(self.entry.outfit[at]) {
                let rivals = rivals(&self.entry.outfit, at);
                self.take_best(at, &rivals);
            }
        }
        self.keep_present();
    }

    /// One seat that goes back can make room for another.
    fn keep_present(&mut self) {
        let seats = self.problem.seats.all.len();
        while (0..seats).filter(|seat| self.put_back(*seat)).count() > 0 {}
    }

    /// Whether the seat has gone back to what the plan has there.
    fn put_back(&mut self, at: usize) -> bool {
        let SearchProblem {
            seats,
            likenesses,
            twins,
            ..
        } = self.problem;
        let outfit = &self.entry.outfit;
        let seat = &seats.all[at];
        let Some(present) = seat.present.filter(|present| *present != outfit[at]) else {
            return false;
        };
        let is_alike = |other: &usize| likenesses[outfit[*other]] == likenesses[present];
        let is_free_twin = |other: &usize| {
            twins[*other] == twins[at] && seats.all[*other].present != Some(outfit[*other])
        };
        let alike = [at]
            .into_iter()
            .chain((0..outfit.len()).filter(is_free_twin))
            .find(is_alike);
        let Some(other) = alike.or((self.may_differ || seat.role.is_detail()).then_some(at)) else {
            return false;
        };
        let mut changed = outfit.clone();
        changed[other] = outfit[at] - seat.candidates.start + self.problem.first_candidate(other);
        changed[at] = present;
        let is_tie = self.sheet_of_tie(&changed).is_some();
        if is_tie {
            self.entry.outfit = changed;
        }
        is_tie
    }

    fn take_best(&mut self, seat: usize, rivals: &[usize]) {
        if rivals.len() < 2 {
            return;
        }
        let mut changed = self.entry.outfit.clone();
        let mut best = Vec::new();
        // The result's own comes first, and stays unless it is beaten.
        for rival in [changed[seat]].iter().chain(rivals).take(MOST_RIVALS) {
            changed[seat] = *rival;
            let Some(sheet) = self.sheet_of_tie(&changed) else {
                continue;
            };
            let merits = merits(self.cx.ruleset, &sheet);
            if merits > best {
                best = merits;
                self.entry.outfit[seat] = *rival;
            }
        }
    }

    /// If the outfit would do as well, and keeps as much of the plan.
    fn sheet_of_tie(&self, outfit: &[usize]) -> Option<Calculation> {
        let Self {
            cx, problem, entry, ..
        } = self;
        let is_open = (self.may_differ || problem.signature(outfit) == entry.signature)
            && problem.kept(outfit) >= problem.kept(&entry.outfit)
            && Reading::default().is_promising(problem, outfit, entry.value);
        let loadout = is_open.then(|| problem.seats.loadout(cx.request, outfit))?;
        let sheet = cx.ruleset.calculate(&loadout);
        (self.aim.judge(cx.ruleset, cx.request, &sheet) == Some(entry.value)).then_some(sheet)
    }
}

/// The candidates for one seat of an outfit with which it may reach a value.
fn as_good(problem: &SearchProblem, outfit: &[usize], seat: usize, value: f64) -> Vec<usize> {
    let alone = |(seat, candidate)| vec![candidate - problem.first_candidate(seat)];
    let mut lists = Lists(outfit.iter().copied().enumerate().map(alone).collect());
    lists.0[seat] = (0..problem.seats.all[seat].candidates.len()).collect();
    let mut sieve = Sieve::default();
    sieve.forget(problem);
    if !sieve.sift(problem, &Region::whole(0), &mut lists, value) {
        return Vec::new();
    }
    let first = problem.first_candidate(seat);
    lists.0[seat].iter().map(|place| first + place).collect()
}

/// The stats that a sheet shows, the headline first, each so that more is better. The highest such
/// list is one that no other beats in every stat.
pub fn merits(ruleset: &Ruleset, sheet: &Calculation) -> Vec<f64> {
    let merit = |at: usize| {
        let stat = &ruleset.stats[at];
        let value = (sheet.stats[at] / SLACK).round();
        let is_hidden = stat.show.as_ref().is_some_and(|show| !sheet.holds(show));
        match value {
            _ if is_hidden && !ruleset.headline.contains(&at) => 0.0,
            _ if value.is_nan() => f64::NEG_INFINITY,
            _ if stat.is_lower_better => -value,
            _ => value,
        }
    };
    ruleset
        .headline
        .iter()
        .copied()
        .chain(0..ruleset.stats.len())
        .map(merit)
        .collect()
}
