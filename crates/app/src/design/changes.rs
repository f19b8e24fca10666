//! What one revision of a ruleset changes in another, entry by entry.

use panoply_input::Json;
use panoply_rules::{
    Carrier, Ruleset,
    fields::{Section, Shape},
};
use rustc_hash::FxHashMap;

use super::{
    Document, FieldColumn, GAME, List, SECTIONS,
    cells::{id_of, member},
};

impl Document {
    /// The title of each section that has changed, and a line for each of its changes.
    pub fn changes(old: &Ruleset, new: &Ruleset) -> Vec<(&'static str, Vec<String>)> {
        let mut before = Self::on(Some(old));
        let after = Self::on(Some(new));
        // An id is nothing that a player sees.
        for rename in Carrier::between(old, new).renames() {
            before.apply(rename);
        }
        let changes = SECTIONS.iter().enumerate().map(|(at, section)| {
            let [old, new] = [&before, &after].map(|document| document.rows(List::top(at)));
            (
                section.title,
                if at == GAME {
                    differences(section, old[0], new[0])
                } else {
                    lines(section, &old, &new)
                },
            )
        });
        changes.filter(|(_, lines)| !lines.is_empty()).collect()
    }
}

fn lines(section: &'static Section, old: &[&Json], new: &[&Json]) -> Vec<String> {
    let identity = |entry: &Json| id_of(entry).unwrap_or_else(|| section.title_of(entry));
    let mut left: FxHashMap<String, &Json> =
        old.iter().map(|entry| (identity(entry), *entry)).collect();
    let mut lines = Vec::new();
    for entry in new {
        let title = section.title_of(entry);
        match left.remove(&identity(entry)) {
            None => lines.push(format!("New: {title}")),
            Some(was) if was == *entry => {}
            Some(was) => {
                let found = differences(section, was, entry);
                lines.extend((!found.is_empty()).then(|| format!("{title}: {}", found.join("; "))));
                for inner in section.inner() {
                    let [old, new] = [was, entry].map(|entry| match member(entry, inner.key) {
                        Some(Json::List(rows)) => rows.iter().collect(),
                        _ => Vec::new(),
                    });
                    lines.extend(
                        self::lines(inner, &old, &new)
                            .iter()
                            .map(|line| format!("{title}, {line}")),
                    );
                }
            }
        }
    }
    let gone = old
        .iter()
        .filter(|entry| left.contains_key(&identity(entry)));
    lines.extend(gone.map(|entry| format!("Removed: {}", section.title_of(entry))));
    lines
}

/// "damage 12 → 15", for each field that differs.
fn differences(section: &'static Section, old: &Json, new: &Json) -> Vec<String> {
    let fields = section
        .form()
        .into_iter()
        .filter(|field| !field.shape.is_id());
    let difference = |column: FieldColumn| {
        let [old, new] = [old, new].map(|entry| {
            Some(column.text(entry))
                .filter(|shown| !shown.is_empty())
                .unwrap_or("none".to_owned())
        });
        (old != new).then(|| match column.shape() {
            Shape::Picture => "another picture".to_owned(),
            _ => format!("{} {old} → {new}", column.label()),
        })
    };
    fields
        .flat_map(|field| FieldColumn::all_of(field, &[old, new]))
        .filter_map(difference)
        .collect()
}
