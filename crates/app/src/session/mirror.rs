//! A copy of a session, for a module of the page that shares no memory with the one that saves.

use std::{rc::Rc, sync::Arc};

use panoply_input::words::Keyword;
use panoply_rules::{Ruleset, Text};
use serde::{Deserialize, Serialize};

use super::{History, HistoryDirection, HistoryStep, Open, Session, history::StepSide};
use crate::{
    format::{Edition, Kind, Record},
    storage::{Key, Library, Store, Write},
};

/// It changes only by what it is told, and is never saved.
#[derive(Clone)]
pub struct Mirror(Session);

/// What a session has open, and has just made.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    open_key: Key,
    open_build: Record,
    draft: Option<Key>,
    /// Of each kind, the last record that the latest step made or changed, and when.
    made: Vec<(Key, u64)>,
}

/// What a session has of a ruleset's file.
#[derive(Serialize, Deserialize)]
pub enum FileReply {
    AtHand(Arc<Ruleset>),
    Missing,
    Awaited,
}

impl Standing {
    pub fn of(session: &Session) -> Self {
        let step = session.history.next(HistoryDirection::Undo);
        let made = |kind: &Kind| {
            let key = step?.made(&[*kind]).last()?.clone();
            let updated = session.library.get(&key)?.updated();
            Some((key, updated))
        };
        Self {
            open_key: session.open.key.clone(),
            open_build: session.open.record(),
            draft: session.draft.clone(),
            made: Kind::ALL.iter().filter_map(made).collect(),
        }
    }
}

impl Mirror {
    /// Of `store`, only the notes are used.
    pub fn new(store: Rc<dyn Store>, published: Option<Arc<Ruleset>>) -> Self {
        Self(Session::on(Library::new(store, "mirror"), published))
    }

    pub fn write(&mut self, write: Write) {
        self.0.library.mirror(write);
    }

    /// It must come after the records that it names.
    pub fn stand(&mut self, standing: Standing) {
        if let Some(build) = standing.open_build.build() {
            self.0.open = Open {
                key: standing.open_key,
                build: build.clone(),
                was_saved: true,
            };
        }
        self.0.draft = standing.draft;
        let write = |(key, _): (Key, u64)| {
            let version = self.0.library.get(&key).map(|entry| entry.version());
            (key, version)
        };
        let step = HistoryStep {
            description: String::new(),
            is_edit: false,
            before: StepSide::default(),
            after: StepSide::of(standing.made.into_iter().map(write).collect()),
            superseded: Rc::default(),
        };
        self.0.history = History::default();
        self.0.history.record(step, None);
    }

    pub fn want(&mut self, edition: &Edition) {
        self.0.ruleset_cache.want(edition);
    }

    /// The session as it now stands. `ask` is given the fingerprint of each file that it lacks.
    pub fn session(&mut self, ask: impl Fn(&Text) -> FileReply) -> Session {
        self.0.settle();
        for fingerprint in self.0.ruleset_cache.lacking() {
            self.0.ruleset_cache.mirror(&fingerprint, ask(&fingerprint));
        }
        self.0.settle();
        self.0.clone()
    }
}
