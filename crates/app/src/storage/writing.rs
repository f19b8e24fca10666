//! Writing what has been staged.

use std::mem;

use super::{Entry, Key, Library, entries::SaveState, save::Save, store::size_of};

/// How long loading or saving goes on before the page gets its turn.
const SLICE_MILLISECONDS: u64 = 25;

/// What the next save has to write, beyond the batches.
#[derive(Clone, Default)]
pub struct Pending {
    /// Records that were changed one by one.
    pub keys: Vec<Key>,
    /// Those of them that found no room, or wait for a file.
    failed: Vec<Key>,
    pub notes: Vec<(String, String)>,
}

pub struct Slice {
    start: u64,
}

impl Slice {
    pub fn has_time(&self, library: &Library) -> bool {
        library.now().abs_diff(self.start) < SLICE_MILLISECONDS
    }
}

impl Library {
    pub(super) fn slice(&self) -> Slice {
        Slice { start: self.now() }
    }

    pub fn needs_saving(&self) -> bool {
        !(self.pending.keys.is_empty() && self.pending.notes.is_empty())
            || self.batches.iter().any(|batch| !batch.is_stalled)
            || self.trash.needs_saving()
    }

    /// Has the next save try again whatever is only in memory.
    pub fn retry(&mut self) {
        if self.store.is_available() {
            self.pending.keys.append(&mut self.pending.failed);
            self.batches
                .iter_mut()
                .for_each(|batch| batch.is_stalled = false);
        }
    }

    /// Writes every single change, and as much of the batches as one slice of time allows.
    pub fn save(&mut self) {
        let slice = self.slice();
        if self.pending.keys.iter().any(|key| self.has_vanished(key)) {
            self.sync_all();
        }
        self.write_trash();
        // Deletions first, since they make room for the rest.
        let (deleted, changed): (Vec<Key>, _) = mem::take(&mut self.pending.keys)
            .into_iter()
            .partition(|key| self.get(key).is_none());
        for key in deleted.into_iter().chain(changed) {
            if !self.write(&key) && !self.pending.failed.contains(&key) {
                self.pending.failed.push(key);
            }
        }
        for (key, text) in mem::take(&mut self.pending.notes) {
            self.store.set_note(&key, &text);
        }
        while self.advance_batch() && slice.has_time(self) {}
        if self.pending.keys.is_empty() && self.batches.iter().all(|batch| batch.is_stalled) {
            self.finish_trash();
        }
        self.failure = self.failure.filter(|_| self.has_unsaved());
    }

    /// Whether the key has a change that is not yet in the store.
    pub(super) fn is_due(&self, key: &Key) -> bool {
        match self.get(key) {
            Some(entry) => entry.state == SaveState::Changed,
            None => self.deleted.contains_key(key),
        }
    }

    pub(super) fn next_save(&self, entry: &Entry) -> Save {
        Save {
            edits: entry.save.edits.followed_by(&self.tab),
            ..entry.save.clone()
        }
    }

    /// Brings one key of the store up to date, and returns whether it is.
    pub(super) fn write(&mut self, key: &Key) -> bool {
        self.sync(key);
        if !self.is_due(key) {
            return true;
        }
        if self.waits_for_file(key) {
            return false;
        }
        let Some(entry) = self.get(key) else {
            self.store.remove(key.as_str());
            self.deleted_mut().remove(key);
            return true;
        };
        let save = self.next_save(entry);
        let name = key.as_str();
        let text = save.write();
        let result = self.store.set(name, &text).or_else(|error| {
            let freed = entry.stored.as_ref().map_or(0, |old| size_of(name, old));
            match self.make_room(size_of(name, &text).saturating_sub(freed)) {
                true => self.store.set(name, &text),
                false => Err(error),
            }
        });
        match result {
            Ok(()) => self.entries.mark_saved(key, save, text),
            Err(error) => self.failure = Some(error),
        }
        result.is_ok()
    }
}
