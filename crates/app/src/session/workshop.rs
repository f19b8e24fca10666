//! Adding to the library and changing it: from a form, a file, a build or "Recently deleted".

use std::rc::Rc;

use super::{Session, UnaskedChange, history::StepSide};
use crate::{
    format::{Bundle, Record, describe_records},
    storage::{Discarded, Key, MergePreview, OnChange, TooManyItems, Version, Write},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RestoreError {
    #[error("That cannot be read. It is damaged, or from a newer Panoply.")]
    Unreadable,
    #[error(transparent)]
    TooManyItems(#[from] TooManyItems),
}

impl Session {
    /// Saves a new record of the workshop, or a new version of the one that stood at `replaces`.
    pub fn save_content(
        &mut self,
        record: Record,
        replaces: Option<&(Key, Record)>,
    ) -> Result<(), TooManyItems> {
        let description = format!("Saved “{}”.", record.name());
        let write = match replaces.map(|(key, old)| (key, old, self.library.get(key))) {
            Some((_, old, Some(now))) if record == *old || record == *now.record() => return Ok(()),
            // Another tab changed it while the form was open.
            Some((_, old, Some(now))) if now.record() != old => {
                let copy = self.library.copy_of(&record, "conflict copy");
                self.surprise = Some(UnaskedChange::Conflict(copy.name().to_string()));
                self.addition(copy)
            }
            Some((key, ..)) => (key.clone(), Some(self.library.stamp(record))),
            None => self.addition(record),
        };
        self.commit_within_limit(description, vec![write])
    }

    pub fn preview(&mut self, bundle: &Bundle) -> MergePreview {
        let preview = self.library.preview(bundle);
        // A file alone changes nothing that a user sees, unless a build was lacking it.
        bundle
            .rulesets
            .iter()
            .for_each(|ruleset| self.shelf.add(ruleset));
        self.settle();
        preview
    }

    /// Takes what a preview showed, if there is anything to take.
    pub fn merge(
        &mut self,
        preview: &MergePreview,
        on_change: OnChange,
    ) -> Result<(), TooManyItems> {
        let writes = self.library.merge(preview, on_change);
        // No record has named them so far, so they may have been freed since the preview.
        preview
            .files
            .iter()
            .for_each(|ruleset| self.shelf.add(ruleset));
        match describe(&writes) {
            Some(taken) => self.commit_within_limit(format!("Took {taken}."), writes),
            None => Ok(()),
        }
    }

    /// Adds to the workshop the class and gear that only the open build holds.
    pub fn keep_brought(&mut self) -> Result<(), TooManyItems> {
        let mut writes = Vec::new();
        for record in self.content.brought_by(self.hero()) {
            writes.push(match self.content.own_namesake(&record) {
                Some(_) => self.addition(self.library.copy_of(&record, "copy")),
                None => self.addition(record),
            });
        }
        match describe(&writes) {
            Some(kept) => {
                self.commit_within_limit(format!("Added {kept} to your workshop."), writes)
            }
            None => Ok(()),
        }
    }

    /// Brings back an entry of "Recently deleted". What stands in its place goes there in turn.
    pub fn restore(&mut self, discarded: &Rc<Discarded>) -> Result<(), RestoreError> {
        let versions = discarded.records().ok_or(RestoreError::Unreadable)?;
        versions.iter().for_each(|(key, _)| self.library.sync(key));
        let description = match &versions[..] {
            [(_, only)] => format!("Restored “{}”.", only.record.name()),
            _ => format!("Restored {}.", discarded.label.title),
        };
        let is_missing = |(key, version): &(Key, Version)| {
            self.library
                .get(key)
                .is_none_or(|now| *now.record() != version.record)
        };
        let missing = versions.into_iter().filter(is_missing);
        let writes: Vec<Write> = missing.map(|(key, version)| (key, Some(version))).collect();
        self.library.check_room_for(&writes)?;
        self.commit_with(
            description,
            StepSide {
                writes,
                ..StepSide::default()
            },
            Some(discarded.clone()),
        );
        Ok(())
    }

    fn commit_within_limit(
        &mut self,
        description: String,
        writes: Vec<Write>,
    ) -> Result<(), TooManyItems> {
        self.library.check_room_for(&writes)?;
        self.commit(description, writes);
        Ok(())
    }
}

/// "2 builds and 9 items".
fn describe(writes: &[Write]) -> Option<String> {
    let records: Vec<_> = writes
        .iter()
        .filter_map(|(_, version)| Some(&version.as_ref()?.record))
        .collect();
    (!records.is_empty()).then(|| describe_records(&records))
}
