//! How the records stand to the rulesets' files, which another store holds under their fingerprints.
//!
//! A record is written after the file that it names, and a file is freed after the last text that
//! names it has gone.

use panoply_rules::Text;

use super::{Discarded, Entry, Key, Library, journal, trash};
use crate::format::Kind;

/// The room that files may take for the sake of replaced versions in "Recently deleted".
const REPLACED_FILES_SIZE: usize = 20 << 20;

/// A file that is only in memory so far.
#[derive(Clone, PartialEq)]
pub struct AwaitedFile {
    pub fingerprint: Text,
    /// Whether a write of it has failed.
    pub has_failed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredFile {
    pub fingerprint: Text,
    /// In characters.
    pub size: usize,
    /// Whether any open tab needs it.
    pub is_held: bool,
}

impl Library {
    /// The kinds of record that name a file.
    pub const NAMING_KINDS: [Kind; 3] = [Kind::Ruleset, Kind::Plan, Kind::Draft];

    /// The loaded records of those kinds.
    pub fn naming_files(&self) -> impl Iterator<Item = &Entry> {
        Self::NAMING_KINDS
            .iter()
            .flat_map(|kind| self.of_kind(*kind))
    }

    /// Holds back the records that name these files, and lets go those that waited for others.
    pub fn await_files(&mut self, files: Vec<AwaitedFile>) {
        if files != self.awaited_files {
            self.awaited_files = files;
            self.retry();
        }
    }

    /// Whether writing the record now would make the store name a file that it lacks.
    pub(super) fn waits_for_file(&self, key: &Key) -> bool {
        let Some(entry) = self.get(key) else {
            return false;
        };
        let Some(edition) = entry.record().edition() else {
            return false;
        };
        let awaited = self
            .awaited_files
            .iter()
            .find(|file| file.fingerprint == edition.fingerprint);
        awaited.is_some_and(|file| match &entry.stored {
            Some(stored) => !stored.contains(&*file.fingerprint),
            // A new build replaces nothing, and is better saved without its file than not at all.
            None => !(file.has_failed && key.kind() == Kind::Plan),
        })
    }

    /// Those of the files that anything in the store names, be it readable or not.
    pub fn named_among(&self, mut files: Vec<Text>) -> Vec<Text> {
        let unnamed = self.unnamed_among(files.clone(), |_| true);
        files.retain(|file| !unnamed.contains(file));
        files
    }

    /// Those of the files that the store can do without. If too much is kept only for replaced
    /// versions in "Recently deleted", the oldest of those leave it first.
    pub fn release_files(&mut self, files: &[&StoredFile]) -> Vec<Text> {
        if !self.store.is_available() {
            return Vec::new();
        }
        let fingerprints = files.iter().map(|file| file.fingerprint.clone()).collect();
        let mut unnamed = self.unnamed_among(fingerprints, |key| !key.starts_with(trash::PREFIX));
        if unnamed.is_empty() {
            return unnamed;
        }
        let mut replaced_size = 0;
        for entry in self.recently_deleted() {
            let is_named = |file: &Text| entry.text.contains(&**file);
            let is_its_own = |file: &&&StoredFile| {
                unnamed.contains(&file.fingerprint) && is_named(&file.fingerprint)
            };
            let size: usize = files.iter().filter(is_its_own).map(|file| file.size).sum();
            if size > 0 && self.has_successors(&entry) {
                let is_latest = replaced_size == 0;
                replaced_size += size;
                if replaced_size > REPLACED_FILES_SIZE && !is_latest {
                    self.trash.remove(&entry);
                    continue;
                }
            }
            unnamed.retain(|file| !is_named(file));
        }
        // The list leaves out the entries that cannot be read.
        self.unnamed_among(unnamed, |key| {
            key.starts_with(trash::PREFIX) && !self.trash.is_removed(key)
        })
    }

    /// Whether each of the entry's records lives on in a later version.
    fn has_successors(&self, entry: &Discarded) -> bool {
        let is_stored = |key: &Key| self.store.get(key.as_str()).is_some();
        entry
            .records()
            .is_some_and(|records| records.iter().all(|(key, _)| is_stored(key)))
    }

    /// Searches the texts as they are, so a damaged save and a later release's keep their files too.
    fn unnamed_among(&self, mut files: Vec<Text>, is_searched: impl Fn(&str) -> bool) -> Vec<Text> {
        if files.is_empty() {
            return files;
        }
        let can_name = |key: &str| match Key::parse(key) {
            Some(key) => Self::NAMING_KINDS.contains(&key.kind()),
            None => key.starts_with("panoply:"),
        };
        for key in self
            .store
            .keys()
            .iter()
            .filter(|key| can_name(key) && is_searched(key))
        {
            let Some(stored) = self.store.get(key) else {
                continue;
            };
            let is_journal = key.starts_with(journal::PREFIX);
            match if is_journal {
                journal::unpacked(&stored)
            } else {
                Some(stored)
            } {
                Some(text) => files.retain(|file| !text.contains(&**file)),
                // It might name any.
                None => files.clear(),
            }
            if files.is_empty() {
                break;
            }
        }
        files
    }
}
