//! Adding to the workshop and changing it, from a form or a build.

use super::{Session, UnaskedChange};
use crate::{
    format::{Record, describe_records},
    storage::{Key, TooManyItems, Write},
};

/// Changes the user's own items, classes, enemies and encounters.
pub struct WorkshopMut<'a>(pub(super) &'a mut Session);

impl WorkshopMut<'_> {
    /// Saves a new record of the workshop, or a new version of the one that stood at `replaces`.
    pub fn save_content(
        &mut self,
        record: Record,
        replaces: Option<&(Key, Record)>,
    ) -> Result<(), TooManyItems> {
        let description = format!("Saved “{}”.", record.name());
        let write = match replaces.map(|(key, old)| (key, old, self.0.library.get(key))) {
            Some((_, old, Some(now))) if record == *old || record == *now.record() => return Ok(()),
            // Another tab changed it while the form was open.
            Some((_, old, Some(now))) if now.record() != old => {
                let copy = self.0.library.copy_of(&record, "conflict copy");
                self.0.unasked_change = Some(UnaskedChange::Conflict(copy.name().to_string()));
                self.0.addition(copy)
            }
            Some((key, ..)) => (key.clone(), Some(self.0.library.stamp(record))),
            None => self.0.addition(record),
        };
        self.0.commit_within_limit(description, vec![write])
    }

    /// Adds to the workshop the class and gear that only the open build holds.
    pub fn keep_brought(&mut self) -> Result<(), TooManyItems> {
        let mut writes = Vec::new();
        for record in self.0.content.brought_by(&self.0.open.build) {
            writes.push(match self.0.content.own_namesake(&record) {
                Some(_) => self.0.addition(self.0.library.copy_of(&record, "copy")),
                None => self.0.addition(record),
            });
        }
        match describe(&writes) {
            Some(kept) => self
                .0
                .commit_within_limit(format!("Added {kept} to your workshop."), writes),
            None => Ok(()),
        }
    }
}

/// "2 builds and 9 items".
pub(super) fn describe(writes: &[Write]) -> Option<String> {
    let records: Vec<_> = writes
        .iter()
        .filter_map(|(_, version)| Some(&version.as_ref()?.record))
        .collect();
    (!records.is_empty()).then(|| describe_records(&records))
}
