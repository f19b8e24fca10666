use panoply_app::storage::{Store, StoreError};

use crate::{
    bridge::{Message, PageClient},
    state::Shared,
};

/// A store that has the page's notes, in which settings are kept, and no saves.
pub struct PageNotes(pub Shared<PageClient>);

impl Store for PageNotes {
    fn is_available(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _key: &str) -> Option<String> {
        None
    }

    fn set(&self, _key: &str, _text: &str) -> Result<(), StoreError> {
        Err(StoreError::Blocked)
    }

    fn remove(&self, _key: &str) {}

    fn note(&self, key: &str) -> Option<String> {
        self.0.ask(&Message::Note(key.to_owned()))?
    }

    fn set_note(&self, key: &str, text: &str) {
        self.0
            .tell(&Message::SetNote(key.to_owned(), text.to_owned()));
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}
