//! Takes out the values that no formula reads, each of which would draw a warning.

use panoply_input::Json;
use rustc_hash::FxHashSet;

use super::database::Lenient;

pub fn prune(file: &mut Json) {
    let entries = ["stats", "slots"]
        .into_iter()
        .flat_map(|key| file.at(key).list());
    let formulas =
        entries.flat_map(|entry| ["formula", "show", "when"].map(|key| entry.at(key).text()));
    let words = formulas.flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric()));
    keep(
        file,
        &words
            .collect::<FxHashSet<_>>()
            .into_iter()
            .map(str::to_owned)
            .collect(),
    );
}

fn keep(json: &mut Json, read: &FxHashSet<String>) {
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
