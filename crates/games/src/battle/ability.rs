//! Spells and other abilities, and the statuses that they inflict.

use panoply_input::words::Name;
use serde::{Deserialize, Serialize};

use super::Element;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Paralysis,
    Burn,
    Poison,
}

impl Status {
    /// "burning", as in "Brenna is burning".
    pub fn adjective(self) -> &'static str {
        match self {
            Self::Paralysis => "paralysed",
            Self::Burn => "burning",
            Self::Poison => "poisoned",
        }
    }

    /// The damage at the start of each of the victim's turns, when cast with this power.
    pub(super) fn damage(self, power: f64) -> f64 {
        match self {
            Self::Paralysis => 0.0,
            Self::Burn => power / 2.0,
            Self::Poison => power / 3.0,
        }
    }
}

/// Whom an action is aimed at, as its user sees the sides.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Reach {
    Enemy,
    /// Aimed at any one of them, it strikes them all.
    AllEnemies,
    /// The user counts as one.
    Ally,
    #[strum(serialize = "self")]
    User,
}

/// Which of its user's numbers an ability's strength comes from.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Power {
    Spell,
    Weapon,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ability {
    pub id: String,
    pub name: Name,
    pub element: Element,
    pub energy: i32,
    pub reach: Reach,
    pub power: Power,
    /// As a multiple of the power.
    pub damage: f64,
    /// As a share of the target's full health.
    pub healing: f64,
    pub status: Option<Status>,
    /// Of the status, from 0 to 1.
    pub chance: f64,
}
