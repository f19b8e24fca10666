//! A player's question to the planner, as it is saved with a build.

use panoply_input::{Json, Read, invalid, layout, value};
use panoply_rules::{Carrier, NamesIds};
use serde::{Deserialize, Serialize};

pub const MOST_SEARCHES: usize = 20;

/// It holds what was typed, right or not, and names things by ids that a ruleset may lack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Search {
    /// A stat's id, or with `typed` any formula.
    pub goal: String,
    pub typed: bool,
    /// Whether the least is sought.
    pub least: bool,
    pub limits: Vec<Limit>,
    /// The ids of slots, of choices and of items.
    pub locked: Vec<String>,
    pub vary: Vec<String>,
    pub excluded: Vec<String>,
    /// The ids of the inputs that are chosen too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<String>,
    /// Whether mods are chosen too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mods: bool,
    pub pool: ItemPool,
    pub filter: String,
    /// The id of the stat that a trade-off sets against the goal.
    pub against: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Limit {
    /// With a stat's id, `text` is its least or its most. Without, it is a formula that must hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stat: Option<String>,
    pub at_most: bool,
    pub text: String,
}

/// The items that a search draws on, beside those that are worn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ItemPool {
    #[default]
    All,
    Owned,
    Filtered,
    /// Those owned that no other build wears.
    Spare,
}

impl Search {
    /// Which of its typed texts differs from that of `old`, if nothing else does.
    pub fn typed_since(&self, old: &Self) -> Option<usize> {
        let mut new = self.clone();
        let mut old = old.clone();
        let new_texts = new.take_texts();
        let old_texts = old.take_texts();
        let mut changed =
            (0..new_texts.len()).filter(|at| new_texts.get(*at) != old_texts.get(*at));
        changed
            .next()
            .filter(|_| new == old && changed.next().is_none())
    }

    fn take_texts(&mut self) -> Vec<String> {
        let limits = self.limits.iter_mut().map(|limit| &mut limit.text);
        let goal = self.typed.then_some(&mut self.goal);
        let texts = limits.chain([&mut self.filter]).chain(goal);
        texts.map(std::mem::take).collect()
    }
}

impl NamesIds for Search {
    fn carried(&self, carrier: &Carrier) -> Self {
        let ids = |list, ids: &[String]| ids.iter().map(|id| carrier.id(list, id)).collect();
        let limit = |limit: &Limit| Limit {
            stat: limit.stat.as_ref().map(|stat| carrier.id("stats", stat)),
            text: carrier.formula(&limit.text),
            ..limit.clone()
        };
        Self {
            // A stat's id is a formula too.
            goal: carrier.formula(&self.goal),
            limits: self.limits.iter().map(limit).collect(),
            locked: ids("slots", &self.locked),
            vary: ids("choices", &self.vary),
            points: ids("inputs", &self.points),
            excluded: ids("items", &self.excluded),
            against: carrier.id("stats", &self.against),
            ..self.clone()
        }
    }
}

pub fn read(json: &Json) -> Read<Vec<Search>> {
    value::counted(json, 0..=MOST_SEARCHES, "searches")?;
    value::list(json, |json| {
        serde_json::from_str(&json.to_string())
            .or_else(|error| invalid(format!("This is no saved search: {error}.")))
    })
}

pub fn write(searches: &[Search]) -> Json {
    Json::parse_strict(&layout::compact(&searches)).unwrap_or(Json::Null)
}
