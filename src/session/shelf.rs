//! The rulesets' files that this tab has in memory.
//!
//! They are too large for the library's store, and the place that holds them answers late. So the
//! shelf only notes what it wants read or written, and the page reports back. A file is kept under
//! its fingerprint and never changes, so two tabs cannot disagree about one.

use std::{rc::Rc, sync::Arc};

use crate::{
    format::Edition,
    ruleset::{Ruleset, Text},
};

#[derive(Clone)]
enum Shelved {
    Wanted,
    /// It is not stored, or cannot be read.
    Missing,
    /// Not yet written, with whether a write has failed.
    Unsaved(Arc<Ruleset>, bool),
    Saved(Arc<Ruleset>),
}

#[derive(Clone, Default)]
pub struct Shelf {
    /// By fingerprint.
    files: Rc<Vec<(Text, Shelved)>>,
    /// The one that came with the page, if that is a game's own site.
    published: Option<Arc<Ruleset>>,
}

impl Shelf {
    pub fn new(published: Option<Arc<Ruleset>>) -> Self {
        Self { files: Rc::default(), published }
    }

    pub fn published(&self) -> Option<&Arc<Ruleset>> {
        self.published.as_ref()
    }

    pub fn get(&self, edition: &Edition) -> Option<Arc<Ruleset>> {
        match (self.published_as(&edition.fingerprint), self.state(&edition.fingerprint)) {
            (Some(ruleset), _)
            | (_, Some(Shelved::Unsaved(ruleset, _) | Shelved::Saved(ruleset))) => {
                Some(ruleset.clone())
            }
            _ => edition.built_in(),
        }
    }

    pub fn is_missing(&self, edition: &Edition) -> bool {
        matches!(self.state(&edition.fingerprint), Some(Shelved::Missing))
    }

    /// Whether it has never been asked for.
    pub fn is_unknown(&self, edition: &Edition) -> bool {
        self.state(&edition.fingerprint).is_none() && self.get(edition).is_none()
    }

    pub fn wanted(&self) -> Vec<Text> {
        let wanted = self.files.iter().filter(|(_, state)| matches!(state, Shelved::Wanted));
        wanted.map(|(fingerprint, _)| fingerprint.clone()).collect()
    }

    /// Those that are only in memory, each with whether a write of it has failed.
    pub fn unsaved(&self) -> impl Iterator<Item = (&Arc<Ruleset>, bool)> {
        self.files.iter().filter_map(|(_, state)| match state {
            Shelved::Unsaved(ruleset, has_failed) => Some((ruleset, *has_failed)),
            _ => None,
        })
    }

    pub fn want(&mut self, edition: &Edition) {
        if self.is_unknown(edition) {
            self.set(&edition.fingerprint, Shelved::Wanted);
        }
    }

    /// Takes a file that the user has brought. It is written even if it seems to be stored.
    pub fn add(&mut self, ruleset: &Arc<Ruleset>) {
        if Edition::of(ruleset).built_in().is_none() {
            self.set(ruleset.fingerprint(), Shelved::Unsaved(ruleset.clone(), false));
        }
    }

    /// Has the published file written, if a saved build is of this edition. The site's next revision
    /// will need it, to show what changed.
    pub fn keep_published(&mut self, edition: &Edition) {
        let fingerprint = &edition.fingerprint;
        if let (Some(ruleset), None) = (self.published_as(fingerprint), self.state(fingerprint)) {
            self.set(fingerprint, Shelved::Unsaved(ruleset.clone(), false));
        }
    }

    /// Takes the answer to a read.
    pub fn receive(&mut self, fingerprint: &Text, file: Option<Arc<Ruleset>>) {
        if matches!(self.state(fingerprint), Some(Shelved::Wanted)) {
            self.set(fingerprint, file.map_or(Shelved::Missing, Shelved::Saved));
        }
    }

    /// Takes the answer to a write.
    pub fn confirm(&mut self, ruleset: &Arc<Ruleset>, is_written: bool) {
        // The published file comes with each visit, so a failure loses nothing, and the next tries again.
        let state = if is_written || self.published_as(ruleset.fingerprint()).is_some() {
            Shelved::Saved(ruleset.clone())
        } else {
            Shelved::Unsaved(ruleset.clone(), true)
        };
        self.set(ruleset.fingerprint(), state);
    }

    /// Another tab may have stored what was missing.
    pub fn forget_missing(&mut self) {
        if self.files.iter().any(|(_, state)| matches!(state, Shelved::Missing)) {
            Rc::make_mut(&mut self.files).retain(|(_, state)| !matches!(state, Shelved::Missing));
        }
    }

    fn published_as(&self, fingerprint: &Text) -> Option<&Arc<Ruleset>> {
        self.published().filter(|ruleset| ruleset.fingerprint() == fingerprint)
    }

    fn state(&self, fingerprint: &str) -> Option<&Shelved> {
        self.files.iter().find(|(each, _)| **each == *fingerprint).map(|(_, state)| state)
    }

    fn set(&mut self, fingerprint: &Text, state: Shelved) {
        let entries = Rc::make_mut(&mut self.files);
        entries.retain(|(each, _)| each != fingerprint);
        entries.push((fingerprint.clone(), state));
    }
}
