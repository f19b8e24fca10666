//! Where in an item a column goes, and how what is there is written in a cell.

use panoply_input::{
    Fields, Json,
    number::show,
    value,
    words::{Keyword, capitalized},
};
use panoply_rules::formula::is_name;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::document::{self, members, members_mut, words};

/// Longer keys are cut, which leaves room in an id for what is put around them.
const KEY_LENGTH: usize = 60;

/// Each is written as the item's key that it fills.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Ignored,
    Id,
    Name,
    /// Tells apart items of one name, and is put after it in brackets.
    Variant,
    Kind,
    Type,
    Values,
    Requires,
    Set,
    Rarity,
    Unique,
    Description,
    Icon,
    Allows,
    When,
    Why,
}

impl Role {
    pub fn has_key(self) -> bool {
        matches!(self, Self::Values | Self::Requires)
    }

    pub fn title(self) -> String {
        match self {
            Self::Kind => "Kind (slot)",
            Self::Values => "Value",
            Self::When => "Condition",
            Self::Why => "Condition’s message",
            other => return other.label(),
        }
        .to_owned()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub role: Role,
    /// The value's key, or what is required. Empty for other roles.
    pub key: String,
}

impl Target {
    pub fn plain(role: Role) -> Self {
        Self {
            role,
            key: String::new(),
        }
    }

    /// "kind", "values.armor".
    pub fn path(&self) -> String {
        let dot = if self.role.has_key() { "." } else { "" };
        format!("{}{dot}{}", self.role.id(), self.key)
    }

    pub fn from_path(path: &str) -> Option<Self> {
        let (role, key) = path.split_once('.').unwrap_or((path, ""));
        let role = Role::ALL[value::find_word(role, Role::IDS)?];
        let fits = if role.has_key() {
            is_name(key)
        } else {
            key.is_empty()
        };
        fits.then(|| Self {
            role,
            key: key.to_owned(),
        })
    }

    fn value_in<'a>(&self, item: &'a Json) -> Option<&'a Json> {
        let field = Fields::peek(item, self.role.id());
        if !self.role.has_key() {
            return field;
        }
        members(field)
            .iter()
            .find(|(key, _)| self.is_key(key))
            .map(|(_, value)| value)
    }

    fn is_key(&self, key: &str) -> bool {
        key.trim() == self.key || (self.is_level() && key.eq_ignore_ascii_case("level"))
    }

    pub fn is_level(&self) -> bool {
        self.role == Role::Requires && self.key == "level"
    }

    /// `Json::Null` takes the key out.
    pub fn set(&self, item: &mut Json, value: Json) {
        let field = document::member(item, self.role.id());
        if self.role.has_key() {
            let members = members_mut(field);
            match (members.iter().position(|(key, _)| self.is_key(key)), value) {
                (Some(at), Json::Null) => _ = members.remove(at),
                (Some(at), value) => members[at].1 = value,
                (None, Json::Null) => {}
                (None, value) => members.push((self.key.clone(), value)),
            }
            if members.is_empty() {
                *field = Json::Null;
            }
        } else {
            *field = value;
        }
        if *field == Json::Null {
            document::remove(item, self.role.id());
        }
    }

    pub fn cell_of(&self, item: &Json) -> String {
        self.value_in(item)
            .map(|value| self.cell(value))
            .unwrap_or_default()
    }

    /// Values that mean the same, such as `12` and `"12"`, give the same cell.
    pub fn cell(&self, value: &Json) -> String {
        match (self.role, value) {
            (_, Json::Null) => String::new(),
            (Role::Unique, _) if value::flag(value) == Ok(false) => String::new(),
            (Role::Unique, _) if value::flag(value) == Ok(true) => "TRUE".to_owned(),
            (Role::Allows, Json::Text(_) | Json::Number(_)) => format!("[{value}]"),
            (_, Json::Bool(flag)) => show((*flag).into()),
            (_, Json::Number(number)) => show(number + 0.0),
            (Role::Values | Role::Requires, Json::Text(text)) => {
                value::number(value).map_or_else(|_| format!("={}", lines(text)), show)
            }
            (_, Json::Text(text)) => lines(text),
            (_, Json::List(_) | Json::Object(_)) => value.to_string(),
        }
    }
}

fn lines(text: &str) -> String {
    text.trim().replace("\r\n", "\n").replace('\r', "\n")
}

/// A name that a formula can use: "critChance" for "Crit chance". One that is such a name is kept.
pub fn formula_id(text: &str) -> String {
    if is_name(text) && text.len() <= KEY_LENGTH {
        return text.to_owned();
    }
    camel_case(&words(text))
}

pub fn camel_case(words: &[String]) -> String {
    let parts = words.iter().enumerate().map(|(at, word)| match at {
        0 => word.clone(),
        _ => capitalized(word),
    });
    let id: String = String::from_iter(parts).chars().take(KEY_LENGTH).collect();
    if is_name(&id) { id } else { format!("_{id}") }
}
