use std::{
    hash::{Hash, Hasher},
    rc::Rc,
};

use panoply_input::words::Keyword;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::format::Kind;

const PREFIX: &str = "panoply:";

/// Where a record is stored: `panoply:<kind>:<id>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    kind: Kind,
    text: Rc<str>,
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.text.hash(hasher);
    }
}

impl Key {
    pub fn new(kind: Kind, id: &str) -> Self {
        let text = [PREFIX, kind.id(), ":", id].concat().into();
        Self { kind, text }
    }

    /// `None` for another site's key, and for a kind that only a later release knows.
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, _) = text.strip_prefix(PREFIX)?.split_once(':')?;
        let kind = *Kind::ALL.iter().find(|each| each.id() == kind)?;
        let text = text.into();
        Some(Self { kind, text })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn id(&self) -> &str {
        &self.text[PREFIX.len() + self.kind.id().len() + 1..]
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or(D::Error::custom("not a key"))
    }
}
