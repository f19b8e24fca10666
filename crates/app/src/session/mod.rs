//! One tab's state, with no browser in it: the library, the open build, the one history and saving.
//!
//! Each other subject has a file with up to two types. One is for reading, as [`Games`] is, and holds
//! only what that subject needs. The other, as [`GamesMut`], borrows the session to make its steps.
//!
//! A session is a value that is cheap to clone. Its changes reach the store with [`Session::save`].

mod available;
mod backup;
mod belongings;
mod draft;
mod drafts;
mod files;
mod games;
mod gear;
mod gear_form;
mod gear_table;
mod history;
mod imports;
mod item_reference;
mod listing;
mod mirror;
mod offered_items;
mod open;
mod outdated;
mod progress;
mod records;
mod refit;
mod ruleset_cache;
mod saving;
mod starters;
mod steps;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod workshop;
mod written_piece;

use std::{rc::Rc, sync::Arc};

use panoply_rules::{Ruleset, Text};

use crate::{
    format::{Kind, RulesetBuild},
    storage::{Key, LastOpen, Library, OutsideChange, Store},
};

pub use available::AvailableContent;
pub use backup::Backup;
pub use belongings::{Belongings, Possession};
pub use draft::RecordForm;
pub use drafts::{DraftsMut, OpenDraft};
use files::Inventory;
pub use files::{FilesMut, RulesetFiles};
pub use games::{Games, GamesMut, IdIsBuiltIn};
pub use gear::{GearMut, InventoryFull, MOST_PIECES, OwnedGear};
pub use gear_form::GearForm;
pub use gear_table::GearTable;
pub use history::{History, HistoryDirection, HistoryEnds, HistoryStep, TypedField};
pub use imports::ImportsMut;
pub use item_reference::ItemReference;
pub use listing::{BuildListing, BuildOrder, is_build_found, outline};
pub use mirror::{FileReply, Mirror, Standing};
pub use offered_items::{Listed, OfferedItems, RulesAtHand};
pub use open::CurrentBuild;
use open::Open;
use outdated::Superseded;
pub use outdated::{Outdated, OutdatedMut, Update};
pub use progress::ProgressMut;
pub use records::RecordsMut;
pub use ruleset_cache::RulesetCache;
pub use saving::{SaveStatus, UnaskedChange};
use starters::new_hero;
pub use steps::TakenStep;
pub use workshop::WorkshopMut;
pub use written_piece::PieceSort;

#[derive(Clone)]
pub struct Session {
    library: Library,
    open: Open,
    /// The open build, or while that is another game's, the Classic build that the games play with.
    player: Arc<RulesetBuild>,
    history: History,
    ruleset_cache: RulesetCache,
    inventory: Inventory,
    /// The library's revision and the open build's file, when the inventory last followed them.
    names_gathered_at: Option<(u32, Text)>,
    offered_items: Option<Rc<OfferedItems>>,
    /// The one that the workshop shows.
    draft: Option<Key>,
    content: Rc<AvailableContent>,
    superseded: Superseded,
    outdated: Rc<Outdated>,
    pub unasked_change: Option<UnaskedChange>,
}

impl Session {
    /// As if the built-in games' files had been fetched.
    #[cfg(feature = "testing")]
    pub fn start(store: Rc<dyn Store>, tab: &str) -> Self {
        let mut session = Self::start_with(store, tab, None);
        let files = crate::built_in::all_built_in_files();
        session.files_mut().change_ruleset_cache(|ruleset_cache| {
            files.iter().for_each(|file| ruleset_cache.add(file))
        });
        session
    }

    /// Reads the last open build and the user's own content, but no other build. A site has its
    /// `published` game and no other.
    pub fn start_with(store: Rc<dyn Store>, tab: &str, published: Option<Arc<Ruleset>>) -> Self {
        let mut library = Library::new(store, tab);
        library.start();
        let last = library.last_open();
        let mut session = Self::on(library, published);
        match last {
            Some(LastOpen::Build(key)) if session.open(&key) => {}
            Some(LastOpen::Game(id)) if session.games().has(&id) => session.games_mut().switch(&id),
            _ => session.open_latest(),
        }
        session.outdated_mut().resume_offer();
        session.settle();
        session
    }

    /// With a new build open.
    fn on(mut library: Library, published: Option<Arc<Ruleset>>) -> Self {
        let ruleset_cache = RulesetCache::new(published);
        let open = Open::stand_in(
            &mut library,
            starters::new_build(ruleset_cache.first_edition()),
        );
        Self {
            player: open.build.clone(),
            open,
            ruleset_cache,
            inventory: Inventory::default(),
            names_gathered_at: None,
            offered_items: None,
            draft: None,
            history: History::default(),
            content: Rc::new(AvailableContent::new(&library)),
            superseded: Rc::default(),
            outdated: Rc::default(),
            unasked_change: None,
            library,
        }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn content(&self) -> &Rc<AvailableContent> {
        &self.content
    }

    pub fn ruleset_cache(&self) -> &RulesetCache {
        &self.ruleset_cache
    }

    /// The offer, while there is one.
    pub fn outdated(&self) -> Option<&Rc<Outdated>> {
        (!self.outdated.updates.is_empty()).then_some(&self.outdated)
    }

    /// A loaded build. The open one counts even before it is saved.
    fn build(&self, key: &Key) -> Option<&Arc<RulesetBuild>> {
        match *key == self.open.key {
            true => Some(&self.open.build),
            false => self.library.get(key)?.record().build(),
        }
    }

    /// Brings the rest of the session in line with the library.
    fn settle(&mut self) {
        self.follow_library();
        if self.content.revision != self.library.revision(&Kind::CONTENT) {
            self.content = Rc::new(AvailableContent::new(&self.library));
        }
        self.outdated_mut().review();
        self.games_mut().follow();
        self.files_mut().follow();
    }

    fn follow_library(&mut self) {
        for change in self.library.take_changes() {
            match change {
                // The files have most likely gone with the records.
                OutsideChange::Cleared => self.ruleset_cache.mark_dropped(&[]),
                OutsideChange::Resumed(description) => {
                    self.unasked_change = Some(UnaskedChange::Resumed(description))
                }
                OutsideChange::Diverged { key, copy } => {
                    if let (Some(_), Some(ours)) = (self.library.get(&key), self.library.get(&copy))
                    {
                        self.unasked_change =
                            Some(UnaskedChange::Conflict(ours.record().name().to_string()));
                    }
                    self.history.follow(&key, &copy);
                    if self.draft.as_ref() == Some(&key) {
                        self.drafts_mut().show(Some(copy.clone()));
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
        if self.open.build.is_classic() {
            self.player = self.open.build.clone();
        }
    }
}

/// The subjects.
impl Session {
    pub fn games(&self) -> Games {
        Games::new(&self.library, &self.ruleset_cache, &self.open.build)
    }

    pub fn gear(&self) -> OwnedGear<'_> {
        OwnedGear::new(&self.library, &self.ruleset_cache, self.games())
    }

    pub fn backup(&self) -> Backup {
        Backup::new(&self.library, &self.ruleset_cache, &CurrentBuild::of(self))
    }

    pub fn records_mut(&mut self) -> RecordsMut<'_> {
        RecordsMut(self)
    }

    pub fn drafts_mut(&mut self) -> DraftsMut<'_> {
        DraftsMut(self)
    }

    pub fn files_mut(&mut self) -> FilesMut<'_> {
        FilesMut(self)
    }

    pub fn games_mut(&mut self) -> GamesMut<'_> {
        GamesMut(self)
    }

    pub fn gear_mut(&mut self) -> GearMut<'_> {
        GearMut(self)
    }

    pub fn imports_mut(&mut self) -> ImportsMut<'_> {
        ImportsMut(self)
    }

    pub fn progress_mut(&mut self) -> ProgressMut<'_> {
        ProgressMut(self)
    }

    pub fn outdated_mut(&mut self) -> OutdatedMut<'_> {
        OutdatedMut(self)
    }

    pub fn workshop_mut(&mut self) -> WorkshopMut<'_> {
        WorkshopMut(self)
    }
}
