use std::cell::RefCell;

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use rustc_hash::FxHashMap;
use wasm_bindgen::JsCast;

use panoply_app::storage::{Store, StoreError};

/// localStorage. gloo-storage throws where storage is blocked, so both kinds are probed first.
/// Its raw handles are used, so that text which is not JSON can still be rescued.
pub struct BrowserStore {
    local: Option<web_sys::Storage>,
    session: Option<web_sys::Storage>,
    /// The notes that no storage would take.
    unstored_notes: RefCell<FxHashMap<String, String>>,
}

impl BrowserStore {
    pub fn new() -> Self {
        let works = |storage: Result<Option<web_sys::Storage>, _>| matches!(storage, Ok(Some(storage)) if storage.get_item("").is_ok());
        let window = web_sys::window();
        let has_local = window
            .as_ref()
            .is_some_and(|window| works(window.local_storage()));
        let has_session = window.is_some_and(|window| works(window.session_storage()));
        Self {
            local: has_local.then(LocalStorage::raw),
            session: has_session.then(SessionStorage::raw),
            unstored_notes: RefCell::default(),
        }
    }
}

impl Store for BrowserStore {
    fn is_available(&self) -> bool {
        self.local.is_some()
    }

    fn keys(&self) -> Vec<String> {
        let keys = self
            .local
            .iter()
            .flat_map(|local| js_sys::Object::keys(local));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.local.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let local = self.local.as_ref().ok_or(StoreError::Blocked)?;
        local.set_item(key, text).map_err(|error| {
            let name = error.dyn_ref::<js_sys::Error>().map(js_sys::Error::name);
            match name.is_some_and(|name| name == "SecurityError") {
                true => StoreError::Blocked,
                false => StoreError::Full,
            }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(local) = &self.local {
            let _ = local.remove_item(key);
        }
    }

    fn note(&self, key: &str) -> Option<String> {
        let mut storages = self.session.iter().chain(&self.local);
        let unstored = self.unstored_notes.borrow().get(key).cloned();
        unstored.or_else(|| storages.find_map(|storage| storage.get_item(key).ok()?))
    }

    fn set_note(&self, key: &str, text: &str) {
        let mut is_stored = false;
        for storage in self.session.iter().chain(&self.local) {
            if text.is_empty() || storage.set_item(key, text).is_err() {
                let _ = storage.remove_item(key);
            } else {
                is_stored = true;
            }
        }
        let mut unstored = self.unstored_notes.borrow_mut();
        unstored.remove(key);
        if !is_stored && !text.is_empty() {
            unstored.insert(key.to_owned(), text.to_owned());
        }
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}
