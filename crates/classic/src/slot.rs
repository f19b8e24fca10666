use std::ops::{Index, IndexMut};

use panoply_input::words::Keyword;
use serde::{Deserialize, Serialize};

/// A place on the paperdoll. Each holds one item.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
    strum::Display,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Head,
    Body,
    Legs,
    Weapon,
}

impl Slot {
    /// Every slot.
    pub const fn all() -> &'static [Self] {
        Self::ALL
    }

    #[doc(hidden)]
    pub const ARMOR: [Self; 3] = [Self::Head, Self::Body, Self::Legs];
}

/// One value for each slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySlot<T>([T; 4]);

impl<T> BySlot<T> {
    pub fn from_fn(mut value: impl FnMut(Slot) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Slot::ALL[index])))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, &T)> {
        Slot::ALL.iter().copied().zip(&self.0)
    }
}

impl<T> Index<Slot> for BySlot<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.0[slot as usize]
    }
}

impl<T> IndexMut<Slot> for BySlot<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.0[slot as usize]
    }
}
