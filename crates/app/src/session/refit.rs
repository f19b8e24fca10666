//! Changing whole builds as one step, without losing what they wore.

use std::sync::Arc;

use panoply_input::words::join_words;
use rustc_hash::FxHashSet;

use super::{Session, WorkshopMut};
use crate::{
    format::{Record, RulesetBuild},
    storage::{Key, Version, Write},
};

impl WorkshopMut<'_> {
    /// Saves each build over the one at its key, or else as a new one, and returns where they are.
    pub fn refit(&mut self, description: String, builds: Vec<(Option<Key>, Record)>) -> Vec<Key> {
        let mut writes = Vec::new();
        for (key, build) in builds {
            writes.push(match key {
                Some(key) => (key, Some(self.0.library.stamp(build))),
                None => self.0.addition(build),
            });
        }
        let keys = writes.iter().map(|(key, _)| key.clone()).collect();
        self.commit_refit(description, writes);
        keys
    }

    /// Commits the writes. Gear that they take off, and that is nowhere else, joins the workshop.
    pub(super) fn commit_refit(&mut self, mut description: String, mut writes: Vec<Write>) {
        let before: Vec<_> = writes
            .iter()
            .filter_map(|(key, _)| self.0.build(key))
            .collect();
        let after: Vec<_> = writes
            .iter()
            .filter_map(|(_, version)| version.as_ref()?.record.build())
            .collect();
        let mut stranded = self.0.stranded(&before, &after);
        // Another version of one of the user's own stays with the build, in "Recently deleted".
        stranded.retain(|record| {
            record.kind().is_content() && self.0.content.own_namesake(record).is_none()
        });
        let names: Vec<&str> = stranded.iter().map(|record| &**record.name()).collect();
        let kept = format!(" Kept in your workshop: {}.", join_words(&names, "and"));
        let additions: Vec<Write> = stranded
            .into_iter()
            .map(|record| self.0.addition(record))
            .collect();
        if !additions.is_empty() && self.0.library.check_room_for(&additions).is_ok() {
            description += &kept;
            writes.extend(additions);
        }
        self.0.commit(description, writes);
    }
}

impl Session {
    /// The own gear and classes that the builds hold before but not after, and that are kept nowhere.
    pub(super) fn stranded(
        &self,
        before: &[&Arc<RulesetBuild>],
        after: &[&Arc<RulesetBuild>],
    ) -> Vec<Record> {
        let held: FxHashSet<Record> = after.iter().flat_map(|build| build.own_parts()).collect();
        let mut stranded: Vec<Record> = Vec::new();
        for part in before.iter().flat_map(|build| build.own_parts()) {
            let is_superseded = |(_, old): &(Key, Version)| old.record.as_part() == part;
            let is_elsewhere = held.contains(&part)
                || stranded.contains(&part)
                || self.superseded.iter().any(is_superseded)
                || self.keeps(&part);
            stranded.extend((!is_elsewhere).then_some(part));
        }
        let placed = |part| match part {
            Record::Gear(gear) => self.gear().placed(Arc::unwrap_or_clone(gear)).into(),
            other => other,
        };
        stranded.into_iter().map(placed).collect()
    }

    /// Whether a build's own item or class is in the library too.
    pub(super) fn keeps(&self, part: &Record) -> bool {
        let Record::Gear(part) = part else {
            return self.content.offers(part);
        };
        self.gear().has(part)
    }
}
