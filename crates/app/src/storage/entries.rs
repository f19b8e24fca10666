//! The records that a tab has in memory.

use std::rc::Rc;

use panoply_input::words::Keyword;
use rustc_hash::FxHashMap;

use super::{Key, Version, save::Save};
use crate::format::{Kind, Record};

#[derive(Clone)]
pub struct Entry {
    pub key: Key,
    pub(super) save: Save,
    /// What the store held when this tab last looked.
    pub(super) stored: Option<Rc<str>>,
    pub(super) state: SaveState,
    /// The number of the edit, if the version in memory is one that this tab wrote.
    pub(super) own_edit: Option<i32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SaveState {
    Saved,
    /// It has a change that waits to be written.
    Changed,
    /// It was saved, and the store has been cleared since. It is written again only if the user asks.
    Cleared,
}

impl Entry {
    pub fn record(&self) -> &Record {
        &self.save.record
    }

    pub fn updated(&self) -> u64 {
        self.save.updated
    }

    pub fn is_saved(&self) -> bool {
        self.state == SaveState::Saved
    }

    pub fn is_cleared(&self) -> bool {
        self.state == SaveState::Cleared
    }

    pub fn version(&self) -> Version {
        Version {
            record: self.record().clone(),
            updated: self.updated(),
        }
    }
}

/// Clones share each kind until one of them changes it, so editing a build copies no item.
#[derive(Clone, Default)]
pub struct Entries {
    by_kind: [Rc<FxHashMap<Key, Rc<Entry>>>; Kind::ALL.len()],
    unsaved: usize,
    cleared: usize,
    revisions: [u32; Kind::ALL.len()],
}

impl Entries {
    pub fn get(&self, key: &Key) -> Option<&Entry> {
        self.by_kind[key.kind() as usize].get(key).map(Rc::as_ref)
    }

    pub fn of_kind(&self, kind: Kind) -> impl ExactSizeIterator<Item = &Entry> {
        self.by_kind[kind as usize].values().map(Rc::as_ref)
    }

    pub fn all(&self) -> impl Iterator<Item = &Entry> {
        Kind::ALL.iter().flat_map(|kind| self.of_kind(*kind))
    }

    pub fn has_unsaved(&self) -> bool {
        self.unsaved > 0
    }

    pub fn has_cleared(&self) -> bool {
        self.cleared > 0
    }

    pub fn revision(&self, kinds: &[Kind]) -> u32 {
        kinds
            .iter()
            .map(|kind| self.revisions[*kind as usize])
            .sum()
    }

    /// Adds a record whose key is not in use.
    pub fn insert(&mut self, entry: Entry) {
        self.unsaved += usize::from(!entry.is_saved());
        self.cleared += usize::from(entry.is_cleared());
        self.revisions[entry.key.kind() as usize] += 1;
        self.map_of(&entry.key)
            .insert(entry.key.clone(), Rc::new(entry));
    }

    pub fn remove(&mut self, key: &Key) -> Option<Entry> {
        self.get(key)?;
        let entry = self.map_of(key).remove(key)?;
        self.unsaved -= usize::from(!entry.is_saved());
        self.cleared -= usize::from(entry.is_cleared());
        self.revisions[key.kind() as usize] += 1;
        Some(Rc::unwrap_or_clone(entry))
    }

    /// Notes that the store has taken a waiting record as `text`.
    pub fn mark_saved(&mut self, key: &Key, save: Save, text: String) {
        let own_edit = Some(save.edits.latest());
        let stored = Some(text.into());
        let entry = Entry {
            key: key.clone(),
            save,
            stored,
            state: SaveState::Saved,
            own_edit,
        };
        self.map_of(key).insert(key.clone(), Rc::new(entry));
        self.unsaved -= 1;
    }

    fn map_of(&mut self, key: &Key) -> &mut FxHashMap<Key, Rc<Entry>> {
        Rc::make_mut(&mut self.by_kind[key.kind() as usize])
    }
}
