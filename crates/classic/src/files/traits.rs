//! The standard conversions of the public types. Whatever comes in goes through the reader.

use std::{fmt, str::FromStr, sync::Arc};

use panoply_input::{Json, ReadError, layout, value, words::Keyword};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{build, written};
use crate::{
    ArmorType, Attribute, Hero, HeroClass, Item, Rarity, Slot, WeaponType, content, files,
};

fn keyword<K: Keyword>(text: &str, what: &str) -> Result<K, ReadError> {
    Ok(value::keyword(&text.into(), what)?)
}

impl FromStr for Attribute {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        keyword(text, "an attribute")
    }
}

impl FromStr for Slot {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        keyword(text, "a slot")
    }
}

impl FromStr for WeaponType {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        keyword(text, "a weapon type")
    }
}

impl FromStr for ArmorType {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        keyword(text, "an armor type")
    }
}

impl FromStr for Rarity {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        keyword(text, "a rarity")
    }
}

/// As a build file.
impl Serialize for Hero {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        written::Build::from(self).serialize(serializer)
    }
}

/// Checked as a build file is. The format must describe itself, as JSON does.
impl<'de> Deserialize<'de> for Hero {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        build::read(&Json::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// The same as [`Hero::parse`].
impl FromStr for Hero {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::parse(text)
    }
}

/// As in a build file.
impl Serialize for Item {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        written::Gear::from(self).serialize(serializer)
    }
}

/// Checked as in a build file. The format must describe itself, as JSON does.
impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let item = files::item::read(&Json::deserialize(deserializer)?);
        item.map_err(|problems| D::Error::custom(ReadError::from(problems)))
    }
}

/// One line of JSON.
impl fmt::Display for Item {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&layout::compact(self))
    }
}

/// The same as [`Item::parse`].
impl FromStr for Item {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::parse(text)
    }
}

/// As in a build file: a built-in class's id, or a user-made class's whole definition.
impl Serialize for HeroClass {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        written::ClassChoice::from(self).serialize(serializer)
    }
}

/// Checked as in a build file. The format must describe itself, as JSON does.
impl<'de> Deserialize<'de> for HeroClass {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_class(&Json::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// A built-in class's id, or a user-made class as one line of JSON.
impl fmt::Display for HeroClass {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id() {
            Some(id) => formatter.pad(id),
            None => formatter.write_str(&layout::compact(self)),
        }
    }
}

/// Reads a built-in class's id, or what [`HeroClass::parse`] does.
impl FromStr for HeroClass {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if text.contains('{') {
            Self::parse(text)
        } else {
            read_class(&text.into())
        }
    }
}

fn read_class(json: &Json) -> Result<HeroClass, ReadError> {
    Ok(Arc::unwrap_or_clone(content::read_class(json)?))
}
