//! The part of a ruleset that one build needs, to travel with it.

use std::sync::Arc;

use super::{Loadout, Ruleset, Source};
use crate::input::{Json, value::find_word};

impl Ruleset {
    /// The file, without presets, mappings and the sources that the loadout has no use for. It gives
    /// that loadout the same sheet.
    pub(crate) fn slice(&self, loadout: &Loadout) -> Json {
        let gear =
            loadout.worn.iter().flatten().flat_map(|gear| gear.mods.iter().chain([&gear.item]));
        let mut used: Vec<&Arc<Source>> =
            loadout.class.iter().chain(loadout.picks.iter().flatten()).chain(gear).collect();
        // One source that allows anything makes every type need an allowance.
        let options = self.choices.iter().flat_map(|choice| &choice.options);
        used.extend(self.classes.iter().chain(options).find(|source| source.allows.is_some()));
        // A player's own item can ask after any source, and after any key that a source has.
        let needs_all = used.iter().any(|it| it.written.is_some() && it.condition.is_some());
        let kept = |sources: &[Arc<Source>]| -> Vec<bool> {
            let is_kept = |it: &Arc<Source>| {
                needs_all || used.contains(&it) || self.names.mentioned.get(&it.id).is_some()
            };
            sources.iter().map(is_kept).collect()
        };
        let items = kept(&self.items);
        let mut sets = vec![false; self.sets.len()];
        let kept_items =
            self.items.iter().zip(&items).filter(|(_, is_kept)| **is_kept).map(|(item, _)| item);
        kept_items
            .chain(used.iter().copied())
            .filter_map(|item| item.set)
            .for_each(|set| sets[set] = true);

        let mut file = Json::parse_strict(&self.text).unwrap_or(Json::Null);
        for (list, is_kept) in [
            ("classes", kept(&self.classes)),
            ("items", items),
            ("mods", kept(&self.mods)),
            ("sets", sets),
            ("presets", Vec::new()),
        ] {
            retain(&mut file, list, &is_kept);
        }
        for (json, choice) in entries(&mut file, "choices").into_iter().flatten().zip(&self.choices)
        {
            retain(json, "options", &kept(&choice.options));
        }
        if let Json::Object(members) = &mut file {
            members.retain(|(key, _)| find_word(key, &["mappings"]).is_none());
        }
        file
    }
}

fn entries<'a>(json: &'a mut Json, key: &str) -> Option<&'a mut Vec<Json>> {
    let Json::Object(members) = json else { return None };
    match members.iter_mut().find(|(given, _)| find_word(given, &[key]).is_some())? {
        (_, Json::List(entries)) => Some(entries),
        _ => None,
    }
}

fn retain(json: &mut Json, key: &str, is_kept: &[bool]) {
    let mut is_kept = is_kept.iter();
    entries(json, key)
        .into_iter()
        .for_each(|entries| entries.retain(|_| is_kept.next() == Some(&true)));
}
