//! What points buy between mazes.

use super::{MAX_BOMBS, MazeRules, MazeRun, Tunable, UNLOCK_LEVEL};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Heart,
    Bomb,
    /// For the next maze.
    Immortality,
    /// A doubled blast, for the rest of the run.
    Blast,
}

impl Ware {
    pub const ALL: [Self; 4] = [Self::Heart, Self::Bomb, Self::Immortality, Self::Blast];

    pub fn price(self, rules: &MazeRules, level: u32) -> u32 {
        let first = match self {
            Self::Heart => 1_000,
            Self::Bomb => 1_500,
            Self::Immortality => 10_000,
            Self::Blast => rules[Tunable::BlastPrice],
        };
        rules.price(first, level)
    }

    pub(super) fn full_stock(rules: &MazeRules) -> [u32; 4] {
        [rules[Tunable::Stock], rules[Tunable::Stock], 1, 1]
    }
}

/// Why a command was not carried out. It then changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandRefusal {
    #[error("Not now.")]
    NotNow,
    #[error("Sold from level {UNLOCK_LEVEL}.")]
    Locked,
    #[error("Sold out until level {until}.")]
    SoldOut { until: u32 },
    #[error("You already have the most: {most}.")]
    AtMaximum { most: u32 },
    #[error("You are {short} short.")]
    Unaffordable { short: u32 },
}

impl MazeRun {
    pub fn most_hearts(&self) -> u32 {
        self.gifts.hearts + self.setup.rules[Tunable::SpareHearts]
    }

    /// The price, if the shop would sell this now.
    pub fn offer(&self, ware: Ware) -> Result<u32, CommandRefusal> {
        let price = ware.price(&self.setup.rules, self.level);
        let (owned, most, from_level) = match ware {
            Ware::Heart => (self.hearts, self.most_hearts(), 1),
            Ware::Bomb => (self.bombs, MAX_BOMBS, 1),
            Ware::Immortality => (self.is_immortal.into(), 1, UNLOCK_LEVEL),
            Ware::Blast => (self.has_double_blast.into(), 1, UNLOCK_LEVEL),
        };
        if self.level < from_level {
            Err(CommandRefusal::Locked)
        } else if owned >= most {
            Err(CommandRefusal::AtMaximum { most })
        } else if self.stock[ware as usize] == 0 {
            let levels = self.setup.rules[Tunable::RestockLevels];
            Err(CommandRefusal::SoldOut {
                until: (self.level / levels + 1) * levels,
            })
        } else if self.points < price {
            Err(CommandRefusal::Unaffordable {
                short: price - self.points,
            })
        } else {
            Ok(price)
        }
    }

    pub(super) fn buy(&mut self, ware: Ware) -> Result<(), CommandRefusal> {
        self.points -= self.offer(ware)?;
        self.stock[ware as usize] -= 1;
        match ware {
            Ware::Heart => self.hearts += 1,
            Ware::Bomb => self.bombs += 1,
            Ware::Immortality => self.is_immortal = true,
            Ware::Blast => self.has_double_blast = true,
        }
        Ok(())
    }

    /// The shop belongs to the level that it leads to.
    pub(super) fn open_shop(&mut self) {
        self.level += 1;
        self.is_immortal = false;
        if self
            .level
            .is_multiple_of(self.setup.rules[Tunable::RestockLevels])
        {
            self.stock = Ware::full_stock(&self.setup.rules);
        }
    }
}
