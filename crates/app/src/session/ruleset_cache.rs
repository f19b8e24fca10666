//! The rulesets' files that this tab has in memory.
//!
//! They are too large for the library's store, and the place that holds them answers late. So the
//! cache only notes what it wants read, written or freed, and the page reports back. A file is kept under
//! its fingerprint and never changes, so two tabs cannot disagree about one.

use std::{rc::Rc, sync::Arc};

use panoply_rules::{Ruleset, Text};

use super::FileReply;
use crate::{
    built_in::{CLASSIC_ID, built_in_path, classic_ruleset},
    format::{Edition, IdNames, Record},
    storage::{AwaitedFile, StoredFile},
};

#[derive(Clone, PartialEq)]
enum CachedFile {
    Wanted,
    /// It is not stored, or cannot be read.
    Missing,
    /// Not yet written, with whether a write has failed.
    Unsaved(Arc<Ruleset>, bool),
    Saved(Arc<Ruleset>),
    /// It was saved, and the store has lost it since. It is written again once a record needs it.
    Dropped(Arc<Ruleset>),
    /// It comes with the page, and so is never stored.
    BuiltIn(Arc<Ruleset>),
}

impl CachedFile {
    fn ruleset(&self) -> Option<&Arc<Ruleset>> {
        match self {
            Self::Unsaved(ruleset, _)
            | Self::Saved(ruleset)
            | Self::Dropped(ruleset)
            | Self::BuiltIn(ruleset) => Some(ruleset),
            Self::Wanted | Self::Missing => None,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct RulesetCache {
    /// By fingerprint.
    files: Rc<Vec<(Text, CachedFile)>>,
    /// The one that came with the page, if that is a game's own site.
    published: Option<Arc<Ruleset>>,
}

impl RulesetCache {
    pub fn new(published: Option<Arc<Ruleset>>) -> Self {
        Self {
            files: Rc::default(),
            published,
        }
    }

    pub fn published(&self) -> Option<&Arc<Ruleset>> {
        self.published.as_ref()
    }

    /// Of the game that a first visit shows.
    pub fn first_edition(&self) -> Edition {
        Edition::of(self.published().unwrap_or_else(|| classic_ruleset()))
    }

    pub fn get(&self, edition: &Edition) -> Option<Arc<Ruleset>> {
        if *edition.id == *CLASSIC_ID {
            return Some(classic_ruleset().clone());
        }
        let fingerprint = &edition.fingerprint;
        let at_hand = self
            .published_as(fingerprint)
            .or_else(|| self.state(fingerprint)?.ruleset());
        at_hand.cloned()
    }

    /// The names for a record's ids. Gear belongs to a game, so any edition at hand will do.
    pub fn names_for(&self, record: &Record) -> IdNames {
        IdNames(match record {
            Record::Build(build) => self.get(&build.edition),
            Record::Gear(gear) => {
                let files = self.files.iter().filter_map(|(_, state)| state.ruleset());
                let mut at_hand = files.chain(self.published());
                at_hand.rfind(|ruleset| ruleset.id == gear.game).cloned()
            }
            _ => None,
        })
    }

    pub fn is_missing(&self, edition: &Edition) -> bool {
        matches!(self.state(&edition.fingerprint), Some(CachedFile::Missing))
    }

    /// Whether it has never been asked for.
    pub fn is_unknown(&self, edition: &Edition) -> bool {
        self.state(&edition.fingerprint).is_none() && self.get(edition).is_none()
    }

    pub fn wanted(&self) -> Vec<Text> {
        let wanted = self
            .files
            .iter()
            .filter(|(_, state)| matches!(state, CachedFile::Wanted));
        wanted.map(|(fingerprint, _)| fingerprint.clone()).collect()
    }

    /// Those that are only in memory, each with whether a write of it has failed.
    pub fn unsaved(&self) -> impl Iterator<Item = (&Arc<Ruleset>, bool)> {
        self.files.iter().filter_map(|(_, state)| match state {
            CachedFile::Unsaved(ruleset, has_failed) => Some((ruleset, *has_failed)),
            _ => None,
        })
    }

    pub fn want(&mut self, edition: &Edition) {
        if self.is_unknown(edition) {
            self.set(&edition.fingerprint, CachedFile::Wanted);
        }
    }

    /// Takes a file that the user has brought. It is written even if it seems to be stored, and
    /// stays only while a record names it.
    pub fn add(&mut self, ruleset: &Arc<Ruleset>) {
        let state = match self.is_fetched(ruleset.fingerprint()) {
            true => CachedFile::BuiltIn(ruleset.clone()),
            false => CachedFile::Unsaved(ruleset.clone(), false),
        };
        self.set(ruleset.fingerprint(), state);
    }

    /// Whether the file is had from the host. A site has only the game in its page.
    pub fn is_fetched(&self, fingerprint: &str) -> bool {
        self.published.is_none() && built_in_path(fingerprint).is_some()
    }

    /// Has the published file written, if a saved build is of this edition. The site's next revision
    /// will need it, to show what changed.
    pub fn keep_published(&mut self, edition: &Edition) {
        let fingerprint = &edition.fingerprint;
        if let (Some(ruleset), None) = (self.published_as(fingerprint), self.state(fingerprint)) {
            self.set(fingerprint, CachedFile::Unsaved(ruleset.clone(), false));
        }
    }

    /// Takes the answer to a read.
    pub fn receive(&mut self, fingerprint: &Text, file: Option<Arc<Ruleset>>) {
        if matches!(self.state(fingerprint), Some(CachedFile::Wanted)) {
            let found = if self.is_fetched(fingerprint) {
                CachedFile::BuiltIn
            } else {
                CachedFile::Saved
            };
            self.set(fingerprint, file.map_or(CachedFile::Missing, found));
        }
    }

    /// Those that are wanted or missing.
    pub(super) fn lacking(&self) -> Vec<Text> {
        let files = self.files.iter();
        let lacking = files.filter(|(_, state)| state.ruleset().is_none());
        lacking
            .map(|(fingerprint, _)| fingerprint.clone())
            .collect()
    }

    /// For a copy of this cache in another module.
    pub fn reply(&self, fingerprint: &str) -> FileReply {
        match self.state(fingerprint) {
            Some(CachedFile::Missing) => FileReply::Missing,
            state => {
                let ruleset = state.and_then(CachedFile::ruleset).cloned();
                ruleset.map_or(FileReply::Awaited, FileReply::AtHand)
            }
        }
    }

    pub(super) fn mirror(&mut self, fingerprint: &Text, reply: FileReply) {
        let state = match reply {
            FileReply::AtHand(ruleset) => CachedFile::Saved(ruleset),
            FileReply::Missing => CachedFile::Missing,
            FileReply::Awaited => CachedFile::Wanted,
        };
        if self.state(fingerprint) != Some(&state) {
            self.set(fingerprint, state);
        }
    }

    /// Takes the answer to a write.
    pub fn confirm(&mut self, ruleset: &Arc<Ruleset>, is_written: bool) {
        // The published file comes with each visit, so a failure loses nothing, and the next tries again.
        let state = if is_written || self.published_as(ruleset.fingerprint()).is_some() {
            CachedFile::Saved(ruleset.clone())
        } else {
            CachedFile::Unsaved(ruleset.clone(), true)
        };
        self.set(ruleset.fingerprint(), state);
    }

    /// Has each missing file that is on this list asked for again. Another tab may have stored it.
    pub(super) fn forget_missing(&mut self, stored: &[StoredFile]) {
        Rc::make_mut(&mut self.files).retain(|(fingerprint, state)| {
            !(matches!(state, CachedFile::Missing) && is_listed(fingerprint, stored))
        });
    }

    /// Each file of the store's that is in memory, or has been asked for.
    pub(super) fn fingerprints(&self) -> impl Iterator<Item = &Text> {
        let all = self.files.iter().map(|(fingerprint, _)| fingerprint);
        all.filter(|fingerprint| !self.is_fetched(fingerprint))
    }

    /// What records must wait for. The published file comes with each visit, so none waits for that.
    pub(super) fn awaited(&self) -> Vec<AwaitedFile> {
        let awaited = self.unsaved().map(|(ruleset, has_failed)| AwaitedFile {
            fingerprint: ruleset.fingerprint().clone(),
            has_failed,
        });
        awaited
            .filter(|file| self.published_as(&file.fingerprint).is_none())
            .collect()
    }

    /// Notes that the store has lost each saved file that is not on this list.
    pub(super) fn mark_dropped(&mut self, stored: &[StoredFile]) {
        for (fingerprint, state) in Rc::make_mut(&mut self.files) {
            if let (CachedFile::Saved(ruleset), false) = (&*state, is_listed(fingerprint, stored)) {
                *state = CachedFile::Dropped(ruleset.clone());
            }
        }
    }

    /// Has this file written again, if the store has lost it.
    pub(super) fn restore(&mut self, fingerprint: &Text) {
        if let Some(CachedFile::Dropped(ruleset)) = self.state(fingerprint) {
            self.set(fingerprint, CachedFile::Unsaved(ruleset.clone(), false));
        }
    }

    /// Lets all others go from memory, but for built-in ones and those that are being read or written.
    pub(super) fn keep_only(&mut self, kept: &[&Text]) {
        Rc::make_mut(&mut self.files).retain(|(fingerprint, state)| {
            kept.contains(&fingerprint)
                || matches!(
                    state,
                    CachedFile::Wanted | CachedFile::Unsaved(..) | CachedFile::BuiltIn(_)
                )
        });
    }

    fn published_as(&self, fingerprint: &Text) -> Option<&Arc<Ruleset>> {
        self.published()
            .filter(|ruleset| ruleset.fingerprint() == fingerprint)
    }

    fn state(&self, fingerprint: &str) -> Option<&CachedFile> {
        self.files
            .iter()
            .find(|(each, _)| **each == *fingerprint)
            .map(|(_, state)| state)
    }

    fn set(&mut self, fingerprint: &Text, state: CachedFile) {
        let entries = Rc::make_mut(&mut self.files);
        entries.retain(|(each, _)| each != fingerprint);
        entries.push((fingerprint.clone(), state));
    }
}

pub(super) fn is_listed(fingerprint: &Text, stored: &[StoredFile]) -> bool {
    stored.iter().any(|file| file.fingerprint == *fingerprint)
}
