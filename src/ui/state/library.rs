//! What is done to the user's saves.

use std::rc::Rc;

use panoply_app::{
    format::{Record, describe_records},
    session::{HistoryDirection, Session},
    storage::{Discarded, Key, StoredFile},
};
use panoply_input::words::Name;

use super::{AppState, Focus, Question, Shared};
use crate::route::Page;

const GONE: &str = "That was deleted in another tab. Look under Recently deleted.";

#[derive(Clone)]
pub enum LibraryAction {
    /// Adds a build and shows it in the builder.
    Create(Record),
    /// The same for someone else's, with a notice.
    SaveCopy(Record),
    Open(Key),
    Duplicate(Key),
    /// With the build as it was when the user began.
    Rename(Key, Record, Name),
    /// It asks first if there are several.
    Delete(Vec<Key>),
    DeleteUnasked(Vec<Key>),
    Restore(Rc<Discarded>),
    /// Takes entries out of "Recently deleted" for good.
    Erase(Vec<Rc<Discarded>>),
    /// Undo or Redo.
    Travel(HistoryDirection),
    DeleteUnreadable(Key),
    /// Saves the open build, if it is not saved.
    KeepOpen,
    /// The answers to a warning that something is now only in this tab.
    SaveAgain,
    ForgetCleared,
    /// A backup and its rulesets' files, from the frame that opened this tab.
    TakeOver(String, Vec<String>),
    DismissSurprise,
    /// The answers to an offer to bring builds and encounters up to date with the workshop.
    AcceptUpdate,
    DeclineUpdate,
    /// For a class or gear that only the open build holds.
    KeepBrought,
    OfferOwnVersions,
    /// Another tab has written these keys; `None` when any key may have changed.
    Sync(Option<Vec<Key>>),
    RetrySaving,
    /// With the rulesets' files that the browser has.
    ReviewFiles(Vec<StoredFile>),
    /// The session, now that it has written to the store or read more of it.
    Worked(Shared<Session>),
}

impl AppState {
    pub(super) fn reduce_library(&mut self, action: LibraryAction) {
        match action {
            LibraryAction::Create(build) => self.create(build, None),
            LibraryAction::SaveCopy(build) => self.save_copy(build),
            LibraryAction::Open(key) => match self.session.open(&key) {
                true => self.go(Page::Builder),
                false => self.say(GONE.to_owned()),
            },
            LibraryAction::Duplicate(key) => {
                if !self.step(|session| session.duplicate(&key)) {
                    self.say(GONE.to_owned());
                }
            }
            LibraryAction::Rename(key, seen, name) => {
                self.close_dialog();
                self.step(|session| session.rename(&key, &seen, name));
            }
            LibraryAction::Delete(keys) if keys.len() > 1 => self.ask_to_delete(keys),
            LibraryAction::Delete(keys) | LibraryAction::DeleteUnasked(keys) => {
                match self.step(|session| session.delete(&keys)) {
                    true => self.focus(Focus::Offer),
                    false => self.say(GONE.to_owned()),
                }
            }
            LibraryAction::Restore(discarded) => {
                let result = self.step(|session| session.restore(&discarded));
                self.report(result);
            }
            LibraryAction::Erase(entries) => {
                self.session.erase(&entries);
                self.focus(Focus::Heading);
            }
            LibraryAction::Travel(direction) => self.travel(direction),
            LibraryAction::DeleteUnreadable(key) => self.session.delete_unreadable(&key),
            LibraryAction::KeepOpen => self.session.keep_open(),
            LibraryAction::SaveAgain => self.session.save_again(),
            LibraryAction::ForgetCleared => self.session.forget_cleared(),
            LibraryAction::TakeOver(backup, files) => {
                let result = self.step(|session| session.take_over(&backup, &files));
                self.report(result);
            }
            LibraryAction::DismissSurprise => self.session.surprise = None,
            LibraryAction::AcceptUpdate => self.step(Session::update_outdated),
            LibraryAction::DeclineUpdate => self.session.decline_outdated(),
            LibraryAction::KeepBrought => {
                let result = self.step(Session::keep_brought);
                self.report(result);
            }
            LibraryAction::OfferOwnVersions => self.session.offer_own_versions(),
            LibraryAction::Sync(keys) => {
                self.session.sync(keys.as_deref());
                self.refresh_review();
            }
            LibraryAction::RetrySaving => self.session.retry_saving(),
            LibraryAction::ReviewFiles(stored) => self.session.review_files(stored),
            LibraryAction::Worked(session) => self.session = session,
        }
    }

    /// Without a notice of its own, the builder shows what has happened.
    pub(super) fn create(&mut self, build: Record, notice: Option<String>) {
        self.go(Page::Builder);
        match notice {
            Some(notice) => {
                self.step(|session| session.create(build));
                self.reword(notice);
            }
            None => self.session.create(build),
        }
    }

    pub(super) fn save_copy(&mut self, build: Record) {
        let notice = format!("“{}” is now among your builds.", build.name());
        self.create(build, Some(notice));
    }

    fn ask_to_delete(&mut self, keys: Vec<Key>) {
        let entries = keys
            .iter()
            .filter_map(|key| self.session.library().get(key));
        let records: Vec<&Record> = entries.map(|entry| entry.record()).collect();
        let what = describe_records(&records);
        let text = "Undo brings them back, and so does Recently deleted while there is room.";
        let question = Question::new(format!("Delete {what}?"), text, "Keep them", "Delete them");
        self.ask(question.then(LibraryAction::DeleteUnasked(keys)));
    }
}
