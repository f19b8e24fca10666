//! A ruleset that is being edited, and may have errors.
//!
//! A file can be megabytes, and a draft is saved with each keystroke. So it names the valid file that
//! it started from, and holds only the entries that differ.

use std::sync::Arc;

use panoply_input::{Fields, Json, Read, value, words::Name};

use super::Edition;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub name: Name,
    pub base: Option<Edition>,
    /// The edition of its game that it last had all of, where that is not its base.
    pub follows: Option<Edition>,
    /// By their keys in the file. The one entry of `game` has all the keys that hold no list of entries.
    pub lists: Vec<(String, Vec<EntryRun>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntryRun {
    /// So many entries of the same list in the base, from this position on.
    Kept {
        start: usize,
        count: usize,
    },
    Own(Arc<Json>),
}

impl Draft {
    pub fn read(json: &Json) -> Read<Self> {
        let mut fields = Fields::new(json, &["name", "base", "follows", "lists"])?;
        let name = fields.required("name", value::name);
        let base = fields.optional("base", Edition::read);
        let follows = fields.optional("follows", Edition::read);
        let lists = fields.required("lists", |json| match json {
            Json::Object(lists) => lists
                .iter()
                .map(|(key, runs)| Ok((key.clone(), value::list(runs, EntryRun::read)?)))
                .collect(),
            _ => value::expected("an object", json),
        });
        fields.finish(name.zip(lists).map(|(name, lists)| Self {
            name,
            base,
            follows,
            lists,
        }))
    }

    pub fn written(&self) -> Json {
        let list = |(key, runs): &(String, Vec<EntryRun>)| {
            (
                key.clone(),
                Json::List(runs.iter().map(EntryRun::written).collect()),
            )
        };
        Json::object([
            ("name", Json::from(&*self.name)),
            (
                "base",
                self.base.as_ref().map_or(Json::Null, Edition::written),
            ),
            (
                "follows",
                self.follows.as_ref().map_or(Json::Null, Edition::written),
            ),
            ("lists", Json::Object(self.lists.iter().map(list).collect())),
        ])
    }

    /// The edition that its changes are measured from.
    pub fn ancestor(&self) -> Option<&Edition> {
        self.follows.as_ref().or(self.base.as_ref())
    }

    /// How many entries it holds itself.
    pub fn own_count(&self) -> usize {
        self.lists
            .iter()
            .flat_map(|(_, runs)| runs)
            .filter(|run| matches!(run, EntryRun::Own(_)))
            .count()
    }
}

impl EntryRun {
    fn read(json: &Json) -> Read<Self> {
        let whole = |json| value::whole(json, 0..=1_000_000).map(|number| number as usize);
        match json {
            Json::Object(_) => Ok(Self::Own(Arc::new(json.clone()))),
            Json::List(pair) if pair.len() == 2 => Ok(Self::Kept {
                start: whole(&pair[0])?,
                count: whole(&pair[1])?,
            }),
            _ => value::expected("an entry, or a start and a count", json),
        }
    }

    fn written(&self) -> Json {
        match self {
            Self::Kept { start, count } => Json::List(
                [start, count]
                    .map(|number| Json::Number(*number as f64))
                    .into(),
            ),
            Self::Own(entry) => Json::clone(entry),
        }
    }
}
