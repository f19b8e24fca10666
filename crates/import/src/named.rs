//! Amounts that a table's cells name, where its headers do not.

use panoply_input::{Json, text::narrow};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    amount::{self, PERCENT, either_mark},
    column::TableColumn,
    document::{free, members, spelt_out, words},
    headers,
    target::{Role, Target, camel_case, formula_id},
    vocabulary::{Vocabulary, spelling},
};

/// A value or a requirement that some cells name.
pub struct NamedTarget {
    pub target: Target,
    pub title: String,
    pub column: TableColumn,
    /// How many cells name it.
    pub uses: usize,
}

/// Gives each name its key.
pub struct NamedTargets {
    pub found: Vec<NamedTarget>,
    vocabulary: Vocabulary,
    /// An export's names are keys already.
    is_export: bool,
    of_columns: FxHashSet<Target>,
    /// By a column's target, and a name in it.
    by_name: FxHashMap<Target, FxHashMap<String, usize>>,
    by_target: FxHashMap<Target, usize>,
}

impl NamedTargets {
    pub fn new(document: &Json, columns: &[Target], is_export: bool) -> Self {
        Self {
            found: Vec::new(),
            vocabulary: Vocabulary::of(document),
            is_export,
            of_columns: columns.iter().map(Target::stored).collect(),
            by_name: FxHashMap::default(),
            by_target: FxHashMap::default(),
        }
    }

    /// `column` is the target of the column that has the amount.
    pub fn get(&mut self, column: &Target, name: &str) -> &mut NamedTarget {
        let known = self.by_name.get(column).and_then(|names| names.get(name));
        let place = known.copied().unwrap_or_else(|| {
            let place = self.add(column, name);
            let names = self.by_name.entry(column.clone()).or_default();
            *names.entry(name.to_owned()).or_insert(place)
        });
        &mut self.found[place]
    }

    fn add(&mut self, column: &Target, name: &str) -> usize {
        let role = if column.role == Role::Demands {
            Role::Requires
        } else {
            Role::Values
        };
        let title = format!("{} {}", spelt_out(&column.key), spelt_out(name));
        let title: String = title.trim().chars().map(narrow).collect();
        let key = if self.is_export {
            formula_id(name)
        } else {
            self.key(role, &title)
        };
        let target = Target { role, key };
        *self.by_target.entry(target.clone()).or_insert_with(|| {
            self.found.push(NamedTarget {
                target,
                title,
                column: TableColumn::default(),
                uses: 0,
            });
            self.found.len() - 1
        })
    }

    fn key(&self, role: Role, title: &str) -> String {
        let required = headers::required(title).filter(|_| role == Role::Requires);
        let mut words = required.unwrap_or_else(|| words(title));
        words.extend(title.contains(PERCENT).then(|| "percent".to_owned()));
        let known = self.vocabulary.find(role, &spelling(&words.concat()));
        let is_taken = |key: &str| {
            let key = key.to_owned();
            role == Role::Values && self.of_columns.contains(&Target { role, key })
        };
        free(&known.unwrap_or_else(|| camel_case(&words)), "", is_taken)
    }
}

/// The parts of a cell that names its own amounts: "Str +5, +3% Crit", "Fire: 2; Ice: 1", a JSON
/// list of such texts, or a JSON object. A part that is no amount has no name.
pub fn parts(cell: &str) -> Vec<(Option<String>, String)> {
    let json = cell
        .starts_with(['{', '['])
        .then(|| Json::parse_strict(cell).ok());
    let texts = match json.flatten() {
        Some(object @ Json::Object(_)) => {
            let written = |(name, value): &(String, Json)| {
                (Some(name.clone()), Target::plain(Role::Values).cell(value))
            };
            return members(Some(&object)).iter().map(written).collect();
        }
        Some(Json::List(entries)) => Vec::from_iter(entries.iter().map(|entry| match entry {
            Json::Text(text) => text.clone(),
            other => other.to_string(),
        })),
        _ => {
            let parts = cell
                .split([';', '|', '\n'])
                .flat_map(|part| part.split(", "));
            parts.map(str::to_owned).collect()
        }
    };
    let parts = texts
        .iter()
        .map(|text| text.trim())
        .filter(|text| !text.is_empty());
    let part = |text: &str| match name_and_amount(text) {
        Some((name, amount)) => (Some(name.to_owned()), amount.to_owned()),
        None => (None, text.to_owned()),
    };
    parts.map(part).collect()
}

/// An amount has a sign or a colon before it, since "Chapter 3" is none.
fn name_and_amount(text: &str) -> Option<(&str, &str)> {
    const MOST_WORDS: usize = 5;
    let is_signed = |amount: &&str| amount.starts_with(['+', '-', '−']);
    let leading = text.split_once(' ').filter(|(amount, _)| is_signed(amount));
    let trailing = text
        .rsplit_once(' ')
        .filter(|(_, amount)| is_signed(amount));
    let (name, amount) = (text.split_once([':', '=']))
        .or(leading.map(|(amount, name)| (name.trim_start_matches("to "), amount)))
        .or(trailing)?;
    let is_name = name.contains(char::is_alphabetic)
        && !name.contains(|letter: char| letter.is_ascii_digit())
        && name.split_whitespace().count() <= MOST_WORDS;
    let is_amount = amount.contains(|letter: char| letter.is_ascii_digit())
        && amount::read(amount.trim(), &either_mark).is_ok();
    (is_name && is_amount).then(|| (name.trim(), amount.trim()))
}

/// Whether most of the cells' parts are amounts, and not all of one thing, which would be a unit.
pub fn are_named_amounts(cells: &[&str]) -> bool {
    let all = Vec::from_iter(cells.iter().flat_map(|cell| parts(cell)));
    let names = Vec::from_iter(all.iter().filter_map(|(name, _)| name.as_ref()));
    let is_plain_number = cells
        .iter()
        .all(|cell| amount::read(cell, &either_mark).is_ok());
    names.len() * 2 > all.len() && (!is_plain_number || names.iter().any(|name| *name != names[0]))
}
