//! What keeps a hero alive in battle, and how hard spells hit.

use serde::{Deserialize, Serialize};

use crate::{Attributes, as_shown, two_decimals};

/// Health or energy, as far as class and level give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pool {
    /// At level 1.
    pub start: i32,
    /// Gained with each level.
    pub growth: i32,
}

impl Pool {
    // Files leave these out, so changing one would change saved classes.
    pub(crate) const DEFAULT_HEALTH: Self = Self {
        start: 80,
        growth: 30,
    };
    #[doc(hidden)]
    pub const DEFAULT_ENERGY: Self = Self {
        start: 30,
        growth: 1,
    };
}

/// How attributes become survival stats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scales {
    /// Defence for each point of 2 × Strength + Dexterity.
    pub defence: f64,
    /// The percentage that ward nears but never reaches.
    pub ward_limit: f64,
    /// The Intelligence that gives half of that.
    pub ward_midpoint: i32,
    /// The Intelligence that gives one point of energy.
    pub intelligence_per_energy: i32,
}

impl Scales {
    /// What a point of each attribute counts toward defence.
    pub const DEFENCE_WEIGHTS: Attributes = Attributes {
        strength: 2,
        dexterity: 1,
        intelligence: 0,
    };
}

/// The sheet's numbers beyond attributes and DPS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum SurvivalStat {
    Health,
    Energy,
    Defence,
    Ward,
    #[strum(serialize = "spell power")]
    SpellPower,
}

/// "150", "2.10".
pub fn whole_or_two_decimals(value: f64) -> String {
    two_decimals(value).replace(".00", "")
}

impl SurvivalStat {
    /// "150", "2.10", "12.50%".
    pub fn show(self, value: f64) -> String {
        match self {
            Self::Health | Self::Energy => whole_or_two_decimals(value),
            Self::Ward => two_decimals(value) + "%",
            Self::Defence | Self::SpellPower => two_decimals(value),
        }
    }

    /// The step from one value to another, as both are shown: "+30", "−0.45".
    pub fn change(self, before: f64, after: f64) -> String {
        let change = as_shown(after) - as_shown(before);
        [if change > 0.0 { "+" } else { "" }, &self.show(change)].concat()
    }
}
