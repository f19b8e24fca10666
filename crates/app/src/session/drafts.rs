//! Rulesets that are being edited.

use std::sync::Arc;

use panoply_rules::Ruleset;

use super::{Session, TypedField, games::IdIsBuiltIn};
use crate::{
    format::{Draft, Edition, Kind, Record},
    storage::{Key, Write},
};

const OPEN_DRAFT: &str = "draft";

/// The draft that the workshop shows.
#[derive(Clone)]
pub struct OpenDraft {
    pub key: Key,
    pub draft: Arc<Draft>,
    /// The present edition of its game, if that has changed since the draft's last edit.
    pub later_edition: Option<Edition>,
}

impl OpenDraft {
    pub fn of(session: &Session) -> Option<Self> {
        let entry = session.library.get(session.draft.as_ref()?)?;
        let Record::Draft(draft) = entry.record() else {
            return None;
        };
        let later_edition = draft.ancestor().and_then(|ancestor| {
            let games = session.games();
            let card = games.card(&ancestor.id)?;
            let is_later = card.updated >= entry.updated();
            let is_new = card.edition != *ancestor && Some(&card.edition) != draft.base.as_ref();
            (is_later && is_new).then(|| card.edition.clone())
        });
        Some(Self {
            key: entry.key.clone(),
            draft: draft.clone(),
            later_edition,
        })
    }
}

/// A draft can be large, so it compares by pointer.
impl PartialEq for OpenDraft {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
            && Arc::ptr_eq(&self.draft, &other.draft)
            && self.later_edition == other.later_edition
    }
}

/// Starts, edits and takes drafts.
pub struct DraftsMut<'a>(pub(super) &'a mut Session);

impl DraftsMut<'_> {
    /// Reads the drafts, and takes up the one that was open last.
    pub fn load(&mut self) {
        self.0.library.load(&[Kind::Draft]);
        self.0.draft = self
            .0
            .draft
            .take()
            .or_else(|| Some(Key::new(Kind::Draft, &self.0.library.note(OPEN_DRAFT)?)));
        self.0.settle();
    }

    pub fn show(&mut self, key: Option<Key>) {
        self.0
            .library
            .set_note(OPEN_DRAFT, key.as_ref().map_or("", Key::id).to_owned());
        self.0.history.stop_typing();
        self.0.draft = key;
    }

    /// `base` is the file that the draft names, if that is new.
    pub fn start(&mut self, draft: Draft, base: Option<&Arc<Ruleset>>) {
        base.into_iter()
            .for_each(|file| self.0.ruleset_cache.add(file));
        let description = format!("Started a draft of {}.", draft.name);
        let write = self.0.addition(Record::Draft(Arc::new(draft)));
        self.show(Some(write.0.clone()));
        self.0.commit(description, vec![write]);
    }

    /// Only the history keeps the earlier version, as for an edit of a build.
    pub fn edit(
        &mut self,
        mut draft: Draft,
        base: Option<&Arc<Ruleset>>,
        field: Option<TypedField>,
    ) {
        let Some(OpenDraft {
            key, draft: old, ..
        }) = OpenDraft::of(self.0)
        else {
            return;
        };
        draft.follows = match &draft.base {
            Some(base) if old.base != draft.base => self
                .0
                .games()
                .edition_of(&base.id)
                .filter(|present| present != base),
            _ => old.follows.clone(),
        };
        if *old == draft {
            return;
        }

        let description = format!("Edited the draft of {}.", draft.name);
        base.into_iter()
            .for_each(|file| self.0.ruleset_cache.add(file));
        let writes = vec![(
            key,
            Some(self.0.library.stamp(Record::Draft(Arc::new(draft)))),
        )];
        self.0.commit_lightly(description, writes, field);
    }

    /// Makes the file its game's ruleset, and saves these builds, and any new version of the open draft, with it.
    pub fn take_revision(
        &mut self,
        ruleset: &Arc<Ruleset>,
        draft: Option<Draft>,
        builds: Vec<(Key, Record)>,
    ) -> Result<(), IdIsBuiltIn> {
        let draft = self
            .0
            .draft
            .clone()
            .zip(draft.map(|draft| Record::Draft(Arc::new(draft))));
        let records = builds.into_iter().chain(draft);
        let writes: Vec<Write> = records
            .map(|(key, record)| (key, Some(self.0.library.stamp(record))))
            .collect();
        self.0.games_mut().load_ruleset_with(ruleset, writes)
    }
}
