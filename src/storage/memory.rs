//! A store for tests. Clones share their contents, as tabs do.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{Store, StoreError};

#[derive(Clone, Default)]
pub struct Contents {
    pub entries: BTreeMap<String, String>,
    pub quota: Option<usize>,
    pub blocked: bool,
    pub last_open: Option<String>,
    pub reads: usize,
    pub time: u64,
}

#[derive(Clone, Default)]
pub struct MemoryStore(pub Rc<RefCell<Contents>>);

impl MemoryStore {
    pub fn used(&self) -> usize {
        self.0.borrow().entries.iter().map(|(key, text)| key.len() + text.len()).sum()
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
        let freed = self.0.borrow().entries.get(key).map_or(0, |old| key.len() + old.len());
        let quota = self.0.borrow().quota;
        if quota.is_some_and(|quota| self.used() - freed + key.len() + text.len() > quota) {
            return Err(StoreError::Full);
        }
        self.0.borrow_mut().entries.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().entries.remove(key);
    }

    fn last_open(&self) -> Option<String> {
        self.0.borrow().last_open.clone()
    }

    fn set_last_open(&self, id: &str) {
        self.0.borrow_mut().last_open = Some(id.to_owned());
    }

    fn now(&self) -> u64 {
        self.0.borrow_mut().time += 1;
        self.0.borrow().time
    }
}
