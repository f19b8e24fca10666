//! A hero or an enemy, as numbers.

use serde::{Deserialize, Serialize};

use super::{Element, Status, set::BitSet};

/// What a battle never changes about a fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub health: f64,
    pub energy: i32,
    /// A plain attack, before the target's defence.
    pub hit: f64,
    pub spell_power: f64,
    pub defence: f64,
    /// The share of elemental damage that gets past its ward.
    pub(super) unwarded: f64,
    /// Seconds between turns.
    pub delay: f64,
    /// Heroes have none.
    pub element: Option<Element>,
    pub is_dummy: bool,
    pub(super) abilities: BitSet,
}

/// Lasts until the fighter's next turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Stance {
    #[default]
    Ready,
    Defending,
    Resting,
}

impl Stance {
    pub(super) fn factor(self) -> f64 {
        match self {
            Self::Ready => 1.0,
            Self::Defending => 0.5,
            Self::Resting => 1.5,
        }
    }
}

/// How a fighter stands now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fighter {
    pub health: f64,
    pub energy: i32,
    pub status: Option<Status>,
    pub stance: Stance,
    /// Actions to go before it can be paralysed again.
    pub immunity: u8,
    /// Blows count in full, even past the target's last point of health.
    pub damage_dealt: f64,
    pub damage_taken: f64,
    /// Health that it restored, to others or itself.
    pub healing: f64,
    /// As the battle began, which in a duel need not be full.
    pub(super) opening_health: f64,
    /// What its status deals each turn, and who gets the credit.
    pub(super) status_damage: f64,
    pub(super) status_source: u8,
}

impl Fighter {
    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }
}
