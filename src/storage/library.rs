//! Everything that a user keeps, in memory and in the store.
//!
//! Three rules keep it from ever losing a record. A key is written only if it still holds what
//! this tab last read from it. Text that cannot be read is never written over. And a record that
//! could not be written stays in memory, marked, until it can be.

use std::collections::HashMap;

use super::{
    Key, Store, StoreError,
    save::{Edits, Save},
};
use crate::{
    format::{Kind, Record, backup},
    hero::Keyword,
    planner::sorted_by_name,
};

const PROBE_KEY: &str = "panoply:probe";
/// Characters that a batch of items must leave free, so that builds can still be saved.
const HEADROOM: usize = 32 * 1024;

pub struct Entry {
    pub key: Key,
    save: Save,
    /// What the store held when this tab last looked.
    stored: Option<String>,
    /// While the record waits to be written, how much more room it needs.
    waiting: Option<usize>,
    /// The number of the edit, if the version in memory is one that this tab wrote.
    own_edit: Option<i32>,
}

impl Entry {
    pub fn record(&self) -> &Record {
        &self.save.record
    }

    pub fn updated(&self) -> u64 {
        self.save.updated
    }

    pub fn is_saved(&self) -> bool {
        self.waiting.is_none()
    }
}

/// A stored text that cannot be read. It stays under its key, untouched.
#[derive(Clone, Debug, PartialEq)]
pub struct SetAside {
    pub key: Key,
    pub text: String,
    pub reason: String,
}

/// Something that was done to a known record from outside this tab.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Updated(Key),
    Deleted(Key),
    /// `key` holds another tab's version, or unreadable text; this tab's version is now `copy`.
    Diverged {
        key: Key,
        copy: Key,
    },
}

pub struct Library {
    store: Box<dyn Store>,
    /// Names this tab in ids and edit marks. Letters and digits.
    tab: String,
    ids_made: u32,
    entries: HashMap<String, Entry>,
    set_aside: Vec<SetAside>,
    /// Which kinds have been read in full. Builds are read only when something lists them.
    loaded: Vec<Kind>,
    unsaved: usize,
    last_error: StoreError,
    changes: Vec<Change>,
    content_revision: u32,
}

impl Library {
    pub fn new(store: Box<dyn Store>, tab: String) -> Self {
        Self {
            store,
            tab,
            ids_made: 0,
            entries: HashMap::new(),
            set_aside: Vec::new(),
            loaded: Vec::new(),
            unsaved: 0,
            last_error: StoreError::Full,
            changes: Vec::new(),
            content_revision: 0,
        }
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    pub fn new_key(&mut self, kind: Kind) -> Key {
        self.ids_made += 1;
        Key::new(kind, &format!("{}-{}", self.tab, self.ids_made))
    }

    pub fn get(&self, key: &Key) -> Option<&Entry> {
        self.entries.get(key.as_str())
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    /// The loaded records of one kind, in order of name.
    pub fn list(&self, kind: Kind) -> Vec<&Entry> {
        let entries: Vec<&Entry> = self.entries().filter(|it| it.key.kind() == kind).collect();
        let label = |entry: &&Entry| [entry.record().name(), "\0", entry.key.id()].concat();
        let labels: Vec<String> = entries.iter().map(label).collect();
        let order = sorted_by_name(&labels.iter().map(String::as_str).collect::<Vec<_>>());
        order.into_iter().map(|index| entries[index]).collect()
    }

    pub fn set_aside(&self) -> &[SetAside] {
        &self.set_aside
    }

    /// Changes whenever anything that the workshop makes does.
    pub fn content_revision(&self) -> u32 {
        self.content_revision
    }

    /// How many records are only in memory.
    pub fn unsaved(&self) -> usize {
        self.unsaved
    }

    /// Why records are not being saved, if they are not.
    pub fn trouble(&self) -> Option<StoreError> {
        match self.store.is_available() {
            true => (self.unsaved > 0).then_some(self.last_error),
            false => Some(StoreError::Blocked),
        }
    }

    /// The room that the loaded records take in the store.
    pub fn stored_size(&self) -> usize {
        let stored = self.entries().filter_map(|it| Some((&it.key, it.stored.as_ref()?)));
        let set_aside = self.set_aside.iter().map(|it| (&it.key, &it.text));
        stored.chain(set_aside).map(|(key, text)| key.as_str().len() + text.len()).sum()
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Reads every record of these kinds, unless that was done before.
    pub fn load(&mut self, kinds: &[Kind]) {
        let mut kinds = kinds.to_vec();
        kinds.retain(|kind| !self.loaded.contains(kind));
        if !kinds.is_empty() {
            self.sync_stored(&kinds);
            self.loaded.extend(kinds);
        }
    }

    /// Catches up with everything, after a time in which changes may have gone unannounced.
    pub fn sync_all(&mut self) {
        let known = self.entries().map(|it| &it.key).chain(self.set_aside.iter().map(|it| &it.key));
        for key in known.cloned().collect::<Vec<_>>() {
            self.sync(&key);
        }
        self.sync_stored(&self.loaded.clone());
    }

    fn sync_stored(&mut self, kinds: &[Kind]) {
        for key in self.store.keys().iter().filter_map(|key| Key::parse(key)) {
            if kinds.contains(&key.kind()) {
                self.sync(&key);
            }
        }
    }

    /// Catches up with what the store holds under one key.
    pub fn sync(&mut self, key: &Key) {
        let text = self.store.get(key.as_str());
        if self.get(key).is_some_and(|entry| entry.stored == text) {
            return;
        }
        self.set_aside.retain(|unreadable| unreadable.key != *key);
        let ours = self.take(key);
        let Some(text) = text else {
            match ours {
                // An edit outweighs a deletion.
                Some(ours) if !ours.is_saved() => self.insert(Entry { stored: None, ..ours }),
                Some(_) => self.changes.push(Change::Deleted(key.clone())),
                None => {}
            }
            return;
        };
        let key = key.clone();
        match Save::read(key.kind(), &text) {
            Ok(theirs) => {
                let is_overwritten = |ours: &Entry| {
                    let is_missing = |edit| !theirs.edits.includes(&self.tab, edit);
                    (!ours.is_saved() || ours.own_edit.is_some_and(is_missing))
                        && *ours.record() != theirs.record
                };
                match ours {
                    Some(ours) if is_overwritten(&ours) => {
                        self.keep_copy(&key, ours.record().with_note("conflict copy"));
                    }
                    _ => self.changes.push(Change::Updated(key.clone())),
                }
                self.insert(Entry {
                    key,
                    save: theirs,
                    stored: Some(text),
                    waiting: None,
                    own_edit: None,
                });
            }
            Err(error) => {
                if let Some(ours) = ours {
                    self.keep_copy(&key, ours.save.record);
                }
                let reason = error.to_string();
                self.set_aside.push(SetAside { key, text, reason });
            }
        }
    }

    fn keep_copy(&mut self, key: &Key, record: Record) {
        let (key, copy) = (key.clone(), self.add(record));
        self.changes.push(Change::Diverged { key, copy });
    }

    pub fn add(&mut self, record: Record) -> Key {
        let key = self.new_key(record.kind());
        self.put(&key, record);
        key
    }

    /// Keeps the record under `key`, and writes it at once.
    pub fn put(&mut self, key: &Key, record: Record) {
        self.stage(key, record, self.store.now());
        self.write(key);
    }

    /// Keeps the record in memory until [`Self::save_waiting`].
    pub fn stage(&mut self, key: &Key, record: Record, updated: u64) {
        let old = self.take(key);
        let (edits, stored) = old.map_or((Edits::default(), None), |it| (it.save.edits, it.stored));
        let save = Save { record, updated, edits };
        // Sixteen characters are more than the next edit mark takes.
        let size = key.as_str().len() + save.write().len() + 16;
        self.insert(Entry {
            key: key.clone(),
            save,
            waiting: Some(size.saturating_sub(stored.as_ref().map_or(0, String::len))),
            stored,
            own_edit: None,
        });
    }

    /// Writes what is only in memory: the workshop's content all or none, the rest one by one.
    pub fn save_waiting(&mut self) {
        let (mut builds, mut content, mut size) = (Vec::new(), Vec::new(), 0);
        for entry in self.entries() {
            match (entry.waiting, entry.key.kind()) {
                (None, _) => {}
                (Some(_), kind) if !kind.is_content() => builds.push(entry.key.clone()),
                (Some(needs), _) => {
                    content.push(entry.key.clone());
                    size += needs;
                }
            }
        }
        builds.iter().for_each(|key| self.write(key));
        if size < HEADROOM || self.has_room(size + HEADROOM) {
            content.iter().for_each(|key| self.write(key));
        }
    }

    fn has_room(&mut self, size: usize) -> bool {
        let probe = self.store.set(PROBE_KEY, &" ".repeat(size));
        self.store.remove(PROBE_KEY);
        probe.map_err(|error| self.last_error = error).is_ok()
    }

    fn write(&mut self, key: &Key) {
        self.sync(key);
        let Some(entry) = self.entries.get_mut(key.as_str()).filter(|it| !it.is_saved()) else {
            return;
        };
        let save = Save { edits: entry.save.edits.followed_by(&self.tab), ..entry.save.clone() };
        let text = save.write();
        match self.store.set(key.as_str(), &text) {
            Ok(()) => {
                entry.own_edit = Some(save.edits.latest());
                (entry.save, entry.stored, entry.waiting) = (save, Some(text), None);
                self.unsaved -= 1;
            }
            Err(error) => self.last_error = error,
        }
    }

    /// Deletes a record, and returns it as it last stood.
    pub fn remove(&mut self, key: &Key) -> Option<Entry> {
        self.sync(key);
        let entry = self.take(key)?;
        self.store.remove(key.as_str());
        Some(entry)
    }

    /// Deletes an unreadable text. Only the user may decide that.
    pub fn discard(&mut self, key: &Key) {
        self.sync(key);
        if self.set_aside.iter().any(|unreadable| unreadable.key == *key) {
            self.store.remove(key.as_str());
            self.sync(key);
        }
    }

    /// The backup file, with what is only in memory and what could not be read.
    pub fn backup(&mut self) -> String {
        self.load(Kind::ALL);
        let entries = Kind::ALL.iter().flat_map(|kind| self.list(*kind));
        let entries = entries.map(|entry| backup::Entry {
            id: entry.key.id(),
            updated: entry.updated(),
            record: entry.record(),
        });
        let set_aside = self.set_aside.iter().map(|it| (it.key.as_str(), it.text.as_str()));
        backup::write(&entries.collect::<Vec<_>>(), &set_aside.collect::<Vec<_>>())
    }

    fn insert(&mut self, entry: Entry) {
        self.unsaved += usize::from(!entry.is_saved());
        self.content_revision += u32::from(entry.key.kind().is_content());
        self.entries.insert(entry.key.as_str().to_owned(), entry);
    }

    fn take(&mut self, key: &Key) -> Option<Entry> {
        let entry = self.entries.remove(key.as_str())?;
        self.unsaved -= usize::from(!entry.is_saved());
        self.content_revision += u32::from(key.kind().is_content());
        Some(entry)
    }
}
