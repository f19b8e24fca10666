//! Finds the lists of records in a JSON file: at its top, inside a wrapper, or keyed by their ids.

use panoply_input::Json;

use crate::{document::members, headers::is_name_header};

/// How many wrappers may stand around a list.
const DEEPEST: usize = 4;

pub struct Collection<'a> {
    /// The key that it stands under. Empty at the top.
    pub name: &'a str,
    /// Each with its key, if the collection is an object.
    pub records: Vec<(Option<&'a str>, &'a Json)>,
}

#[derive(Default)]
pub struct Collections<'a> {
    pub found: Vec<Collection<'a>>,
    /// The keys of wrappers that hold no records.
    pub passed_over: Vec<&'a str>,
}

impl<'a> Collections<'a> {
    pub fn of(json: &'a Json) -> Self {
        let mut collections = Self::default();
        collections.look_into("", json, 0);
        collections
    }

    fn look_into(&mut self, name: &'a str, json: &'a Json, depth: usize) {
        match json {
            Json::List(entries) if depth == 0 || is_list_of_objects(json) => {
                let records = entries.iter().map(|entry| (None, entry)).collect();
                self.found.push(Collection { name, records });
            }
            Json::Object(all) if is_keyed(all) => {
                let (records, others): (Vec<_>, Vec<_>) =
                    all.iter().partition(|(_, part)| is_object(part));
                self.passed_over
                    .extend(others.iter().map(|(key, _)| key.as_str()));
                let records = records.iter().map(|(key, part)| (Some(key.as_str()), part));
                let records = records.collect();
                self.found.push(Collection { name, records });
            }
            Json::Object(all) if depth == 0 || holds_records(json, depth) => {
                for (key, part) in all {
                    self.look_into(key, part, depth + 1);
                }
            }
            _ => self.passed_over.push(name),
        }
    }
}

fn is_object(json: &Json) -> bool {
    matches!(json, Json::Object(_))
}

fn is_list_of_objects(json: &Json) -> bool {
    matches!(json, Json::List(entries) if entries.iter().any(is_object))
}

fn holds_records(json: &Json, depth: usize) -> bool {
    let all = members(Some(json));
    let holds = |(_, part): &(String, Json)| holds_records(part, depth + 1);
    is_list_of_objects(json) || (depth < DEEPEST && (is_keyed(all) || all.iter().any(holds)))
}

/// Whether most members are records, and none is a list of them.
fn is_keyed(all: &[(String, Json)]) -> bool {
    let objects = Vec::from_iter(
        all.iter()
            .map(|(_, part)| part)
            .filter(|part| is_object(part)),
    );
    let [first, ..] = objects[..] else {
        return false;
    };
    let is_named = |object: &Json| {
        let mut keys = members(Some(object)).iter();
        keys.any(|(key, _)| is_name_header(key))
    };
    let is_like_first = |object: &Json| {
        let is_shared = |key: &str| members(Some(first)).iter().any(|(known, _)| known == key);
        let mut plain = members(Some(object))
            .iter()
            .filter(|(_, part)| !is_object(part));
        objects.len() > 1 && plain.any(|(key, part)| !is_list_of_objects(part) && is_shared(key))
    };
    let records = objects
        .iter()
        .filter(|object| is_named(object) || is_like_first(object));
    let records = records.count();
    records * 3 > objects.len() * 2
        && records * 2 >= all.len()
        && !all.iter().any(|(_, part)| is_list_of_objects(part))
}
