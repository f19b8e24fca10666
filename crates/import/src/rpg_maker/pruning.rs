//! Takes out the values that no formula reads, each of which would draw a warning.

use panoply_input::Json;
use rustc_hash::FxHashSet;

use super::database::Lenient;

/// The words in the entries' formulas.
pub fn names_read(lists: [&Vec<Json>; 4]) -> FxHashSet<String> {
    let entries = lists.into_iter().flatten();
    let formulas =
        entries.flat_map(|entry| ["formula", "show", "when"].map(|key| entry.at(key).text()));
    let words = formulas.flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric()));
    FxHashSet::from_iter(words)
        .into_iter()
        .map(str::to_owned)
        .collect()
}

pub fn keep(json: &mut Json, read: &FxHashSet<String>) {
    match json {
        Json::List(all) => all.iter_mut().for_each(|part| keep(part, read)),
        Json::Object(members) => {
            for (key, json) in members {
                match (&**key, json) {
                    ("values" | "empty", Json::Object(values)) => {
                        values.retain(|(key, _)| read.contains(key))
                    }
                    ("values", Json::List(labels)) => {
                        labels.retain(|label| read.contains(label.at("id").text()))
                    }
                    (_, json) => keep(json, read),
                }
            }
        }
        _ => {}
    }
}
