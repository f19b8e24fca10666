//! Keeping the rulesets' files in step with what names them.
//!
//! Memory has a file while a loaded record names it. The store has it while any save names it, or
//! any open tab holds it: for a record in memory, or for Undo.

use std::rc::Rc;

use panoply_rules::Text;

use super::{RulesetCache, Session, ruleset_cache::is_listed};
use crate::{
    format::Edition,
    storage::{Entry, Library, StoredFile},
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

/// The files that a tab has in memory, knows to be stored, and needs.
#[derive(Clone, PartialEq)]
pub struct RulesetFiles {
    pub cache: RulesetCache,
    pub inventory: Inventory,
    /// What Undo or Redo may need.
    undoable: Rc<Vec<Text>>,
}

impl RulesetFiles {
    pub fn of(session: &Session) -> Self {
        Self {
            cache: session.ruleset_cache.clone(),
            inventory: session.inventory.clone(),
            undoable: session.history.files().clone(),
        }
    }

    /// The files that no tab may free while this one is open. Some are listed twice.
    pub fn held(&self) -> Vec<Text> {
        let named = self.inventory.named.iter().chain(&*self.undoable);
        let stored = named.filter(|fingerprint| self.inventory.is_stored(fingerprint));
        stored.chain(self.cache.fingerprints()).cloned().collect()
    }

    /// The editions that records need, and whose files neither the store nor this tab has.
    pub fn lost_editions(&self) -> impl Iterator<Item = &Edition> {
        self.inventory.required.iter().filter(|edition| {
            self.cache.is_missing(edition) && !self.cache.is_fetched(&edition.fingerprint)
        })
    }
}

/// Takes the page's answers about files, and follows the records that name them.
pub struct FilesMut<'a>(pub(super) &'a mut Session);

impl FilesMut<'_> {
    pub fn change_ruleset_cache(&mut self, change: impl FnOnce(&mut RulesetCache)) {
        change(&mut self.0.ruleset_cache);
        self.0.settle();
    }

    /// Takes the list of stored files. It finds those that have gone, and those that can go.
    pub fn review(&mut self, stored: Vec<StoredFile>) {
        if self.0.library.seems_cleared() {
            self.0.sync(None);
        }
        self.0.ruleset_cache.mark_dropped(&stored);
        self.0.ruleset_cache.forget_missing(&stored);
        self.0.inventory.stored = stored.into();
        self.0.inventory.is_reviewed = true;
        for edition in self.0.inventory.required.iter() {
            let fingerprint = &edition.fingerprint;
            if !self.0.ruleset_cache.is_fetched(fingerprint)
                && !self.0.inventory.is_stored(fingerprint)
            {
                self.0.ruleset_cache.want(edition);
            }
        }
        let held = RulesetFiles::of(self.0).held();
        let is_loose = |file: &&StoredFile| !file.is_held && !held.contains(&file.fingerprint);
        let loose: Vec<_> = self.0.inventory.stored.iter().filter(is_loose).collect();
        self.0.inventory.unneeded = self.0.library.release_files(&loose).into();
        self.0.settle();
    }

    /// Brings the cache in line with the records, and holds back those whose file is not yet stored.
    pub(super) fn follow(&mut self) {
        let open = self.0.open.build.edition.fingerprint.clone();
        let now = Some((
            self.0.library.revision(&Library::NAMING_KINDS),
            open.clone(),
        ));
        if self.0.names_gathered_at != now {
            self.0.names_gathered_at = now;
            self.gather_names(open);
        }
        for edition in self.0.inventory.required.iter() {
            self.0.ruleset_cache.restore(&edition.fingerprint);
        }
        self.0.library.await_files(self.0.ruleset_cache.awaited());
    }

    fn gather_names(&mut self, open: Text) {
        let required = distinct(
            self.0
                .library
                .naming_files()
                .filter(|entry| !entry.is_cleared()),
        );
        let editions = distinct(self.0.library.naming_files());
        let mut named: Vec<Text> = editions
            .into_iter()
            .map(|edition| edition.fingerprint)
            .collect();
        named.extend(Some(open).filter(|open| !named.contains(open)));

        // Undo may need a file that the store has lost, or has not been seen to have.
        let undoable = self
            .0
            .history
            .files()
            .iter()
            .filter(|file| !self.0.inventory.is_stored(file));
        self.0
            .ruleset_cache
            .keep_only(&Vec::from_iter(named.iter().chain(undoable)));
        if *self.0.inventory.named != named || *self.0.inventory.required != required {
            self.0.inventory.named = named.into();
            self.0.inventory.required = required.into();
            self.0.inventory.note_change();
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
