//! What a tab still has after the site's data has been cleared under it.
//!
//! Clearing may be meant, so these records stay in memory, and are written only if the user asks.

use panoply_input::words::Keyword;
use rustc_hash::FxHashSet;

use super::{Entry, Key, Library, OutsideChange, entries::SaveState};
use crate::format::Kind;

impl Library {
    pub fn has_cleared(&self) -> bool {
        self.entries.has_cleared()
    }

    pub fn cleared(&self) -> impl Iterator<Item = &Entry> {
        self.entries.all().filter(|entry| entry.is_cleared())
    }

    /// Whether the store seems to have been cleared with no word to this tab. It tries one record of each kind.
    pub fn seems_cleared(&self) -> bool {
        let saved_of = |kind: &Kind| self.of_kind(*kind).find(|entry| entry.is_saved());
        Kind::ALL
            .iter()
            .filter_map(saved_of)
            .any(|entry| self.has_vanished(&entry.key))
    }

    /// Has the next saves write every cleared record.
    pub fn save_cleared(&mut self) {
        let write = |entry: &Entry| (entry.key.clone(), Some(entry.version()));
        let writes: Vec<_> = self.cleared().map(write).collect();
        self.apply("Saved again what this tab still had.", &writes);
    }

    pub fn forget_cleared(&mut self) {
        let keys: Vec<Key> = self.cleared().map(|entry| entry.key.clone()).collect();
        for key in keys {
            self.entries.remove(&key);
        }
    }

    /// Catches up with a change that another tab has announced. If the record seemed to have been
    /// cleared, that was this change.
    pub fn follow(&mut self, key: &Key) {
        if self.get(key).is_some_and(Entry::is_cleared) {
            self.entries.remove(key);
        }
        self.sync(key);
    }

    /// Whether the store had this record when the tab last looked, and has it no more.
    pub(super) fn has_vanished(&self, key: &Key) -> bool {
        let was_stored = self.get(key).is_some_and(|entry| entry.stored.is_some());
        was_stored && self.store.get(key.as_str()).is_none()
    }

    /// Marks the saved records that have left the store. Those in "Recently deleted" were deleted
    /// by another tab, and a run leaves when it ends.
    pub(super) fn keep_cleared(&mut self) {
        let saved = self.entries.all().filter(|entry| entry.is_saved());
        let keys = saved
            .map(|entry| &entry.key)
            .filter(|key| key.kind() != Kind::Run);
        let mut vanished: Vec<Key> = keys.filter(|key| self.has_vanished(key)).cloned().collect();
        if vanished.is_empty() {
            return;
        }
        let discarded = self.recently_deleted();
        let records = discarded.iter().filter_map(|entry| entry.records());
        let deleted: FxHashSet<Key> = records.flatten().map(|(key, _)| key).collect();
        vanished.retain(|key| !deleted.contains(key));
        self.changes
            .extend((!vanished.is_empty()).then_some(OutsideChange::Cleared));
        for key in &vanished {
            if let Some(entry) = self.entries.remove(key) {
                let state = SaveState::Cleared;
                self.entries.insert(Entry {
                    state,
                    stored: None,
                    own_edit: None,
                    ..entry
                });
            }
        }
    }
}
