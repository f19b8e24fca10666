//! What gives values: a class, an option, an item, a mod or a set bonus.

use std::sync::Arc;

use panoply_input::Json;

use crate::{Grant, PlanEntry, Powers, Text, compile::Formula, model::Condition};

/// Each sort of source leaves the others' fields empty.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub id: Text,
    pub name: Text,
    pub description: Option<Text>,
    pub icon: Option<Text>,
    /// One of the game's own, as a `data:` address.
    pub picture: Option<Text>,
    pub tags: Vec<Text>,
    /// Its own. Its values have this formula in the place of `level`.
    pub level: Option<Arc<Formula>>,
    pub grants: Vec<Grant>,
    /// Items by position, and how many of each a player is offered for the pack.
    pub kit: Vec<(usize, usize)>,
    pub powers: Option<Arc<Powers>>,
    /// By the position of their keys. An item has those of its type and kind among them.
    pub values: Vec<(usize, Value)>,
    /// The types of item that it lets a hero use.
    pub allows: Option<Vec<Text>>,
    pub requires: Vec<(Least, f64)>,
    pub condition: Option<Box<Condition>>,
    /// How often an option can be picked.
    pub times: usize,
    /// What one pick counts against its choice's `picks`.
    pub cost: usize,
    /// The ids of the options that lead to it, and of those that it excludes.
    pub after: Vec<Text>,
    pub excludes: Vec<Text>,
    /// The points that other picks of its choice must cost before it counts.
    pub spent: usize,
    /// Where it is drawn in its tree: x, and y downwards.
    pub at: Option<[f64; 2]>,
    pub kind: Text,
    pub item_type: Option<Text>,
    pub set: Option<usize>,
    /// Of the items with the same one, at most one counts.
    pub unique: Option<Unique>,
    pub rarity: Option<Text>,
    /// An item's sockets, by name.
    pub sockets: Vec<Text>,
    /// The names of the sockets that take a mod.
    pub into: Vec<Text>,
    /// The kinds of item that a mod goes on, and its group.
    pub fits: Vec<Text>,
    pub group: Option<Text>,
    /// A player's own, as it was written.
    pub written: Option<Arc<Json>>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Number(f64),
    /// From level 1. The last holds for higher levels.
    ByLevel(Vec<f64>),
    /// It reads no stat, and the class and choices only by way of its source's own level.
    Formula(Arc<Formula>),
}

/// What a requirement asks a least value of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Least {
    Level,
    Input(usize),
    Stat(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Unique {
    Item(Text),
    Group(Text),
}

impl Source {
    /// As a plan holds it.
    pub fn entry(&self) -> PlanEntry {
        match &self.written {
            Some(json) => PlanEntry::Own(json.clone()),
            None => PlanEntry::Id(self.id.clone()),
        }
    }

    pub fn value(&self, key: usize) -> Option<&Value> {
        self.values
            .iter()
            .find(|(each, _)| *each == key)
            .map(|(_, value)| value)
    }

    /// Whether this is its id or one of its tags.
    pub fn is_called(&self, word: &Text) -> bool {
        self.id == *word || self.tags.contains(word)
    }

    pub fn least_level(&self) -> f64 {
        self.requires
            .iter()
            .find(|(of, _)| *of == Least::Level)
            .map_or(1.0, |(_, least)| *least)
    }
}

/// A ruleset's own sources are the same only as themselves.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.written.is_some() && self.written == other.written)
    }
}
