//! A player's own item for a ruleset, while it is typed into a form.

use std::sync::Arc;

use crate::{
    format::OwnGear,
    reader::{Json, Read},
    ruleset::{Ruleset, Text},
};

#[derive(Clone, Default, PartialEq)]
pub struct GearForm {
    pub name: String,
    pub kind: Option<Text>,
    pub item_type: Option<Text>,
    /// Each key's id, and its value as typed.
    pub values: Vec<(Text, String)>,
}

impl GearForm {
    /// The kinds that the ruleset's slots accept.
    pub fn kinds(ruleset: &Ruleset) -> Vec<Text> {
        distinct(ruleset.slots.iter().flat_map(|slot| &slot.accepts))
    }

    /// The chosen kind, if the ruleset has it, and else its first.
    pub fn kind(&self, ruleset: &Ruleset) -> Option<Text> {
        let kinds = Self::kinds(ruleset);
        self.kind.clone().filter(|kind| kinds.contains(kind)).or(kinds.first().cloned())
    }

    /// The types that the ruleset's items of this kind have.
    pub fn types(&self, ruleset: &Ruleset) -> Vec<Text> {
        let kind = self.kind(ruleset);
        distinct(
            ruleset
                .items
                .iter()
                .filter(|it| Some(&it.kind) == kind.as_ref())
                .filter_map(|it| it.item_type.as_ref()),
        )
    }

    /// It is read as an item of the ruleset's file is.
    pub fn read(&self, ruleset: &Ruleset) -> Read<OwnGear> {
        let text = |it: Option<Text>| it.as_deref().map_or(Json::Null, Json::from);
        let known = self.values.iter().filter(|(key, _)| ruleset.key(key).is_some());
        let item = Arc::new(Json::Object(vec![
            ("name".to_owned(), self.name.trim().into()),
            ("kind".to_owned(), text(self.kind(ruleset))),
            (
                "type".to_owned(),
                text(self.item_type.clone().filter(|it| self.types(ruleset).contains(it))),
            ),
            (
                "values".to_owned(),
                Json::object(known.map(|(key, value)| (&**key, value.as_str().into()))),
            ),
        ]));
        ruleset.read_own_item(&item)?;
        Ok(OwnGear::new(ruleset.id.clone(), item))
    }
}

fn distinct<'a>(texts: impl Iterator<Item = &'a Text>) -> Vec<Text> {
    let mut texts: Vec<Text> = texts.cloned().collect();
    texts.sort_unstable();
    texts.dedup();
    texts
}
