//! Guesses each column's role from its header and its cells.

use panoply_input::{Json, words::Keyword};
use rustc_hash::FxHashSet;

use crate::{
    Table,
    amount::{self, PERCENT, either_mark},
    document,
    export::is_export,
    headers,
    propose::MAX_SLOTS,
    target::{Role, Target},
    text::is_lettered,
    vocabulary::{Vocabulary, known_types},
};

/// `remembered` has an entry for each column.
pub fn targets(table: &Table, document: &Json, remembered: Vec<Option<Target>>) -> Vec<Target> {
    let spelt_out = table
        .headers
        .iter()
        .map(|header| headers::spelt_out(header));
    let known = Vec::from_iter(
        remembered
            .into_iter()
            .zip(spelt_out)
            .map(|(first, next)| first.or(next)),
    );
    let mut guess = Guess {
        table,
        is_open: known.iter().map(Option::is_none).collect(),
        targets: known
            .into_iter()
            .map(|target| target.unwrap_or(Target::plain(Role::Ignored)))
            .collect(),
    };
    let was_open = guess.is_open.clone();
    guess.by_headers();
    guess.numbers(&Vocabulary::of(document));
    guess.fill_gaps(document, &was_open);
    guess.targets
}

struct Guess<'a> {
    table: &'a Table,
    targets: Vec<Target>,
    /// Whether a column can still be given a role.
    is_open: Vec<bool>,
}

impl Guess<'_> {
    fn open(&self) -> Vec<usize> {
        (0..self.targets.len())
            .filter(|at| self.is_open[*at])
            .collect()
    }

    fn holder(&self, role: Role) -> Option<usize> {
        self.targets.iter().position(|target| target.role == role)
    }

    /// Gives the column the role, unless another that has it is filled in the same rows.
    fn offer(&mut self, column: usize, role: Role) -> bool {
        let clashes = |(other, target): (usize, &Target)| {
            target.role == role && self.table.overlap(column, other)
        };
        let is_free = !self.targets.iter().enumerate().any(clashes);
        if is_free {
            self.targets[column] = Target::plain(role);
            self.is_open[column] = false;
        }
        is_free
    }

    fn distinct(&self, column: usize) -> usize {
        FxHashSet::from_iter(self.table.filled(column)).len()
    }

    fn repeats(&self, column: usize) -> bool {
        self.distinct(column) < self.table.filled(column).count()
    }

    fn by_headers(&mut self) {
        let table = self.table;
        let named = |at: usize| Some((headers::named_role(&table.headers[at])?, at));
        let mut claims = Vec::from_iter(self.open().into_iter().filter_map(named));
        // A "slot" that only armor fills yields to a "kind" that every item has.
        let gaps = |at| {
            table
                .rows
                .iter()
                .filter(|row| row.cell(at) == Some(""))
                .count()
        };
        claims.sort_by_key(|((role, rank), at)| {
            let place = if *role == Role::Name { 0 } else { role.index() };
            (
                place,
                *role == Role::Kind && gaps(*at) * 10 > table.rows.len(),
                *rank,
            )
        });
        let is_export = is_export(table.headers.iter().map(String::as_str));
        let mut runners_up = Vec::new();
        for ((role, _), column) in claims {
            let fits = match role {
                Role::Id => !self.repeats(column),
                Role::Variant => self
                    .holder(Role::Name)
                    .is_some_and(|names| self.repeats(names)),
                Role::Rarity | Role::Icon => !is_numeric(table, column),
                // A designer's own "When" or "Unique" may hold any words.
                Role::When => {
                    is_export
                        || table
                            .filled(column)
                            .all(|cell| cell.contains(['<', '>', '=', '(']))
                }
                Role::Unique => {
                    is_export
                        || table
                            .filled(column)
                            .all(|cell| amount::mark(cell).is_some())
                }
                _ => true,
            };
            if !(fits && self.offer(column, role)) && role == Role::Kind {
                runners_up.push(column);
            }
            // Numbers for ids or versions are no values.
            self.is_open[column] &= matches!(role, Role::Rarity);
        }
        for column in runners_up {
            self.offer(column, Role::Type);
        }
    }

    fn numbers(&mut self, vocabulary: &Vocabulary) {
        let has_headers = !self.table.headers.iter().all(|header| is_lettered(header));
        for column in self
            .open()
            .into_iter()
            .filter(|at| is_numeric(self.table, *at))
        {
            let header = &self.table.headers[column];
            self.is_open[column] = false;
            if headers::is_counter(header) || (has_headers && is_lettered(header)) {
                continue;
            }
            // "Requires attunement" is a yes or a no, and not the least of anything.
            let is_flag = self
                .table
                .filled(column)
                .all(|cell| amount::truth(cell).is_some());
            let is_required = headers::required(header).is_some() && !is_flag;
            let role = if is_required {
                Role::Requires
            } else {
                Role::Values
            };
            self.targets[column] = vocabulary.target(role, column, self.table, &self.targets);
        }
    }

    /// Finds names and kinds in a table whose headers do not say where they are.
    fn fill_gaps(&mut self, document: &Json, was_open: &[bool]) {
        let rows = &self.table.rows;
        for column in self.open() {
            let is_named = |row: &crate::table::ImportedRow| {
                let mut named = self
                    .targets
                    .iter()
                    .enumerate()
                    .filter(|(_, target)| target.role == Role::Name);
                named.any(|(at, _)| row.cell(at).is_some())
            };
            let mut own = rows.iter().filter(|row| row.cell(column).is_some());
            let filled = self.table.filled(column).count();
            if filled * 2 > own.clone().count()
                && self.distinct(column) * 2 > filled
                && !own.any(is_named)
            {
                self.offer(column, Role::Name);
            }
        }
        if self.holder(Role::Kind).is_some() || rows.iter().any(|row| row.group.is_some()) {
            return;
        }
        let types = FxHashSet::from_iter(
            known_types(document)
                .iter()
                .map(|item_type| item_type.to_lowercase()),
        );
        let is_few = |at: &usize| (1..=MAX_SLOTS).contains(&self.distinct(*at));
        let is_known = |at: &usize| {
            self.table
                .filled(*at)
                .any(|cell| types.contains(&cell.to_lowercase()))
        };
        let is_full = |at: &usize| self.table.filled(*at).count() == rows.len();
        let column = match self.holder(Role::Type) {
            Some(at) => Some(at).filter(|at| was_open[*at] && is_few(at) && !is_known(at)),
            None if document::has_items(document) => None,
            None => self
                .open()
                .into_iter()
                .find(|at| is_full(at) && is_few(at) && self.repeats(*at)),
        };
        if let Some(column) = column {
            self.offer(column, Role::Kind);
        }
    }
}

/// Whether half of its cells are values, and most of those agree in their unit.
fn is_numeric(table: &Table, column: usize) -> bool {
    let sample = table.sample(column);
    let amounts = sample
        .iter()
        .filter_map(|cell| amount::read(cell, &either_mark).ok());
    let units = Vec::from_iter(amounts.map(|amount| {
        if amount.unit == PERCENT {
            ""
        } else {
            amount.unit
        }
    }));
    let share = |unit: &&str| units.iter().filter(|other| *other == unit).count();
    !units.is_empty()
        && units.len() * 2 >= sample.len()
        && units
            .iter()
            .take(10)
            .any(|unit| share(unit) * 3 >= units.len() * 2)
}
