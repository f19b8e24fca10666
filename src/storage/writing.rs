//! The one place where the store is written.

use std::mem;

use super::{Key, Library, save::Save};

const PROBE_KEY: &str = "panoply:probe";
/// Characters that a batch of items must leave free, so that builds can still be saved.
const HEADROOM: usize = 32 * 1024;

/// What the next save has to write.
#[derive(Clone, Default, PartialEq)]
pub struct Pending {
    /// Records that were changed one by one.
    pub keys: Vec<Key>,
    /// Whether all that is only in memory is due, and not just `keys`.
    is_all_due: bool,
    pub last_open: Option<Key>,
}

impl Library {
    pub fn needs_saving(&self) -> bool {
        self.pending != Pending::default() || !self.deleted.is_empty()
    }

    /// Has the next save try again whatever is only in memory.
    pub fn retry(&mut self) {
        self.pending.is_all_due |= self.has_unsaved() && self.store.is_available();
    }

    /// Deletes first, since that makes room for the rest.
    pub fn save(&mut self) {
        let Pending { keys, is_all_due, last_open } = mem::take(&mut self.pending);
        let deleted = mem::take(&mut self.deleted);
        for (key, text) in &deleted {
            match self.store.get(key.as_str()).as_ref() == Some(text) {
                true => self.store.remove(key.as_str()),
                false => self.sync(key),
            }
        }
        if let Some(key) = last_open {
            self.store.set_last_open(key.id());
        }
        keys.iter().for_each(|key| self.write(key));
        if is_all_due || !deleted.is_empty() {
            self.write_all();
        }
        self.failure = self.failure.filter(|_| self.has_unsaved());
    }

    /// The workshop's content all or none, the rest one by one.
    fn write_all(&mut self) {
        let size = self.unsaved().filter(|it| it.key.kind().is_content());
        let size: usize = size.filter_map(|entry| entry.waiting).sum();
        let (content, others): (Vec<Key>, Vec<Key>) =
            self.unsaved().map(|it| it.key.clone()).partition(|key| key.kind().is_content());
        others.iter().for_each(|key| self.write(key));
        if size < HEADROOM || self.has_room(size + HEADROOM) {
            content.iter().for_each(|key| self.write(key));
        }
    }

    fn has_room(&mut self, size: usize) -> bool {
        let probe = self.store.set(PROBE_KEY, &" ".repeat(size));
        self.store.remove(PROBE_KEY);
        probe.map_err(|error| self.failure = Some(error)).is_ok()
    }

    fn write(&mut self, key: &Key) {
        self.sync(key);
        let Some(entry) = self.get(key).filter(|entry| !entry.is_saved()) else { return };
        let save = Save { edits: entry.save.edits.followed_by(&self.tab), ..entry.save.clone() };
        let text = save.write();
        match self.store.set(key.as_str(), &text) {
            Ok(()) => self.entries.mark_saved(key, save, text),
            Err(error) => self.failure = Some(error),
        }
    }
}
