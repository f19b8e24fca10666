//! Managing what is in the library: opening, copying, deleting, backing up.

use std::{rc::Rc, sync::Arc};

use super::{History, Session, Surprise, new_hero};
use crate::{
    format::{Kind, Record, describe_records},
    hero::{Hero, Name},
    storage::{Entry, Key},
};

/// Records that left the library in one step.
#[derive(Clone)]
pub struct Removal {
    /// "Deleted “Brenna”."
    pub description: String,
    /// Each with its key and the time of its last change.
    records: Vec<(Key, Record, u64)>,
}

impl Session {
    /// Reads the builds that are not open, which listing them needs.
    pub fn load_builds(&mut self) {
        self.library.load(&[Kind::Build]);
        self.settle();
    }

    /// Returns whether there is such a build.
    pub fn open(&mut self, key: &Key) -> bool {
        self.library.sync(key);
        let Some(hero) = self.saved_hero(key) else {
            return false;
        };
        if *key != self.open {
            self.switch_to(key.clone(), hero);
        }
        self.library.set_last_open(key);
        self.settle();
        true
    }

    /// Opens the build that was changed last, or else a new hero.
    pub(super) fn open_latest(&mut self) {
        self.library.load(&[Kind::Build]);
        let builds = self.library.list(Kind::Build);
        let latest = builds.iter().max_by_key(|it| it.updated()).map(|it| it.key.clone());
        if !latest.is_some_and(|key| self.open(&key)) {
            let key = self.library.new_key(Kind::Build);
            self.switch_to(key, Arc::new(new_hero()));
        }
    }

    fn switch_to(&mut self, key: Key, hero: Arc<Hero>) {
        self.open = key;
        self.history = History::new(hero);
        self.surprise.take_if(|it| *it == Surprise::OpenBuildDeleted);
    }

    /// Adds a build to the library and opens it. The one that was open stays as it is.
    pub fn create(&mut self, hero: Hero) {
        let key = self.library.add(hero.into());
        self.open(&key);
    }

    pub fn duplicate(&mut self, key: &Key) {
        if let Some(entry) = self.library.get(key) {
            self.library.add(entry.record().with_note("copy"));
        }
        self.settle();
    }

    pub fn rename(&mut self, key: &Key, name: Name) {
        if let Some(entry) = self.library.get(key) {
            self.library.put(key, entry.record().renamed(name));
        }
        self.settle();
    }

    pub fn delete(&mut self, keys: &[Key]) {
        let batch: Vec<Entry> = keys.iter().filter_map(|key| self.library.remove(key)).collect();
        let gone = batch.iter().map(Entry::record).filter(|it| it.kind() == Kind::Item);
        self.offer_update(gone.map(|record| (record.clone(), None)).collect());
        let removed = batch.iter().map(|it| (it.key.clone(), it.record().clone(), it.updated()));
        self.note_removal("Deleted", removed.collect());
        if keys.contains(&self.open) {
            self.open_latest();
        }
        self.retry_saving();
    }

    pub(super) fn note_removal(&mut self, verb: &str, records: Vec<(Key, Record, u64)>) {
        let description = match records.iter().map(|(_, record, _)| record).collect::<Vec<_>>()[..]
        {
            [] => return,
            [only] => format!("{verb} “{}”.", only.name()),
            ref several => format!("{verb} {}.", describe_records(several)),
        };
        self.removals.push(Rc::new(Removal { description, records }));
    }

    /// Brings back the latest removal, beside whatever has taken its place.
    pub fn undelete(&mut self) {
        let Some(removal) = self.removals.pop() else { return };
        for (key, record, updated) in Rc::unwrap_or_clone(removal).records {
            let (key, record) = match self.library.get(&key) {
                Some(_) => (self.library.new_key(key.kind()), record.with_note("earlier")),
                None => (key, record),
            };
            self.library.stage_in_bulk(&key, record, updated);
        }
        self.outdated = None;
        self.retry_saving();
        self.open_latest_if_untouched();
    }

    /// A hero that nobody has edited is only a stand-in for an empty library.
    pub(super) fn open_latest_if_untouched(&mut self) {
        if !self.is_open_kept() && self.surprise.is_none() {
            self.open_latest();
        }
    }

    pub fn discard_unreadable(&mut self, key: &Key) {
        self.library.discard(key);
        self.retry_saving();
    }
}
