//! Writing a tab's changes to the store, and catching up with those of other tabs.

use super::Session;
use crate::storage::{Key, StoreError};

/// Something that happened to the user's records which they did not ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum UnaskedChange {
    /// Two tabs changed one record. This tab's version is kept under the given name.
    Conflict(String),
    /// A change with this description was found half written, and has been finished.
    Resumed(String),
}

/// How far the user's work is safe.
#[derive(Clone, PartialEq)]
pub struct SaveStatus {
    pub trouble: Option<StoreError>,
    /// See [`Session::progress`].
    pub progress: Option<(&'static str, f64)>,
    pub unasked_change: Option<UnaskedChange>,
    /// Whether something could not be written, or has been deleted outside this tab.
    pub is_at_risk: bool,
    /// Whether the open build is in the library, and no long work or file is waiting.
    pub is_settled: bool,
}

impl SaveStatus {
    pub fn of(session: &Session) -> Self {
        let trouble = session.library.trouble();
        let progress = session.progress();
        let has_failed_file = session
            .ruleset_cache
            .unsaved()
            .any(|(_, has_failed)| has_failed);
        let has_waiting_file = session.ruleset_cache.unsaved().next().is_some();
        let is_deleted = session.is_open_orphaned() || session.library.has_cleared();
        Self {
            is_at_risk: trouble.is_some() || has_failed_file || is_deleted,
            is_settled: session.is_open_kept() && progress.is_none() && !has_waiting_file,
            unasked_change: session.unasked_change.clone(),
            trouble,
            progress,
        }
    }
}

impl Session {
    /// Whether closing the tab would lose something.
    pub fn has_unsaved(&self) -> bool {
        self.library.has_unsaved()
            || self.is_open_orphaned()
            || self.ruleset_cache.unsaved().next().is_some()
    }

    /// Writes what only this tab still has, since it was cleared or deleted elsewhere.
    pub fn save_again(&mut self) {
        self.library.save_cleared();
        if self.is_open_orphaned() {
            self.keep_open();
        }
        match self.is_open_kept() {
            true => self.library.set_last_open(&self.open.key),
            false => self.library.set_last_game(&self.open.build.edition.id),
        }
        if let Some(draft) = self.draft.clone() {
            self.drafts_mut().show(Some(draft));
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
        self.records_mut().erase(&[]);
    }

    /// Catches up with another tab's writes to these keys; `None` when any key may have changed.
    pub fn sync(&mut self, keys: Option<&[Key]>) {
        match keys {
            Some(keys) => keys.iter().for_each(|key| self.library.follow(key)),
            None => self.library.sync_all(),
        }
        self.ruleset_cache.forget_missing(self.inventory.stored());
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
}
