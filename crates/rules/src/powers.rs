//! What a game or a source gives for play: features to read, actions and trackers. No stat reads them.

use crate::{Formula, Text, template::Template};

#[derive(Debug, Default)]
pub struct Powers {
    pub features: Vec<Feature>,
    pub actions: Vec<Action>,
    pub trackers: Vec<Tracker>,
}

#[derive(Debug, Default)]
pub struct Feature {
    pub name: Text,
    pub description: Option<Template>,
    /// Of its source.
    pub level: f64,
    pub show: Option<Formula>,
}

#[derive(Debug, Default)]
pub struct Action {
    /// Without one, it goes by its source's.
    pub name: Option<Text>,
    pub description: Option<Template>,
    pub group: Option<Text>,
    pub level: f64,
    pub show: Option<Formula>,
    pub rolls: Vec<(Text, Template)>,
    /// The ids and tags of the trackers of which any one can pay for it.
    pub spends: Vec<Text>,
    pub amount: Option<Formula>,
    /// Whether the player says how much, up to what is left.
    pub asks_amount: bool,
    /// The least number on the die of its first roll that is a critical hit.
    pub critical: Option<Formula>,
    /// What a critical hit adds, beside the doubled dice.
    pub on_critical: Option<Template>,
    /// How often its rolls are made for one cost.
    pub times: Option<Formula>,
    /// The tracker to which its last roll is added, and the one of text that takes its name.
    pub restores: Option<Text>,
    pub holds: Option<Text>,
    /// The least rank of such a tracker.
    pub rank: f64,
    /// Inputs by position, and what they become.
    pub sets: Vec<(usize, f64)>,
}

#[derive(Debug, Default)]
pub struct Tracker {
    pub id: Text,
    pub name: Text,
    pub group: Option<Text>,
    pub tags: Vec<Text>,
    pub most: Option<Formula>,
    pub starts_full: bool,
    pub layout: TrackerLayout,
    /// The id of the tracker whose losses it takes first.
    pub absorbs: Option<Text>,
    /// The ids of the trackers that send it back to its start, by rising and by running out.
    pub resets_on_gain: Option<Text>,
    pub resets_on_empty: Option<Text>,
    pub reminder: Option<Text>,
    pub rank: Option<Formula>,
    /// Rests by position, and how far each takes it back towards its start.
    pub rests: Vec<(usize, Formula)>,
    /// Trackers with the same word divide what a rest gives back, in their order.
    pub shares: Option<Text>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TrackerLayout {
    #[default]
    Pool,
    Boxes,
    /// A line of text in place of a number.
    Text,
}

#[derive(Debug, Default)]
pub struct Rest {
    pub id: Text,
    pub name: Text,
    pub sets: Vec<(usize, f64)>,
}

impl Tracker {
    pub(super) fn is_called(&self, word: &Text) -> bool {
        self.id == *word || self.tags.contains(word)
    }
}
