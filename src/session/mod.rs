//! One tab's state and everything that a user can do to it, with no browser in it.

mod builds;
mod draft;
mod games;
mod history;
mod listing;
mod refit;
mod shelves;
mod starters;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod workshop;

use std::{rc::Rc, sync::Arc};

pub use builds::Removal;
pub use draft::Draft;
pub use games::RunSlot;
use history::{Field, History};
pub use listing::BuildOrder;
pub use refit::Refit;
pub use shelves::Shelves;
pub use starters::{new_hero, starters};
pub use workshop::Outdated;

use crate::{
    format::{Kind, Record},
    hero::{Edit, EditError, Hero},
    storage::{Change, Key, Library, Store},
};

/// Something that happened to the user's records which they did not ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Surprise {
    /// Two tabs changed one record. This tab's version is kept under the given name.
    Conflict(String),
    /// The open build is no longer stored.
    OpenBuildDeleted,
}

pub struct Session {
    library: Library,
    /// Where the open build is saved. A first visit's hero is not saved before its first edit.
    open: Key,
    history: History,
    shelves: Rc<Shelves>,
    /// What was deleted or replaced during this visit and can be brought back. The latest is last.
    pub removals: Vec<Removal>,
    pub surprise: Option<Surprise>,
    pub outdated: Option<Outdated>,
}

impl Session {
    /// Reads the last open build and the user's own content, but no other build.
    pub fn start(store: Box<dyn Store>, tab: String) -> Self {
        let mut library = Library::new(store, tab);
        library.load(&Kind::CONTENT);
        let last = library.store().last_open().map(|id| Key::new(Kind::Build, &id));
        let mut session = Self {
            open: library.new_key(Kind::Build),
            history: History::new(Arc::new(new_hero())),
            shelves: Rc::new(Shelves::new(&library)),
            library,
            removals: Vec::new(),
            surprise: None,
            outdated: None,
        };
        if !last.is_some_and(|key| session.open(&key)) {
            session.open_latest();
        }
        session.settle();
        session
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn shelves(&self) -> &Rc<Shelves> {
        &self.shelves
    }

    pub fn hero(&self) -> &Arc<Hero> {
        self.history.present()
    }

    /// A loaded build. The open one counts even before it is saved.
    pub fn build(&self, key: &Key) -> Option<&Arc<Hero>> {
        match *key == self.open {
            true => Some(self.hero()),
            false => self.library.get(key)?.record().hero(),
        }
    }

    pub fn open_key(&self) -> &Key {
        &self.open
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Changes the open build and saves it. A refused edit changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        let field = Field::of(&edit);
        let hero = Arc::new(edit.applied_to(self.hero())?);
        if self.history.record(hero, field) {
            self.save_open();
        }
        Ok(())
    }

    /// Ends the undo step that typing in a field began.
    pub fn stop_typing(&mut self) {
        self.history.stop_typing();
    }

    pub fn undo(&mut self) {
        if self.history.undo() {
            self.save_open();
        }
    }

    pub fn redo(&mut self) {
        if self.history.redo() {
            self.save_open();
        }
    }

    pub fn save_open(&mut self) {
        if self.library.get(&self.open).is_none() {
            self.library.store().set_last_open(self.open.id());
        }
        self.surprise.take_if(|it| *it == Surprise::OpenBuildDeleted);
        self.library.put(&self.open, Record::Build(self.hero().clone()));
        self.settle();
    }

    /// Catches up with another tab's writes to these keys; `None` when any key may have changed.
    pub fn sync(&mut self, keys: Option<&[Key]>) {
        match keys {
            Some(keys) => keys.iter().for_each(|key| self.library.sync(key)),
            None => self.library.sync_all(),
        }
        self.retry_saving();
    }

    pub fn retry_saving(&mut self) {
        if self.library.unsaved() > 0 && self.library.store().is_available() {
            self.library.save_waiting();
        }
        self.settle();
    }

    /// Brings the rest of the session in line with the library.
    fn settle(&mut self) {
        for change in self.library.take_changes() {
            match change {
                Change::Deleted(key) if key == self.open => {
                    self.surprise = Some(Surprise::OpenBuildDeleted);
                }
                Change::Updated(key) if key == self.open => {
                    self.surprise.take_if(|it| *it == Surprise::OpenBuildDeleted);
                }
                Change::Diverged { key, copy } => {
                    if let (Some(_), Some(ours)) = (self.library.get(&key), self.library.get(&copy))
                    {
                        self.surprise = Some(Surprise::Conflict(ours.record().name().to_string()));
                    }
                    if key == self.open {
                        self.library.store().set_last_open(copy.id());
                        self.open = copy;
                    }
                }
                Change::Deleted(_) | Change::Updated(_) => {}
            }
        }
        if let Some(hero) = self.saved_hero(&self.open) {
            self.history.record(hero, None);
        }
        if self.shelves.revision != self.library.content_revision() {
            self.shelves = Rc::new(Shelves::new(&self.library));
        }
    }

    fn saved_hero(&self, key: &Key) -> Option<Arc<Hero>> {
        self.library.get(key)?.record().hero().cloned()
    }
}
