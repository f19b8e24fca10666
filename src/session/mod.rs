//! One tab's state and everything that a user can do to it, with no browser in it.
//!
//! A session is a value that is cheap to clone. Its changes reach the store with [`Session::save`].

mod available;
mod builds;
mod castle_visit;
mod draft;
mod history;
mod listing;
mod maze_race;
mod refit;
mod runs;
mod scores;
mod starters;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod workshop;

use std::{rc::Rc, sync::Arc};

pub use available::AvailableContent;
pub use builds::Removal;
pub use castle_visit::CastleVisit;
pub use draft::Draft;
use history::{Field, History};
pub use listing::BuildOrder;
pub use maze_race::MazeRace;
pub use refit::Refit;
pub use runs::RunKeeper;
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

#[derive(Clone)]
pub struct Session {
    library: Library,
    /// Where the open build is saved. A first visit's hero is not saved before its first edit.
    open: Key,
    history: History,
    content: Rc<AvailableContent>,
    /// What was deleted or replaced during this visit and can be brought back. The latest is last.
    pub removals: Vec<Rc<Removal>>,
    pub surprise: Option<Surprise>,
    pub outdated: Option<Rc<Outdated>>,
}

impl Session {
    /// Reads the last open build and the user's own content, but no other build.
    pub fn start(store: Rc<dyn Store>, tab: &str) -> Self {
        let mut library = Library::new(store, tab);
        library.load(&Kind::CONTENT);
        let last = library.last_open();
        let mut session = Self {
            open: library.new_key(Kind::Build),
            history: History::new(Arc::new(new_hero())),
            content: Rc::new(AvailableContent::new(&library)),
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

    pub fn content(&self) -> &Rc<AvailableContent> {
        &self.content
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

    /// Whether the open build is in the library, and not only a first visit's stand-in.
    pub fn is_open_kept(&self) -> bool {
        self.library.get(&self.open).is_some()
    }

    pub fn open_key(&self) -> &Key {
        &self.open
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Changes the open build. A refused edit changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        let field = Field::of(&edit);
        let hero = Arc::new(edit.applied_to(self.hero())?);
        if self.history.record(hero, field) {
            self.keep_open();
        }
        Ok(())
    }

    /// Ends the undo step that typing in a field began.
    pub fn stop_typing(&mut self) {
        self.history.stop_typing();
    }

    pub fn undo(&mut self) {
        if self.history.undo() {
            self.keep_open();
        }
    }

    pub fn redo(&mut self) {
        if self.history.redo() {
            self.keep_open();
        }
    }

    /// Puts the open build in the library, if it is not there as it is.
    pub fn keep_open(&mut self) {
        if !self.is_open_kept() {
            self.library.set_last_open(&self.open);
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

    /// Has the next save try again whatever could not be written.
    pub fn retry_saving(&mut self) {
        self.library.retry();
        self.settle();
    }

    /// Writes what has changed. That can show up another tab's version, and so change more.
    pub fn save(&mut self) {
        while self.library.needs_saving() {
            self.library.save();
            self.settle();
        }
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
                        self.library.set_last_open(&copy);
                        self.open = copy;
                    }
                }
                Change::Deleted(_) | Change::Updated(_) => {}
            }
        }
        if let Some(hero) = self.saved_hero(&self.open) {
            self.history.record(hero, None);
        }
        if self.content.revision != self.library.content_revision() {
            self.content = Rc::new(AvailableContent::new(&self.library));
        }
    }

    fn saved_hero(&self, key: &Key) -> Option<Arc<Hero>> {
        self.library.get(key)?.record().hero().cloned()
    }
}
