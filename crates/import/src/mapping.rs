//! What each column of a table is to an item.

use panoply_input::{Json, number::DecimalMark};
use serde::{Deserialize, Serialize};

use crate::{
    Table, guess, memory,
    target::{Role, Target, formula_id},
    vocabulary::Vocabulary,
};

/// What a user changes in a guessed mapping.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    Role { column: usize, role: Role },
    Key { column: usize, key: String },
    Mark(Option<DecimalMark>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mapping {
    /// One for each column. Columns can share a target as long as no row fills both differently.
    pub(super) targets: Vec<Target>,
    /// What the mark in "1,250" is. Without it, the table's other numbers decide.
    pub decimal_mark: Option<DecimalMark>,
}

impl Mapping {
    /// As the document remembers it, and otherwise as the headers and cells suggest.
    pub fn guess(table: &Table, document: &Json) -> Self {
        let (remembered, decimal_mark) = memory::recall(document, &table.headers);
        Self {
            targets: guess::targets(table, document, remembered),
            decimal_mark,
        }
    }

    pub fn role(&self, column: usize) -> Role {
        self.targets[column].role
    }

    /// The key of a value, or what a requirement asks for.
    pub fn key(&self, column: usize) -> &str {
        &self.targets[column].key
    }

    pub fn corrected(self, correction: &Correction, table: &Table, document: &Json) -> Self {
        match correction {
            Correction::Role { column, role } => self.with_role(*column, *role, table, document),
            Correction::Key { column, key } => self.with_key(*column, key),
            Correction::Mark(mark) => self.with_mark(*mark),
        }
    }

    /// As much of a correction as can be shown without the table, while the worker makes it.
    pub fn anticipating(mut self, correction: &Correction) -> Self {
        match correction {
            Correction::Role { column, role } => self.targets[*column] = Target::plain(*role),
            Correction::Key { column, key } => self.targets[*column].key.clone_from(key),
            Correction::Mark(mark) => self.decimal_mark = *mark,
        }
        self
    }

    /// A column that had the role loses it, unless the two are never both filled.
    pub fn with_role(mut self, column: usize, role: Role, table: &Table, document: &Json) -> Self {
        self.targets[column] = Target::plain(Role::Ignored);
        let target = match role.has_key() {
            true => Vocabulary::of(document).target(role, column, table, &self.targets),
            false => Target::plain(role),
        };
        for (other, held) in self.targets.iter_mut().enumerate() {
            if *held == target && table.overlap(column, other) {
                *held = Target::plain(Role::Ignored);
            }
        }
        self.targets[column] = target;
        self
    }

    /// Takes any text, and makes of it a name that formulas can use.
    pub fn with_key(mut self, column: usize, key: &str) -> Self {
        if self.role(column).has_key() && !key.trim().is_empty() {
            self.targets[column].key = formula_id(key.trim());
        }
        self
    }

    pub fn with_mark(self, decimal_mark: Option<DecimalMark>) -> Self {
        Self {
            decimal_mark,
            ..self
        }
    }

    pub(super) fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.targets.len()).filter(move |at| self.role(*at) == role)
    }
}
