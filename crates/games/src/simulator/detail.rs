//! What the odds show beyond wins and losses: lengths, each hero's figures, and fights to watch.

use serde::{Deserialize, Serialize};
use serde_big_array::BigArray;

use super::{Histogram, totals::TOP_STANDING};
use crate::battle::Battle;

/// Fights are grouped by their standing, a group for each hundredth of a side's health.
const GROUPS: usize = 301;

/// A fight worth watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Example {
    Median,
    Best,
    Worst,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeroDetail {
    pub damage: Histogram,
    pub healing: Histogram,
    pub deaths: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub seconds: Histogram,
    pub turns: Histogram,
    pub heroes: Vec<HeroDetail>,
    /// For each group of standings, how many runs it holds and the first of them.
    #[serde(with = "BigArray")]
    groups: [(u32, u32); GROUPS],
    /// How far from the top, and from the bottom; then the run, so that the first wins a tie.
    best: (u32, u32),
    worst: (u32, u32),
}

impl Default for Detail {
    fn default() -> Self {
        let (seconds, turns, heroes) = Default::default();
        let none = (u32::MAX, u32::MAX);
        Self {
            seconds,
            turns,
            heroes,
            groups: [(0, u32::MAX); GROUPS],
            best: none,
            worst: none,
        }
    }
}

impl Detail {
    pub(super) fn add(&mut self, run: u32, battle: &Battle, standing: u32) {
        self.seconds.add(battle.seconds());
        self.turns.add(battle.turns().into());
        self.heroes
            .resize_with(battle.hero_count(), HeroDetail::default);
        for (hero, fighter) in self.heroes.iter_mut().zip(battle.fighters()) {
            hero.damage.add(fighter.damage_dealt);
            hero.healing.add(fighter.healing);
            hero.deaths += u32::from(!fighter.is_alive());
        }
        let group = &mut self.groups[(standing / (TOP_STANDING / (GROUPS as u32 - 1))) as usize];
        *group = (group.0 + 1, group.1.min(run));
        self.best = self.best.min((TOP_STANDING - standing, run));
        self.worst = self.worst.min((standing, run));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.seconds.merge(&other.seconds);
        self.turns.merge(&other.turns);
        self.heroes.resize_with(
            self.heroes.len().max(other.heroes.len()),
            HeroDetail::default,
        );
        for (hero, other) in self.heroes.iter_mut().zip(&other.heroes) {
            hero.damage.merge(&other.damage);
            hero.healing.merge(&other.healing);
            hero.deaths += other.deaths;
        }
        for (group, other) in self.groups.iter_mut().zip(&other.groups) {
            *group = (group.0 + other.0, group.1.min(other.1));
        }
        self.best = self.best.min(other.best);
        self.worst = self.worst.min(other.worst);
    }

    /// The run's number. The median is the first run in the median's group.
    pub fn run(&self, example: Example) -> u32 {
        match example {
            Example::Best => self.best.1,
            Example::Worst => self.worst.1,
            Example::Median => {
                let half = self.groups.iter().map(|group| group.0).sum::<u32>() / 2;
                let mut passed = 0;
                let median = self.groups.iter().find(|group| {
                    passed += group.0;
                    passed > half
                });
                median.map_or(0, |group| group.1)
            }
        }
    }
}
