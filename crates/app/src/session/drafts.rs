//! Rulesets that are being edited.

use std::sync::Arc;

use panoply_rules::Ruleset;

use super::{Session, TypedField, games::IdIsBuiltIn, history::StepSide};
use crate::{
    format::{Draft, Edition, Kind, Record},
    storage::{Key, Write},
};

const OPEN_DRAFT: &str = "draft";

impl Session {
    /// Reads the drafts, and takes up the one that was open last.
    pub fn load_drafts(&mut self) {
        self.library.load(&[Kind::Draft]);
        self.draft = self
            .draft
            .take()
            .or_else(|| Some(Key::new(Kind::Draft, &self.library.note(OPEN_DRAFT)?)));
        self.settle();
    }

    pub fn open_draft(&self) -> Option<(&Key, &Arc<Draft>)> {
        let key = self.draft.as_ref()?;
        if let Record::Draft(draft) = self.record(key)? {
            Some((key, draft))
        } else {
            None
        }
    }

    /// The present edition of the open draft's game, if that has changed since the draft's last edit.
    pub fn edition_past_draft(&self) -> Option<&Edition> {
        let (key, draft) = self.open_draft()?;
        let ancestor = draft.ancestor()?;
        let card = self.card(&ancestor.id)?;
        let present = card.record().edition()?;
        let is_later = card.updated() >= self.library.get(key)?.updated();
        let is_new = present != ancestor && Some(present) != draft.base.as_ref();
        (is_later && is_new).then_some(present)
    }

    pub fn show_draft(&mut self, key: Option<Key>) {
        self.library
            .set_note(OPEN_DRAFT, key.as_ref().map_or("", Key::id).to_owned());
        self.history.stop_typing();
        self.draft = key;
    }

    /// `base` is the file that the draft names, if that is new.
    pub fn start_draft(&mut self, draft: Draft, base: Option<&Arc<Ruleset>>) {
        base.into_iter().for_each(|file| self.shelf.add(file));
        let description = format!("Started a draft of {}.", draft.name);
        let write = self.addition(Record::Draft(Arc::new(draft)));
        self.show_draft(Some(write.0.clone()));
        self.commit(description, vec![write]);
    }

    /// Only the history keeps the earlier version, as for an edit of a build.
    pub fn edit_draft(
        &mut self,
        mut draft: Draft,
        base: Option<&Arc<Ruleset>>,
        field: Option<TypedField>,
    ) {
        let Some((key, old)) = self.open_draft() else {
            return;
        };
        draft.follows = match &draft.base {
            Some(base) if old.base != draft.base => {
                self.edition_of(&base.id).filter(|present| present != base)
            }
            _ => old.follows.clone(),
        };
        if **old == draft {
            return;
        }
        let key = key.clone();
        let description = format!("Edited the draft of {}.", draft.name);
        base.into_iter().for_each(|file| self.shelf.add(file));
        let writes = vec![(
            key,
            Some(self.library.stamp(Record::Draft(Arc::new(draft)))),
        )];
        let mut step = self.perform(
            description,
            StepSide {
                writes,
                ..StepSide::default()
            },
        );
        step.superseded = self.superseded.clone();
        self.history.record(step, field);
        self.settle();
    }

    /// Makes the file its game's ruleset, and saves these builds, and any new version of the open draft, with it.
    pub fn take_revision(
        &mut self,
        ruleset: &Arc<Ruleset>,
        draft: Option<Draft>,
        builds: Vec<(Key, Record)>,
    ) -> Result<(), IdIsBuiltIn> {
        let draft = self
            .draft
            .clone()
            .zip(draft.map(|draft| Record::Draft(Arc::new(draft))));
        let records = builds.into_iter().chain(draft);
        let writes: Vec<Write> = records
            .map(|(key, record)| (key, Some(self.library.stamp(record))))
            .collect();
        self.load_ruleset_with(ruleset, writes)
    }

    /// Whether no game and no draft has the id.
    pub fn is_id_free(&self, id: &str) -> bool {
        let bases = self
            .library
            .of_kind(Kind::Draft)
            .filter_map(|entry| entry.record().edition());
        self.games().iter().all(|game| game.0 != id)
            && bases
                .map(|edition: &Edition| &*edition.id)
                .all(|base_id| base_id != id)
    }
}
