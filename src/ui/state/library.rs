//! What is done to the user's saves.

use super::{AppState, Focus, Shared};
use crate::{
    hero::{Hero, Name, count},
    session::Session,
    storage::Key,
    ui::route::Page,
};

#[derive(Clone)]
pub enum LibraryAction {
    /// Adds a build and shows it in the builder.
    Create(Box<Hero>),
    /// The same for someone else's, with a notice.
    SaveCopy(Box<Hero>),
    Open(Key),
    Duplicate(Key),
    Rename(Key, Name),
    Delete(Vec<Key>),
    Undelete,
    ForgetDeletions,
    DiscardUnreadable(Key),
    /// Saves the open build again, after another tab has deleted it.
    KeepOpen,
    DismissSurprise,
    /// The answers to an offer to bring builds up to date with the workshop.
    UpdateBuilds,
    DeclineUpdate,
    /// For a class or gear that only the open build holds.
    KeepBrought,
    OfferOwnVersions,
    /// Another tab has written these keys; `None` when any key may have changed.
    Sync(Option<Vec<Key>>),
    RetrySaving,
    /// The session, now that it has been written to the store.
    Saved(Shared<Session>),
}

impl AppState {
    pub(super) fn reduce_library(&mut self, action: LibraryAction) {
        match action {
            LibraryAction::Create(hero) => self.create(*hero),
            LibraryAction::SaveCopy(hero) => self.save_copy(*hero),
            LibraryAction::Open(key) => {
                if self.session.open(&key) {
                    self.go(Page::Builder);
                }
            }
            LibraryAction::Duplicate(key) => {
                self.session.duplicate(&key);
                if let Some(hero) = self.session.build(&key) {
                    self.say(format!("Made a copy of “{}”.", hero.name()));
                }
            }
            LibraryAction::Rename(key, name) => {
                self.session.rename(&key, name);
                self.close_dialog();
            }
            LibraryAction::Delete(keys) => {
                self.session.delete(&keys);
                self.focus(Focus::Undelete);
            }
            LibraryAction::Undelete => self.session.undelete(),
            LibraryAction::ForgetDeletions => self.session.removals.clear(),
            LibraryAction::DiscardUnreadable(key) => {
                self.session.discard_unreadable(&key);
                self.close_dialog();
            }
            LibraryAction::KeepOpen => self.session.keep_open(),
            LibraryAction::DismissSurprise => self.session.surprise = None,
            LibraryAction::UpdateBuilds => {
                if let Some(outdated) = self.session.outdated.clone() {
                    self.session.update_builds();
                    self.say(format!("Updated {}.", count(outdated.builds.len(), "build")));
                }
            }
            LibraryAction::DeclineUpdate => self.session.outdated = None,
            LibraryAction::KeepBrought => {
                let result = self.session.keep_brought();
                self.report(result);
            }
            LibraryAction::OfferOwnVersions => self.session.offer_own_versions(),
            LibraryAction::Sync(keys) => {
                self.session.sync(keys.as_deref());
                self.refresh_review();
            }
            LibraryAction::RetrySaving => self.session.retry_saving(),
            LibraryAction::Saved(session) => self.session = session,
        }
    }

    pub(super) fn create(&mut self, hero: Hero) {
        self.session.create(hero);
        self.go(Page::Builder);
    }

    pub(super) fn save_copy(&mut self, hero: Hero) {
        self.create(hero);
        self.say(format!("“{}” is now among your builds.", self.session.hero().name()));
    }
}
