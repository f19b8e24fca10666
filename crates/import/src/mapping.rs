//! What a table's rows are, and what each of its columns is to one of them.

use panoply_input::{Json, number::DecimalMark};
use serde::{Deserialize, Serialize};

use crate::{
    Subject, Table, guess, memory,
    pairs::partner,
    question::{LANGUAGE, SUBJECT},
    target::{Role, Target, formula_id},
    vocabulary::Vocabulary,
};

/// What a user changes in a guessed mapping.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    Role {
        column: usize,
        role: Role,
    },
    Key {
        column: usize,
        key: String,
    },
    /// By the ids of a [`TableQuestion`](crate::TableQuestion) and of one of its answers.
    Answer {
        question: String,
        answer: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mapping {
    pub subject: Subject,
    /// One for each column. Columns can share a target as long as no row fills both differently.
    pub(super) targets: Vec<Target>,
    /// What the mark in "1,250" is. Without it, the table's other numbers decide.
    pub(super) decimal_mark: Option<DecimalMark>,
    /// Whether a set's tier stands in for those below it. Without it, the tiers' values decide.
    pub(super) tiers_replace: Option<bool>,
    /// Whether a new choice takes any number of its options, and not just one.
    pub(super) takes_many_picks: bool,
    /// The new kinds that get other than one slot.
    pub(super) slot_counts: Vec<(String, usize)>,
    /// What this table's cells named the last time, which a row may since have lost.
    pub(super) once_named: Vec<Target>,
}

impl Mapping {
    /// As the document remembers it, or else as the headers and cells suggest, and then corrected.
    pub fn settle(table: &Table, document: &Json, corrections: &[Correction]) -> Self {
        let subject_in = |correction: &Correction| match correction {
            Correction::Answer { question, answer } if question == SUBJECT => {
                Subject::from_id(answer)
            }
            _ => None,
        };
        // Another subject has other roles, so the guessing starts again.
        let last = corrections
            .iter()
            .rposition(|correction| subject_in(correction).is_some());
        let chosen = last.and_then(|at| subject_in(&corrections[at]));
        let (mut mapping, remembered) = memory::recall(document, table, chosen);
        mapping.targets = guess::targets(table, &mapping.subject, document, remembered);
        for correction in &corrections[last.map_or(0, |at| at + 1)..] {
            match correction {
                Correction::Role { column, role } => {
                    mapping.set_role(*column, *role, table, document)
                }
                Correction::Key { column, key } => mapping.set_key(*column, key),
                Correction::Answer { question, answer } => {
                    mapping.answer(question, answer, table, document)
                }
            }
        }
        mapping
    }

    pub fn role(&self, column: usize) -> Role {
        self.targets[column].role
    }

    /// The key of a value, what a requirement asks for, or what goes before named values.
    pub fn key(&self, column: usize) -> &str {
        &self.targets[column].key
    }

    /// "kind", "values.armor".
    pub fn path(&self, column: usize) -> String {
        self.targets[column].path()
    }

    /// As much of a correction as can be shown without the table, while the worker makes it.
    pub fn anticipating(mut self, correction: &Correction) -> Self {
        match correction {
            Correction::Role { column, role } => self.targets[*column] = Target::plain(*role),
            Correction::Key { column, key } => self.targets[*column].key.clone_from(key),
            Correction::Answer { .. } => {}
        }
        self
    }

    /// A column that had the role loses it, unless the two are never both filled.
    pub(super) fn set_role(&mut self, column: usize, role: Role, table: &Table, document: &Json) {
        if !self.subject.has_role(role) {
            return;
        }
        self.targets[column] = Target::plain(Role::Ignored);
        let target = match role.has_key() {
            true => Vocabulary::of(document).target(role, column, table, &self.targets),
            false => Target::plain(role),
        };
        self.set_target(column, target, table);
    }

    pub(super) fn set_target(&mut self, column: usize, target: Target, table: &Table) {
        let names = |at| partner(table, &self.targets, at);
        let is_rival = |other: &usize| {
            let is_exclusive = match target.role {
                Role::Names => false,
                Role::Amounts | Role::Demands => {
                    names(column).is_some() && names(column) == names(*other)
                }
                _ => true,
            };
            self.targets[*other] == target && is_exclusive && table.overlap(column, *other)
        };
        for rival in Vec::from_iter((0..self.targets.len()).filter(is_rival)) {
            self.targets[rival] = Target::plain(Role::Ignored);
        }
        self.targets[column] = target;
    }

    /// Takes any text, and makes of it a name that formulas can use.
    fn set_key(&mut self, column: usize, key: &str) {
        let target = &mut self.targets[column];
        match (target.role, key.trim()) {
            (Role::Amounts, "") => target.key.clear(),
            (_, "") => {}
            (role, key) if role.has_key() || role == Role::Amounts => target.key = formula_id(key),
            _ => {}
        }
    }

    pub(super) fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.targets.len()).filter(move |at| self.role(*at) == role)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.columns(role).next().is_some()
    }
}

impl Correction {
    /// Whether it holds for every table of an import, as the language does.
    pub fn is_for_all(&self) -> bool {
        matches!(self, Self::Answer { question, .. } if question == LANGUAGE)
    }

    pub fn of_subject(subject: &Subject) -> Self {
        Self::Answer {
            question: SUBJECT.to_owned(),
            answer: subject.id(),
        }
    }

    /// What gives a column the place that a path such as "values.armor" names.
    pub fn to_path(column: usize, path: &str) -> Option<[Self; 2]> {
        let Target { role, key } = Target::from_path(path)?;
        Some([Self::Role { column, role }, Self::Key { column, key }])
    }
}
