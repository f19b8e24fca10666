//! What a number of runs came to. Every field is a whole number, so merging is exact.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Detail, Estimate, points};
use crate::battle::{Battle, Outcome};

/// The standing of a flawless victory.
pub const TOP_STANDING: u32 = 3_000_000;

/// How well a finished battle went, from 0 to [`TOP_STANDING`]. Defeats come first, ranked by the
/// harm done; then draws; then victories, ranked by the party's health.
pub fn standing(battle: &Battle) -> u32 {
    let left = |side: Range<usize>| {
        let sum = |(left, full), at| {
            (
                left + battle.fighter(at).health,
                full + battle.stats(at).health,
            )
        };
        let (left, full) = side.fold((0.0, 0.0), sum);
        left / full
    };
    let heroes = battle.hero_count();
    let all = battle.fighters().len();
    let thirds = match battle.outcome() {
        Some(Outcome::Victory) => 2.0 + left(0..heroes),
        Some(Outcome::Defeat) => 1.0 - left(heroes..all),
        _ => 1.5 + (left(0..heroes) - left(heroes..all)) / 2.0,
    };
    (thirds * f64::from(TOP_STANDING / 3)) as u32
}

/// How one party fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub runs: u32,
    pub wins: u32,
    pub draws: u32,
    /// The sum of each run's [`standing`]. It still ranks parties that always win, or never do.
    pub standing: u64,
}

impl Tally {
    pub(super) fn add(&mut self, outcome: Outcome, standing: u32) {
        self.runs += 1;
        self.wins += u32::from(outcome == Outcome::Victory);
        self.draws += u32::from(outcome == Outcome::Draw);
        self.standing += u64::from(standing);
    }

    pub fn merge(&mut self, other: Self) {
        self.runs += other.runs;
        self.wins += other.wins;
        self.draws += other.draws;
        self.standing += other.standing;
    }

    pub fn losses(self) -> u32 {
        self.runs - self.wins - self.draws
    }

    pub fn win_rate(self) -> Estimate {
        Estimate::wilson(self.wins, self.runs)
    }

    /// Sorts parties that have had the same runs, the worst first.
    pub fn merit(self) -> (u32, u64) {
        (self.wins, self.standing)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub tally: Tally,
    /// The other party's, on the same seeds, if the job had one.
    pub rival: Tally,
    /// The runs that the party won and the rival did not.
    pub gained: u32,
    pub detail: Option<Box<Detail>>,
}

impl Totals {
    pub fn merge(&mut self, other: &Self) {
        self.tally.merge(other.tally);
        self.rival.merge(other.rival);
        self.gained += other.gained;
        if let Some(detail) = &other.detail {
            self.detail.get_or_insert_default().merge(detail);
        }
    }

    /// The party's win rate less the rival's, give or take `z` standard errors.
    pub fn lead(&self, z: f64) -> Estimate {
        Estimate::paired(self.gained, self.lost(), self.tally.runs, z)
    }

    /// The lead as it is shown beside the two win rates: "+4.2".
    pub fn lead_points(&self) -> String {
        points(self.rival.win_rate().value, self.tally.win_rate().value)
    }

    /// The runs that the rival won and the party did not.
    pub fn lost(&self) -> u32 {
        self.gained + self.rival.wins - self.tally.wins
    }
}
