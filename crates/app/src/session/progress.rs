//! The games' runs and scores. The session keeps them without knowing what a run holds.

use super::Session;
use crate::{
    format::{Kind, Record},
    storage::Key,
};

/// Reads and keeps the games' records.
pub struct ProgressMut<'a>(pub(super) &'a mut Session);

impl ProgressMut<'_> {
    /// Reads them all. Only the pages of the castle and the maze need them.
    pub fn load(&mut self) {
        self.0.library.load(&[Kind::Score, Kind::Run]);
        self.0.settle();
    }

    /// Catches up with what another tab may have written under the key.
    pub fn reread(&mut self, key: &Key) {
        self.0.library.sync(key);
        self.0.settle();
    }

    /// Keeps a run or a score, or with `None` deletes it. Playing makes no step of Undo.
    pub fn keep(&mut self, key: &Key, record: Option<Record>) {
        match record {
            Some(record) => self.0.library.put(key, record),
            None => self.0.library.remove(key),
        }
        self.0.settle();
    }
}
