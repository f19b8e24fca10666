//! Reading the store's records, all at once or a slice at a time.

use std::rc::Rc;

use super::{Key, Library};
use crate::format::Kind;

/// How many builds are read between two looks at the clock.
const CHUNK: usize = 100;

#[derive(Clone, Default)]
pub struct Loading {
    /// The kinds that have been read in full, or are being read.
    kinds: Vec<Kind>,
    /// The builds that are being read, and how many of them have been.
    builds: Rc<[Key]>,
    read: usize,
}

impl Library {
    /// Reads the workshop's content and the list of games, and takes up any change that a tab left half written.
    pub fn start(&mut self) {
        let keys = self.store.keys();
        self.loading.kinds = [&Kind::CONTENT[..], &[Kind::Ruleset, Kind::Gear]].concat();
        self.sync_keys(&keys, &self.loading.kinds.clone());
        self.resume_batches(keys);
    }

    /// Reads every record of these kinds, unless that was done before.
    pub fn load(&mut self, kinds: &[Kind]) {
        while Kind::BUILDS.iter().any(|kind| kinds.contains(kind)) && self.is_loading() {
            self.load_more();
        }
        let mut kinds = kinds.to_vec();
        kinds.retain(|kind| !self.loading.kinds.contains(kind));
        if !kinds.is_empty() {
            self.sync_keys(&self.store.keys(), &kinds);
            self.loading.kinds.extend(kinds);
        }
    }

    /// Reads as many builds as one slice of time allows, and leaves the rest to [`Self::load_more`].
    pub fn begin_loading_builds(&mut self) {
        let mut kinds = Kind::BUILDS.to_vec();
        kinds.retain(|kind| !self.loading.kinds.contains(kind));
        if !kinds.is_empty() {
            self.loading.builds = of_kinds(&self.store.keys(), &kinds).collect();
            self.loading.kinds.extend(kinds);
            self.load_more();
        }
    }

    pub fn load_more(&mut self) {
        let builds = self.loading.builds.clone();
        let slice = self.slice();
        for chunk in builds[self.loading.read..].chunks(CHUNK) {
            chunk.iter().for_each(|key| self.sync(key));
            self.loading.read += chunk.len();
            if !slice.has_time(self) {
                break;
            }
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.read < self.loading.builds.len()
    }

    /// The share of the builds that has been read, while more are to come.
    pub fn loading_progress(&self) -> Option<f64> {
        self.is_loading()
            .then(|| self.loading.read as f64 / self.loading.builds.len() as f64)
    }

    /// Catches up with everything, after a time in which changes may have gone unannounced.
    pub fn sync_all(&mut self) {
        self.keep_cleared();
        let set_aside = self.set_aside().iter().map(|save| &save.key);
        let known = self.entries.all().map(|entry| &entry.key).chain(set_aside);
        for key in known.cloned().collect::<Vec<_>>() {
            self.sync(&key);
        }
        self.sync_keys(&self.store.keys(), &self.loading.kinds.clone());
    }

    fn sync_keys(&mut self, keys: &[String], kinds: &[Kind]) {
        of_kinds(keys, kinds).for_each(|key| self.sync(&key));
    }
}

fn of_kinds(keys: &[String], kinds: &[Kind]) -> impl Iterator<Item = Key> {
    keys.iter()
        .filter_map(|key| Key::parse(key))
        .filter(|key| kinds.contains(&key.kind()))
}
