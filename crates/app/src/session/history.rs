//! The steps that can be undone and redone.

use std::rc::Rc;

use panoply_rules::Text;
use serde::{Deserialize, Serialize};

use super::{Open, outdated::Superseded};
use crate::{
    format::{Kind, Record},
    storage::{Discarded, Key, Write},
};

const MAX_STEPS: usize = 500;

/// One thing that the user did to their saves.
#[derive(Clone)]
pub struct HistoryStep {
    /// "Deleted “Brenna”."
    pub description: String,
    /// Whether it is an edit in the builder, which shows for itself.
    pub is_edit: bool,
    pub(super) before: StepSide,
    pub(super) after: StepSide,
    /// The versions that builds and encounters may still hold on either side of it.
    pub(super) superseded: Superseded,
}

/// What a step touches, as it stands on one side of the step.
#[derive(Clone, Default)]
pub struct StepSide {
    pub writes: Vec<Write>,
    /// An entry that "Recently deleted" has on this side only.
    pub discarded: Option<Rc<Discarded>>,
    /// If the step changed the open build, or opened another.
    pub open: Option<Open>,
}

impl StepSide {
    pub fn of(writes: Vec<Write>) -> Self {
        Self {
            writes,
            ..Self::default()
        }
    }
}

/// The steps that Undo and Redo would take.
#[derive(Clone, PartialEq)]
pub struct HistoryEnds {
    pub undo: Option<Rc<HistoryStep>>,
    pub redo: Option<Rc<HistoryStep>>,
}

impl HistoryStep {
    /// The records of these kinds that it made or changed.
    pub fn made(&self, kinds: &[Kind]) -> impl Iterator<Item = &Key> {
        let writes = self.after.writes.iter();
        writes
            .filter(move |(key, version)| kinds.contains(&key.kind()) && version.is_some())
            .map(|(key, _)| key)
    }

    fn changes_nothing(&self) -> bool {
        let record = |(_, version): &Write| version.as_ref().map(|version| version.record.clone());
        self.before
            .writes
            .iter()
            .map(record)
            .eq(self.after.writes.iter().map(record))
    }
}

/// It is never changed, only replaced.
impl PartialEq for HistoryStep {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum HistoryDirection {
    Undo,
    Redo,
}

impl HistoryDirection {
    pub fn opposite(self) -> Self {
        if self == Self::Undo {
            Self::Redo
        } else {
            Self::Undo
        }
    }
}

#[derive(Clone, Default)]
pub struct History {
    past: Vec<Rc<HistoryStep>>,
    future: Vec<Rc<HistoryStep>>,
    /// The field being typed in. Its keystrokes make one step together.
    typing: Option<TypedField>,
    /// The fingerprint of each file that any step has named.
    files: Rc<Vec<Text>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum TypedField {
    Name,
    Level,
    Input(usize),
    Notes,
    /// By its position in the pack.
    Carried(usize),
    /// One of the planner's form, by its place among the texts that can be typed there.
    Search(usize),
    /// One of a draft's, by a hash of its place.
    Draft(u64),
}

impl History {
    /// The step that Undo, or Redo, would take.
    pub fn next(&self, direction: HistoryDirection) -> Option<&Rc<HistoryStep>> {
        match direction {
            HistoryDirection::Undo => self.past.last(),
            HistoryDirection::Redo => self.future.last(),
        }
    }

    pub fn ends(&self) -> HistoryEnds {
        HistoryEnds {
            undo: self.past.last().cloned(),
            redo: self.future.last().cloned(),
        }
    }

    pub(super) fn files(&self) -> &Rc<Vec<Text>> {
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

    pub(super) fn record(&mut self, mut step: HistoryStep, field: Option<TypedField>) {
        self.future.clear();
        if let Some(typed) = self
            .past
            .pop_if(|_| field.is_some() && field == self.typing)
        {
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

    pub(super) fn take(&mut self, direction: HistoryDirection) -> Option<HistoryStep> {
        self.stop_typing();
        let steps = if direction == HistoryDirection::Undo {
            &mut self.past
        } else {
            &mut self.future
        };
        steps.pop().map(Rc::unwrap_or_clone)
    }

    /// Keeps a step that was taken, for going the other way.
    pub(super) fn keep(&mut self, direction: HistoryDirection, step: HistoryStep) {
        let steps = if direction == HistoryDirection::Undo {
            &mut self.future
        } else {
            &mut self.past
        };
        steps.push(Rc::new(step));
    }

    /// Follows this tab's version of a record to another key.
    pub(super) fn follow(&mut self, from: &Key, to: &Key) {
        for step in self
            .past
            .iter_mut()
            .chain(&mut self.future)
            .map(Rc::make_mut)
        {
            for side in [&mut step.before, &mut step.after] {
                let open = side.open.iter_mut().map(|open| &mut open.key);
                let keys = side.writes.iter_mut().map(|(key, _)| key).chain(open);
                keys.filter(|key| *key == from)
                    .for_each(|key| *key = to.clone());
            }
        }
    }
}
