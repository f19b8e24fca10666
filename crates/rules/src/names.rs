//! What a ruleset's ids refer to.

use std::{fmt, sync::Arc};

use panoply_input::{Problem, value};
use rustc_hash::FxHashMap;

use crate::{
    Text,
    formula::{Expression, PointTable},
    read::Drawn,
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

    /// The place of the id. `what` is what these are the ids of: "a slot".
    pub fn find(&self, id: &str, what: &'static str) -> Result<usize, UnknownId> {
        let known = self.list.iter().map(|known| &**known);
        self.get(id)
            .ok_or_else(|| UnknownId::among(known, id, what))
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{} is not {what}.{meant}", value::quote(id))]
pub struct UnknownId {
    id: String,
    what: &'static str,
    meant: Meant,
}

impl UnknownId {
    pub fn among<'a>(known: impl Iterator<Item = &'a str>, id: &str, what: &'static str) -> Self {
        Self {
            id: id.to_owned(),
            what,
            meant: Meant::among(known, id),
        }
    }
}

impl From<UnknownId> for Vec<Problem> {
    fn from(unknown: UnknownId) -> Self {
        vec![Problem::at(&[], unknown.to_string())]
    }
}

/// The id that an unknown one is near to, if any. It displays as a sentence to append.
#[derive(Clone, Debug, PartialEq)]
pub struct Meant(Option<String>);

impl Meant {
    pub fn among<'a>(known: impl Iterator<Item = &'a str>, id: &str) -> Self {
        let is_alike = |other: &&str| other.len().abs_diff(id.len()) <= 8;
        let known: Vec<&str> = known.filter(is_alike).take(MOST_COMPARED).collect();
        Self(value::nearest(id, &known).map(str::to_owned))
    }
}

impl fmt::Display for Meant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(id) => write!(formatter, " Did you mean \"{id}\"?"),
            None => Ok(()),
        }
    }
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
    pub choice_names: Vec<String>,
    pub classes: Ids,
    /// For each choice.
    pub options: Vec<Ids>,
    /// For each choice, the shared options that come after its own.
    pub drawn: Vec<Drawn>,
    pub rests: Ids,
    pub trackers: Ids,
    pub picture_ids: Ids,
    pub pictures: Vec<Text>,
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
