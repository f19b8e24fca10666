//! A change of an id, which a file keeps so that builds of its earlier revisions can follow it.

use panoply_input::{Fields, Json, Read};

use crate::{Text, read_id};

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
        let mut fields = Fields::new(json, &["in", "of", "from", "to"])?;
        let [list, from, to] = ["in", "from", "to"].map(|key| fields.required(key, read_id));
        let of = fields.optional("of", read_id);
        fields.finish((|| {
            Some(Self {
                list: list?,
                of,
                from: from?,
                to: to?,
            })
        })())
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
