//! The games' runs and scores. The session keeps them without knowing what a run holds.

use super::Session;
use crate::{
    format::{Kind, Record},
    storage::Key,
};

impl Session {
    /// Reads them all. Only the pages of the castle and the maze need them.
    pub fn load_progress(&mut self) {
        self.library.load(&[Kind::Score, Kind::Run]);
        self.settle();
    }

    /// Catches up with what another tab may have written under the key.
    pub fn reread(&mut self, key: &Key) {
        self.library.sync(key);
        self.settle();
    }

    /// Keeps a run or a score, or with `None` deletes it. Playing makes no step of Undo.
    pub fn keep_progress(&mut self, key: &Key, record: Option<Record>) {
        match record {
            Some(record) => self.library.put(key, record),
            None => self.library.remove(key),
        }
        self.settle();
    }
}
