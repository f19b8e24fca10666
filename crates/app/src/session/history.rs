//! The steps that can be undone and redone.

use std::rc::Rc;

use panoply_rules::Text;

use super::{Open, outdated::Superseded};
use crate::{
    format::{Kind, Record},
    storage::{Discarded, Key, Write},
};

const MAX_STEPS: usize = 500;

/// One thing that the user did to their saves.
#[derive(Clone)]
pub struct Step {
    /// "Deleted “Brenna”."
    pub description: String,
    /// Whether it is an edit in the builder, which shows for itself.
    pub is_edit: bool,
    pub(super) before: Side,
    pub(super) after: Side,
    /// The versions that builds and encounters may still hold on either side of it.
    pub(super) superseded: Superseded,
}

/// What a step touches, as it stands on one side of the step.
#[derive(Clone, Default)]
pub struct Side {
    pub writes: Vec<Write>,
    /// An entry that "Recently deleted" has on this side only.
    pub discarded: Option<Rc<Discarded>>,
    /// If the step changed the open build, or opened another.
    pub open: Option<Open>,
}

impl Step {
    /// The records of these kinds that it made or changed.
    pub fn made(&self, kinds: &[Kind]) -> impl Iterator<Item = &Key> {
        let writes = self.after.writes.iter();
        writes
            .filter(move |(key, version)| kinds.contains(&key.kind()) && version.is_some())
            .map(|(key, _)| key)
    }

    fn changes_nothing(&self) -> bool {
        let record = |(_, version): &Write| version.as_ref().map(|version| version.record.clone());
        self.before.writes.iter().map(record).eq(self.after.writes.iter().map(record))
    }
}

/// It is never changed, only replaced.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub fn opposite(self) -> Self {
        if self == Self::Undo { Self::Redo } else { Self::Undo }
    }
}

#[derive(Clone, Default)]
pub struct History {
    past: Vec<Rc<Step>>,
    future: Vec<Rc<Step>>,
    /// The field being typed in. Its keystrokes make one step together.
    typing: Option<Field>,
    /// The fingerprint of each file that any step has named.
    files: Rc<Vec<Text>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Name,
    Level,
    Input(usize),
    /// Any part of the planner's form.
    Search,
    /// One of a draft's, by a hash of its place.
    Draft(u64),
}

impl History {
    /// The step that Undo, or Redo, would take.
    pub fn next(&self, direction: Direction) -> Option<&Rc<Step>> {
        match direction {
            Direction::Undo => self.past.last(),
            Direction::Redo => self.future.last(),
        }
    }

    pub(super) fn files(&self) -> &[Text] {
        &self.files
    }

    /// Notes the files that these records name, which Undo or Redo may need.
    pub(super) fn hold_files_of<'a>(&mut self, records: impl Iterator<Item = &'a Record>) {
        for edition in records.filter_map(Record::edition) {
            if !self.files.contains(&edition.fingerprint) {
                Rc::make_mut(&mut self.files).push(edition.fingerprint.clone());
            }
        }
    }

    pub(super) fn record(&mut self, mut step: Step, field: Option<Field>) {
        self.future.clear();
        if let Some(typed) = self.past.pop_if(|_| field.is_some() && field == self.typing) {
            step.before = typed.before.clone();
            if step.changes_nothing() {
                return self.stop_typing();
            }
        }
        self.past.push(Rc::new(step));
        if self.past.len() > MAX_STEPS {
            self.past.remove(0);
        }
        self.typing = field;
    }

    pub(super) fn stop_typing(&mut self) {
        self.typing = None;
    }

    pub(super) fn take(&mut self, direction: Direction) -> Option<Step> {
        self.stop_typing();
        let steps = if direction == Direction::Undo { &mut self.past } else { &mut self.future };
        steps.pop().map(Rc::unwrap_or_clone)
    }

    /// Keeps a step that was taken, for going the other way.
    pub(super) fn keep(&mut self, direction: Direction, step: Step) {
        let steps = if direction == Direction::Undo { &mut self.future } else { &mut self.past };
        steps.push(Rc::new(step));
    }

    /// Follows this tab's version of a record to another key.
    pub(super) fn follow(&mut self, from: &Key, to: &Key) {
        for step in self.past.iter_mut().chain(&mut self.future).map(Rc::make_mut) {
            for side in [&mut step.before, &mut step.after] {
                let open = side.open.iter_mut().map(|open| &mut open.key);
                let keys = side.writes.iter_mut().map(|(key, _)| key).chain(open);
                keys.filter(|key| *key == from).for_each(|key| *key = to.clone());
            }
        }
    }
}
