//! Changing a file's JSON in place. Keys are matched as the reader matches them.

use panoply_input::{Fields, Json, value::find_word};

use crate::read_id;

/// An entry's id, for which its name can stand. Empty if it has neither.
pub fn id_of(entry: &Json) -> String {
    let id = Fields::peek(entry, "id").or(Fields::peek(entry, "name"));
    id.and_then(|id| read_id(id).ok())
        .unwrap_or_default()
        .to_string()
}

pub fn members(json: &Json) -> &[(String, Json)] {
    match json {
        Json::Object(members) => members,
        _ => &[],
    }
}

pub fn entries<'a>(json: &'a mut Json, key: &str) -> Option<&'a mut Vec<Json>> {
    let Json::Object(members) = json else {
        return None;
    };
    match members
        .iter_mut()
        .find(|(given, _)| find_word(given, &[key]).is_some())?
    {
        (_, Json::List(entries)) => Some(entries),
        _ => None,
    }
}

pub fn remove(json: &mut Json, keys: &[&str]) {
    if let Json::Object(members) = json {
        members.retain(|(key, _)| find_word(key, keys).is_none());
    }
}

/// Sets a key in its place, or adds it at the end.
pub fn put(json: &mut Json, key: &str, value: Json) {
    let Json::Object(members) = json else { return };
    match members
        .iter()
        .position(|(given, _)| find_word(given, &[key]).is_some())
    {
        Some(at) => members[at].1 = value,
        None => members.push((key.to_owned(), value)),
    }
}
