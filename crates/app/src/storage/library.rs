//! Everything that a user keeps, in memory and in the store.
//!
//! Three rules keep it from ever losing a record. A key is written only if it still holds what
//! this tab last read from it. Text that cannot be read is never written over. And a record that
//! could not be written stays in memory, marked, until it can be.
//!
//! A library is a value that is cheap to clone. Changing it may read the store, but only
//! [`Library::save`] writes there.

use std::rc::Rc;

use panoply_classic::limits::LIBRARY_ITEMS;
use panoply_input::{
    order,
    words::{Keyword, fold},
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    AwaitedFile, Entry, Key, Store, StoreError, Version, Write,
    batch::Batch,
    entries::{Entries, SaveState},
    loading::Loading,
    save::{Edits, Save},
    store::size_of,
    trash::Trash,
    writing::Pending,
};
use crate::format::{Kind, Record, backup};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("That would make {0} items of your own; a library holds at most {LIBRARY_ITEMS}.")]
pub struct TooManyItems(usize);

/// A stored text that cannot be read. It stays under its key, untouched.
#[derive(Clone, Debug, PartialEq)]
pub struct SetAside {
    pub key: Key,
    pub text: String,
    pub reason: String,
}

/// Something that was done to the records from outside this tab.
#[derive(Clone, Debug, PartialEq)]
pub enum OutsideChange {
    /// `key` holds another tab's version, or unreadable text; this tab's version is now `copy`.
    Diverged { key: Key, copy: Key },
    /// A change with this description was found half written, and has been taken up.
    Resumed(String),
    /// Records have left the store that no tab deleted.
    Cleared,
}

#[derive(Clone)]
pub struct Library {
    pub(super) store: Rc<dyn Store>,
    /// Names this tab in ids and edit marks. Letters and digits.
    pub(super) tab: Rc<str>,
    ids_made: u32,
    pub(super) entries: Entries,
    set_aside: Rc<Vec<SetAside>>,
    pub(super) loading: Loading,
    pub(super) pending: Pending,
    pub(super) batches: Vec<Batch>,
    pub trash: Trash,
    /// What the store held under each key that is still to be deleted there.
    pub(super) deleted: Rc<FxHashMap<Key, Rc<str>>>,
    /// Why the last save left something unwritten.
    pub(super) failure: Option<StoreError>,
    pub(super) changes: Vec<OutsideChange>,
    pub(super) awaited_files: Vec<AwaitedFile>,
}

impl Library {
    pub fn new(store: Rc<dyn Store>, tab: &str) -> Self {
        Self {
            store,
            tab: tab.into(),
            ids_made: 0,
            entries: Entries::default(),
            set_aside: Rc::default(),
            loading: Loading::default(),
            pending: Pending::default(),
            batches: Vec::new(),
            trash: Trash::default(),
            deleted: Rc::default(),
            failure: None,
            changes: Vec::new(),
            awaited_files: Vec::new(),
        }
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.store.now()
    }

    pub fn new_key(&mut self, kind: Kind) -> Key {
        self.ids_made += 1;
        Key::new(kind, &format!("{}-{}", self.tab, self.ids_made))
    }

    /// An id that no other has, and that sorts by time.
    pub(super) fn dated_id(&mut self) -> String {
        self.ids_made += 1;
        format!("{:013}-{:07}-{}", self.now(), self.ids_made, self.tab)
    }

    pub fn get(&self, key: &Key) -> Option<&Entry> {
        self.entries.get(key)
    }

    /// The loaded records of one kind, in no order.
    pub fn of_kind(&self, kind: Kind) -> impl ExactSizeIterator<Item = &Entry> {
        self.entries.of_kind(kind)
    }

    /// The loaded records of one kind, in order of name.
    pub fn list(&self, kind: Kind) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.of_kind(kind).collect();
        order::sort_by_key(&mut entries, |entry| {
            (fold(entry.record().name()), entry.key.id())
        });
        entries
    }

    pub fn set_aside(&self) -> &[SetAside] {
        &self.set_aside
    }

    /// Changes whenever a record of these kinds does.
    pub fn revision(&self, kinds: &[Kind]) -> u32 {
        self.entries.revision(kinds)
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
        let stored = self
            .entries
            .all()
            .filter_map(|entry| Some((&entry.key, entry.stored.as_deref()?)));
        let set_aside = self
            .set_aside
            .iter()
            .map(|save| (&save.key, save.text.as_str()));
        stored
            .chain(set_aside)
            .map(|(key, text)| size_of(key.as_str(), text))
            .sum()
    }

    pub fn take_changes(&mut self) -> Vec<OutsideChange> {
        std::mem::take(&mut self.changes)
    }

    /// What the store held under the key when this tab last looked.
    pub(super) fn stored_text(&self, key: &Key) -> Option<&str> {
        match self.get(key) {
            Some(entry) => entry.stored.as_deref(),
            None => self.deleted.get(key).map(|text| &**text),
        }
    }

    pub(super) fn deleted_mut(&mut self) -> &mut FxHashMap<Key, Rc<str>> {
        Rc::make_mut(&mut self.deleted)
    }

    /// Catches up with what the store holds under one key.
    pub fn sync(&mut self, key: &Key) {
        let text = self.store.get(key.as_str());
        let is_known = self.get(key).is_some() || self.deleted.contains_key(key);
        if is_known && self.stored_text(key) == text.as_deref() {
            return;
        }
        // An edit outweighs a deletion, whichever tab made it.
        self.deleted_mut().remove(key);
        self.forget_set_aside(key);
        let ours = self.entries.remove(key);
        let Some(text) = text else {
            if let Some(ours) = ours.filter(|ours| !ours.is_saved()) {
                self.entries.insert(Entry {
                    stored: None,
                    ..ours
                });
            }
            return;
        };
        let key = key.clone();
        match Save::read(key.kind(), &text) {
            Ok(theirs) => {
                let is_overwritten = |ours: &Entry| {
                    let is_missing = |edit| !theirs.edits.includes(&self.tab, edit);
                    (ours.state == SaveState::Changed || ours.own_edit.is_some_and(is_missing))
                        && *ours.record() != theirs.record
                };
                if let Some(ours) = ours.filter(is_overwritten) {
                    self.keep_copy(&key, self.copy_of(ours.record(), "conflict copy"));
                }
                let stored = Some(text.into());
                self.entries.insert(Entry {
                    key,
                    save: theirs,
                    stored,
                    state: SaveState::Saved,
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
        let at = self
            .set_aside
            .iter()
            .position(|unreadable| unreadable.key == *key)?;
        Some(Rc::make_mut(&mut self.set_aside).remove(at))
    }

    fn keep_copy(&mut self, key: &Key, record: Record) {
        let key = key.clone();
        let copy = self.new_key(record.kind());
        self.put(&copy, record);
        self.changes.push(OutsideChange::Diverged { key, copy });
    }

    /// The record under a name that no loaded one of its kind has: "Dawn (copy 2)" for "copy".
    pub fn copy_of(&self, record: &Record, note: &str) -> Record {
        let names = self
            .of_kind(record.kind())
            .map(|entry| entry.record().name().folded());
        let names: FxHashSet<String> = names.collect();
        record.renamed(
            record
                .name()
                .free_copy(note, |name| !names.contains(&name.folded())),
        )
    }

    /// The record as of now.
    pub fn stamp(&self, record: Record) -> Version {
        Version {
            record,
            updated: self.now(),
        }
    }

    /// Keeps the record under `key`, for the next save.
    pub fn put(&mut self, key: &Key, record: Record) {
        self.apply("", &[(key.clone(), Some(self.stamp(record)))]);
    }

    pub fn remove(&mut self, key: &Key) {
        self.apply("", &[(key.clone(), None)]);
    }

    /// Makes the writes, which the next saves store whole or not at all. Returns the writes that
    /// take them back.
    pub fn apply(&mut self, description: &str, writes: &[Write]) -> Vec<Write> {
        let keys = writes.iter().map(|(key, _)| key);
        self.restart_batches(&keys.clone().filter(|key| self.is_due(key)).collect());
        let replace = |(key, version): &Write| (key.clone(), self.stage(key, version.clone()));
        let replaced = writes.iter().map(replace).collect();
        match writes.len() {
            0 | 1 => self.pending.keys.extend(keys.cloned()),
            _ if self.store.is_available() => {
                self.begin_batch(description, keys.cloned().collect())
            }
            _ => {}
        }
        if writes.iter().any(|(_, version)| version.is_none()) {
            self.retry();
        }
        replaced
    }

    /// Changes one record in memory, and returns it as it stood.
    pub(super) fn stage(&mut self, key: &Key, version: Option<Version>) -> Option<Version> {
        let (old, edits, stored) = match self.entries.remove(key) {
            Some(old) => (Some(old.version()), old.save.edits, old.stored),
            None => (None, Edits::default(), self.deleted_mut().remove(key)),
        };
        match version {
            Some(Version { record, updated }) => {
                let key = key.clone();
                let save = Save {
                    record,
                    updated,
                    edits,
                };
                let state = SaveState::Changed;
                self.entries.insert(Entry {
                    key,
                    save,
                    stored,
                    state,
                    own_edit: None,
                });
            }
            None => self
                .deleted_mut()
                .extend(stored.map(|text| (key.clone(), text))),
        }
        old
    }

    /// Holds a record that another library saves.
    pub fn mirror(&mut self, (key, version): Write) {
        self.entries.remove(&key);
        if let Some(Version { record, updated }) = version {
            let edits = Edits::default();
            self.entries.insert(Entry {
                key,
                save: Save {
                    record,
                    updated,
                    edits,
                },
                stored: None,
                state: SaveState::Saved,
                own_edit: None,
            });
        }
    }

    /// Fails if the writes would take the library past its limit.
    pub fn check_room_for(&self, writes: &[Write]) -> Result<(), TooManyItems> {
        let is_new = |(key, _): &&Write| key.kind() == Kind::Item && self.get(key).is_none();
        let more = writes.iter().filter(is_new).count();
        match self.of_kind(Kind::Item).len() + more {
            total if more > 0 && total > LIBRARY_ITEMS => Err(TooManyItems(total)),
            _ => Ok(()),
        }
    }

    /// Deletes an unreadable text. Only the user may decide that.
    pub fn delete_unreadable(&mut self, key: &Key) {
        self.sync(key);
        if let Some(SetAside { key, text, .. }) = self.forget_set_aside(key) {
            self.deleted_mut().insert(key.clone(), text.into());
            self.pending.keys.push(key);
            self.retry();
        }
    }

    /// The backup file, with what is only in memory and what could not be read.
    pub fn backup(&self, files: &[String]) -> String {
        let mut whole = self.clone();
        whole.load(Kind::ALL);
        let entries = Kind::ALL.iter().flat_map(|kind| whole.list(*kind));
        let entries = entries.map(|entry| backup::BackupEntry {
            id: entry.key.id(),
            updated: entry.updated(),
            record: entry.record(),
        });
        let set_aside = whole
            .set_aside
            .iter()
            .map(|save| (save.key.as_str(), save.text.as_str()));
        backup::write(
            &entries.collect::<Vec<_>>(),
            &set_aside.collect::<Vec<_>>(),
            files,
        )
    }
}
