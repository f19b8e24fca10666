//! The keys, types and stats that a document has already, for a table's headers to be matched with.

use panoply_input::{Fields, Json};
use rustc_hash::FxHashSet;

use crate::{
    Table,
    amount::PERCENT,
    document::{self, free, list, members, texts, words},
    headers::{self, folded},
    target::{Role, Target, camel_case},
};

pub fn known_types(document: &Json) -> Vec<String> {
    sources(document)
        .flat_map(|source| [texts(source, "allows"), texts(source, "type")])
        .flatten()
        .collect()
}

/// Everything that can have values.
pub fn sources(document: &Json) -> impl Iterator<Item = &Json> {
    let inner = |key, inner| {
        list(document, key)
            .iter()
            .flat_map(move |entry| list(entry, inner))
    };
    let plain = ["classes", "items", "mods"]
        .into_iter()
        .flat_map(|key| list(document, key));
    plain
        .chain(inner("choices", "options"))
        .chain(inner("sets", "bonuses"))
}

/// The keys that the document's sources have, and those that its formulas read.
pub fn known_keys(document: &Json) -> Vec<&str> {
    let given = sources(document).flat_map(|source| members(Fields::peek(source, "values")));
    let mut keys = Vec::from_iter(given.map(|(key, _)| key.trim()));
    let holders = ["stats", "functions", "checks", "slots"].map(|key| list(document, key));
    for (key, json) in holders
        .into_iter()
        .flatten()
        .flat_map(|holder| members(Some(holder)))
    {
        let (Json::Text(formula), "formula" | "check" | "when" | "show") = (json, key.as_str())
        else {
            continue;
        };
        let read = ["sum(", "product(", "highest(", "."].map(|start| formula.split(start).skip(1));
        let names = read.into_iter().flatten().filter_map(|rest| {
            rest.trim_start()
                .split(|letter: char| !(letter.is_alphanumeric() || letter == '_'))
                .next()
        });
        keys.extend(names.filter(|name| panoply_rules::formula::is_name(name)));
    }
    let mut seen = FxHashSet::default();
    keys.retain(|key| seen.insert(*key));
    keys
}

/// Folded, but so that "% Fire" is not "Fire".
pub fn spelling(name: &str) -> String {
    folded(name)
        + if name.contains(PERCENT) {
            "percent"
        } else {
            ""
        }
}

/// What a document calls things, folded, each with its id.
pub struct Vocabulary {
    keys: Vec<(String, String)>,
    requirable: Vec<(String, String)>,
}

impl Vocabulary {
    pub fn of(document: &Json) -> Self {
        let named = |lists: &[&str]| {
            let entries = lists.iter().flat_map(|key| list(document, key));
            let by = |name: fn(&Json) -> Option<String>| {
                entries
                    .clone()
                    .filter_map(move |entry| Some((spelling(&name(entry)?), document::id(entry)?)))
            };
            Vec::from_iter(by(document::id).chain(by(document::name)))
        };
        let keys = known_keys(document)
            .into_iter()
            .map(|key| (folded(key), key.to_owned()));
        Self {
            keys: keys.chain(named(&["values"])).collect(),
            requirable: named(&["stats", "inputs"]),
        }
    }

    /// The id of the value, or of what can be required, that goes by these folded letters.
    pub fn find(&self, role: Role, letters: &str) -> Option<String> {
        let is_required = role == Role::Requires;
        let known = if is_required {
            &self.requirable
        } else {
            &self.keys
        };
        let exact = known.iter().find(|(name, _)| *name == letters);
        // "Str" for "strength".
        let is_short = is_required && letters.len() == 3;
        let found = exact.or_else(|| {
            known
                .iter()
                .find(|(name, _)| is_short && name.starts_with(letters))
        });
        found
            .filter(|_| !is_required || letters != "level")
            .map(|(_, id)| id.clone())
    }

    /// The key that the header stands for, or a new one. No column beside it has the same.
    pub fn target(&self, role: Role, column: usize, table: &Table, others: &[Target]) -> Target {
        let header = table.own_header(column);
        let (name, unit) = headers::split_unit(header);
        let required = headers::required(name).filter(|_| role == Role::Requires);
        let words = required.unwrap_or_else(|| words(name));
        let letters = folded(&words.concat());
        let by_label = self
            .find(role, &spelling(header))
            .filter(|_| unit == PERCENT);
        let mut stem = by_label
            .or_else(|| self.find(role, &letters))
            .unwrap_or_else(|| camel_case(&words));
        // "Armor %" beside "Armor" is another value, whichever comes first.
        if unit == PERCENT
            && !stem.ends_with("Percent")
            && table
                .headers
                .iter()
                .any(|other| other != header && folded(other) == letters)
        {
            stem += "Percent";
        }
        let is_taken = |key: &str| {
            let mut rivals = others
                .iter()
                .enumerate()
                .filter(|(_, target)| target.key == key)
                .filter(|(_, target)| target.stored().role == Target::plain(role).stored().role);
            rivals.any(|(other, _)| table.overlap(column, other))
        };
        Target {
            role,
            key: free(&stem, "", is_taken),
        }
    }
}
