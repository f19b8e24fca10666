//! One field of an entry, as the text that a designer types.

use panoply_input::{Json, PlaceStep, value};
use panoply_rules::{
    fields::{Field, Shape},
    plain,
};

/// A field, or one key of a field that holds pairs.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldColumn {
    pub field: &'static Field,
    pub key: Option<String>,
}

impl FieldColumn {
    pub fn plain(field: &'static Field) -> Self {
        Self { field, key: None }
    }

    /// The field itself, or each key that any of the entries has in it.
    pub fn all_of(field: &'static Field, entries: &[&Json]) -> Vec<Self> {
        let Shape::Pairs(_) = field.shape else {
            return vec![Self::plain(field)];
        };
        let mut seen = rustc_hash::FxHashSet::default();
        let keys = entries
            .iter()
            .flat_map(|entry| pairs(entry, field.key))
            .map(|(key, _)| key);
        keys.filter(|key| seen.insert(*key))
            .map(|key| Self {
                field,
                key: Some(key.clone()),
            })
            .collect()
    }

    /// A key for a field of pairs, from what was typed for it. Values' keys must be names.
    pub fn typed(field: &'static Field, text: &str) -> Self {
        let key = if field.key == "requires" && text.trim().eq_ignore_ascii_case("level") {
            "level".to_owned()
        } else if ["rolls", "rests", "trackers", "kit"].contains(&field.key) {
            text.trim().to_owned()
        } else {
            as_name(text)
        };
        Self {
            field,
            key: Some(key),
        }
    }

    pub fn shape(&self) -> Shape {
        if let Shape::Pairs(inner) = self.field.shape {
            *inner
        } else {
            self.field.shape
        }
    }

    pub fn label(&self) -> String {
        match &self.key {
            Some(key) if self.field.key == "requires" => format!("Needs {key}"),
            Some(key) => key.clone(),
            None => self.field.label.to_owned(),
        }
    }

    /// As the reader writes it, within an entry.
    pub fn place(&self) -> String {
        self.key.as_ref().map_or(self.field.key.to_owned(), |key| {
            format!("{}.{key}", self.field.key)
        })
    }

    /// Whether steps from its entry lead to it, or into it.
    pub(super) fn holds(&self, steps: &[PlaceStep]) -> bool {
        let is_key = |at: usize, key: &str| matches!(steps.get(at), Some(PlaceStep::Key(step)) if step == key);
        is_key(0, self.field.key) && self.key.as_ref().is_none_or(|key| is_key(1, key))
    }

    pub fn text(&self, entry: &Json) -> String {
        let json = match &self.key {
            Some(key) => member(entry, self.field.key).and_then(|pairs| member(pairs, key)),
            None => member(entry, self.field.key),
        };
        json.map_or(String::new(), |json| shown(self.shape(), json))
    }

    /// What the field reads once the text has been written to it.
    pub fn kept(&self, text: &str) -> String {
        let mut entry = Json::Object(Vec::new());
        self.write(&mut entry, text);
        self.text(&entry)
    }

    /// An empty text takes the key out. One that does not fit stays text, for the reader to report.
    pub(super) fn write(&self, entry: &mut Json, text: &str) {
        let json = (!text.trim().is_empty())
            .then(|| written(self.shape(), text))
            .flatten();
        let Some(key) = &self.key else {
            return put(entry, self.field.key, json);
        };
        let mut all = Json::Object(pairs(entry, self.field.key).to_vec());
        put(&mut all, key, json);
        put(
            entry,
            self.field.key,
            Some(all).filter(|pairs| *pairs != Json::Object(Vec::new())),
        );
    }
}

/// What its short form cannot say is shown as JSON, which is read back too.
fn shown(shape: Shape, json: &Json) -> String {
    let joined =
        |parts: &[Json], between: &str| Vec::from_iter(parts.iter().map(plain)).join(between);
    let short = match (shape, json) {
        (Shape::Unique | Shape::Flag, Json::Bool(is_on)) => {
            return if *is_on { "yes" } else { "" }.to_owned();
        }
        (_, Json::List(parts)) if shape.is_list() => joined(parts, ", "),
        (Shape::Value, Json::List(parts)) => format!("[{}]", joined(parts, ", ")),
        (Shape::Point, Json::List(parts)) => joined(parts, "; "),
        (Shape::Points, Json::List(points)) => Vec::from_iter(
            points
                .iter()
                .map(|point| joined(value::elements(point).unwrap_or_default(), ": ")),
        )
        .join("; "),
        (Shape::Worn, Json::Object(_)) => {
            let mods = member(json, "with")
                .and_then(|mods| value::elements(mods).ok())
                .unwrap_or_default();
            joined(
                &[&[member(json, "item").unwrap_or(json).clone()], mods].concat(),
                " + ",
            )
        }
        _ => return plain(json),
    };
    if short.is_empty() || written(shape, &short).as_ref() == Some(json) {
        short
    } else {
        json.to_string()
    }
}

fn written(shape: Shape, typed: &str) -> Option<Json> {
    let text = typed.trim();
    let number = |text: &str| {
        value::number(&text.trim().trim_end_matches('%').into())
            .map_or(text.trim().into(), Json::Number)
    };
    let parts = |between: &str| {
        text.split(between)
            .map(str::trim)
            .filter(|part| !part.is_empty())
            .map(Json::from)
            .collect::<Vec<_>>()
    };
    let has_parts = shape.is_list()
        || matches!(
            shape,
            Shape::Value | Shape::Point | Shape::Points | Shape::Worn
        );
    let is_structured = has_parts && text.starts_with(['[', '{']);
    if let Some(json) = is_structured.then(|| Json::parse(text).ok()).flatten() {
        return Some(json);
    }
    let word = text.to_lowercase();
    Some(match shape {
        Shape::Unique | Shape::Flag if ["yes", "true"].contains(&&*word) => Json::Bool(true),
        Shape::Value if ["yes", "true"].contains(&&*word) => Json::Number(1.0),
        Shape::Value if ["no", "false"].contains(&&*word) => Json::Number(0.0),
        Shape::Unique | Shape::Flag if ["no", "false"].contains(&&*word) => return None,
        _ if shape.is_number() || shape == Shape::Tracked => number(text),
        // Spaces stay in a formula, or an error's column would be off.
        Shape::Value => Some(number(text))
            .filter(|json| matches!(json, Json::Number(_)))
            .unwrap_or(typed.into()),
        Shape::Formula | Shape::Template => typed.into(),
        _ if shape.is_list() => Json::List(parts(",")),
        // A comma may be a decimal mark, so it parts the two only where nothing else does.
        Shape::Point if text.contains(';') => Json::List(text.split(';').map(number).collect()),
        Shape::Point => Json::List(text.split(',').map(number).collect()),
        Shape::Points => {
            let points = text
                .split([';', '\n'])
                .filter(|point| !point.trim().is_empty());
            Json::List(
                points
                    .map(|point| Json::List(point.split([':', '\t']).map(number).collect()))
                    .collect(),
            )
        }
        Shape::Worn => match &parts(" + ")[..] {
            [item, mods @ ..] if !mods.is_empty() => {
                Json::object([("item", item.clone()), ("with", Json::List(mods.to_vec()))])
            }
            _ => text.into(),
        },
        _ => text.into(),
    })
}

/// An entry's id, for which its name can stand.
pub(super) fn id_of(entry: &Json) -> Option<String> {
    member(entry, "id")
        .or(member(entry, "name"))
        .map(|id| plain(id).trim().to_owned())
}

/// "Fire resistance" becomes `fireResistance`.
pub(super) fn as_name(text: &str) -> String {
    let mut words = text
        .split(|letter: char| !(letter.is_alphanumeric() || letter == '_'))
        .filter(|word| !word.is_empty());
    let first = words.next().unwrap_or("unnamed");
    let first = match first.chars().skip(1).any(char::is_uppercase)
        && first.chars().any(char::is_lowercase)
    {
        true => first.to_owned(),
        false => first.to_lowercase(),
    };
    let name = words.fold(first, |name, word| {
        name + &panoply_input::words::capitalized(word)
    });
    if panoply_rules::formula::is_name(&name) {
        name
    } else {
        format!("_{name}")
    }
}

pub(super) fn member<'a>(entry: &'a Json, key: &str) -> Option<&'a Json> {
    let Json::Object(members) = entry else {
        return None;
    };
    members
        .iter()
        .find(|(each, _)| each == key)
        .map(|(_, json)| json)
}

pub(super) fn pairs<'a>(entry: &'a Json, key: &str) -> &'a [(String, Json)] {
    if let Some(Json::Object(members)) = member(entry, key) {
        members
    } else {
        &[]
    }
}

/// Sets a key in its place, adds it at the end, or takes it out.
pub(super) fn put(entry: &mut Json, key: &str, json: Option<Json>) {
    let Json::Object(members) = entry else { return };
    match (members.iter().position(|(each, _)| each == key), json) {
        (Some(at), Some(json)) => members[at].1 = json,
        (Some(at), None) => drop(members.remove(at)),
        (None, json) => members.extend(json.map(|json| (key.to_owned(), json))),
    }
}
