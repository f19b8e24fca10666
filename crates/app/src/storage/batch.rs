//! A change to many records, which reaches the store whole or not at all.
//!
//! The store has no transactions, but one write is atomic. So the whole change is first written
//! under one key, as a journal, and only then record by record. If the tab dies or a write fails,
//! the next start finds the journal and finishes the change.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{Key, Library, OutsideChange, StoreError, journal, store::size_of};

/// How many records are packed or written between two looks at the clock.
const CHUNK: usize = 400;
/// Characters that a large batch must leave free, so that builds can still be saved.
const HEADROOM: usize = 32 * 1024;

#[derive(Clone)]
pub struct Batch {
    journal_key: Rc<str>,
    description: Rc<str>,
    keys: Rc<[Key]>,
    stage: Stage,
    /// Whether it found no room or lacks a file, and waits to be tried again.
    pub is_stalled: bool,
}

#[derive(Clone)]
enum Stage {
    Packing(Packed),
    /// How many keys have been written.
    Writing(usize),
}

/// The journal so far.
#[derive(Clone, Default)]
struct Packed {
    keys: usize,
    parts: Vec<Rc<str>>,
    /// The room that the records take now, and will take.
    old_size: usize,
    new_size: usize,
}

impl Library {
    /// Has these keys, which are staged, written together.
    pub(super) fn begin_batch(&mut self, description: &str, keys: Rc<[Key]>) {
        let journal_key = [journal::PREFIX, &self.dated_id()].concat().into();
        let description = description.into();
        let stage = Stage::Packing(Packed::default());
        self.batches.push(Batch {
            journal_key,
            description,
            keys,
            stage,
            is_stalled: false,
        });
    }

    /// A batch starts again when a record that it has yet to write is changed once more.
    pub(super) fn restart_batches(&mut self, changed: &FxHashSet<&Key>) {
        for batch in self.batches.iter_mut().filter(|_| !changed.is_empty()) {
            if batch.keys.iter().any(|key| changed.contains(key)) {
                (batch.stage, batch.is_stalled) = (Stage::Packing(Packed::default()), false);
            }
        }
    }

    /// Takes up the journals among these keys. Their tab may still be writing, which does no harm.
    pub(super) fn resume_batches(&mut self, mut keys: Vec<String>) {
        keys.retain(|key| key.starts_with(journal::PREFIX));
        panoply_input::order::sort_by(&mut keys, Ord::cmp);
        for journal_key in keys {
            let journal = self
                .store
                .get(&journal_key)
                .and_then(|text| journal::read(&text));
            let Some((description, lines)) = journal else {
                continue;
            };
            let mut keys = Vec::new();
            for journal::JournalLine {
                write: (key, version),
                replaces,
            } in lines
            {
                self.sync(&key);
                if journal::checksum(self.stored_text(&key)) == replaces {
                    self.stage(&key, version);
                    keys.push(key);
                }
            }
            self.changes
                .extend((!keys.is_empty()).then(|| OutsideChange::Resumed(description.clone())));
            self.batches.push(Batch {
                journal_key: journal_key.into(),
                description: description.into(),
                keys: keys.into(),
                stage: Stage::Writing(0),
                is_stalled: false,
            });
        }
    }

    /// How far the batch that is being saved has come, from 0 to 1, if it is a long one.
    pub fn saving_progress(&self) -> Option<f64> {
        let batch = self
            .batches
            .iter()
            .find(|batch| !batch.is_stalled && batch.keys.len() > CHUNK)?;
        let done = match &batch.stage {
            Stage::Packing(packed) => packed.keys,
            Stage::Writing(written) => batch.keys.len() + written,
        };
        Some(done as f64 / (2 * batch.keys.len()) as f64)
    }

    /// Takes the first batch that can go on one chunk further. Returns whether there was one.
    pub(super) fn advance_batch(&mut self) -> bool {
        let Some(at) = self.batches.iter().position(|batch| !batch.is_stalled) else {
            return false;
        };
        let mut batch = self.batches.remove(at);
        let chunk = |from: usize| &batch.keys[from..batch.keys.len().min(from + CHUNK)];
        match &mut batch.stage {
            Stage::Packing(packed) if packed.keys < batch.keys.len() => {
                self.pack(chunk(packed.keys), packed);
            }
            Stage::Packing(_) if batch.keys.iter().any(|key| self.waits_for_file(key)) => {
                batch.is_stalled = true;
            }
            Stage::Packing(packed) => {
                match self.write_journal(&batch.journal_key, &batch.description, packed) {
                    true => batch.stage = Stage::Writing(0),
                    false => (batch.is_stalled, self.failure) = (true, Some(StoreError::Full)),
                }
            }
            Stage::Writing(written) if *written < batch.keys.len() => {
                let keys = chunk(*written);
                match keys.iter().all(|key| self.write(key)) {
                    true => *written += keys.len(),
                    false => batch.is_stalled = true,
                }
            }
            Stage::Writing(_) => {
                self.store.remove(&batch.journal_key);
                // It may have made room for what was waiting.
                self.retry();
                return true;
            }
        }
        self.batches.insert(at, batch);
        true
    }

    fn pack(&self, keys: &[Key], packed: &mut Packed) {
        let mut lines = String::new();
        for key in keys.iter().filter(|key| self.is_due(key)) {
            let stored = self.stored_text(key);
            let new = self.get(key).map(|entry| self.next_save(entry).write());
            packed.old_size += stored.map_or(0, |text| size_of(key.as_str(), text));
            packed.new_size += new.as_ref().map_or(0, |text| size_of(key.as_str(), text));
            lines += &journal::line(key, stored, &new.unwrap_or_default());
        }
        packed.keys += keys.len();
        packed
            .parts
            .extend((!lines.is_empty()).then(|| journal::part(&lines).into()));
    }

    /// Returns whether the records may now be written.
    fn write_journal(&mut self, key: &str, description: &str, packed: &Packed) -> bool {
        let text = journal::write(
            description,
            &Vec::from_iter(packed.parts.iter().map(|part| &**part)),
        );
        let growth = packed.new_size.saturating_sub(packed.old_size);
        if growth == 0 {
            // A full store must not stop what would make room in it.
            if packed.parts.is_empty() || self.store.set(key, &text).is_err() {
                self.store.remove(key);
            }
            return true;
        }
        let headroom = if growth < HEADROOM { 0 } else { HEADROOM };
        self.make_room(growth + headroom + size_of(key, &text))
            && self.store.set(key, &text).is_ok()
    }
}
