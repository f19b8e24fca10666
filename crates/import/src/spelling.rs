//! Makes "Weapon" and "weapon" one kind, spelt as the document or the first row spells it.

use panoply_input::Json;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    document::{self, list, texts},
    target::Role,
    vocabulary::known_types,
};

#[derive(Default)]
pub struct Spellings {
    exact: FxHashSet<String>,
    by_lower_case: FxHashMap<String, String>,
}

impl Spellings {
    /// `None` for a role whose cells are taken as they stand.
    pub fn of(role: Role, document: &Json) -> Option<Self> {
        let all = |key, field| {
            list(document, key)
                .iter()
                .flat_map(move |entry| texts(entry, field))
        };
        let (known, named): (Vec<String>, _) = match role {
            Role::Kind | Role::Fits => (
                all("slots", "accepts")
                    .chain(all("items", "kind"))
                    .collect(),
                "slots",
            ),
            Role::Type => (known_types(document), ""),
            Role::Set => (document::ids(document, "sets"), "sets"),
            _ => return None,
        };
        let mut spellings = Self::default();
        for word in known {
            spellings.spell(&word);
            spellings.exact.insert(word);
        }
        // A set's name stands for its id, and a slot's name for the one kind that it takes.
        for entry in list(document, named) {
            let meant = if role == Role::Set {
                Vec::from_iter(document::id(entry))
            } else {
                texts(entry, "accepts")
            };
            if let (Some(name), [meant]) = (document::name(entry), &meant[..]) {
                spellings
                    .by_lower_case
                    .entry(name.to_lowercase())
                    .or_insert(meant.clone());
            }
        }
        Some(spellings)
    }

    pub fn spell(&mut self, word: &str) -> String {
        if self.exact.contains(word) {
            return word.to_owned();
        }
        self.by_lower_case
            .entry(word.to_lowercase())
            .or_insert_with(|| word.to_owned())
            .clone()
    }
}
