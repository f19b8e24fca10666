//! The best results so far. The page keeps one too, for what its workers find.

use serde::{Deserialize, Serialize};

/// A result, as the searches of one problem tell each other of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedOutfit {
    pub value: f64,
    /// Outfits with the same one count as one.
    pub signature: Vec<usize>,
    /// A candidate for each seat.
    pub outfit: Vec<usize>,
}

pub struct RankedOutfits<T> {
    /// The best first.
    pub entries: Vec<(RankedOutfit, T)>,
    top: usize,
}

impl<T> RankedOutfits<T> {
    pub fn new(top: usize) -> Self {
        Self {
            entries: Vec::new(),
            top,
        }
    }

    /// The value that a new result must beat, once every place is taken.
    pub fn to_beat(&self) -> Option<f64> {
        self.entries
            .get(self.top.checked_sub(1)?)
            .map(|(entry, _)| entry.value)
    }

    pub fn best(&self) -> f64 {
        self.entries
            .first()
            .map_or(f64::NEG_INFINITY, |(entry, _)| entry.value)
    }

    /// That of the result which stands for the outfits with a signature.
    pub fn value_of(&self, signature: &[usize]) -> Option<f64> {
        let mut entries = self.entries.iter().map(|(entry, _)| entry);
        Some(entries.find(|entry| entry.signature == signature)?.value)
    }

    /// Whether it took a place.
    pub fn offer(&mut self, entry: RankedOutfit, with: T) -> bool {
        if self.to_beat().is_some_and(|least| entry.value <= least) {
            return false;
        }
        match self
            .entries
            .iter()
            .position(|(ranked, _)| ranked.signature == entry.signature)
        {
            Some(at) if self.entries[at].0.value >= entry.value => return false,
            Some(at) => _ = self.entries.remove(at),
            None => {}
        }
        let at = self
            .entries
            .partition_point(|(ranked, _)| ranked.value >= entry.value);
        self.entries.insert(at, (entry, with));
        self.entries.truncate(self.top);
        true
    }
}
