//! The elements, and which beats which.

use panoply_input::words::Keyword;
use serde::{Deserialize, Serialize};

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
pub enum Element {
    Fire,
    Water,
    Air,
    Earth,
    Lightning,
    Ice,
    Paranormal,
    Poison,
}

/// How a target takes an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Affinity {
    Neutral,
    Weak,
    Resisted,
}

impl Affinity {
    pub fn factor(self) -> f64 {
        match self {
            Self::Neutral => 1.0,
            Self::Weak => 2.0,
            Self::Resisted => 0.5,
        }
    }
}

/// For each element, a bit for each element that it is strong against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart([u8; 8]);

impl Chart {
    pub fn set_strong(&mut self, element: Element, against: Element) {
        self.0[element as usize] |= 1 << against as usize;
    }

    pub fn is_strong(self, element: Element, against: Element) -> bool {
        self.0[element as usize] & (1 << against as usize) != 0
    }

    pub fn strong_against(self, element: Element) -> Vec<Element> {
        Element::ALL
            .iter()
            .copied()
            .filter(|other| self.is_strong(element, *other))
            .collect()
    }

    pub fn weak_against(self, element: Element) -> Vec<Element> {
        Element::ALL
            .iter()
            .copied()
            .filter(|other| self.is_strong(*other, element))
            .collect()
    }

    /// A target resists its own element, and those that it is strong against.
    pub fn affinity(self, element: Element, target: Option<Element>) -> Affinity {
        match target {
            Some(own) if self.is_strong(element, own) => Affinity::Weak,
            Some(own) if own == element || self.is_strong(own, element) => Affinity::Resisted,
            _ => Affinity::Neutral,
        }
    }
}
