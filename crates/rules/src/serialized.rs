//! In a message between two of the page's modules, a ruleset is the text of its file.

use panoply_input::Json;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::Ruleset;

impl Serialize for Ruleset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Ruleset {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let file = Json::parse_strict(&String::deserialize(deserializer)?);
        file.and_then(|file| Self::read(&file))
            .map_err(D::Error::custom)
    }
}
