//! A player's own item for a ruleset, while it is typed into a form.

use std::sync::Arc;

use panoply_input::{Json, Read};
use panoply_rules::{Ruleset, Source, Text};
use rustc_hash::FxHashMap;

use crate::format::OwnGear;

#[derive(Clone, Default, PartialEq)]
pub struct GearForm {
    pub name: String,
    pub kind: Option<Text>,
    pub item_type: Option<Text>,
    /// Each key's id, and its value as typed. One that is blank, or not on offer, is left out of the item.
    pub values: Vec<(Text, String)>,
}

/// A value that the form's item can be given.
#[derive(Clone, Debug, PartialEq)]
pub struct OfferedValue {
    pub id: Text,
    /// No other on offer has the same.
    pub name: String,
    pub unit: Option<Text>,
    is_for_any_item: bool,
}

impl GearForm {
    /// The kinds that the ruleset's slots accept.
    pub fn kinds(ruleset: &Ruleset) -> Vec<Text> {
        distinct(ruleset.slots.iter().flat_map(|slot| &slot.accepts))
    }

    /// The chosen kind, if the ruleset has it, and else its first.
    pub fn kind(&self, ruleset: &Ruleset) -> Option<Text> {
        let kinds = Self::kinds(ruleset);
        self.kind
            .clone()
            .filter(|kind| kinds.contains(kind))
            .or(kinds.first().cloned())
    }

    /// The types that the ruleset's items of this kind have.
    pub fn types(&self, ruleset: &Ruleset) -> Vec<Text> {
        let kind = self.kind(ruleset);
        let of_kind = ruleset
            .items
            .iter()
            .filter(|item| Some(&item.kind) == kind.as_ref());
        distinct(of_kind.filter_map(|item| item.item_type.as_ref()))
    }

    /// The chosen type, if the kind has it.
    pub fn item_type(&self, ruleset: &Ruleset) -> Option<Text> {
        self.item_type
            .clone()
            .filter(|chosen| self.types(ruleset).contains(chosen))
    }

    /// The values that work on an item of this kind and type: those particular to it, and then the rest.
    pub fn offered(&self, ruleset: &Ruleset) -> Vec<OfferedValue> {
        let item = Source {
            kind: self.kind(ruleset).unwrap_or_default(),
            item_type: self.item_type(ruleset),
            ..Source::default()
        };
        let keys =
            Vec::from_iter((0..ruleset.keys.len()).filter(|key| ruleset.works_on(*key, &item)));
        let folded_name = |key: usize| ruleset.keys[key].name.to_lowercase();
        let mut namesakes = FxHashMap::<String, usize>::default();
        for key in &keys {
            *namesakes.entry(folded_name(*key)).or_default() += 1;
        }
        let offer = |key: usize| {
            let label = &ruleset.keys[key];
            let id = ruleset.key_id(key).clone();
            let name = match namesakes[&folded_name(key)] {
                1 => label.name.to_string(),
                _ => format!("{} ({id})", label.name),
            };
            let is_for_any_item = ruleset.works_on(key, &Source::default());
            OfferedValue {
                id,
                name,
                unit: label.unit.clone(),
                is_for_any_item,
            }
        };
        let mut offered: Vec<OfferedValue> = keys.into_iter().map(offer).collect();
        offered.sort_unstable_by(|first, second| {
            first
                .is_for_any_item
                .cmp(&second.is_for_any_item)
                .then(first.name.cmp(&second.name))
        });
        offered
    }

    /// It is read as an item of the ruleset's file is.
    pub fn read(&self, ruleset: &Ruleset) -> Read<OwnGear> {
        let item = self.written(ruleset, self.name.trim());
        ruleset.read_own_item(&item)?;
        Ok(OwnGear::new(ruleset.id.clone(), item))
    }

    /// The item so far, named or not, with what its kind and type give it.
    pub fn item(&self, ruleset: &Ruleset) -> Option<Arc<Source>> {
        let name = Some(self.name.trim()).filter(|name| !name.is_empty());
        ruleset
            .read_own_item(&self.written(ruleset, name.unwrap_or("Your item")))
            .ok()
    }

    fn written(&self, ruleset: &Ruleset, name: &str) -> Arc<Json> {
        let text = |word: Option<Text>| word.as_deref().map_or(Json::Null, Json::from);
        let offered = self.offered(ruleset);
        let values = self.values.iter().filter(|(id, typed)| {
            !typed.trim().is_empty() && offered.iter().any(|value| value.id == *id)
        });
        let values = values.map(|(id, typed)| (&**id, typed.as_str().into()));
        Arc::new(Json::Object(vec![
            ("name".to_owned(), name.into()),
            ("kind".to_owned(), text(self.kind(ruleset))),
            ("type".to_owned(), text(self.item_type(ruleset))),
            ("values".to_owned(), Json::object(values)),
        ]))
    }
}

impl OfferedValue {
    /// "Speed (ft)".
    pub fn label(&self) -> String {
        self.unit
            .as_ref()
            .map_or(self.name.clone(), |unit| format!("{} ({unit})", self.name))
    }
}

fn distinct<'a>(texts: impl Iterator<Item = &'a Text>) -> Vec<Text> {
    let mut texts: Vec<Text> = texts.cloned().collect();
    texts.sort_unstable();
    texts.dedup();
    texts
}
