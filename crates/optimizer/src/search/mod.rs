//! Branch and bound. Each step takes one region, and rules it out, goes through it, or splits it.
//!
//! The busy functions are never inlined. A wasm engine starts with slow code and improves a
//! function only between its calls, and a small one sooner.

mod climb;
mod detour;
mod dominance;
mod inverse;
mod judge;
mod lists;
mod merits;
mod packing;
mod polish;
mod probe;
mod queue;
mod reach;
mod reading;
mod relax;
mod sieve;
mod simplex;
mod split;
mod sweep;
mod tally;
mod tiebreak;

use climb::Climber;
use detour::Excursions;
use judge::Judge;
use lists::Lists;
use polish::Polish;
use queue::Queue;
use relax::{Relaxation, Setting};
use sieve::Sieve;
use split::Split;
use sweep::Sweep;
pub use tiebreak::Tiebreak;

use panoply_rules::Ruleset;

use crate::{
    Outfit,
    aim::Aim,
    podium::RankedOutfit,
    problem::{SearchProblem, TooLarge},
    region::Region,
    request::Request,
    tape::Trend,
};

/// The most that a sweep may take, in its steps: what bounding some tens of regions would.
const SWEEP_BUDGET: usize = 100_000;
/// Of bounding a whole problem that has a tree.
const MOST_RETRIES: usize = 4;

/// What a search is of. It is the same for every call.
#[derive(Clone, Copy)]
pub struct SearchContext<'a> {
    pub ruleset: &'a Ruleset,
    pub request: &'a Request,
}

pub struct BranchAndBound {
    problem: SearchProblem,

    judge: Judge,
    queue: Queue,
    trends: Vec<Trend>,
    /// The largest estimate for which a sweep is tried. It follows how sweeps have gone.
    sweep_limit: f64,
    lists: Lists,
    sieve: Sieve,
    relaxation: Relaxation,
    sweep: Sweep,
    outfit: Vec<usize>,
    /// If the problem has a tree.
    excursions: Option<Box<Excursions>>,
}

impl BranchAndBound {
    /// With nothing to search yet. It gives the whole region too, less what cannot be a result.
    pub fn new(cx: SearchContext, aim: Aim) -> Result<(Self, Region), TooLarge> {
        let problem = SearchProblem::new(cx.ruleset, cx.request, &aim)?;
        let top = aim.top(cx.request);
        let mut region = Region::whole(problem.needs.len());
        let (queue, trends, lists, sieve, relaxation, sweep, outfit) = Default::default();
        let judge = Judge::new(aim, top);
        let sweep_limit = 1_000.0;
        let mut search = Self {
            problem,

            judge,
            queue,
            trends,
            sweep_limit,
            lists,
            sieve,
            relaxation,
            sweep,
            outfit,
            excursions: None,
        };
        search.prepare(&mut region, top);
        Ok((search, region))
    }

    fn prepare(&mut self, region: &mut Region, top: usize) {
        let Self {
            problem,
            lists,
            sieve,
            ..
        } = self;
        lists.unpack(problem, region);
        sieve.forget(problem);
        if !sieve.sift(problem, region, lists, f64::MIN) {
            region.bound = f64::NEG_INFINITY;
            return;
        }
        region.bound = sieve.ranges.of[problem.goal].high;
        // A trend must hold for every outfit, and not only for those that keep to the rules.
        let mut ranges = Vec::new();
        sieve.measure(problem, lists);
        problem.tape.ranges(&sieve.columns, &mut ranges);
        let needs = problem.needs.iter().flatten().map(|(id, _)| *id);
        let roots = needs
            .chain(problem.rules.iter().copied())
            .chain([problem.goal]);
        self.trends = problem.tape.trends(&ranges, roots, &problem.watched);
        dominance::drop_dominated(problem, &self.trends, top, lists);
        lists.pack(problem, region);
        if !problem.trees.is_empty() {
            self.excursions = Some(Box::new(Excursions::new(Climber::new(
                problem, lists, ranges,
            ))));
        }
    }

    /// Makes a small problem take the ways of a large one.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn forbid_sweeps(&mut self) {
        self.sweep_limit = 0.0;
        self.excursions = None;
    }

    pub fn add(&mut self, region: Region) {
        if let Some(own) = self.excursions.as_mut().filter(|_| self.queue.is_empty()) {
            own.climber.reseed(region.bound.to_bits());
        }
        self.queue.push(region);
    }

    /// Regions for another search of the same problem to take over.
    pub fn spare(&mut self, bytes: usize) -> Vec<Region> {
        self.queue.spare(bytes)
    }

    /// Takes note of another search's result.
    pub fn hear(&mut self, entry: RankedOutfit) {
        if !self
            .judge
            .podium
            .entries
            .iter()
            .any(|(known, _)| *known == entry)
        {
            self.judge.offer(&self.problem, entry, false);
        }
    }

    pub fn is_finished(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether it has no memory left to go on with.
    pub fn is_stuck(&self) -> bool {
        self.queue.is_full()
    }

    pub fn has_result(&self) -> bool {
        !self.judge.podium.entries.is_empty()
    }

    /// That of the regions which are left.
    pub fn open_bound(&self) -> f64 {
        self.queue.bound()
    }

    /// No outfit that was given to this search is better.
    pub fn bound(&self) -> f64 {
        self.queue.bound().max(self.judge.podium.best())
    }

    /// The results so far, the best first.
    pub fn entries(&self) -> Vec<RankedOutfit> {
        self.judge
            .podium
            .entries
            .iter()
            .map(|(entry, _)| entry.clone())
            .collect()
    }

    /// Those of the results that were found here, and that `is_wanted`.
    pub fn results(
        &self,
        cx: SearchContext,
        is_wanted: impl Fn(&RankedOutfit) -> bool,
    ) -> Vec<(RankedOutfit, Outfit)> {
        let entries = self.judge.podium.entries.iter();
        let own = entries.filter(|(entry, is_own)| *is_own && is_wanted(entry));
        let shown = |entry: &RankedOutfit| {
            let polished = Polish::new(cx, &self.problem, &self.judge.aim, entry).among_alike();
            (entry.clone(), self.outfit_of(cx, &polished))
        };
        own.map(|(entry, _)| shown(entry)).collect()
    }

    fn outfit_of(&self, cx: SearchContext, entry: &RankedOutfit) -> Outfit {
        let loadout = self.problem.seats.loadout(cx.request, &entry.outfit);
        Outfit {
            value: entry.value,
            plan: cx.ruleset.plan_of(&loadout),
        }
    }

    /// Some tens of microseconds of work, for a common problem.
    #[inline(never)]
    pub fn step(&mut self, cx: SearchContext) {
        if let Some(mut own) = self.excursions.take() {
            let is_taken = self.make_excursion(cx, &mut own);
            self.excursions = Some(own);
            if is_taken {
                return;
            }
        }
        if let Some(region) = self.queue.pop() {
            let parts = self.divide(cx, region);
            self.queue.push_parts(parts);
        }
    }

    /// The parts of a region that are still to be searched, the most promising first.
    fn divide(&mut self, cx: SearchContext, mut region: Region) -> Vec<Region> {
        if region.bound < self.judge.floor {
            return Vec::new();
        }
        let split = self.explore(cx, &mut region);
        split.map_or(Vec::new(), |split| {
            split.apply(&self.problem, &self.lists, region)
        })
    }

    /// `None` if that is the end of the region.
    fn explore(&mut self, cx: SearchContext, region: &mut Region) -> Option<Split> {
        self.lists.unpack(&self.problem, region);
        self.sieve.forget(&self.problem);
        let mut retries = 0..MOST_RETRIES;
        loop {
            let Self {
                problem,
                judge,
                lists,
                sieve,
                relaxation,
                outfit,
                trends,
                ..
            } = self;
            let floor = judge.floor_of(problem, lists);
            if !sieve.sift(problem, region, lists, floor) {
                return None;
            }
            let setting = Setting {
                problem,
                lists,
                ranges: &sieve.ranges,
                trends,
            };
            let bound = relaxation.solve(setting, &mut region.hint);
            // The links' rows are made for the weights, so better weights may make better rows.
            let has_fallen = !problem.trees.is_empty()
                && region.bound - bound > 0.02 * (bound - floor).min(bound.abs());
            region.bound = region
                .bound
                .min(bound)
                .min(sieve.ranges.of[problem.goal].high);

            if region.bound < floor {
                return None;
            }
            relaxation.round(problem, lists, outfit);
            judge.consider(cx, problem, outfit);
            if relaxation.open.is_empty() || judge.has_settled(problem, lists) || self.try_sweep(cx)
            {
                return None;
            }
            let Self {
                problem,
                judge,
                lists,
                sieve,
                relaxation,
                outfit,
                trends,
                ..
            } = self;
            let losers = relaxation.count_losers(problem);
            let count = lists.count();
            if 2 * losers <= count && !(has_fallen && region.depth == 0 && retries.next().is_some())
            {
                let setting = Setting {
                    problem,
                    lists,
                    ranges: &sieve.ranges,
                    trends,
                };
                let is_listed = judge
                    .best_like(problem, outfit)
                    .is_some_and(|best| best >= floor);
                let split = Split::choose(setting, relaxation, region, (outfit, is_listed));
                relaxation.drop_losers(lists);
                return Some(split);
            }
            // So much less is left that its bound may be much lower.
            relaxation.drop_losers(lists);
        }
    }

    /// Whether it went through the whole region.
    fn try_sweep(&mut self, cx: SearchContext) -> bool {
        let Self {
            problem,
            judge,
            lists,
            relaxation,
            sweep,
            outfit,
            ..
        } = self;
        if relaxation.is_packed {
            return false;
        }
        let estimate = Sweep::estimate(&relaxation.simplex, relaxation.lead);
        if estimate > self.sweep_limit || estimate.is_nan() {
            return false;
        }
        sweep.prepare(&relaxation.simplex, relaxation.floor, relaxation.lead);
        let mut swept = outfit.clone();
        let work = sweep.run(SWEEP_BUDGET, |places| {
            for (open, at) in places.iter().enumerate() {
                swept[relaxation.open[open]] = relaxation.candidate(problem, lists, open, *at);
            }
            judge.consider(cx, problem, &swept)
        });
        match work {
            Some(work) if work < SWEEP_BUDGET / 4 && estimate > self.sweep_limit / 4.0 => {
                self.sweep_limit *= 1.5
            }
            Some(_) => {}
            None => self.sweep_limit = (self.sweep_limit * 0.5).max(8.0),
        }
        work.is_some()
    }
}
