//! Looks into and changes a ruleset's JSON. Its fixed keys are matched as the reader matches them.

use panoply_input::{
    Fields, Json,
    value::{find_word, quote},
    words::{Name, capitalized, split_at_capitals},
};
use panoply_rules::{FORMAT, read_id};

const UNNAMED: &str = "My game";

/// A valid ruleset with nothing in it.
pub fn blank_game() -> Json {
    let empty = || Json::List(Vec::new());
    Json::object([
        ("format", FORMAT.into()),
        ("version", Json::Number(1.0)),
        ("id", "my-game".into()),
        ("name", UNNAMED.into()),
        ("slots", empty()),
        ("stats", empty()),
    ])
}

/// "Osrs items" for "osrs-items.json".
pub fn game_name(file_name: &str) -> String {
    let name = file_stem(file_name).replace(['-', '_'], " ");
    label(&capitalized(name.trim())).unwrap_or_else(|| UNNAMED.to_owned())
}

/// "items" for "data/items.json".
pub fn file_stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// For a document that is given a key which the first version lacks.
pub fn raise_version(document: &mut Json) {
    *member(document, "version") = Json::Number(2.0);
}

/// What players see for a text. One that a program wrote is spelt out: "Bonuses ranged str".
pub fn spelt_out(text: &str) -> String {
    let is_programs = text.starts_with(char::is_lowercase) || text.contains('_');
    match is_programs && !text.contains(' ') {
        true => capitalized(split_at_capitals(text).replace(['_', '.'], " ").trim()),
        false => capitalized(text),
    }
}

/// Nothing where the text can be no name, so that the id stands in.
pub fn named(text: &str) -> Json {
    label(text).map_or(Json::Null, Json::Text)
}

/// The first few in quotes, as the end of a sentence.
pub fn listed(names: &[impl AsRef<str>]) -> String {
    const MOST: usize = 20;
    let quoted = Vec::from_iter(names.iter().take(MOST).map(|name| quote(name.as_ref())));
    let end = if names.len() > MOST {
        " and more."
    } else {
        "."
    };
    quoted.join(", ") + end
}

/// Gives the document a name, and an id after it that is not among the `taken`.
pub fn name_game(document: &mut Json, name: &str, taken: &[&str]) {
    let name = label(name).unwrap_or_else(|| UNNAMED.to_owned());
    let stem = Some(words(&name).join("-")).filter(|stem| !stem.is_empty());
    let stem = stem.unwrap_or_else(|| "game".to_owned());
    *member(document, "id") = Json::Text(free(&stem, "-", |id| taken.contains(&id)));
    *member(document, "name") = Json::Text(name);
}

pub fn has_items(document: &Json) -> bool {
    !list(document, "items").is_empty()
}

/// The text as a valid name: on one line, and cut to length.
pub fn label(text: &str) -> Option<String> {
    let line: String = one_line(text)
        .chars()
        .filter(|letter| !letter.is_control())
        .take(80)
        .collect();
    Some(Name::new(&line).ok()?.to_string())
}

pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(str::trim)).join(" ")
}

/// In lower case: "is", "two" and "handed" for "isTwoHanded" and for "Is two-handed?".
pub fn words(text: &str) -> Vec<String> {
    let text = panoply_input::words::split_at_capitals(text);
    let words = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// The stem, or else the first of "stem2", "stem3" and so on that is not taken.
pub fn free(stem: &str, joint: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut text = stem.to_owned();
    let mut number = 1;
    while is_taken(&text) {
        number += 1;
        text = format!("{stem}{joint}{number}");
    }
    text
}

/// Empty where the key holds no list.
pub fn list<'a>(json: &'a Json, key: &str) -> &'a [Json] {
    match Fields::peek(json, key) {
        Some(Json::List(entries)) => entries,
        _ => &[],
    }
}

/// Empty for anything but an object.
pub fn members(json: Option<&Json>) -> &[(String, Json)] {
    match json {
        Some(Json::Object(members)) => members,
        _ => &[],
    }
}

/// The short texts under a key, where one can stand for a list of one.
pub fn texts(json: &Json, key: &str) -> Vec<String> {
    let entries = match Fields::peek(json, key) {
        Some(Json::List(entries)) => entries,
        other => other.map(std::slice::from_ref).unwrap_or_default(),
    };
    entries
        .iter()
        .filter_map(|entry| Some(read_id(entry).ok()?.to_string()))
        .collect()
}

pub fn text(json: &Json, key: &str) -> Option<String> {
    Some(read_id(Fields::peek(json, key)?).ok()?.to_string())
}

pub fn id(entry: &Json) -> Option<String> {
    text(entry, "id").or_else(|| text(entry, "name"))
}

pub fn name(entry: &Json) -> Option<String> {
    text(entry, "name").or_else(|| text(entry, "id"))
}

pub fn ids(document: &Json, key: &str) -> Vec<String> {
    list(document, key).iter().filter_map(id).collect()
}

/// Whatever is not an object becomes an empty one.
pub fn members_mut(json: &mut Json) -> &mut Vec<(String, Json)> {
    if !matches!(json, Json::Object(_)) {
        *json = Json::Object(Vec::new());
    }
    let Json::Object(members) = json else {
        unreachable!()
    };
    members
}

/// The value under a fixed key, which is added if it is absent.
pub fn member<'a>(json: &'a mut Json, key: &str) -> &'a mut Json {
    let members = members_mut(json);
    let at = members
        .iter()
        .position(|(given, _)| find_word(given, &[key]).is_some());
    let at = at.unwrap_or_else(|| {
        members.push((key.to_owned(), Json::Null));
        members.len() - 1
    });
    &mut members[at].1
}

pub fn remove(json: &mut Json, key: &str) {
    members_mut(json).retain(|(given, _)| find_word(given, &[key]).is_none());
}

pub fn list_mut<'a>(json: &'a mut Json, key: &str) -> &'a mut Vec<Json> {
    let value = member(json, key);
    if !matches!(value, Json::List(_)) {
        *value = Json::List(Vec::new());
    }
    let Json::List(entries) = value else {
        unreachable!()
    };
    entries
}
