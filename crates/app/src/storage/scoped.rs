use super::{Store, StoreError};

/// The part of a store whose keys start with `scope`, seen without it.
pub struct Scoped<S> {
    pub store: S,
    pub scope: String,
}

impl<S> Scoped<S> {
    fn whole(&self, key: &str) -> String {
        [&self.scope, key].concat()
    }
}

impl<S: Store> Store for Scoped<S> {
    fn is_available(&self) -> bool {
        self.store.is_available()
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.store.keys();
        keys.iter()
            .filter_map(|key| Some(key.strip_prefix(&self.scope)?.to_owned()))
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.store.get(&self.whole(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.store.set(&self.whole(key), text)
    }

    fn remove(&self, key: &str) {
        self.store.remove(&self.whole(key));
    }

    fn note(&self, key: &str) -> Option<String> {
        self.store.note(&self.whole(key))
    }

    fn set_note(&self, key: &str, text: &str) {
        self.store.set_note(&self.whole(key), text);
    }

    fn now(&self) -> u64 {
        self.store.now()
    }
}
