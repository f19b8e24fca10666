//! A valid ruleset. Its parts refer to each other by position.

use std::{
    fmt,
    ops::Range,
    sync::{Arc, OnceLock},
};

use panoply_input::{Problem, words::Name};
use rustc_hash::FxHashSet;

use crate::{
    Plan, Rename, Source,
    compile::Formula,
    formula::{Function, Node, Operator},
    graph::Graph,
    names::Names,
    powers::{Powers, Rest},
    template::Template,
    tree::Links,
    types::{Lookup, Types},
};

pub type Text = Arc<str>;

/// A game's classes, slots, items and formulas.
pub struct Ruleset {
    pub id: Text,
    pub name: Name,
    pub revision: Option<Text>,
    pub credit: Option<Text>,
    pub(super) subtitle: Option<Template>,
    /// The colour of its published site, as `#rrggbb`.
    pub accent: Option<Text>,
    /// The highest level, if the game has levels.
    pub levels: Option<u16>,
    pub inputs: Vec<Input>,
    pub classes: Vec<Arc<Source>>,
    pub choices: Vec<Choice>,
    pub slots: Vec<Slot>,
    pub items: Vec<Arc<Source>>,
    /// Nothing offers these, but a plan may name one, and then wears it as a player's own.
    pub unlisted: Vec<Arc<Source>>,
    pub(super) types: Types,
    pub mods: Vec<Arc<Source>>,
    pub sets: Vec<Set>,
    pub stats: Vec<Stat>,
    /// The file's own, and then one for each limit on picks.
    pub checks: Vec<Check>,
    pub headline: Vec<usize>,
    /// By the heading of a group of stats.
    pub(super) groups: Vec<(Text, GroupLayout)>,
    /// What every build has.
    pub powers: Powers,
    pub rests: Vec<Rest>,
    /// Whether each item must meet its `requires` before it is put on.
    pub is_ordered: bool,
    /// Whether any formula totals the pack.
    pub reads_pack: bool,
    /// Whether it has any action or tracker.
    pub is_played: bool,
    /// Whether a class's or an option's values can follow other picks.
    pub(super) has_own_levels: bool,
    pub presets: Vec<(Name, Plan)>,
    /// The oldest first.
    pub renamed: Vec<Rename>,
    /// One for each value key.
    pub keys: Vec<ValueLabel>,
    pub(super) lookups: FxHashSet<Lookup>,
    /// The keys that any item shows.
    pub item_keys: Vec<usize>,
    pub(super) warnings: Vec<Problem>,
    /// Whether an item with a type needs something that allows it.
    pub has_allows: bool,
    pub names: Names,
    pub graph: Graph,
    /// If it was made of add-ons, the fingerprint of the file that they were applied to.
    pub base_fingerprint: Option<Text>,
    /// The file, on one line.
    pub(super) text: String,
    pub(super) text_without_pictures: OnceLock<String>,
    pub(super) fingerprint: OnceLock<Text>,
}

/// A `when`, and its `why`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub formula: Formula,
    pub why: Option<Text>,
}

#[derive(Default)]
pub struct Input {
    pub id: Text,
    pub name: Text,
    pub group: Option<Text>,
    pub min: f64,
    pub max: f64,
    pub step: f64,
    pub default: f64,
    pub condition: Option<Condition>,
}

#[derive(Default)]
pub struct Choice {
    pub id: Text,
    pub name: Text,
    pub options: Vec<Arc<Source>>,
    /// Without it, exactly one option is chosen.
    pub picks: Option<Formula>,
    /// False if only `limits` bound its picks.
    pub is_capped: bool,
    /// Whether a build is whole with its picks unspent.
    pub is_optional: bool,
    pub limits: Vec<PickLimit>,
    /// By key, what its options' features, actions and trackers read as values of `this`.
    pub(super) lends: Vec<(usize, Formula)>,
    /// If any option has `after`, `spent` or `excludes`.
    pub links: Option<Links>,
    pub condition: Option<Condition>,
}

/// A limit that can read stats, and so only marks a build.
#[derive(Default)]
pub struct PickLimit {
    pub name: Text,
    pub spent: Formula,
    pub most: Formula,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum GroupLayout {
    #[default]
    Rows,
    Tiles,
    Marks,
}

#[derive(Default)]
pub struct Slot {
    pub id: Text,
    pub name: Text,
    pub accepts: Vec<Text>,
    /// Counts while the slot has no active item.
    pub empty: Option<Arc<Source>>,
    pub is_lenient: bool,
    pub condition: Option<Condition>,
}

#[derive(Default)]
pub struct Set {
    pub name: Text,
    /// Each with the number of pieces from which it counts.
    pub bonuses: Vec<(usize, Arc<Source>)>,
    /// Whether only the bonuses of the highest tier reached count.
    pub tiers_replace: bool,
}

#[derive(Default)]
pub struct Stat {
    pub id: Text,
    pub name: Text,
    pub formula: Formula,
    pub group: Option<Text>,
    pub unit: Option<Text>,
    pub decimals: u8,
    pub is_lower_better: bool,
    pub show: Option<Formula>,
    pub texts: Option<Box<StatTexts>>,
}

/// How a sheet shows a stat, beyond its number.
pub struct StatTexts {
    pub text: Option<Template>,
    pub aside: Option<Template>,
    pub mark: Option<Formula>,
    pub roll: Option<Template>,
}

#[derive(Default)]
pub struct Check {
    pub formula: Formula,
    pub message: Text,
}

/// A value's key, as a player reads it.
#[derive(Clone, Default)]
pub struct ValueLabel {
    pub name: Text,
    pub unit: Option<Text>,
    /// The kinds and types that it works on, if its label says.
    pub on: Option<Vec<Text>>,
    /// Whether a player's own item that has it counts only once.
    pub makes_unique: bool,
    /// What a source's line says in place of the name and the number.
    pub text: Option<Arc<Template>>,
    pub is_hidden: bool,
}

impl PickLimit {
    /// No pick at all is never too many.
    pub(super) fn check(&self) -> Check {
        let most = Formula {
            text: format!("max({}, 0)", self.most.text).into(),
            node: Node::Call(
                Function::Max,
                vec![self.most.node.clone(), Node::Number(0.0)],
            ),
            size: self.most.size + 2,
        };
        Check {
            formula: self.spent.joined(Operator::AtMost, "<=", &most),
            message: format!("{}: too many are picked.", self.name).into(),
        }
    }
}

impl Set {
    /// The numbers of active pieces with which a bonus that needs `pieces` counts.
    pub fn span(&self, pieces: usize) -> Range<usize> {
        let tiers = self.bonuses.iter().map(|(tier, _)| *tier);
        let higher = tiers.filter(|tier| self.tiers_replace && *tier > pieces);
        pieces..higher.min().unwrap_or(usize::MAX)
    }

    /// The bonuses that count with so many active pieces.
    pub fn reached(&self, worn: usize) -> impl Iterator<Item = &Arc<Source>> {
        let tiers = self.bonuses.iter().map(|(tier, _)| *tier);
        let highest = tiers
            .filter(|tier| self.tiers_replace && *tier <= worn)
            .max();
        let counting = highest.unwrap_or(0)..=worn;
        let bonuses = self.bonuses.iter();
        bonuses.filter_map(move |(tier, bonus)| counting.contains(tier).then_some(bonus))
    }
}

impl Input {
    pub fn is_checkbox(&self) -> bool {
        (self.min, self.max, self.step) == (0.0, 1.0, 1.0)
    }

    /// The allowed number that is nearest to `value`: itself, if it is allowed.
    pub fn nearest(&self, value: f64) -> f64 {
        let steps = (value.clamp(self.min, self.max) - self.min) / self.step;
        // Steps of 0.1 do not add up exactly.
        match (steps - steps.round()).abs() < 1e-6 {
            true => value.clamp(self.min, self.max),
            // `max` need not be on a step.
            false if self.min + steps.round() * self.step > self.max => {
                (self.min + steps.floor() * self.step).min(self.max)
            }
            false => self.min + steps.round() * self.step,
        }
    }
}

/// Equal files make equal rulesets.
impl PartialEq for Ruleset {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.text == other.text
    }
}

impl fmt::Debug for Ruleset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Ruleset")
            .field("id", &self.id)
            .finish_non_exhaustive()
    }
}

impl Stat {
    /// A formula that is highest where this is best.
    pub fn as_most(&self) -> String {
        let text = &self.formula.text;
        if self.is_lower_better {
            format!("-({text})")
        } else {
            text.to_string()
        }
    }

    /// Higher is better.
    pub fn merit(&self, value: f64) -> f64 {
        if self.is_lower_better { -value } else { value }
    }
}
