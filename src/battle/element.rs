//! The elements, and which beats which.

use crate::hero::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Keyword for Element {
    const ALL: &[Self] = &[
        Self::Fire,
        Self::Water,
        Self::Air,
        Self::Earth,
        Self::Lightning,
        Self::Ice,
        Self::Paranormal,
        Self::Poison,
    ];
    const IDS: &[&str] =
        &["fire", "water", "air", "earth", "lightning", "ice", "paranormal", "poison"];

    fn index(self) -> usize {
        self as usize
    }
}

/// How a target takes an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Affinity {
    Neutral,
    Weak,
    Resisted,
}

impl Keyword for Affinity {
    const ALL: &[Self] = &[Self::Neutral, Self::Weak, Self::Resisted];
    const IDS: &[&str] = &["neutral", "weak", "resisted"];

    fn index(self) -> usize {
        self as usize
    }
}

impl Affinity {
    pub fn factor(self) -> f64 {
        [1.0, 2.0, 0.5][self.index()]
    }
}

/// For each element, a bit for each element that it is strong against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chart(pub(super) [u8; 8]);

impl Chart {
    pub fn set_strong(&mut self, element: Element, against: Element) {
        self.0[element.index()] |= 1 << against.index();
    }

    pub fn is_strong(self, element: Element, against: Element) -> bool {
        self.0[element.index()] & (1 << against.index()) != 0
    }

    pub fn strong_against(self, element: Element) -> Vec<Element> {
        Element::ALL.iter().copied().filter(|other| self.is_strong(element, *other)).collect()
    }

    pub fn weak_against(self, element: Element) -> Vec<Element> {
        Element::ALL.iter().copied().filter(|other| self.is_strong(*other, element)).collect()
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
