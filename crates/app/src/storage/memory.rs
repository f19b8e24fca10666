//! A store for tests. Clones share their contents, as tabs do.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{Store, StoreError, store::size_of};

#[derive(Clone, Default)]
pub struct MemoryContents {
    pub entries: BTreeMap<String, String>,
    pub quota: Option<usize>,
    pub blocked: bool,
    /// How many more writes succeed.
    pub writes_left: Option<usize>,
    pub notes: BTreeMap<String, String>,
    pub reads: usize,
    pub time: u64,
}

#[derive(Clone, Default)]
pub struct MemoryStore(pub Rc<RefCell<MemoryContents>>);

impl MemoryStore {
    pub fn used(&self) -> usize {
        self.0
            .borrow()
            .entries
            .iter()
            .map(|(key, text)| size_of(key, text))
            .sum()
    }
}

impl Store for MemoryStore {
    fn is_available(&self) -> bool {
        !self.0.borrow().blocked
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().entries.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow_mut().reads += 1;
        self.0.borrow().entries.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        if !self.is_available() {
            return Err(StoreError::Blocked);
        }
        let freed = self
            .0
            .borrow()
            .entries
            .get(key)
            .map_or(0, |old| size_of(key, old));
        let quota = self.0.borrow().quota;
        if quota.is_some_and(|quota| self.used() - freed + size_of(key, text) > quota) {
            return Err(StoreError::Full);
        }
        if let Some(left) = &mut self.0.borrow_mut().writes_left {
            *left = left.checked_sub(1).ok_or(StoreError::Full)?;
        }
        self.0
            .borrow_mut()
            .entries
            .insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().entries.remove(key);
    }

    fn note(&self, key: &str) -> Option<String> {
        self.0
            .borrow()
            .notes
            .get(key)
            .filter(|text| !text.is_empty())
            .cloned()
    }

    fn set_note(&self, key: &str, text: &str) {
        self.0
            .borrow_mut()
            .notes
            .insert(key.to_owned(), text.to_owned());
    }

    fn now(&self) -> u64 {
        self.0.borrow_mut().time += 1;
        self.0.borrow().time
    }
}
