//! A local search from the present build, for problems with a tree. A bound knows little of links,
//! so the branch and bound would be slow to find good picks. It proves nothing.

mod chance;
mod compass;
mod regrow;

use chance::Chance;
use compass::{Compass, Height};
use regrow::{Regrowth, Sprout};

use super::{lists::Lists, reading::Reading};
use crate::{
    problem::{SearchProblem, Tree},
    tape::Range,
};

/// A move may fall this part below the best of its climb.
const FORGIVEN: f64 = 0.015;
/// After so many rounds without a gain, a new climb starts from nothing.
const PATIENCE: usize = 60;
const SEATS_A_ROUND: usize = 2;
/// Of the candidates that are tried for one seat in one round.
const MOST_TRIES: usize = 24;

pub struct Climber {
    /// The candidates that may be in a result.
    lists: Lists,
    /// The seats with several of those, other than a tree's.
    others: Vec<usize>,
    outfit: Vec<usize>,
    height: Height,
    /// The best of this climb, and how many rounds ago that was.
    peak: Height,
    rounds_since: usize,
    summit: Vec<usize>,
    compass: Compass,
    regrowth: Regrowth,
    reading: Reading,
    chance: Chance,
}

impl Climber {
    /// `ranges` hold for every outfit.
    pub fn new(problem: &SearchProblem, lists: &Lists, ranges: Vec<Range>) -> Self {
        let is_other = |seat: &usize| lists.0[*seat].len() > 1 && !problem.is_in_tree(*seat);
        let start = |(at, list): (usize, &Vec<usize>)| {
            let first = problem.first_candidate(at);
            let present = problem.seats.all[at].present;
            present
                .filter(|present| list.contains(&(present - first)))
                .unwrap_or(first + list[0])
        };
        Self {
            lists: Lists(lists.0.clone()),
            others: (0..lists.0.len()).filter(is_other).collect(),
            outfit: lists.0.iter().enumerate().map(start).collect(),
            height: Height::LOWEST,
            peak: Height::LOWEST,
            rounds_since: 0,
            summit: lists.0.iter().enumerate().map(start).collect(),
            compass: Compass::new(problem, ranges),
            regrowth: Regrowth::default(),
            reading: Reading::default(),
            chance: Chance::new(0),
        }
    }

    /// Makes it go other ways than the climbers of other workers.
    pub fn reseed(&mut self, seed: u64) {
        self.chance = Chance::new(seed);
    }

    /// One round. `show` is given each outfit that seems to keep the rules, with its value. At the
    /// end of a climb it gives the outfits that have the climb's picks, if there are several.
    #[inline(never)]
    pub fn climb(
        &mut self,
        problem: &SearchProblem,
        mut show: impl FnMut(&[usize], f64),
    ) -> Option<Lists> {
        self.rounds_since += 1;
        if self.rounds_since > PATIENCE {
            let ended = (!self.others.is_empty()).then(|| self.with_summit_picks(problem));
            self.start_afresh(problem);
            return ended;
        }
        let tree = &problem.trees[self.chance.below(problem.trees.len())];
        self.height = self
            .compass
            .height(problem, &self.outfit, &mut self.reading);
        self.compass
            .orient(problem, &self.reading.sums, &mut self.chance);
        let regrown = self.regrown(problem, tree);
        self.try_outfit(problem, regrown, FORGIVEN, &mut show);
        self.compass.reprice(&self.reading);
        for _ in 0..self.others.len().min(SEATS_A_ROUND) {
            let seat = self.others[self.chance.below(self.others.len())];
            self.try_seat(problem, seat, &mut show);
        }
        None
    }

    /// Starts a climb from a result.
    pub fn resume(&mut self, outfit: &[usize]) {
        self.outfit = outfit.to_vec();
        self.peak = Height::LOWEST;
        self.rounds_since = 0;
    }

    fn with_summit_picks(&self, problem: &SearchProblem) -> Lists {
        let mut lists = self.lists.0.clone();
        for seat in problem.trees.iter().flat_map(Tree::seats) {
            lists[seat] = vec![self.summit[seat] - problem.first_candidate(seat)];
        }
        Lists(lists)
    }

    fn start_afresh(&mut self, problem: &SearchProblem) {
        for seat in problem.trees.iter().flat_map(Tree::seats) {
            self.outfit[seat] = problem.first_candidate(seat) + self.lists.0[seat][0];
        }
        // Gear that suits the old picks would only lead back to them.
        let shaken = self.chance.part();
        for seat in self.others.iter().copied() {
            if self.chance.part() < shaken {
                let list = &self.lists.0[seat];
                let is_detail = seat >= problem.first_detail;
                let place = if is_detail {
                    0
                } else {
                    self.chance.below(list.len())
                };
                self.outfit[seat] = problem.first_candidate(seat) + list[place];
            }
        }
        self.peak = Height::LOWEST;
        self.rounds_since = 0;
    }

    /// Moves to the outfit if it is better than the present one, or nearly the best of the climb.
    fn try_outfit(
        &mut self,
        problem: &SearchProblem,
        outfit: Vec<usize>,
        forgiven: f64,
        show: &mut impl FnMut(&[usize], f64),
    ) {
        let height = self.compass.height(problem, &outfit, &mut self.reading);
        if height.shortfall == 0.0 {
            show(&outfit, height.value);
        }
        if height.is_above(self.peak) {
            self.peak = height;
            self.summit.clone_from(&outfit);
            self.rounds_since = 0;
        }
        if height.is_above(self.height) || height.is_near(self.peak, forgiven) {
            self.outfit = outfit;
            self.height = height;
        }
    }

    /// The outfit with new picks in a tree. The reading must be the present outfit's.
    fn regrown(&mut self, problem: &SearchProblem, tree: &Tree) -> Vec<usize> {
        let loyalty = 1.0 + 0.4 * self.chance.part().powi(2);
        let sprouts = &mut self.regrowth.sprouts;
        sprouts.resize(tree.costs.len(), Sprout::default());
        for (seat, sprout) in tree.seats().zip(sprouts.iter_mut()) {
            let none = problem.first_candidate(seat);
            sprout.is_picked = self.outfit[seat] != none;
            sprout.ranks.clear();
            let favour = if sprout.is_picked { loyalty } else { 1.0 };
            let without = problem.worth(none, &self.compass.worths);
            for picks in self.lists.0[seat]
                .iter()
                .copied()
                .filter(|picks| *picks > 0)
            {
                if self.reading.meets_needs(problem, none + picks) {
                    let worth = problem.worth(none + picks, &self.compass.worths) - without;
                    sprout.ranks.push((picks, (favour * worth) as f32));
                }
            }
        }
        for (option, rivals) in tree.rivals.iter().enumerate() {
            for rival in rivals.iter().copied().filter(|rival| option < *rival) {
                let pair = [option, rival];
                if pair.iter().all(|each| !sprouts[*each].ranks.is_empty()) {
                    sprouts[pair[self.chance.below(2)]].ranks.clear();
                }
            }
        }
        // Doing without one of its picks, a climb finds what the others keep it from.
        let picked = Vec::from_iter((0..sprouts.len()).filter(|option| sprouts[*option].is_picked));
        if !picked.is_empty() && self.chance.part() < 0.7 {
            sprouts[picked[self.chance.below(picked.len())]]
                .ranks
                .clear();
        }
        let mut outfit = self.outfit.clone();
        for seat in tree.seats() {
            outfit[seat] = problem.first_candidate(seat);
        }
        let budget = self.reading.most(tree.budget) as usize;
        for (option, picks) in self.regrowth.grow(tree, budget, &mut self.chance) {
            outfit[tree.first_seat + option] += picks;
        }
        outfit
    }

    /// Tries the candidates that look best for a seat, and a few at random.
    fn try_seat(
        &mut self,
        problem: &SearchProblem,
        seat: usize,
        show: &mut impl FnMut(&[usize], f64),
    ) {
        let first = problem.first_candidate(seat);
        let rated = self.lists.0[seat].iter().map(|place| {
            (
                problem.worth(first + place, &self.compass.worths),
                first + place,
            )
        });
        let mut rated = Vec::from_iter(rated);
        rated.sort_unstable_by(|first, second| second.0.total_cmp(&first.0));
        for tried in 0..rated.len().min(MOST_TRIES) {
            if 2 * tried >= MOST_TRIES {
                let other = tried + self.chance.below(rated.len() - tried);
                rated.swap(tried, other);
            }
            let mut outfit = self.outfit.clone();
            outfit[seat] = rated[tried].1;
            self.try_outfit(problem, outfit, 0.0, show);
        }
    }
}
