//! Keeping the rulesets' files in step with what names them.
//!
//! Memory has a file while a loaded record names it. The store has it while any save names it, or
//! any open tab holds it: for a record in memory, or for Undo.

use std::rc::Rc;

use panoply_rules::Text;

use super::{Session, shelf::is_listed};
use crate::{
    format::Edition,
    storage::{Discarded, Entry, Library, StoredFile},
};

/// What a tab knows of the store of files.
#[derive(Clone, Default, PartialEq)]
pub struct Inventory {
    /// What the loaded records and the open build name.
    named: Rc<[Text]>,
    /// What those records name which are in the store, or on their way there.
    required: Rc<[Edition]>,
    stored: Rc<[StoredFile]>,
    unneeded: Rc<[Text]>,
    /// Whether nothing has happened since the last review that calls for another.
    is_reviewed: bool,
}

impl Inventory {
    /// Whether this list of the stored files would tell the tab anything.
    pub fn is_news(&self, stored: &[StoredFile]) -> bool {
        !self.is_reviewed || *self.stored != *stored
    }

    /// The stored files that nothing named at the last review.
    pub fn unneeded(&self) -> &[Text] {
        &self.unneeded
    }

    pub fn stored(&self) -> &[StoredFile] {
        &self.stored
    }

    pub(super) fn note_change(&mut self) {
        self.is_reviewed = false;
        self.unneeded = Rc::default();
    }

    fn is_stored(&self, fingerprint: &Text) -> bool {
        is_listed(fingerprint, &self.stored)
    }
}

impl Session {
    pub fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    /// The files that no tab may free while this one is open. Some are listed twice.
    pub fn held_files(&self) -> Vec<Text> {
        let named = self.inventory.named.iter().chain(self.history.files());
        let stored = named.filter(|fingerprint| self.inventory.is_stored(fingerprint));
        stored.chain(self.shelf.fingerprints()).cloned().collect()
    }

    /// The editions that records need, and whose files neither the store nor this tab has.
    pub fn lost_editions(&self) -> impl Iterator<Item = &Edition> {
        self.inventory.required.iter().filter(|edition| {
            self.shelf.is_missing(edition) && !self.shelf.is_fetched(&edition.fingerprint)
        })
    }

    /// Takes the list of stored files. It finds those that have gone, and those that can go.
    pub fn review_files(&mut self, stored: Vec<StoredFile>) {
        if self.library.seems_cleared() {
            self.sync(None);
        }
        self.shelf.mark_dropped(&stored);
        self.shelf.forget_missing(&stored);
        self.inventory.stored = stored.into();
        self.inventory.is_reviewed = true;
        for edition in self.inventory.required.iter() {
            let fingerprint = &edition.fingerprint;
            if !self.shelf.is_fetched(fingerprint) && !self.inventory.is_stored(fingerprint) {
                self.shelf.want(edition);
            }
        }
        let held = self.held_files();
        let is_loose = |file: &&StoredFile| !file.is_held && !held.contains(&file.fingerprint);
        let loose: Vec<_> = self.inventory.stored.iter().filter(is_loose).collect();
        self.inventory.unneeded = self.library.release_files(&loose).into();
        self.settle();
    }

    /// Takes entries out of "Recently deleted" for good. Undo could bring them back, so it starts afresh.
    pub fn erase(&mut self, entries: &[Rc<Discarded>]) {
        entries
            .iter()
            .for_each(|entry| self.library.trash.remove(entry));
        self.history = Default::default();
        // The store does not speak for the entries that found no room in it.
        let mut unstored = self.library.recently_deleted();
        unstored.retain(|entry| self.library.is_only_in_memory(entry));
        for records in unstored.iter().filter_map(|entry| entry.records()) {
            self.history
                .hold_files_of(records.iter().map(|(_, version)| &version.record));
        }
        self.inventory.note_change();
        // Memory may have files for Undo alone.
        self.names_gathered_at = None;
        self.settle();
    }

    /// Brings the shelf in line with the records, and holds back those whose file is not yet stored.
    pub(super) fn follow_files(&mut self) {
        let open = self
            .open
            .build
            .edition()
            .map(|edition| edition.fingerprint.clone());
        let now = Some((self.library.revision(&Library::NAMING_KINDS), open.clone()));
        if self.names_gathered_at != now {
            self.names_gathered_at = now;
            self.gather_names(open);
        }
        for edition in self.inventory.required.iter() {
            self.shelf.restore(&edition.fingerprint);
        }
        self.library.await_files(self.shelf.awaited());
    }

    fn gather_names(&mut self, open: Option<Text>) {
        let required = distinct(
            self.library
                .naming_files()
                .filter(|entry| !entry.is_cleared()),
        );
        let editions = distinct(self.library.naming_files());
        let mut named: Vec<Text> = editions
            .into_iter()
            .map(|edition| edition.fingerprint)
            .collect();
        named.extend(open.filter(|open| !named.contains(open)));

        // Undo may need a file that the store has lost, or has not been seen to have.
        let undoable = self
            .history
            .files()
            .iter()
            .filter(|file| !self.inventory.is_stored(file));
        self.shelf
            .keep_only(&Vec::from_iter(named.iter().chain(undoable)));
        if *self.inventory.named != named || *self.inventory.required != required {
            self.inventory.named = named.into();
            self.inventory.required = required.into();
            self.inventory.note_change();
        }
    }
}

/// One edition for each file that the records name, in order of fingerprint.
fn distinct<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Edition> {
    let mut editions: Vec<Edition> = Vec::new();
    for edition in entries.flat_map(|entry| entry.record().editions()) {
        let place = editions.binary_search_by(|each| each.fingerprint.cmp(&edition.fingerprint));
        if let Err(place) = place {
            editions.insert(place, edition.clone());
        }
    }
    editions
}
