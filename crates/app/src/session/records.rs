//! Managing what is in the library: copying, renaming, deleting and restoring.

use std::rc::Rc;

use panoply_input::words::Name;

use super::{Session, history::StepSide};
use crate::{
    format::{Record, describe_records},
    storage::{Discarded, Key, TooManyItems, Version, Write},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RestoreError {
    #[error("That cannot be read. It is damaged, or from a newer Panoply.")]
    Unreadable,
    #[error(transparent)]
    TooManyItems(#[from] TooManyItems),
}

/// Changes the saved records, whatever their kind.
pub struct RecordsMut<'a>(pub(super) &'a mut Session);

impl RecordsMut<'_> {
    /// Begins to read the builds that are not open, which listing them needs. With very many,
    /// [`Session::work`] reads the rest.
    pub fn load_builds(&mut self) {
        self.0.library.begin_loading_builds();
        self.0.settle();
    }

    /// Returns whether there is such a build.
    pub fn duplicate(&mut self, key: &Key) -> bool {
        let Some(entry) = self.0.library.get(key) else {
            return false;
        };
        let copy = self.0.library.copy_of(entry.record(), "copy");
        let description = format!("Made “{}”.", copy.name());
        let write = self.0.addition(copy);
        self.0.commit(description, vec![write]);
        true
    }

    /// `seen` is the build as the user last saw it. If another tab has deleted it, that is saved.
    pub fn rename(&mut self, key: &Key, seen: &Record, name: Name) {
        self.0.library.sync(key);
        self.0.retry_saving();
        let saved = self.0.library.get(key).map(|entry| entry.record().clone());
        let description = match &saved {
            Some(saved) if *saved.name() == name => return,
            Some(saved) => format!("Renamed “{}” to “{name}”.", saved.name()),
            None => format!(
                "“{}” had been deleted in another tab. It is back, as “{name}”.",
                seen.name()
            ),
        };
        let build = saved.unwrap_or_else(|| seen.clone()).renamed(name);
        let writes = vec![(key.clone(), Some(self.0.library.stamp(build)))];
        let step = self.0.perform(description, StepSide::of(writes));
        self.0.history.record(step, None);
        self.0.settle();
    }

    /// Returns whether any of them was still there.
    pub fn delete(&mut self, keys: &[Key]) -> bool {
        keys.iter().for_each(|key| self.0.library.sync(key));
        self.0.settle();
        let entries: Vec<_> = keys
            .iter()
            .filter_map(|key| self.0.library.get(key))
            .collect();
        let description = match Vec::from_iter(entries.iter().map(|entry| entry.record()))[..] {
            [] => return false,
            [only] => format!("Deleted “{}”.", only.name()),
            ref several => format!("Deleted {}.", describe_records(several)),
        };
        self.0.commit(
            description,
            entries
                .iter()
                .map(|entry| (entry.key.clone(), None))
                .collect(),
        );
        true
    }

    pub fn delete_unreadable(&mut self, key: &Key) {
        self.0.library.delete_unreadable(key);
        self.0.inventory.note_change();
        self.0.settle();
    }

    /// Brings back an entry of "Recently deleted". What stands in its place goes there in turn.
    pub fn restore(&mut self, discarded: &Rc<Discarded>) -> Result<(), RestoreError> {
        let versions = discarded.records().ok_or(RestoreError::Unreadable)?;
        versions
            .iter()
            .for_each(|(key, _)| self.0.library.sync(key));
        let description = match &versions[..] {
            [(_, only)] => format!("Restored “{}”.", only.record.name()),
            _ => format!("Restored {}.", discarded.label.title),
        };
        let is_missing = |(key, version): &(Key, Version)| {
            self.0
                .library
                .get(key)
                .is_none_or(|now| *now.record() != version.record)
        };
        let missing = versions.into_iter().filter(is_missing);
        let writes: Vec<Write> = missing.map(|(key, version)| (key, Some(version))).collect();
        self.0.library.check_room_for(&writes)?;
        self.0
            .commit_with(description, StepSide::of(writes), Some(discarded.clone()));
        Ok(())
    }

    /// Takes entries out of "Recently deleted" for good. Undo could bring them back, so it starts afresh.
    pub fn erase(&mut self, entries: &[Rc<Discarded>]) {
        entries
            .iter()
            .for_each(|entry| self.0.library.trash.remove(entry));
        self.0.history = Default::default();
        // The store does not speak for the entries that found no room in it.
        let mut unstored = self.0.library.recently_deleted();
        unstored.retain(|entry| self.0.library.is_only_in_memory(entry));
        for records in unstored.iter().filter_map(|entry| entry.records()) {
            self.0
                .history
                .hold_files_of(records.iter().map(|(_, version)| &version.record));
        }
        self.0.inventory.note_change();
        // Memory may have files for Undo alone.
        self.0.names_gathered_at = None;
        self.0.settle();
    }
}
