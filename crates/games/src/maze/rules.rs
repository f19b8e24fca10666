//! The numbers of the maze: the fixed ones, those that content tunes, and what follows from them.
//!
//! Times are in ticks, and speeds in hundredths of a tile a second.

use std::ops::Index;

use panoply_classic::{Attributes, Sheet};

/// Rises whenever the same values, seed and commands would give another run.
pub const RULES_VERSION: i32 = 1;
pub const TICKS_PER_SECOND: u32 = 60;
pub const MAX_SIDE: u32 = 61;
pub const BASE_HEARTS: u32 = 5;
pub const MAX_BOMBS: u32 = 5;
pub const FUSE_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const BLAST_STEPS: u32 = 2;
pub const START_POINTS: u32 = 1_000;
pub const TILE_POINTS: u32 = 2;
pub const COIN_POINTS: u32 = 100;
pub const TROPHY_POINTS: u32 = 1_000;
/// The level that unlocks the last two wares.
pub const UNLOCK_LEVEL: u32 = 10;

// A run ends at any of these three, which bound the work of replaying one.
pub const MAX_LEVEL: u32 = 250;
pub const MAX_TICKS: u32 = 4 * 3_600 * TICKS_PER_SECOND;
pub const MAX_INPUTS: usize = 100_000;
pub const MAX_POINTS: u32 = 2_000_000_000;

/// A tunable value. docs/maze.md explains each.
#[derive(Clone, Copy)]
pub enum Tunable {
    FirstSide,
    SideGrowth,
    BranchPercent,
    LoopPercent,
    WalkSpeed,
    TurnTicks,
    RedTicks,
    RedSpeed,
    RedGrowth,
    RedLimit,
    SafeTicks,
    PointsGrowth,
    HurtPoints,
    BonusPoints,
    BonusTicks,
    Stock,
    SpareHearts,
    BlastPrice,
    StrengthStep,
    StrengthHearts,
    Midpoint,
    DexteritySpeed,
    IntelligenceTicks,
    IntelligencePercent,
    Edition,
    KeepsScore,
    PriceGrowth,
    RestockLevels,
    GearWeight,
    QuenchTicks,
    WeaponTicks,
}

/// Each [`Tunable`]'s key, least and most. Any values within these make a game that can be played.
pub const VALUES: [(&str, u16, u16); 31] = [
    ("firstSide", 11, 61),
    ("sideGrowth", 0, 50),
    ("branchPercent", 0, 100),
    ("loopPercent", 0, 100),
    ("walkSpeed", 100, 1_500),
    ("turnTicks", 1, 60),
    ("redTicks", 0, 3_600),
    ("redSpeed", 0, 3_000),
    ("redGrowth", 0, 3_000),
    ("redLimit", 0, 3_000),
    ("safeTicks", 1, 3_600),
    ("pointsGrowth", 0, 1_000),
    ("hurtPoints", 0, 60_000),
    ("bonusPoints", 0, 60_000),
    ("bonusTicks", 1, 3_600),
    ("stock", 0, 100),
    ("spareHearts", 0, 10),
    ("blastPrice", 0, 60_000),
    ("strengthStep", 1, 1_000),
    ("strengthHearts", 0, 10),
    ("midpoint", 1, 1_000),
    ("dexteritySpeed", 0, 1_000),
    ("intelligenceTicks", 0, 3_600),
    ("intelligencePercent", 0, 100),
    ("edition", 1, 999),
    ("keepsScore", 0, 1),
    ("priceGrowth", 0, 1_000),
    ("restockLevels", 1, 250),
    ("gearWeight", 1, 100),
    ("quenchTicks", 0, 3_600),
    ("weaponTicks", 0, 3_600),
];

/// The first edition's records lack the last values, and play by these.
const FIRST_EDITION: [u32; 7] = [1, 0, 0, 10, 1, 0, 0];

/// What the value at this place in [`VALUES`] is in a record that lacks it, if one may.
pub fn value_when_absent(at: usize) -> Option<u32> {
    at.checked_sub(Tunable::Edition as usize)
        .map(|later| FIRST_EDITION[later])
}

/// Every tunable value. A record carries its own copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MazeRules(pub [u32; VALUES.len()]);

impl Index<Tunable> for MazeRules {
    type Output = u32;

    fn index(&self, value: Tunable) -> &u32 {
        &self.0[value as usize]
    }
}

/// What a hero's attributes give in the maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gifts {
    pub hearts: u32,
    pub speed: u32,
    /// From the first step until the trail starts to turn red.
    pub red_ticks: u32,
    /// Taken off the speed of the red.
    pub red_percent: u32,
    /// For how long a blast holds the red still.
    pub quench_ticks: u32,
}

impl MazeRules {
    pub fn gifts(&self, sheet: &Sheet) -> Gifts {
        let weight = self[Tunable::GearWeight] as i32;
        let counted = Attributes::from_fn(|each| {
            let base = sheet.base.get(each);
            let total = sheet.total.get(each);
            (base + weight * (total - base)).max(0)
        });
        self.gifts_of(counted, sheet.dps.value() as i32)
    }

    /// `total` is as the maze counts it.
    pub(super) fn gifts_of(&self, total: Attributes, dps: i32) -> Gifts {
        // Half of the most at the midpoint, and never all of it.
        let share = |most: Tunable, attribute: i32| {
            let attribute = attribute.unsigned_abs();
            part(self[most], attribute, attribute + self[Tunable::Midpoint])
        };
        let steps = total.strength.unsigned_abs() / self[Tunable::StrengthStep];
        let earned = (1..=self[Tunable::StrengthHearts]).filter(|hearts| hearts * hearts <= steps);
        Gifts {
            hearts: BASE_HEARTS + earned.count() as u32,
            speed: self[Tunable::WalkSpeed] + share(Tunable::DexteritySpeed, total.dexterity),
            red_ticks: self[Tunable::RedTicks]
                + share(Tunable::IntelligenceTicks, total.intelligence),
            red_percent: share(Tunable::IntelligencePercent, total.intelligence),
            quench_ticks: self[Tunable::QuenchTicks] + share(Tunable::WeaponTicks, dps),
        }
    }

    /// Always odd, so that there is a wall all round.
    pub fn side(&self, level: u32) -> u32 {
        (self[Tunable::FirstSide] + self[Tunable::SideGrowth] * (level - 1)).min(MAX_SIDE) | 1
    }

    pub fn red_speed(&self, level: u32, gifts: Gifts) -> u32 {
        let speed = self[Tunable::RedSpeed] + self[Tunable::RedGrowth] * (level - 1);
        part(
            speed.min(self[Tunable::RedLimit]),
            100 - gifts.red_percent,
            100,
        )
    }

    /// What `points` at level 1 have grown to.
    pub fn worth(&self, points: u32, level: u32) -> u32 {
        part(points, 100 + self[Tunable::PointsGrowth] * (level - 1), 100)
    }

    /// What a ware's first price has grown to.
    pub fn price(&self, first: u32, level: u32) -> u32 {
        part(
            first,
            100 + self[Tunable::PriceGrowth] * level.saturating_sub(2),
            100,
        )
    }

    /// Falls to a half, a third, a quarter and so on, in equal times that grow with the maze.
    pub fn bonus(&self, level: u32, ticks: u32) -> u32 {
        let half_life = self[Tunable::BonusTicks] * self.side(level);
        part(
            self.worth(self[Tunable::BonusPoints], level),
            half_life,
            half_life + ticks,
        )
    }
}

fn part(amount: u32, numerator: u32, denominator: u32) -> u32 {
    (u64::from(amount) * u64::from(numerator) / u64::from(denominator)) as u32
}

/// The seed of the daily maze: the days since 1970 by UTC, from the milliseconds.
pub fn daily_seed(now: u64) -> u32 {
    (now / 86_400_000) as u32
}

/// The day whose daily maze has this seed, as the milliseconds of its start. Nothing else marks a
/// daily run: a random seed that falls in these two centuries is that day's maze too.
pub fn day_of(seed: u32) -> Option<u64> {
    (20_000..100_000)
        .contains(&seed)
        .then_some(u64::from(seed) * 86_400_000)
}
