//! Everything that a user keeps, in memory and in the store.
//!
//! Three rules keep it from ever losing a record. A key is written only if it still holds what
//! this tab last read from it. Text that cannot be read is never written over. And a record that
//! could not be written stays in memory, marked, until it can be.
//!
//! A library is a value that is cheap to clone. Changing it may read the store, but only
//! [`Library::save`] writes there.

use std::{collections::HashMap, rc::Rc};

use super::{
    Entry, Key, Store, StoreError,
    entries::Entries,
    save::{Edits, Save},
    writing::Pending,
};
use crate::{
    format::{Kind, Record, backup},
    hero::Keyword,
    planner::sorted_by_name,
};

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

#[derive(Clone)]
pub struct Library {
    pub(super) store: Rc<dyn Store>,
    /// Names this tab in ids and edit marks. Letters and digits.
    pub(super) tab: Rc<str>,
    ids_made: u32,
    pub(super) entries: Entries,
    set_aside: Rc<Vec<SetAside>>,
    /// Which kinds have been read in full. Builds are read only when something lists them.
    loaded: Vec<Kind>,
    pub(super) pending: Pending,
    /// What the store held under each key that is still to be deleted there.
    pub(super) deleted: HashMap<Key, String>,
    /// Why the last save left something unwritten.
    pub(super) failure: Option<StoreError>,
    changes: Vec<Change>,
}

impl Library {
    pub fn new(store: Rc<dyn Store>, tab: &str) -> Self {
        Self {
            store,
            tab: tab.into(),
            ids_made: 0,
            entries: Entries::default(),
            set_aside: Rc::default(),
            loaded: Vec::new(),
            pending: Pending::default(),
            deleted: HashMap::new(),
            failure: None,
            changes: Vec::new(),
        }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.store.now()
    }

    /// The build that this tab, or else any tab, had open last.
    pub fn last_open(&self) -> Option<Key> {
        self.store.last_open().map(|id| Key::new(Kind::Build, &id))
    }

    pub fn set_last_open(&mut self, key: &Key) {
        self.pending.last_open = Some(key.clone());
    }

    pub fn new_key(&mut self, kind: Kind) -> Key {
        self.ids_made += 1;
        Key::new(kind, &format!("{}-{}", self.tab, self.ids_made))
    }

    pub fn get(&self, key: &Key) -> Option<&Entry> {
        self.entries.get(key)
    }

    /// The loaded records of one kind, in order of name.
    pub fn list(&self, kind: Kind) -> Vec<&Entry> {
        let entries: Vec<&Entry> = self.entries.of_kind(kind).collect();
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
        self.entries.content_revision()
    }

    /// The records that are only in memory.
    pub fn unsaved(&self) -> impl Iterator<Item = &Entry> {
        self.entries.all().filter(|entry| !entry.is_saved())
    }

    pub fn has_unsaved(&self) -> bool {
        self.entries.has_unsaved()
    }

    /// Why records are not being saved, if they are not.
    pub fn trouble(&self) -> Option<StoreError> {
        match self.store.is_available() {
            true => self.failure.filter(|_| self.has_unsaved()),
            false => Some(StoreError::Blocked),
        }
    }

    /// The room that the loaded records take in the store.
    pub fn stored_size(&self) -> usize {
        let stored = self.entries.all().filter_map(|it| Some((&it.key, it.stored.as_ref()?)));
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
        let set_aside = self.set_aside.iter().map(|it| &it.key);
        let known = self.entries.all().map(|it| &it.key).chain(set_aside);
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
        let known = self.get(key).map(|entry| entry.stored.as_ref());
        if known.or(self.deleted.get(key).map(Some)) == Some(text.as_ref()) {
            return;
        }
        // An edit outweighs a deletion, whichever tab made it.
        self.deleted.remove(key);
        self.forget_set_aside(key);
        let ours = self.entries.remove(key);
        let Some(text) = text else {
            match ours {
                Some(ours) if !ours.is_saved() => {
                    self.entries.insert(Entry { stored: None, ..ours })
                }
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
                let stored = Some(text);
                self.entries.insert(Entry {
                    key,
                    save: theirs,
                    stored,
                    waiting: None,
                    own_edit: None,
                });
            }
            Err(error) => {
                if let Some(ours) = ours {
                    self.keep_copy(&key, ours.save.record);
                }
                let reason = error.to_string();
                Rc::make_mut(&mut self.set_aside).push(SetAside { key, text, reason });
            }
        }
    }

    fn forget_set_aside(&mut self, key: &Key) -> Option<SetAside> {
        let at = self.set_aside.iter().position(|unreadable| unreadable.key == *key)?;
        Some(Rc::make_mut(&mut self.set_aside).remove(at))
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

    /// Keeps the record under `key`, for the next save.
    pub fn put(&mut self, key: &Key, record: Record) {
        self.stage(key, record, self.now());
        self.pending.keys.push(key.clone());
    }

    /// The same for one of many records, which are saved together if there is room for all.
    pub fn stage_in_bulk(&mut self, key: &Key, record: Record, updated: u64) {
        self.stage(key, record, updated);
        self.retry();
    }

    fn stage(&mut self, key: &Key, record: Record, updated: u64) {
        let (edits, stored) = match self.entries.remove(key) {
            Some(old) => (old.save.edits, old.stored),
            None => (Edits::default(), self.deleted.remove(key)),
        };
        let save = Save { record, updated, edits };
        // Sixteen characters are more than the next edit mark takes.
        let size = key.as_str().len() + save.write().len() + 16;
        self.entries.insert(Entry {
            key: key.clone(),
            save,
            waiting: Some(size.saturating_sub(stored.as_ref().map_or(0, String::len))),
            stored,
            own_edit: None,
        });
    }

    /// Deletes a record, and returns it as it last stood.
    pub fn remove(&mut self, key: &Key) -> Option<Entry> {
        self.sync(key);
        let entry = self.entries.remove(key)?;
        self.deleted.extend(entry.stored.clone().map(|text| (key.clone(), text)));
        Some(entry)
    }

    /// Deletes an unreadable text. Only the user may decide that.
    pub fn discard(&mut self, key: &Key) {
        self.sync(key);
        if let Some(SetAside { key, text, .. }) = self.forget_set_aside(key) {
            self.deleted.insert(key, text);
        }
    }

    /// The backup file, with what is only in memory and what could not be read.
    pub fn backup(&self) -> String {
        let mut whole = self.clone();
        whole.load(Kind::ALL);
        let entries = Kind::ALL.iter().flat_map(|kind| whole.list(*kind));
        let entries = entries.map(|entry| backup::Entry {
            id: entry.key.id(),
            updated: entry.updated(),
            record: entry.record(),
        });
        let set_aside = whole.set_aside.iter().map(|it| (it.key.as_str(), it.text.as_str()));
        backup::write(&entries.collect::<Vec<_>>(), &set_aside.collect::<Vec<_>>())
    }
}
