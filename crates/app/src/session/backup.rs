//! All of a user's saves, for a file or for another tab.

use panoply_input::order;

use super::{CurrentBuild, RulesetCache};
use crate::{
    format::{Edition, Kind},
    storage::Library,
};

#[derive(Clone)]
pub struct Backup {
    library: Library,
    pub cache: RulesetCache,
}

impl Backup {
    /// It includes an open build that only this tab still has.
    pub fn new(library: &Library, cache: &RulesetCache, open: &CurrentBuild) -> Self {
        let mut library = library.clone();
        if open.is_orphaned {
            library.put(&open.key, open.record());
        }
        Self {
            library,
            cache: cache.clone(),
        }
    }

    /// `files` are those of [`Backup::editions`].
    pub fn text(&self, files: &[String]) -> String {
        self.library.backup(files)
    }

    /// The editions that the library's records need, each once.
    pub fn editions(&self) -> Vec<Edition> {
        let mut library = self.library.clone();
        let kinds = [Kind::Ruleset, Kind::Plan, Kind::Draft];
        library.load(&kinds);
        let entries = kinds.iter().flat_map(|kind| library.of_kind(*kind));
        let mut editions: Vec<Edition> = entries
            .flat_map(|entry| entry.record().editions())
            .cloned()
            .collect();
        order::sort_by(&mut editions, |first, second| {
            first.fingerprint.cmp(&second.fingerprint)
        });
        editions.dedup_by(|first, second| first.fingerprint == second.fingerprint);
        editions
    }
}
