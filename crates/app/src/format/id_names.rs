//! The names that a ruleset gives to the ids in saved records.

use std::sync::Arc;

use panoply_rules::Ruleset;

use super::Record;

/// Without a ruleset, or where that lacks an id, the id stands for itself.
#[derive(Default)]
pub struct IdNames(pub Option<Arc<Ruleset>>);

impl IdNames {
    /// Of an item, a mod, a class or an option.
    pub fn entry<'a>(&'a self, id: &'a str) -> &'a str {
        let Some(ruleset) = &self.0 else { return id };
        let ids = &ruleset.names;
        let lists = [
            (&ids.items, &ruleset.items),
            (&ids.mods, &ruleset.mods),
            (&ids.classes, &ruleset.classes),
        ];
        let options = ruleset.choices.iter().map(|choice| &choice.options);
        let mut lists = lists.into_iter().chain(ids.options.iter().zip(options));
        let found = lists.find_map(|(ids, entries)| entries.get(ids.get(id)?));
        found.map_or(id, |entry| &entry.name)
    }

    /// Of a slot, a choice or an input, where `section` is the key of a plan that holds the id.
    pub fn place(&self, section: &str, id: &str) -> Option<&str> {
        let ruleset = self.0.as_ref()?;
        Some(match section {
            "equipment" => &ruleset.slots[ruleset.names.slots.get(id)?].name,
            "choices" => &ruleset.choices[ruleset.names.choices.get(id)?].name,
            "inputs" => &ruleset.inputs[ruleset.names.inputs.get(id)?].name,
            _ => return None,
        })
    }

    /// A record of owning one of the ruleset's items has only that item's id.
    pub fn title<'a>(&'a self, record: &'a Record) -> &'a str {
        match record {
            Record::Gear(gear) => gear.listed_id().map_or(&gear.name, |id| self.entry(id)),
            other => other.name(),
        }
    }
}
