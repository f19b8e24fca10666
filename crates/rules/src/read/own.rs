//! What a player writes in full in a plan: a class, an item, a mod or an option.

use std::sync::Arc;

use panoply_input::{Fields, Json, Read, invalid, value};

use super::{
    EntryKeys,
    context::ReadContext,
    entry::{list, peek_id},
    sources,
};
use crate::{
    Ruleset, Source,
    compile::FormulaTally,
    fields::{CLASSES, ITEMS, MODS, SHARED_OPTIONS, Section},
};

impl Ruleset {
    /// A player's own item, which is written as the ruleset's are.
    pub fn read_own_item(&self, json: &Arc<Json>) -> Read<Arc<Source>> {
        Ok(Arc::new(self.complete_own(self.read_own(json, &ITEMS)?)))
    }

    pub fn read_own_class(&self, json: &Arc<Json>) -> Read<Arc<Source>> {
        self.read_own(json, &CLASSES).map(Arc::new)
    }

    pub fn read_own_mod(&self, json: &Arc<Json>) -> Read<Arc<Source>> {
        self.read_own(json, &MODS).map(Arc::new)
    }

    /// It is in no tree, and has no level of its own.
    pub fn read_own_option(&self, json: &Arc<Json>) -> Read<Arc<Source>> {
        self.read_own(json, &SHARED_OPTIONS).map(Arc::new)
    }

    /// An item as it is written, to be made a player's own. It keeps its id, and so its set, and
    /// all that formulas ask of it by name.
    pub fn copy_of(&self, item: &Source) -> Option<Json> {
        if let Some(written) = &item.written {
            return Some(Json::clone(written));
        }
        let file = self.file_without_pictures();
        let mut items = list(&file, "items").iter();
        items
            .find(|entry| peek_id(entry).as_ref() == Some(&item.id))
            .cloned()
    }

    fn read_own(&self, json: &Arc<Json>, section: &'static Section) -> Read<Source> {
        let mut cx = ReadContext::new(&self.names, FormulaTally::of_own_item(), Vec::new());
        cx.inputs = &self.inputs;
        let (source, problems) = cx.entry(json, &EntryKeys::of(section), |cx, entry| {
            let source = sources::read(cx, entry);
            if source.level.is_some() {
                entry.report(
                    "level",
                    "Only the game's own classes and options have a level of their own.",
                );
            }
            if !source.kit.is_empty() {
                entry.report("kit", "Only the game's own classes and options have a kit.");
            }
            // Its own new keys have no place in the totals, and other items' would take the same.
            let mut new_keys = cx
                .read_keys
                .iter()
                .skip(self.keys.len())
                .zip(cx.tally.keys.all());
            if let Some((_, key)) = new_keys.find(|(is_read, _)| **is_read) {
                let readers = ["when", "actions", "features", "trackers"];
                let reader = readers
                    .into_iter()
                    .find(|key| Fields::peek(json, key).is_some());
                let message = format!("This game has no value {}.", value::quote(key));
                entry.report(reader.unwrap_or("level"), &message);
            }
            source
        });
        if cx.tally.is_too_large() {
            let message = "A player's own item can have formulas of at most 10,000 parts, once their functions are written out.";
            return invalid(message.to_owned());
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        Ok(Source {
            written: Some(json.clone()),
            ..source
        })
    }
}
