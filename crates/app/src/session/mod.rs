//! One tab's state and everything that a user can do to it, with no browser in it.
//!
//! A session is a value that is cheap to clone. Its changes reach the store with [`Session::save`].

mod available;
mod belongings;
mod builds;
mod draft;
mod drafts;
mod files;
mod games;
mod gear;
mod gear_form;
mod handover;
mod history;
mod item_reference;
mod listing;
mod outdated;
mod progress;
mod refit;
mod shelf;
mod starters;
mod steps;
mod stock;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod workshop;

use std::{rc::Rc, sync::Arc};

use panoply_classic::Hero;
use panoply_rules::{Ruleset, Text};

use crate::{
    format::{Kind, Record},
    storage::{Key, LastOpen, Library, OutsideChange, Store},
};

pub use available::AvailableContent;
pub use belongings::{Belongings, Possession};
pub use draft::RecordForm;
use files::Inventory;
pub use gear_form::GearForm;
use history::History;
pub use history::{HistoryDirection, HistoryStep, TypedField};
pub use item_reference::ItemReference;
pub use listing::{BuildOrder, is_build_found};
use outdated::Superseded;
pub use outdated::{Outdated, Update};
pub use shelf::RulesetCache;
use starters::new_hero;
pub use steps::TakenStep;
pub use stock::OfferedItems;

/// Something that happened to the user's records which they did not ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum UnaskedChange {
    /// Two tabs changed one record. This tab's version is kept under the given name.
    Conflict(String),
    /// A change with this description was found half written, and has been finished.
    Resumed(String),
}

/// The build in the builder.
#[derive(Clone)]
struct Open {
    key: Key,
    /// A hero, or a build of a ruleset.
    build: Record,
    /// A first visit's hero is not saved before its first edit.
    was_saved: bool,
}

#[derive(Clone)]
pub struct Session {
    library: Library,
    open: Open,
    /// The open build, or while that is another game's, the Classic hero for the games.
    hero: Arc<Hero>,
    history: History,
    shelf: RulesetCache,
    inventory: Inventory,
    /// The library's revision and the open build's file, when the inventory last followed them.
    names_gathered_at: Option<(u32, Option<Text>)>,
    stock: Option<Rc<OfferedItems>>,
    /// The one that the workshop shows.
    draft: Option<Key>,
    content: Rc<AvailableContent>,
    superseded: Superseded,
    outdated: Rc<Outdated>,
    pub surprise: Option<UnaskedChange>,
}

impl Session {
    /// As if the built-in games' files had been fetched.
    #[cfg(feature = "testing")]
    pub fn start(store: Rc<dyn Store>, tab: &str) -> Self {
        let mut session = Self::start_with(store, tab, None);
        let files = crate::built_in::all_built_in_files();
        session.change_shelf(|shelf| files.iter().for_each(|file| shelf.add(file)));
        session
    }

    /// Reads the last open build and the user's own content, but no other build. A site has its
    /// `published` game and no other.
    pub fn start_with(store: Rc<dyn Store>, tab: &str, published: Option<Arc<Ruleset>>) -> Self {
        let mut library = Library::new(store, tab);
        library.start();
        let last = library.last_open();
        let hero = Arc::new(new_hero());
        let mut session = Self {
            open: Open::stand_in(&mut library, hero.clone()),
            hero,
            shelf: RulesetCache::new(published),
            inventory: Inventory::default(),
            names_gathered_at: None,
            stock: None,
            draft: None,
            history: History::default(),
            content: Rc::new(AvailableContent::new(&library)),
            superseded: Rc::default(),
            outdated: Rc::default(),
            surprise: None,
            library,
        };
        match last {
            Some(LastOpen::Build(key)) if session.open(&key) => {}
            Some(LastOpen::Game(id)) if session.games().iter().any(|game| game.0 == id) => {
                session.switch_game(&id)
            }
            _ => session.open_latest(),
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

    pub fn open_build(&self) -> &Record {
        &self.open.build
    }

    /// The open build if it is Classic's, and otherwise the hero who stands in for it in the games.
    pub fn hero(&self) -> &Arc<Hero> {
        &self.hero
    }

    /// A loaded record. The open build counts even before it is saved.
    pub fn record(&self, key: &Key) -> Option<&Record> {
        match *key == self.open.key {
            true => Some(&self.open.build),
            false => Some(self.library.get(key)?.record()),
        }
    }

    /// The same, if it is a Classic build.
    pub fn build(&self, key: &Key) -> Option<&Arc<Hero>> {
        self.record(key)?.hero()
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
        self.library.has_unsaved()
            || self.is_open_orphaned()
            || self.shelf.unsaved().next().is_some()
    }

    pub fn open_key(&self) -> &Key {
        &self.open.key
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Makes the open build this one. Keystrokes in one field make one step together.
    pub fn edit(&mut self, build: Record, field: Option<TypedField>) {
        if build != self.open.build {
            self.commit_edit(build, field);
        }
    }

    /// Ends the undo step that typing in a field began.
    pub fn stop_typing(&mut self) {
        self.history.stop_typing();
    }

    /// Puts the open build in the library, if it is not there.
    pub fn keep_open(&mut self) {
        if !self.is_open_kept() {
            let build = Some(self.library.stamp(self.open.build.clone()));
            let description = format!("Saved “{}”.", self.open.build.name());
            self.commit(description, vec![(self.open.key.clone(), build)]);
        }
    }

    /// Writes what only this tab still has, since it was cleared or deleted elsewhere.
    pub fn save_again(&mut self) {
        self.library.save_cleared();
        if self.is_open_orphaned() {
            self.keep_open();
        }
        match self.is_open_kept() {
            true => self.library.set_last_open(&self.open.key),
            false => self.library.set_last_game(self.open.build.game().0),
        }
        if self.draft.is_some() {
            self.show_draft(self.draft.clone());
        }
        self.settle();
    }

    /// Lets go of what this tab still has from before the store was cleared, and of Undo with it.
    pub fn forget_cleared(&mut self) {
        self.library.forget_cleared();
        if !self.is_open_kept() {
            self.open.was_saved = false;
            self.open_latest();
        }
        self.erase(&[]);
    }

    /// The backup file, with an open build that only this tab still has. `files` are those of
    /// [`Session::editions_in_use`].
    pub fn backup(&self, files: &[String]) -> String {
        let mut library = self.library.clone();
        if self.is_open_orphaned() {
            library.put(&self.open.key, self.open.build.clone());
        }
        library.backup(files)
    }

    /// Catches up with another tab's writes to these keys; `None` when any key may have changed.
    pub fn sync(&mut self, keys: Option<&[Key]>) {
        match keys {
            Some(keys) => keys.iter().for_each(|key| self.library.follow(key)),
            None => self.library.sync_all(),
        }
        self.shelf.forget_missing(self.inventory.stored());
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
        self.follow_game();
        self.follow_files();
    }

    fn follow_library(&mut self) {
        for change in self.library.take_changes() {
            match change {
                // The files have most likely gone with the records.
                OutsideChange::Cleared => self.shelf.mark_dropped(&[]),
                OutsideChange::Resumed(description) => {
                    self.surprise = Some(UnaskedChange::Resumed(description))
                }
                OutsideChange::Diverged { key, copy } => {
                    if let (Some(_), Some(ours)) = (self.library.get(&key), self.library.get(&copy))
                    {
                        self.surprise =
                            Some(UnaskedChange::Conflict(ours.record().name().to_string()));
                    }
                    self.history.follow(&key, &copy);
                    if self.draft.as_ref() == Some(&key) {
                        self.show_draft(Some(copy.clone()));
                    }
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
        if let Some(hero) = self.open.build.hero() {
            self.hero = hero.clone();
        }
    }
}

impl Open {
    fn stand_in(library: &mut Library, hero: Arc<Hero>) -> Self {
        Self {
            key: library.new_key(Kind::Build),
            build: Record::Build(hero),
            was_saved: false,
        }
    }

    fn saved(library: &Library, key: &Key) -> Option<Self> {
        let build = library.get(key)?.record().clone();
        Some(Self {
            key: key.clone(),
            build,
            was_saved: true,
        })
    }
}
