//! A JSON tree that keeps repeated keys, so that they can be reported, and that has limits.

use std::{cell::Cell, fmt};

use serde::{
    Serialize, Serializer,
    de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor},
};

use crate::{ReadError, text, tidy};

pub const MAX_DEPTH: u8 = 32;
/// A ruleset may have 2,000,000 values, and the keys around them.
pub const MAX_VALUES: u32 = 2_500_000;
/// Objects are slow to make. The densest backup of 16 MiB has about 350,000.
pub const MAX_OBJECTS: u32 = 400_000;
/// Only a source of a ruleset has more than a few dozen.
pub const MAX_KEYS: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Reads JSON as a program wrote it.
    pub fn parse_strict(text: &str) -> Result<Self, ReadError> {
        text::make_room(text);
        let mut source = serde_json::Deserializer::from_str(text);
        let budget = Budget::default();
        let json = Seed {
            depth: 0,
            budget: &budget,
        }
        .deserialize(&mut source);
        let json = json.map_err(|error| match budget.exceeded.get() {
            Some(message) => ReadError::TooLarge(message.to_owned()),
            None => syntax_error(error),
        })?;
        source.end().map_err(syntax_error)?;
        Ok(json)
    }

    /// Reads JSON as a person typed or pasted it.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::parse_strict(&tidy::tidy(text))
    }

    /// An object from typed text, as in a form or a spreadsheet row. Blank values are left out.
    pub fn object<'a>(members: impl IntoIterator<Item = (&'a str, Json)>) -> Self {
        let given = members.into_iter().filter(|(_, value)| !value.is_blank());
        Self::Object(given.map(|(key, value)| (key.to_owned(), value)).collect())
    }

    fn is_blank(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.trim().is_empty(),
            _ => false,
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Seed {
            depth: 0,
            budget: &Budget::default(),
        }
        .deserialize(source)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Number(value) if f64::from(*value as i32) == *value => {
                serializer.serialize_i32(*value as i32)
            }
            Self::Number(value) => serializer.serialize_f64(*value),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(values) => serializer.collect_seq(values),
            Self::Object(members) => {
                serializer.collect_map(members.iter().map(|(key, part)| (key, part)))
            }
        }
    }
}

/// On one line.
impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// Called with the count of a growing tree's values, this keeps memory a step ahead of it. Short keys
/// and numbers take more room than their text suggests.
pub fn make_room_after(values: u32) {
    const STEP: u32 = 1 << 17;
    const BYTES_PER_VALUE: usize = 96;
    if values.is_multiple_of(STEP) {
        text::make_room_for(STEP as usize * BYTES_PER_VALUE);
    }
}

fn syntax_error(error: serde_json::Error) -> ReadError {
    ReadError::Unreadable(if error.is_eof() {
        let line = error.line();
        format!("The JSON stops early, at line {line}. Part of it may have been cut off.")
    } else {
        format!("This is not valid JSON: {error}.")
    })
}

#[derive(Default)]
struct Budget {
    values: Cell<u32>,
    objects: Cell<u32>,
    exceeded: Cell<Option<&'static str>>,
}

impl Budget {
    fn check<E: de::Error>(&self, is_within: bool, message: &'static str) -> Result<(), E> {
        if is_within {
            return Ok(());
        }
        self.exceeded.set(Some(message));
        Err(E::custom(message))
    }

    fn count_object<E: de::Error>(&self) -> Result<(), E> {
        self.objects.set(self.objects.get() + 1);
        let message = "This holds more than 400,000 objects and lists.";
        self.check(self.objects.get() <= MAX_OBJECTS, message)
    }
}

#[derive(Clone, Copy)]
struct Seed<'a> {
    depth: u8,
    budget: &'a Budget,
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Json, D::Error> {
        let budget = self.budget;
        budget.values.set(budget.values.get() + 1);
        budget.check(
            self.depth <= MAX_DEPTH,
            "This is nested more than 32 levels deep.",
        )?;
        budget.check(
            budget.values.get() <= MAX_VALUES,
            "This holds more than 2,500,000 values.",
        )?;
        make_room_after(budget.values.get());
        let depth = self.depth + 1;
        source.deserialize_any(Self { depth, ..self })
    }
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("plain data")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_none<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, source: D) -> Result<Json, D::Error> {
        self.deserialize(source)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(Json::Number(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        self.budget.count_object()?;
        let mut values = Vec::new();
        while let Some(value) = source.next_element_seed(self)? {
            values.push(value);
        }
        Ok(Json::List(values))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        self.budget.count_object()?;
        let mut members = Vec::new();
        while let Some(key) = source.next_key()? {
            self.budget.check(
                members.len() < MAX_KEYS,
                "An object has more than 1,000 keys.",
            )?;
            members.push((key, source.next_value_seed(self)?));
        }
        Ok(Json::Object(members))
    }
}
