//! What an item's type and kind mean for its values: those that it is given, and those that work on it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Powers, Ruleset, Source, Text, Value, source::Unique};

/// In a label's `on`, for a value that no form offers.
pub const NOWHERE: &str = "none";

/// The values and powers that every item of a type or of a kind has, by that type or kind.
#[derive(Default)]
pub struct Types(pub(super) FxHashMap<Text, Source>);

/// Where formulas look for a key among gear.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lookup {
    /// As in `sum(armor)`.
    Anywhere { key: usize },
    /// As in `mainHand.damage`.
    InSlot { key: usize, slot: usize },
}

impl Types {
    /// Adds the values that the item lacks: its type's, and then its kind's.
    pub(super) fn complete(&self, mut item: Source) -> Source {
        let words = item.item_type.iter().chain([&item.kind]);
        for given in words.filter_map(|word| self.0.get(word)) {
            let held: FxHashSet<usize> = item.values.iter().map(|(key, _)| *key).collect();
            item.values.extend(
                given
                    .values
                    .iter()
                    .filter(|(key, _)| !held.contains(key))
                    .cloned(),
            );
        }
        item
    }

    /// Those of an item's kind, and then of its type.
    pub(super) fn powers_of<'a>(&'a self, item: &'a Source) -> impl Iterator<Item = &'a Powers> {
        let item_type = item.item_type.iter().filter(|word| **word != item.kind);
        let words = [&item.kind].into_iter().chain(item_type);
        words.filter_map(|word| self.0.get(word)?.powers.as_deref())
    }
}

impl Source {
    fn is_a(&self, word: &Text) -> bool {
        *word == self.kind || Some(word) == self.item_type.as_ref()
    }
}

impl Ruleset {
    /// A player's own item, with all that follows from its type, its kind and its values' labels.
    pub(super) fn complete_own(&self, item: Source) -> Source {
        let mut item = self.types.complete(item);
        let makes_unique = |(key, value): &(usize, Value)| {
            self.keys.get(*key).is_some_and(|label| label.makes_unique)
                && !matches!(value, Value::Number(0.0))
        };
        if item.unique.is_none() && item.values.iter().any(makes_unique) {
            item.unique = Some(Unique::Item(item.id.clone()));
        }
        item
    }

    /// Whether a player's own item of this kind and type is offered the key: a formula would read
    /// it there, and its label does not keep it for others.
    pub fn works_on(&self, key: usize, item: &Source) -> bool {
        let mut slots = (0..self.slots.len()).filter(|slot| self.accepts(*slot, item));
        let is_read = self.lookups.contains(&Lookup::Anywhere { key })
            || slots.any(|slot| self.lookups.contains(&Lookup::InSlot { key, slot }));
        is_read && self.belongs_on(key, item)
    }

    /// Whether a source's line tells of the value.
    pub(super) fn shows(&self, key: usize, source: &Source) -> bool {
        !self.keys[key].is_hidden && !self.is_implied(key, source)
    }

    /// Whether the value only tells formulas of the item's type, whose name tells a player as much.
    pub fn is_implied(&self, key: usize, item: &Source) -> bool {
        let given = item
            .item_type
            .as_ref()
            .and_then(|item_type| self.types.0.get(item_type));
        !self.belongs_on(key, item) && given.is_some_and(|given| given.value(key).is_some())
    }

    fn belongs_on(&self, key: usize, item: &Source) -> bool {
        self.keys[key]
            .on
            .as_ref()
            .is_none_or(|words| words.iter().any(|word| item.is_a(word)))
    }

    /// The keys that any of the game's items shows.
    #[inline(never)]
    pub(super) fn keys_of_items(&self) -> Vec<usize> {
        let mut is_shown = vec![false; self.keys.len()];
        for item in &self.items {
            for (key, _) in &item.values {
                is_shown[*key] = is_shown[*key] || self.shows(*key, item);
            }
        }
        (0..is_shown.len()).filter(|key| is_shown[*key]).collect()
    }
}
