//! What a ruleset's ids refer to.

use std::sync::Arc;

use panoply_input::value;
use rustc_hash::FxHashMap;

use crate::{
    Text,
    formula::{Expression, PointTable},
};

/// A misspelt id is looked for among this many, so that a file full of them is still refused quickly.
const MOST_COMPARED: usize = 500;

/// In one object or plan, so many problems are enough to mend it by.
pub const MOST_PROBLEMS: usize = 20;

/// Ids in their order, each found in one step.
#[derive(Clone, Default)]
pub struct Ids {
    list: Vec<Text>,
    places: FxHashMap<Text, usize>,
}

impl Ids {
    pub fn get(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    pub fn all(&self) -> &[Text] {
        &self.list
    }

    /// Gives the id the next place. One that is in use keeps meaning the earlier.
    pub fn push(&mut self, id: Text) {
        self.places.entry(id.clone()).or_insert(self.list.len());
        self.list.push(id);
    }

    pub fn get_or_push(&mut self, id: &str) -> usize {
        self.get(id).unwrap_or_else(|| {
            self.push(id.into());
            self.list.len() - 1
        })
    }

    /// The place of the id, or else a sentence that it is not `what`.
    pub fn find(&self, id: &str, what: &str) -> Result<usize, String> {
        self.get(id)
            .ok_or_else(|| unknown(id, what, self.list.iter().map(|known| &**known)))
    }
}

/// Says that an id is not `what`, with the nearest that is, if one is near.
pub fn unknown<'a>(id: &str, what: &str, known: impl Iterator<Item = &'a str>) -> String {
    format!("{} is not {what}.{}", value::quote(id), hint(id, known))
}

/// A sentence to append that names the nearest of `known`, or nothing.
pub fn hint<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> String {
    let is_alike = |other: &&str| other.len().abs_diff(id.len()) <= 8;
    let known: Vec<&str> = known.filter(is_alike).take(MOST_COMPARED).collect();
    let hint = value::nearest(id, &known).map(|meant| format!(" Did you mean \"{meant}\"?"));
    hint.unwrap_or_default()
}

/// One of the ruleset's own functions.
#[derive(Default)]
pub struct Definition {
    pub parameters: Vec<Text>,
    /// `None` if it is faulty, which has been reported.
    pub body: Option<Expression>,
}

#[derive(Default)]
pub struct Names {
    pub inputs: Ids,
    pub stats: Ids,
    pub slots: Ids,
    pub choices: Ids,
    pub classes: Ids,
    /// For each choice.
    pub options: Vec<Ids>,
    pub items: Ids,
    pub mods: Ids,
    pub sets: Ids,
    pub keys: Ids,
    pub table_ids: Ids,
    pub tables: Vec<Arc<PointTable>>,
    pub function_ids: Ids,
    pub functions: Vec<Definition>,
    /// The ids that `has` asks for.
    pub mentioned: Ids,
}
