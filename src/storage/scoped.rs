use super::{Store, StoreError};
use crate::reader::Json;

/// What tells a site's saves from all others on its origin: its folder, and its game's id.
///
/// Folders that are only a number are passed over, since itch.io gives each upload a new one. A path
/// holds no space and the id is quoted, so no scope is the start of another.
pub fn scope(path: &str, game: &str) -> String {
    let is_upload = |name: &str| name.bytes().all(|it| it.is_ascii_digit() || it == b'-');
    let folders = path.rsplit_once('/').map_or("", |(folders, _file)| folders).split('/');
    let folders: Vec<&str> = folders.filter(|name| !is_upload(name)).collect();
    format!("panoply-site /{} {} ", folders.join("/"), Json::from(game))
}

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
        keys.iter().filter_map(|key| Some(key.strip_prefix(&self.scope)?.to_owned())).collect()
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
