//! What the tests that generate the JSON Schemas share.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::json;

use crate::words::NAME_LENGTH;

/// What [`crate::words::Name`] takes.
pub struct Name;

impl JsonSchema for Name {
    fn schema_name() -> Cow<'static, str> {
        "Name".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "One line, with something visible in it.",
            "type": "string",
            "maxLength": NAME_LENGTH,
            "pattern": r"[^\s\u00AD\u200B-\u200F\u2060\uFEFF]",
            "not": {"pattern": r"[\u0000-\u001F\u007F-\u009F\u2028\u2029]"},
        })
    }
}

pub fn allow_schema_key(build: &mut Schema) {
    let key = json!({"description": "Where an editor finds this schema.", "type": "string"});
    build.ensure_object()["properties"]["$schema"] = key;
}
