//! The best of the goal at each amount of another stat.

use panoply_optimizer::{Optimized, SLACK};
use panoply_rules::{Calculation, Loadout, Stat};

use super::{AdvisedBuild, CheckedSearch, SearchTask, Study, checked_search::bound};

/// How many amounts are tried, beyond the one that comes with the best of the goal.
const STEPS: u32 = 20;

impl Study {
    /// The jobs of the next round, given the answers of those before. There are none after the last.
    pub fn trade_off_jobs(
        &self,
        checked_search: &CheckedSearch,
        other: &Stat,
        rounds: &[Vec<Optimized>],
    ) -> Vec<SearchTask> {
        match rounds {
            [] => self.trade_off_ends(checked_search, other),
            [ends] => self.trade_off_steps(checked_search, other, ends),
            [ends, steps] => {
                self.trade_off_corners(checked_search, other, ends.iter().take(1).chain(steps))
            }
            _ => Vec::new(),
        }
    }

    /// The two ends: the best of the goal, and the best of the other.
    fn trade_off_ends(&self, checked_search: &CheckedSearch, other: &Stat) -> Vec<SearchTask> {
        let mut jobs = vec![self.best(checked_search, 1); 2];
        jobs[1].1.maximize = other.as_most();
        jobs
    }

    /// What lies between, given the answers for the ends.
    fn trade_off_steps(
        &self,
        checked_search: &CheckedSearch,
        other: &Stat,
        ends: &[Optimized],
    ) -> Vec<SearchTask> {
        let amount = |end: &Optimized| {
            let loadout = self.ruleset.resolve(&end.results.first()?.plan).0;
            Some(self.ruleset.calculate(&loadout).of(&other.formula))
                .filter(|amount| !amount.is_nan())
        };
        let [first, last] = ends.iter().filter_map(amount).collect::<Vec<_>>()[..] else {
            return Vec::new();
        };
        let job = |step: u32| {
            let amount = last + (first - last) * f64::from(STEPS - step) / f64::from(STEPS);
            let mut job = self.best(checked_search, 1);
            job.1
                .subject_to
                .push(bound(&other.id, other.is_lower_better, amount));
            job
        };
        (1..=STEPS).filter(|_| first != last).map(job).collect()
    }

    /// The most of the other at each value of the goal that was found, where gear that the goal
    /// does not care about can add to it.
    fn trade_off_corners<'a>(
        &self,
        checked_search: &CheckedSearch,
        other: &Stat,
        answers: impl Iterator<Item = &'a Optimized>,
    ) -> Vec<SearchTask> {
        let mut values =
            Vec::from_iter(answers.filter_map(|answer| Some(answer.results.first()?.value)));
        values.dedup();
        let job = |value: f64| {
            let (plan, mut query) = self.best(checked_search, 1);
            let goal = std::mem::replace(&mut query.maximize, other.as_most());
            query
                .subject_to
                .push(bound(&format!("({goal})"), false, value));
            (plan, query)
        };
        values.into_iter().map(job).collect()
    }

    /// The outfits that no other beats in both, each with its amount of `other`, in order of that.
    pub fn trade_off(
        &self,
        checked_search: &CheckedSearch,
        other: &Stat,
        answers: &[Optimized],
    ) -> Vec<(f64, AdvisedBuild)> {
        let mut points: Vec<(f64, AdvisedBuild)> = Vec::new();
        for best in answers.iter().filter_map(|answer| answer.results.first()) {
            let found = self.ruleset.resolve(&best.plan).0;
            let amount_of = |sheet: &Calculation| sheet.of(&other.formula);
            let least = other.merit(amount_of(&self.ruleset.calculate(&found)));
            let is_allowed = |_: &Loadout, sheet: &Calculation| {
                checked_search.allows(self, sheet) && other.merit(amount_of(sheet)) >= least - SLACK
            };
            let loadout = self.nearest_to(&self.loadout, found, checked_search, &is_allowed);
            let amount = amount_of(&self.ruleset.calculate(&loadout));
            let outcome = self.outcome(checked_search, loadout, &self.loadout);

            let merits = |(amount, outcome): &(f64, AdvisedBuild)| {
                [
                    other.merit(*amount),
                    checked_search.goal.merit(outcome.value),
                ]
            };
            let covers =
                |one: [f64; 2], two: [f64; 2]| one[0] >= two[0] - SLACK && one[1] >= two[1] - SLACK;
            let point = (amount, outcome);
            let new = merits(&point);
            if new.iter().all(|merit| !merit.is_nan())
                && !points.iter().any(|old| covers(merits(old), new))
            {
                points.retain(|old| !covers(new, merits(old)));
                points.insert(points.partition_point(|old| old.0 < amount), point);
            }
        }
        points
    }
}
