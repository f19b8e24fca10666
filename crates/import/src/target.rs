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

/// Most are written as the entry's key that they fill.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames,
)]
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
    /// A value that does not add up with other items', such as a weapon's speed.
    Own,
    Requires,
    /// Says what the amounts in another column are of.
    Names,
    /// Values that a column of names, or the cell itself, names. Its key goes before each name.
    Amounts,
    /// The same for requirements.
    Demands,
    Set,
    Rarity,
    Unique,
    Description,
    Icon,
    /// The name of a picture's file.
    Picture,
    Allows,
    When,
    Why,
    Sockets,
    Fits,
    Into,
    Group,
    Times,
    Cost,
    After,
    /// The number of a set's pieces, or a class's level, from which the values beside it count.
    Tier,
    /// A set's items.
    Members,
}

impl Role {
    pub fn has_key(self) -> bool {
        matches!(self, Self::Values | Self::Own | Self::Requires)
    }

    pub(crate) fn is_named_amount(self) -> bool {
        matches!(self, Self::Amounts | Self::Demands)
    }

    pub(crate) fn is_list(self) -> bool {
        use Role::*;
        matches!(self, Allows | Sockets | Fits | Into | After | Members)
    }

    /// The entry's key that it fills.
    fn field(self) -> &'static str {
        match self {
            Self::Own => Self::Values.id(),
            other => other.id(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Kind => "Kind (slot)",
            Self::Values => "Value",
            Self::Own => "Own figure, not totalled",
            Self::Names => "Names of amounts",
            Self::Amounts => "Named values",
            Self::Demands => "Named requirements",
            Self::Tier => "Tier: pieces or level",
            Self::Members => "The set’s items",
            Self::Fits => "Kinds that it fits",
            Self::Into => "Sockets that take it",
            Self::When => "Condition",
            Self::Why => "Condition’s message",
            other => return other.label(),
        }
        .to_owned()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
        let dot = if self.key.is_empty() { "" } else { "." };
        format!("{}{dot}{}", self.role.id(), self.key)
    }

    pub fn from_path(path: &str) -> Option<Self> {
        let (role, key) = path.split_once('.').unwrap_or((path, ""));
        let role = Role::ALL[value::find_word(role, Role::IDS)?];
        let fits = match key {
            "" => !role.has_key(),
            _ => is_name(key) && (role.has_key() || role == Role::Amounts),
        };
        fits.then(|| Self {
            role,
            key: key.to_owned(),
        })
    }

    /// As the entry has it, where an own figure is a value like any other.
    pub fn stored(&self) -> Self {
        let role = if self.role == Role::Own {
            Role::Values
        } else {
            self.role
        };
        Self {
            role,
            key: self.key.clone(),
        }
    }

    pub fn value_in<'a>(&self, item: &'a Json) -> Option<&'a Json> {
        let field = Fields::peek(item, self.role.field());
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
        let field = document::member(item, self.role.field());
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
            document::remove(item, self.role.field());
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
            (role, Json::Text(_) | Json::Number(_)) if role.is_list() => format!("[{value}]"),
            (_, Json::Bool(flag)) => show((*flag).into()),
            (_, Json::Number(number)) => show(number + 0.0),
            (role, Json::Text(text)) if role.has_key() => {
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
