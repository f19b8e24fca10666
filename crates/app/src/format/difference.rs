//! What sets two versions of a record apart, field by field.

use panoply_input::{
    Fields, Json,
    number::show,
    words::{capitalized, split_at_capitals},
};

use super::{IdNames, Record};

#[derive(Debug, PartialEq)]
pub struct Difference {
    /// "Attack speed", "Growth, strength".
    pub field: String,
    pub old: String,
    pub new: String,
}

impl Record {
    /// It compares what would be written, so no field can be missed.
    pub fn differences(&self, new: &Self, names: &IdNames) -> Vec<Difference> {
        let written = |record: &Self| Json::parse_strict(&record.to_json()).unwrap_or(Json::Null);
        let mut found = Vec::new();
        compare(&[], &written(self), &written(new), names, &mut found);
        found
    }
}

fn compare(path: &[String], old: &Json, new: &Json, names: &IdNames, found: &mut Vec<Difference>) {
    let below = |step: String| [path, &[step]].concat();
    // Another item in a slot is one change, and not one for each of its numbers.
    let is_swapped = !path.is_empty() && Fields::peek(old, "name") != Fields::peek(new, "name");
    match (old, new) {
        _ if old == new => {}
        (Json::List(olds), Json::List(news)) if matches!(olds.first(), Some(Json::Object(_))) => {
            for at in 0..olds.len().max(news.len()) {
                let [old, new] = [olds, news].map(|list| list.get(at).unwrap_or(&Json::Null));
                compare(&below(format!("number {}", at + 1)), old, new, names, found);
            }
        }
        // Worn gear with no mods is written as its id alone.
        (Json::Text(_), Json::Object(_)) if Fields::peek(new, "item").is_some() => compare(
            path,
            &Json::object([("item", old.clone())]),
            new,
            names,
            found,
        ),
        (Json::Object(_), Json::Text(_)) if Fields::peek(old, "item").is_some() => compare(
            path,
            old,
            &Json::object([("item", new.clone())]),
            names,
            found,
        ),
        (Json::Object(_), Json::Object(_) | Json::Null) | (Json::Null, Json::Object(_))
            if !is_swapped =>
        {
            let mut keys: Vec<&String> = members(old).iter().map(|(key, _)| key).collect();
            let added = members(new)
                .iter()
                .filter(|(key, _)| Fields::peek(old, key).is_none());
            keys.extend(added.map(|(key, _)| key));
            // The type tells the kind.
            for key in keys.into_iter().filter(|key| *key != "kind") {
                let [old, new] =
                    [old, new].map(|side| Fields::peek(side, key).unwrap_or(&Json::Null));
                let section = path.last().map_or("", String::as_str);
                let step = match names.place(section, key) {
                    Some(name) => name.to_owned(),
                    None if key == "with" => "mods".to_owned(),
                    None => split_at_capitals(key),
                };
                compare(&below(step), old, new, names, found);
            }
        }
        _ => {
            let absent = absent(path);
            let as_written = IdNames::default();
            let is_name = path.last().is_some_and(|key| key == "name");
            let names = if is_name { &as_written } else { names };
            let [old, new] =
                [old, new].map(|json| text(json, names).unwrap_or_else(|| absent.to_owned()));
            found.push(Difference {
                field: capitalized(&path.join(", ")),
                old,
                new,
            });
        }
    }
}

fn members(json: &Json) -> &[(String, Json)] {
    if let Json::Object(members) = json {
        members
    } else {
        &[]
    }
}

/// What a field stands for when it is not written.
fn absent(path: &[String]) -> &'static str {
    let ending: Vec<&str> = path.iter().map(String::as_str).collect();
    match ending[..] {
        [.., "rarity"] => "common",
        [.., "boss" | "dummy"] => "no",
        [.., "health" | "energy", _] => "the usual",
        _ => "none",
    }
}

fn text(json: &Json, names: &IdNames) -> Option<String> {
    match json {
        Json::Null => None,
        Json::Bool(is_so) => Some(if *is_so { "yes" } else { "no" }.to_owned()),
        Json::Number(number) => Some(show(*number)),
        Json::Text(text) => Some(names.entry(text).to_owned()),
        Json::List(values) if values.is_empty() => None,
        Json::List(values) => {
            Some(Vec::from_iter(values.iter().filter_map(|value| text(value, names))).join(", "))
        }
        Json::Object(_) => text(Fields::peek(json, "name")?, &IdNames::default()),
    }
}
