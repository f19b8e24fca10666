//! One tab's state and everything that a user can do to it, with no browser in it.
//!
//! A session is a value that is cheap to clone. Its changes reach the store with [`Session::save`].

mod available;
mod builds;
mod castle_visit;
mod draft;
mod history;
mod item_reference;
mod listing;
mod maze_race;
mod outdated;
mod refit;
mod runs;
mod scores;
mod starters;
mod steps;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod workshop;

use std::{rc::Rc, sync::Arc};

pub use available::AvailableContent;
pub use castle_visit::CastleVisit;
pub use draft::Draft;
pub use history::{Direction, Step};
use history::{Field, History};
pub use item_reference::ItemReference;
pub use listing::{BuildOrder, is_build_found};
pub use maze_race::MazeRace;
use outdated::Superseded;
pub use outdated::{Outdated, Update};
pub use runs::RunKeeper;
pub use starters::{new_hero, starters};
pub use steps::Travelled;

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
    /// A change with this description was found half written, and has been finished.
    Resumed(String),
}

/// The build in the builder.
#[derive(Clone)]
struct Open {
    key: Key,
    hero: Arc<Hero>,
    /// A first visit's hero is not saved before its first edit.
    was_saved: bool,
}

#[derive(Clone)]
pub struct Session {
    library: Library,
    open: Open,
    history: History,
    content: Rc<AvailableContent>,
    superseded: Superseded,
    outdated: Rc<Outdated>,
    pub surprise: Option<Surprise>,
}

impl Session {
    /// Reads the last open build and the user's own content, but no other build.
    pub fn start(store: Rc<dyn Store>, tab: &str) -> Self {
        let mut library = Library::new(store, tab);
        library.start();
        let last = library.last_open();
        let mut session = Self {
            open: Open::stand_in(&mut library),
            history: History::default(),
            content: Rc::new(AvailableContent::new(&library)),
            superseded: Rc::default(),
            outdated: Rc::default(),
            surprise: None,
            library,
        };
        if !last.is_some_and(|key| session.open(&key)) {
            session.open_latest();
        }
        session.resume_offer();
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
        &self.open.hero
    }

    /// A loaded build. The open one counts even before it is saved.
    pub fn build(&self, key: &Key) -> Option<&Arc<Hero>> {
        match *key == self.open.key {
            true => Some(self.hero()),
            false => self.library.get(key)?.record().hero(),
        }
    }

    /// Whether the open build is in the library, and not only a first visit's stand-in.
    pub fn is_open_kept(&self) -> bool {
        self.library.get(&self.open.key).is_some()
    }

    /// Whether the open build was deleted outside this tab, which now has the only copy.
    pub fn is_open_orphaned(&self) -> bool {
        self.open.was_saved && !self.is_open_kept()
    }

    /// Whether closing the tab would lose something.
    pub fn has_unsaved(&self) -> bool {
        self.library.has_unsaved() || self.is_open_orphaned()
    }

    pub fn open_key(&self) -> &Key {
        &self.open.key
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Changes the open build. A refused edit changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        let field = Field::of(&edit);
        let hero = edit.applied_to(self.hero())?;
        if hero != **self.hero() {
            self.commit_edit(hero.into(), field);
        }
        Ok(())
    }

    /// Ends the undo step that typing in a field began.
    pub fn stop_typing(&mut self) {
        self.history.stop_typing();
    }

    /// Puts the open build in the library, if it is not there.
    pub fn keep_open(&mut self) {
        if !self.is_open_kept() {
            let build = Some(self.library.stamp(Record::Build(self.hero().clone())));
            let description = format!("Saved “{}”.", self.hero().name());
            self.commit(description, vec![(self.open.key.clone(), build)]);
        }
    }

    /// The backup file, with an open build that only this tab still has.
    pub fn backup(&self) -> String {
        let mut library = self.library.clone();
        if self.is_open_orphaned() {
            library.put(&self.open.key, Record::Build(self.hero().clone()));
        }
        library.backup()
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

    /// Whether there is anything to write, or more builds to read.
    pub fn has_work(&self) -> bool {
        self.library.needs_saving() || self.library.is_loading()
    }

    /// If that takes long, what it is and how far it has come, from 0 to 1.
    pub fn progress(&self) -> Option<(&'static str, f64)> {
        let saving = self.library.saving_progress().map(|done| ("Saving", done));
        saving.or_else(|| Some(("Reading your builds", self.library.loading_progress()?)))
    }

    /// Does one slice of it.
    pub fn work(&mut self) {
        match self.library.needs_saving() {
            true => self.library.save(),
            false => self.library.load_more(),
        }
        self.settle();
    }

    /// Writes all that has changed. That can show up another tab's version, and so change more.
    pub fn save(&mut self) {
        while self.library.needs_saving() {
            self.work();
        }
    }

    /// Brings the rest of the session in line with the library.
    fn settle(&mut self) {
        self.follow_library();
        if self.content.revision != self.library.revision(&Kind::CONTENT) {
            self.content = Rc::new(AvailableContent::new(&self.library));
        }
        self.review_outdated();
    }

    fn follow_library(&mut self) {
        for change in self.library.take_changes() {
            match change {
                Change::Resumed(description) => {
                    self.surprise = Some(Surprise::Resumed(description))
                }
                Change::Diverged { key, copy } => {
                    if let (Some(_), Some(ours)) = (self.library.get(&key), self.library.get(&copy))
                    {
                        self.surprise = Some(Surprise::Conflict(ours.record().name().to_string()));
                    }
                    self.history.follow(&key, &copy);
                    if key == self.open.key {
                        self.library.set_last_open(&copy);
                        self.open.key = copy;
                    }
                }
            }
        }
        if let Some(saved) = Open::saved(&self.library, &self.open.key) {
            self.open = saved;
        }
    }
}

impl Open {
    fn stand_in(library: &mut Library) -> Self {
        Self { key: library.new_key(Kind::Build), hero: Arc::new(new_hero()), was_saved: false }
    }

    fn saved(library: &Library, key: &Key) -> Option<Self> {
        let hero = library.get(key)?.record().hero()?.clone();
        Some(Self { key: key.clone(), hero, was_saved: true })
    }
}
