//! The description of the fields, against the reader that follows it.

use panoply_input::ReadError;
use serde_json::{Value, json};

use super::file;
use crate::{
    Plan, Ruleset,
    fields::{BLANK_PICTURE, GAME, PRESETS, Presence, Section},
};

/// They are for the designer or the importer, and the reader passes over them.
const UNREAD: [&str; 6] = [
    "addOns",
    "mappings",
    "checks[0].id",
    "checks[0].name",
    "presets[0].id",
    "sets[0].bonuses[0].id",
];

/// It has an entry of every section.
fn full_file() -> Value {
    let keys = json!({
        "version": 2,
        "inputs": [{ "id": "might", "min": 0, "max": 5 }],
        "classes": [{ "id": "knight" }],
        "choices": [{ "id": "race", "options": [{ "id": "elf" }] }],
        "items": [{ "id": "sword", "kind": "gear" }],
        "unlisted": [{ "id": "stick", "kind": "gear" }],
        "types": [{ "id": "gear" }],
        "mods": [{ "id": "honed", "fits": ["gear"] }],
        "sets": [{ "id": "pair", "bonuses": [{ "pieces": 2 }] }],
        "values": [{ "id": "a" }],
        "tables": [{ "id": "cost", "points": [[0, 0]] }],
        "functions": [{ "id": "one", "formula": "1" }],
        "checks": [{ "check": "1", "message": "Broken." }],
        "presets": [{ "name": "First" }],
        "renamed": [{ "in": "items", "from": "blade", "to": "sword" }],
    });
    let mut file: Value = serde_json::from_str(&file(keys)).unwrap();
    add_missing_lists(&GAME, &mut file);
    file
}

fn add_missing_lists(section: &Section, entry: &mut Value) {
    for field in section.fields {
        let Some(inner) = field.entries() else {
            continue;
        };
        let least = match field.key {
            "grants" => json!({ "choice": "race" }),
            "from" => json!({}),
            "limits" => json!({ "name": "Few", "most": 1 }),
            "actions" => json!({ "id": "hit" }),
            "adjustments" => json!({ "stat": "x", "add": 1 }),
            "pictures" => json!({ "id": "dot", "data": BLANK_PICTURE }),
            _ => json!({ "id": "shared" }),
        };
        if entry[field.key].is_null() {
            entry[field.key] = json!([least]);
        }
        add_missing_lists(inner, &mut entry[field.key][0]);
    }
}

/// Each section, with what the places in its first entry start with.
fn sections(section: &'static Section, prefix: &str) -> Vec<(&'static Section, String)> {
    let mut found = vec![(section, prefix.to_owned())];
    for field in section.fields {
        if let Some(inner) = field.entries() {
            found.extend(sections(inner, &format!("{prefix}{}[0].", field.key)));
        }
    }
    found
}

/// The messages at or within a field of the full file, once it has this value.
fn messages(prefix: &str, key: &str, value: Value) -> Vec<String> {
    let mut file = full_file();
    let pointer = format!("/{}", prefix.replace("[0].", "/0/"));
    file.pointer_mut(pointer.trim_end_matches('/')).unwrap()[key] = value;
    let Err(ReadError::Invalid(problems)) = Ruleset::parse(file.to_string()) else {
        return Vec::new();
    };
    let place = format!("{prefix}{key}");
    let within = problems
        .into_iter()
        .filter(|problem| problem.place.starts_with(&place));
    within.map(|problem| problem.message).collect()
}

#[test]
fn each_field_with_a_wrong_value_is_reported_at_its_place() {
    assert!(Ruleset::parse(full_file().to_string()).is_ok());
    for (section, prefix) in sections(&GAME, "") {
        for key in section.keys() {
            let place = format!("{prefix}{key}");
            let is_reported = !messages(&prefix, key, json!([[[]]])).is_empty();

            assert_eq!(is_reported, !UNREAD.contains(&place.as_str()), "{place}");
        }
    }
}

#[test]
fn each_required_field_is_missed_when_absent() {
    for (section, prefix) in sections(&GAME, "") {
        for field in section.fields {
            let found = messages(&prefix, field.key, Value::Null);
            let is_missed = found.contains(&"This is required.".to_owned());

            // No entry with an id has a name here, to stand for it.
            let is_needed = match field.presence {
                Presence::Optional => false,
                Presence::Required => true,
                Presence::Unless(other) => other != "from",
            };
            assert_eq!(is_missed, is_needed, "{prefix}{}", field.key);
        }
    }
}

#[test]
fn forms_and_tables_name_only_their_own_fields() {
    for (section, _) in sections(&GAME, "") {
        let named = section.form_starts_with.iter().chain(section.table);
        for key in named.filter(|key| !["name", "id"].contains(key)) {
            assert!(section.field(key).is_some(), "{}.{key}", section.key);
        }
    }
}

#[test]
fn a_preset_has_the_keys_of_a_plan() {
    assert_eq!(PRESETS.keys(), [&["id", "name"][..], &Plan::KEYS].concat());
}
