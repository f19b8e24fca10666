//! What an outfit is chosen for.

use serde::{Deserialize, Serialize};

use crate::{Attribute, Attributes, HeroClass, Scales, Sheet, SurvivalStat, two_decimals};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    #[default]
    #[strum(serialize = "DPS")]
    Dps,
    Defence,
    Ward,
    #[strum(serialize = "spell power")]
    SpellPower,
}

/// A way to rank each slot's items alone.
#[derive(Clone, Copy)]
pub(super) struct SlotRanking {
    /// What a point of each attribute on armor is worth.
    pub weights: Attributes,
    /// Whether weapons rank by magic damage before DPS.
    pub prefers_magic: bool,
}

impl SlotRanking {
    pub fn at(attribute: Attribute) -> Self {
        let weights = Attributes::from_fn(|each| (each == attribute).into());
        Self {
            weights,
            prefers_magic: false,
        }
    }
}

impl Goal {
    fn stat(self) -> Option<SurvivalStat> {
        match self {
            Self::Dps => None,
            Self::Defence => Some(SurvivalStat::Defence),
            Self::Ward => Some(SurvivalStat::Ward),
            Self::SpellPower => Some(SurvivalStat::SpellPower),
        }
    }

    pub fn value(self, sheet: &Sheet) -> f64 {
        self.stat()
            .map_or(sheet.dps.value(), |stat| sheet.stat(stat))
    }

    /// A value as the sheet shows it.
    pub fn show(self, value: f64) -> String {
        self.stat()
            .map_or_else(|| two_decimals(value), |stat| stat.show(value))
    }

    /// The step from one value to another: "+1.50", "−0.45%".
    pub fn change(self, before: f64, after: f64) -> String {
        // DPS is shown as defence is.
        self.stat()
            .unwrap_or(SurvivalStat::Defence)
            .change(before, after)
    }

    /// One of these leads to the best outfit.
    pub(super) fn aims(self, class: &HeroClass) -> Vec<SlotRanking> {
        let intelligence = SlotRanking::at(Attribute::Intelligence);
        match self {
            Self::Dps => vec![SlotRanking::at(class.main_attribute)],
            Self::Ward => vec![intelligence],
            Self::SpellPower => vec![SlotRanking {
                prefers_magic: true,
                ..intelligence
            }],
            // A total stops at 0, so the best outfit may give up one attribute for the other.
            Self::Defence => vec![
                SlotRanking {
                    weights: Scales::DEFENCE_WEIGHTS,
                    prefers_magic: false,
                },
                SlotRanking::at(Attribute::Strength),
                SlotRanking::at(Attribute::Dexterity),
            ],
        }
    }
}
