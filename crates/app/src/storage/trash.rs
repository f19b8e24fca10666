//! "Recently deleted": what was deleted or replaced, kept until its room is needed.

use std::{mem, rc::Rc};

use panoply_input::{envelope::VERSION, layout, order};
use serde::{Deserialize, Serialize};

use super::{Key, Library, Version, store::size_of};

pub(super) const PREFIX: &str = "panoply:deleted:";
const PROBE_KEY: &str = "panoply:probe";

/// The records that left the library in one step.
#[derive(Debug, PartialEq)]
pub struct Discarded {
    /// Sorts by time.
    pub key: String,
    pub label: Label,
    /// The label on one line, then the records. Listing reads only the line.
    pub(super) text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    version: u32,
    /// Milliseconds since 1970.
    pub time: u64,
    pub title: String,
    pub detail: String,
}

/// An entry as the list shows it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TrashLine {
    pub key: String,
    pub label: Label,
    pub is_only_in_memory: bool,
}

impl Discarded {
    pub fn records(&self) -> Option<Vec<(Key, Version)>> {
        Version::read_all(self.text.split_once('\n')?.1)
    }

    fn read(key: String, text: String) -> Option<Self> {
        let label: Label = serde_json::from_str(text.split_once('\n')?.0).ok()?;
        (label.version <= VERSION).then_some(Self { key, label, text })
    }
}

/// How this tab's list differs from the store's.
#[derive(Clone, Default)]
pub struct Trash {
    due: Vec<Rc<Discarded>>,
    /// Those that found no room, and last only as long as the tab.
    unstored: Vec<Rc<Discarded>>,
    removed: Vec<String>,
}

impl Trash {
    pub fn needs_saving(&self) -> bool {
        !(self.due.is_empty() && self.removed.is_empty())
    }

    pub fn add(&mut self, discarded: &Rc<Discarded>) {
        self.removed.retain(|key| *key != discarded.key);
        self.due.push(discarded.clone());
    }

    /// Whether the entry under this key is about to leave the store.
    pub(super) fn is_removed(&self, key: &str) -> bool {
        self.removed.iter().any(|removed| removed == key)
    }

    pub fn remove(&mut self, discarded: &Discarded) {
        self.due.retain(|entry| entry.key != discarded.key);
        self.unstored.retain(|entry| entry.key != discarded.key);
        self.removed.push(discarded.key.clone());
    }
}

impl Library {
    /// Puts versions that have left the library in the list.
    pub fn discard(
        &mut self,
        title: String,
        detail: String,
        versions: &[(Key, Version)],
    ) -> Rc<Discarded> {
        let label = Label {
            version: VERSION,
            time: self.now(),
            title,
            detail,
        };
        let text = [layout::compact(&label), Version::write_all(versions)].join("\n");
        let discarded = Rc::new(Discarded {
            key: [PREFIX, &self.dated_id()].concat(),
            label,
            text,
        });
        self.trash.add(&discarded);
        discarded
    }

    /// The latest first. It reads the store, and so holds other tabs' deletions too.
    pub fn recently_deleted(&self) -> Vec<Rc<Discarded>> {
        let stored = self
            .stored_trash()
            .filter(|(key, _)| !self.trash.is_removed(key));
        let stored = stored.filter_map(|(key, text)| Discarded::read(key, text).map(Rc::new));
        let held = self.trash.due.iter().chain(&self.trash.unstored).cloned();
        let mut all: Vec<_> = stored.chain(held).collect();
        order::sort_by(&mut all, |first, second| second.key.cmp(&first.key));
        all.dedup_by(|first, second| first.key == second.key);
        all
    }

    /// Whether it would be gone after a reload.
    pub fn is_only_in_memory(&self, discarded: &Discarded) -> bool {
        self.trash
            .unstored
            .iter()
            .any(|entry| entry.key == discarded.key)
    }

    /// The oldest first.
    fn stored_trash(&self) -> impl Iterator<Item = (String, String)> {
        let mut keys = self.store.keys();
        keys.retain(|key| key.starts_with(PREFIX));
        order::sort_by(&mut keys, Ord::cmp);
        keys.into_iter()
            .filter_map(|key| Some((key.clone(), self.store.get(&key)?)))
    }

    pub fn trash_lines(&self) -> Vec<TrashLine> {
        let line = |entry: &Rc<Discarded>| TrashLine {
            key: entry.key.clone(),
            label: entry.label.clone(),
            is_only_in_memory: self.is_only_in_memory(entry),
        };
        self.recently_deleted().iter().map(line).collect()
    }

    /// Those of the entries with these keys that are still there.
    pub fn discarded(&self, keys: &[String]) -> Vec<Rc<Discarded>> {
        let mut entries = self.recently_deleted();
        entries.retain(|entry| keys.contains(&entry.key));
        entries
    }

    /// Writes what fits as the store is, before the records themselves go.
    pub(super) fn write_trash(&mut self) {
        mem::take(&mut self.trash.removed)
            .iter()
            .for_each(|key| self.store.remove(key));
        self.trash
            .due
            .retain(|entry| self.store.set(&entry.key, &entry.text).is_err());
    }

    /// Tries the rest once more, now that the records have gone.
    pub(super) fn finish_trash(&mut self) {
        for entry in mem::take(&mut self.trash.due) {
            let has_room = self.make_room(size_of(&entry.key, &entry.text));
            if !has_room || self.store.set(&entry.key, &entry.text).is_err() {
                self.trash.unstored.push(entry);
            }
        }
    }

    /// Returns whether `size` more fits. The list gives way, oldest first, but only if that is enough.
    pub(super) fn make_room(&self, size: usize) -> bool {
        if self.has_room(size) {
            return true;
        }
        let trash: Vec<_> = self.stored_trash().collect();
        let spare: usize = trash.iter().map(|(key, text)| size_of(key, text)).sum();
        (spare >= size || (spare > 0 && self.has_room(size - spare)))
            && trash.iter().any(|(key, _)| {
                self.store.remove(key);
                self.has_room(size)
            })
    }

    fn has_room(&self, size: usize) -> bool {
        let probe = self.store.set(PROBE_KEY, &" ".repeat(size));
        self.store.remove(PROBE_KEY);
        probe.is_ok()
    }
}
