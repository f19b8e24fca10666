//! A change of an id, which a file keeps so that builds of its earlier revisions can follow it.

use panoply_input::{Json, Read};

use crate::{
    Text,
    fields::RENAMES,
    read::{EntryKeys, EntryReader},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Rename {
    /// The key of the list that the entry is in, such as `slots`.
    pub list: Text,
    /// For an option, its choice.
    pub of: Option<Text>,
    pub from: Text,
    pub to: Text,
}

impl Rename {
    pub fn read(json: &Json) -> Read<Self> {
        let keys = EntryKeys::of(&RENAMES);
        let mut entry = EntryReader::new(json, &keys)?;
        let rename = Self {
            list: entry.text("in").unwrap_or_default(),
            from: entry.text("from").unwrap_or_default(),
            to: entry.text("to").unwrap_or_default(),
            of: entry.text("of"),
        };
        entry.fields.finish(Some(rename))
    }

    pub(super) fn reversed(&self) -> Self {
        Self {
            from: self.to.clone(),
            to: self.from.clone(),
            ..self.clone()
        }
    }

    /// Whether it renames what `earlier` had renamed.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        self.list == earlier.list && self.of == earlier.of && self.from == earlier.to
    }

    pub fn written(&self) -> Json {
        let of = self.of.as_deref().map_or(Json::Null, Json::from);
        Json::object([
            ("in", (*self.list).into()),
            ("of", of),
            ("from", (*self.from).into()),
            ("to", (*self.to).into()),
        ])
    }
}
