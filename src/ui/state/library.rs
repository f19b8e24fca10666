//! What is done to the user's saves.

use panoply_app::{
    format::{Record, describe_records},
    session::{HistoryDirection, Session},
    storage::{Key, Library, StoredFile},
};
use panoply_input::words::Name;

use super::{Focus, Question, Screen, Shared, import::refresh_review, notice::travel, shell::go};
use crate::route::Page;

const GONE: &str = "That was deleted in another tab. Look under Recently deleted.";

#[derive(Clone)]
pub enum LibraryAction {
    /// Adds a build and shows it in the builder.
    Create(Record),
    Open(Key),
    Duplicate(Key),
    /// With the build as it was when the user began.
    Rename(Key, Record, Name),
    /// It asks first if there are several.
    Delete(Vec<Key>),
    DeleteUnasked(Vec<Key>),
    /// By its key in "Recently deleted".
    Restore(String),
    /// Takes entries out of that list for good. It asks first, under this title.
    Erase(String, Vec<String>),
    EraseUnasked(Vec<String>),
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
    DismissUnaskedChange,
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

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: LibraryAction) {
    match action {
        LibraryAction::Create(build) => create(session, screen, build, None),
        LibraryAction::Open(key) => match session.open(&key) {
            true => go(session, screen, Page::Builder),
            false => screen.say(GONE.to_owned()),
        },
        LibraryAction::Duplicate(key) => {
            if !screen.step(session, |session| session.records_mut().duplicate(&key)) {
                screen.say(GONE.to_owned());
            }
        }
        LibraryAction::Rename(key, seen, name) => {
            screen.close_dialog();
            screen.step(session, |session| {
                session.records_mut().rename(&key, &seen, name)
            });
        }
        LibraryAction::Delete(keys) if keys.len() > 1 => {
            ask_to_delete(session.library(), screen, keys)
        }
        LibraryAction::Delete(keys) | LibraryAction::DeleteUnasked(keys) => {
            match screen.step(session, |session| session.records_mut().delete(&keys)) {
                true => screen.focus(Focus::Offer),
                false => screen.say(GONE.to_owned()),
            }
        }
        LibraryAction::Restore(key) => {
            for entry in session.library().discarded(&[key]) {
                let result = screen.step(session, |session| session.records_mut().restore(&entry));
                screen.report(result);
            }
        }
        LibraryAction::Erase(title, keys) => {
            let text = "This cannot be undone, and Undo forgets your earlier steps. A ruleset’s file \
                goes too, unless a build, a draft or another open tab still needs it.";
            let question = Question::new(title, text, "Keep it", "Erase for good");
            screen.ask(question.then(LibraryAction::EraseUnasked(keys)));
        }
        LibraryAction::EraseUnasked(keys) => {
            let entries = session.library().discarded(&keys);
            session.records_mut().erase(&entries);
            screen.focus(Focus::Heading);
        }
        LibraryAction::Travel(direction) => travel(session, screen, direction),
        LibraryAction::DeleteUnreadable(key) => session.records_mut().delete_unreadable(&key),
        LibraryAction::KeepOpen => session.keep_open(),
        LibraryAction::SaveAgain => session.save_again(),
        LibraryAction::ForgetCleared => session.forget_cleared(),
        LibraryAction::TakeOver(backup, files) => {
            let result = screen.step(session, |session| {
                session.imports_mut().take_over(&backup, &files)
            });
            screen.report(result);
        }
        LibraryAction::DismissUnaskedChange => session.unasked_change = None,
        LibraryAction::AcceptUpdate => {
            screen.step(session, |session| session.outdated_mut().update())
        }
        LibraryAction::DeclineUpdate => session.outdated_mut().decline(),
        LibraryAction::KeepBrought => {
            let result = screen.step(session, |session| session.workshop_mut().keep_brought());
            screen.report(result);
        }
        LibraryAction::OfferOwnVersions => session.outdated_mut().offer_own_versions(),
        LibraryAction::Sync(keys) => {
            session.sync(keys.as_deref());
            refresh_review(session, screen);
        }
        LibraryAction::RetrySaving => session.retry_saving(),
        LibraryAction::ReviewFiles(stored) => session.files_mut().review(stored),
        LibraryAction::Worked(worked) => *session = worked,
    }
}

/// Without a notice of its own, the builder shows what has happened.
pub(super) fn create(
    session: &mut Shared<Session>,
    screen: &mut Screen,
    build: Record,
    notice: Option<String>,
) {
    go(session, screen, Page::Builder);
    match notice {
        Some(notice) => {
            screen.step(session, |session| session.create(build));
            screen.reword(notice);
        }
        None => session.create(build),
    }
}

pub(super) fn save_copy(session: &mut Shared<Session>, screen: &mut Screen, build: Record) {
    let notice = format!("“{}” is now among your builds.", build.name());
    create(session, screen, build, Some(notice));
}

fn ask_to_delete(library: &Library, screen: &mut Screen, keys: Vec<Key>) {
    let entries = keys.iter().filter_map(|key| library.get(key));
    let records: Vec<&Record> = entries.map(|entry| entry.record()).collect();
    let what = describe_records(&records);
    let text = "Undo brings them back, and so does Recently deleted while there is room.";
    let question = Question::new(format!("Delete {what}?"), text, "Keep them", "Delete them");
    screen.ask(question.then(LibraryAction::DeleteUnasked(keys)));
}
