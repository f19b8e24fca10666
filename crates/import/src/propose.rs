//! What a document needs around a table's entries: their sets and levels, and perhaps slots for new kinds.

use panoply_input::{Fields, Json, value, words::count};
use rustc_hash::FxHashSet;

use crate::{
    Mapping,
    amount::CellForm,
    document::{self, free, ids, list, list_mut, listed, member, named, spelt_out, texts, words},
    drafts::Drafts,
    target::camel_case,
};

pub const MAX_SLOTS: usize = 64;
const MAX_LEVEL: f64 = 9_999.0;
/// For a game of which only a formula shows that it has levels.
const USUAL_LEVELS: f64 = 20.0;

pub struct Proposal<'a> {
    /// Before the import.
    pub old: &'a Json,
    pub document: &'a mut Json,
    /// What was added, and what could not be, as sentences.
    pub added: Vec<String>,
}

impl Proposal<'_> {
    /// Returns the new sets.
    pub fn add_sets(&mut self) -> Vec<String> {
        let mut known = FxHashSet::from_iter(ids(self.document, "sets"));
        let mut new = self.of_items("set");
        known.extend(
            list(self.old, "items")
                .iter()
                .flat_map(|item| texts(item, "set")),
        );
        new.retain(|set| known.insert(set.clone()));
        for set in &new {
            let entry = [
                ("id", set.as_str().into()),
                ("bonuses", Json::List(Vec::new())),
            ];
            list_mut(self.document, "sets").push(Json::object(entry));
        }
        new
    }

    /// Returns the kinds that get a slot.
    pub fn add_slots(&mut self, mapping: &Mapping) -> Vec<String> {
        let all = |key, field| {
            list(self.old, key)
                .iter()
                .flat_map(move |entry| texts(entry, field))
        };
        let mut known = FxHashSet::from_iter(all("slots", "accepts").chain(all("items", "kind")));
        let mut kinds = self.of_items("kind");
        kinds.retain(|kind| known.insert(kind.clone()));
        let room = MAX_SLOTS.saturating_sub(list(self.old, "slots").len());
        let mut spare = room.saturating_sub(kinds.len());
        let left_over = kinds.split_off(room.min(kinds.len()));
        let mut taken = [
            ids(self.old, "slots"),
            ids(self.old, "choices"),
            vec!["class".into()],
        ]
        .concat();
        let mut names = Vec::new();
        for kind in &kinds {
            let more = spare.min(mapping.slot_count(kind) - 1);
            spare -= more;
            for copy in 0..=more {
                let id = free(&camel_case(&words(kind)), "", |id| {
                    taken.iter().any(|known| known == id)
                });
                let name = match more {
                    0 => spelt_out(kind),
                    _ => format!("{} {}", spelt_out(kind), copy + 1),
                };
                let accepts = Json::List(vec![kind.as_str().into()]);
                let slot = [
                    ("id", id.as_str().into()),
                    ("name", named(&name)),
                    ("accepts", accepts),
                ];
                list_mut(self.document, "slots").push(Json::object(slot));
                taken.push(id);
                names.push(name);
            }
        }
        self.tell("slot", "", &names);
        self.tell(
            "kind",
            " with no slot, since a game has at most 64",
            &left_over,
        );
        kinds
    }

    /// Gives the game as many levels as its entries need, and one without levels as many as they speak of.
    pub fn add_levels(&mut self, read: &Drafts, highest_tier: usize) {
        let numbers = read.numbers();
        let required = numbers.iter().filter(|(target, _)| target.is_level());
        let required = required.map(|(_, column)| column.highest.ceil());
        let spoken_of = numbers
            .iter()
            .map(|(_, column)| match column.has(CellForm::Formula) {
                true => USUAL_LEVELS.max(column.levels as f64),
                false => column.levels as f64,
            });
        let old = Fields::peek(self.old, "levels");
        let needed = required.chain(spoken_of.filter(|_| old.is_none()));
        let levels = needed.fold(highest_tier as f64, f64::max).min(MAX_LEVEL);
        if levels > old.map_or(1.0, |old| value::number(old).unwrap_or(MAX_LEVEL)) {
            *member(self.document, "levels") = Json::Number(levels);
            self.added.push(format!("Levels, up to {}.", levels as u16));
        }
    }

    fn of_items(&self, key: &str) -> Vec<String> {
        list(self.document, "items")
            .iter()
            .filter_map(|item| document::text(item, key))
            .collect()
    }

    pub fn tell(&mut self, noun: &str, remark: &str, names: &[String]) {
        self.added.extend(sentence(noun, remark, names));
    }
}

/// "2 sets, with no bonus yet: "Ash", "Sea"."
pub fn sentence(noun: &str, remark: &str, names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| format!("{}{remark}: {}", count(names.len(), noun), listed(names)))
}
