//! The one way in which a user's actions change the library, and the way back.

use std::{mem, rc::Rc};

use panoply_input::words::join_words;

use super::{
    HistoryDirection, Open, Session,
    history::{HistoryStep, StepSide, TypedField},
    outline,
};
use crate::{
    format::{Kind, Record, describe_records},
    storage::{Discarded, Key, TooManyItems, Version, Write},
};

/// How many of its records an entry of "Recently deleted" names.
const NAMED: usize = 3;

/// What came of an Undo or a Redo.
pub struct TakenStep {
    pub step: Rc<HistoryStep>,
    /// Whether another tab had changed one of its records since. That version is kept.
    pub has_displaced: bool,
}

impl Session {
    /// Makes the writes as one step. What they delete or replace goes to "Recently deleted".
    pub(super) fn commit(&mut self, description: String, writes: Vec<Write>) {
        self.commit_with(description, StepSide::of(writes), None);
    }

    /// The same, where the step also opens a build, or takes an entry out of "Recently deleted".
    pub(super) fn commit_with(
        &mut self,
        description: String,
        after: StepSide,
        restored: Option<Rc<Discarded>>,
    ) {
        let mut step = self.perform(description, after);
        restored
            .iter()
            .for_each(|entry| self.library.trash.remove(entry));
        step.before.discarded = restored;

        let replaced = held(step.before.writes.iter());
        let is_deletion = step
            .after
            .writes
            .iter()
            .all(|(_, version)| version.is_none());
        step.after.discarded =
            self.discard(if is_deletion { "Deleted" } else { "Replaced" }, &replaced);
        self.outdated_mut().supersede(
            replaced
                .into_iter()
                .filter(|(key, _)| key.kind().is_content() || key.kind() == Kind::Gear),
        );
        step.superseded = self.superseded.clone();
        self.history.record(step, None);
        self.settle();
    }

    /// The same, where only the history keeps the earlier versions.
    pub(super) fn commit_lightly(
        &mut self,
        description: String,
        writes: Vec<Write>,
        field: Option<TypedField>,
    ) {
        let mut step = self.perform(description, StepSide::of(writes));
        step.superseded = self.superseded.clone();
        self.history.record(step, field);
        self.settle();
    }

    /// A change of the open build, of which only the history keeps the earlier version. Gear or a
    /// class that it held alone goes to "Recently deleted".
    pub(super) fn commit_edit(&mut self, build: Record, field: Option<TypedField>) {
        let stranded = self.stranded(&[&self.open.build], &Vec::from_iter(build.build()));
        let stranded: Vec<_> = stranded
            .into_iter()
            .map(|record| self.addition(record))
            .collect();
        let description = format!("Edited “{}”.", build.name());
        let writes = vec![(self.open.key.clone(), Some(self.library.stamp(build)))];

        let mut step = self.perform(description, StepSide::of(writes));
        step.is_edit = true;
        step.after.discarded = self.discard("Taken off a build", &held(stranded.iter()));
        step.superseded = self.superseded.clone();
        self.history.record(step, field);
        self.settle();
    }

    /// Makes the writes, and returns their step for the history.
    pub(super) fn perform(&mut self, description: String, mut after: StepSide) -> HistoryStep {
        let was_open = self.open.clone();
        let mut before = StepSide {
            writes: self.enter(&description, &after),
            ..StepSide::default()
        };
        if self.open.key != was_open.key || writes_to(&after, &was_open.key) {
            (before.open, after.open) = (Some(was_open), Some(self.open.clone()));
        }
        HistoryStep {
            description,
            is_edit: false,
            before,
            after,
            superseded: Rc::default(),
        }
    }

    /// Makes the library what one side of a step has it, and returns what was there.
    fn enter(&mut self, description: &str, side: &StepSide) -> Vec<Write> {
        let was_open = self.open.record();
        side.open
            .iter()
            .for_each(|open| self.switch_to(open.clone()));
        let replaced = self.library.apply(description, &side.writes);
        let versions = side
            .writes
            .iter()
            .chain(&replaced)
            .flat_map(|(_, version)| version);
        self.history
            .hold_files_of(versions.map(|version| &version.record).chain([&was_open]));
        if self.is_open_kept() {
            if !self.open.was_saved || side.open.is_some() {
                self.library.set_last_open(&self.open.key);
            }
        } else if side.open.is_some() {
            self.library.set_last_game(&self.open.build.edition.id);
        } else {
            // The open build was deleted here, or only stood in for an empty library.
            self.open.was_saved &= !writes_to(side, &self.open.key);
            if !self.open.was_saved && self.replaces_stand_in(side, &replaced) {
                self.open_latest();
            }
        }
        self.follow_library();
        replaced
    }

    /// Whether these writes, just made, call for another build than the open one, which is not
    /// saved. Those that only manage the builds of other games do not.
    fn replaces_stand_in(&mut self, side: &StepSide, replaced: &[Write]) -> bool {
        let written = held(side.writes.iter());
        let builds = Vec::from_iter(
            written
                .iter()
                .filter_map(|(_, version)| version.record.build()),
        );
        let game = &self.open.build.edition.id;
        if writes_to(side, &self.open.key) || builds.iter().any(|build| build.edition.id == *game) {
            return true;
        }
        if builds.is_empty() {
            return false;
        }
        self.library.load(&Kind::BUILDS);
        let saved = Kind::BUILDS
            .iter()
            .map(|kind| self.library.of_kind(*kind).len());
        let were_none = saved.sum::<usize>() == builds.len();
        were_none
            && replaced
                .iter()
                .all(|(key, version)| version.is_none() || !Kind::BUILDS.contains(&key.kind()))
    }

    /// Undoes or redoes one step, if there is one.
    pub fn travel(&mut self, direction: HistoryDirection) -> Option<TakenStep> {
        let mut step = self.history.take(direction)?;
        let (to, from, description) = match direction {
            HistoryDirection::Undo => (
                &step.before,
                &mut step.after,
                format!("Undone: {}", step.description),
            ),
            HistoryDirection::Redo => (&step.after, &mut step.before, step.description.clone()),
        };
        let expected = mem::replace(&mut from.writes, self.enter(&description, to));
        from.discarded
            .iter()
            .for_each(|entry| self.library.trash.remove(entry));
        to.discarded
            .iter()
            .for_each(|entry| self.library.trash.add(entry));

        let is_foreign = |((_, found), (_, own)): &(&Write, &Write)| {
            found.as_ref().map(|version| &version.record)
                != own.as_ref().map(|version| &version.record)
        };
        let foreign = held(
            from.writes
                .iter()
                .zip(&expected)
                .filter(is_foreign)
                .map(|write| write.0),
        );
        let has_displaced = self.discard("Changed in another tab", &foreign).is_some();

        self.outdated_mut()
            .supersede(step.superseded.iter().cloned());
        self.history.keep(direction, step);
        self.settle();
        Some(TakenStep {
            step: self.history.next(direction.opposite())?.clone(),
            has_displaced,
        })
    }

    /// The write that adds a record.
    pub(super) fn addition(&mut self, record: Record) -> Write {
        (
            self.library.new_key(record.kind()),
            Some(self.library.stamp(record)),
        )
    }

    /// Puts versions in "Recently deleted", if there are any.
    pub(super) fn discard(
        &mut self,
        why: &str,
        versions: &[(Key, Version)],
    ) -> Option<Rc<Discarded>> {
        let records: Vec<&Record> = versions
            .iter()
            .map(|(_, version)| &version.record)
            .collect();
        let title_of = |record: &Record| {
            self.ruleset_cache
                .names_for(record)
                .title(record)
                .to_owned()
        };
        let (title, what) = match records[..] {
            [] => return None,
            [only] => (title_of(only), outline(only, &self.ruleset_cache)),
            _ => {
                let titles = Vec::from_iter(records.iter().copied().take(NAMED).map(title_of));
                let mut names = Vec::from_iter(titles.iter().map(String::as_str));
                names.extend((records.len() > NAMED).then_some("others"));
                (describe_records(&records), join_words(&names, "and"))
            }
        };
        Some(
            self.library
                .discard(title, format!("{why}: {what}"), versions),
        )
    }

    /// A build that is stored nowhere else is not left behind unkept.
    pub(super) fn switch_to(&mut self, open: Open) {
        if open.key != self.open.key {
            self.history.stop_typing();
            if self.is_open_orphaned() {
                let version = self.library.stamp(self.open.record());
                self.discard(
                    "Deleted outside this tab",
                    &[(self.open.key.clone(), version)],
                );
            }
        }
        let game = &self.open.build.edition.id;
        if self.open.was_saved && *game != open.build.edition.id {
            self.library.set_left_open(game, &self.open.key);
        }
        self.open = open;
    }

    pub(super) fn commit_within_limit(
        &mut self,
        description: String,
        writes: Vec<Write>,
    ) -> Result<(), TooManyItems> {
        self.library.check_room_for(&writes)?;
        self.commit(description, writes);
        Ok(())
    }
}

fn writes_to(side: &StepSide, key: &Key) -> bool {
    side.writes.iter().any(|(written, _)| written == key)
}

/// The writes that are no deletions.
fn held<'a>(writes: impl Iterator<Item = &'a Write>) -> Vec<(Key, Version)> {
    writes
        .filter_map(|(key, version)| Some((key.clone(), version.clone()?)))
        .collect()
}
