//! Writes `docs/ruleset.schema.json` from the description of the fields.
//!
//! `tests/e2e/api/ruleset-docs.test.js` checks with a validator that the schema and the reader agree.

use panoply_input::{
    schema::{Name, allow_schema_key},
    words::capitalized,
};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::{
    FORMAT, MAX_NOTES, MOST_CARRIED, MOST_MODS, MOST_OF_ONE, MOST_PICKS,
    fields::{CHOICES, Field, GAME, LABELS, Presence, Section, Shape},
    formula::MAX_CHARACTERS,
    read::{MAX_ID, MAX_SENTENCE},
};

const PATH: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../docs/ruleset.schema.json"
);

fn file() -> Schema {
    let mut definitions = shapes();
    define_entries_of(&GAME, &mut definitions);
    let mut file = entry(&GAME);
    file["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    file["title"] = "Panoply ruleset".into();
    file["$defs"] = definitions;
    let mut schema = Schema::try_from(file).unwrap();
    allow_schema_key(&mut schema);
    schema
}

fn define_entries_of(section: &Section, definitions: &mut Value) {
    for inner in section.fields.iter().filter_map(Field::entries) {
        definitions[name_of(inner)] = entry(inner);
        define_entries_of(inner, definitions);
    }
}

fn name_of(section: &Section) -> String {
    // "Value" is the shape of what an item gives.
    if *section == LABELS {
        return "Label".to_owned();
    }
    section.noun.split(' ').map(capitalized).collect()
}

fn entry(section: &Section) -> Value {
    let properties: Map<_, _> = section
        .fields
        .iter()
        .map(|field| (field.key.to_owned(), property(field)))
        .collect();
    let mut entry =
        json!({"type": "object", "properties": properties, "additionalProperties": false});

    let required = section.fields.iter().filter(|field| is_required(field));
    let required: Vec<_> = required.map(|field| field.key).collect();
    if !required.is_empty() {
        entry["required"] = required.into();
    }
    let has =
        |key: &str| json!({"required": [key], "properties": {key: {"not": {"type": "null"}}}});
    let either = section
        .fields
        .iter()
        .filter_map(|field| match field.presence {
            Presence::Unless(other) if !is_required(field) => {
                Some(json!({"anyOf": [has(field.key), has(other)]}))
            }
            _ => None,
        });
    let either: Vec<_> = either.collect();
    if !either.is_empty() {
        entry["allOf"] = either.into();
    }
    if *section == CHOICES {
        entry["if"] = json!({"anyOf": [has("picks"), has("limits"), has("from")]});
        entry["else"] = json!({"properties": {"options": {"minItems": 1}}});
    }
    described(entry, section.help)
}

fn is_required(field: &Field) -> bool {
    match field.presence {
        Presence::Optional => false,
        Presence::Required => true,
        // Few names are ones that a formula could use.
        Presence::Unless(_) => field.shape == Shape::FormulaId,
    }
}

fn property(field: &Field) -> Value {
    let mut schema = of_shape(field.shape);
    if let Some(most) = field.most {
        schema["maxItems"] = most.into();
    }
    if !is_required(field) {
        schema = or_null(schema);
    }
    described(schema, field.help)
}

fn or_null(mut schema: Value) -> Value {
    let Some(json_type) = schema.get_mut("type") else {
        return json!({"anyOf": [schema, {"type": "null"}]});
    };
    *json_type = json!([json_type, "null"]);
    if let Some(Value::Array(words)) = schema.get_mut("enum") {
        words.push(Value::Null);
    }
    schema
}

fn described(mut schema: Value, help: &str) -> Value {
    if !help.is_empty() {
        schema["description"] = help.into();
    }
    schema
}

fn of_shape(shape: Shape) -> Value {
    match shape {
        Shape::Name => defined("Name"),
        Shape::ShortText | Shape::Id => defined("Id"),
        Shape::Sentence => defined("Sentence"),
        Shape::Colour => json!({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}),
        Shape::FormulaId => defined("FormulaId"),
        Shape::Number => json!({"type": "number"}),
        Shape::Decimal { least, most } => {
            json!({"type": "number", "minimum": least, "maximum": most})
        }
        Shape::Whole { least, most } => {
            json!({"type": "integer", "minimum": least, "maximum": most})
        }
        Shape::Flag => json!({"type": "boolean"}),
        Shape::Menu { words, .. } => json!({"type": "string", "enum": words}),
        Shape::Formula => defined("Formula"),
        Shape::Template => defined("Template"),
        Shape::Picture => {
            json!({"type": "string", "pattern": "^data:image/(png|jpeg|webp);base64,"})
        }
        Shape::Tracked => json!({"anyOf": [{"type": "number"}, defined("Sentence")]}),
        Shape::Notes => json!({"type": "string", "maxLength": MAX_NOTES}),
        Shape::Pack => {
            json!({"type": "array", "items": defined("Carried"), "maxItems": MOST_CARRIED})
        }
        Shape::Value => defined("Value"),
        Shape::Unique => json!({"anyOf": [{"type": "boolean"}, defined("Id")]}),
        Shape::Points => json!({"type": "array", "items": of_shape(Shape::Point), "minItems": 1}),
        Shape::Point => {
            json!({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2})
        }
        Shape::Parameters => {
            json!({"type": "array", "items": defined("FormulaId"), "uniqueItems": true})
        }
        Shape::Picks => defined("Picks"),
        Shape::Worn => defined("Worn"),
        Shape::List(element) => list_of(of_shape(*element)),
        Shape::Pairs(Shape::Value) => defined("Values"),
        Shape::Pairs(value) => json!({"type": "object", "additionalProperties": of_shape(*value)}),
        Shape::Entries(section) => list_of(defined(&name_of(section))),
        Shape::Format => json!({"type": "string", "const": FORMAT}),
        Shape::Record => json!({"type": "object"}),
        Shape::Mappings => list_of(defined("Mapping")),
    }
}

fn defined(name: &str) -> Value {
    json!({"$ref": format!("#/$defs/{name}")})
}

fn list_of(element: Value) -> Value {
    json!({"type": "array", "items": element})
}

/// The shapes that have a name in the schema.
fn shapes() -> Value {
    let pick = json!({"anyOf": [defined("Id"), defined("SharedOption")]});
    let mut counted = item_with_mods();
    counted["properties"]["count"] =
        json!({"type": "integer", "minimum": 1, "maximum": MOST_OF_ONE});
    json!({
        "Name": Name::json_schema(&mut SchemaGenerator::default()),
        "Id": {"type": "string", "minLength": 1, "maxLength": MAX_ID, "pattern": r"\S"},
        "Sentence": {"type": "string", "maxLength": MAX_SENTENCE},
        "FormulaId": {
            "description": "Letters, digits and _, with no digit first.",
            "type": "string",
            "maxLength": MAX_ID,
            "pattern": r"^[\p{L}_][\p{L}\p{N}_]*$",
            "not": {"enum": ["and", "or", "not"]},
        },
        "Formula": {
            "description": "Such as \"10 + 2 * level\", or a plain number.",
            "anyOf": [
                {"type": "string", "maxLength": MAX_CHARACTERS, "pattern": r"\S"},
                {"type": "number"},
            ],
        },
        "Value": {
            "description": "A number, a formula of level and inputs, or a list by level from 1.",
            "anyOf": [
                defined("Formula"),
                {"type": "array", "items": {"type": "number"}, "minItems": 1},
            ],
        },
        "Values": {
            "description": "By keys of your own, which formulas read, as in sum(armor).",
            "type": "object",
            "propertyNames": defined("FormulaId"),
            "additionalProperties": defined("Value"),
        },
        "Picks": {
            "description": "An option's id or an option in full, or a list with one for each pick.",
            "anyOf": [pick, {"type": "array", "items": pick, "maxItems": MOST_PICKS}],
        },
        "Template": {
            "description": "Text with formulas in braces: {x}, {x:+}, {x:term}, {x:2} or {x:No|Yes}.",
            "type": "string",
            "maxLength": MAX_SENTENCE,
        },
        "Carried": {
            "description": "An item's id, or an item with its mods and how many there are.",
            "anyOf": [defined("Id"), counted],
        },
        "Worn": {
            "description": "An item's id, or an item with its mods.",
            "anyOf": [defined("Id"), item_with_mods()],
        },
        "Mapping": mapping(),
    })
}

fn item_with_mods() -> Value {
    json!({
        "type": "object",
        "properties": {
            "item": {
                "description": "An id, or an item in full.",
                "anyOf": [defined("Id"), defined("Item")],
            },
            "with": {
                "description": "Its mods, each as an id or in full.",
                "type": ["array", "null"],
                "items": {"anyOf": [defined("Id"), defined("Mod")]},
                "maxItems": MOST_MODS,
            },
        },
        "required": ["item"],
        "additionalProperties": false,
    })
}

fn mapping() -> Value {
    json!({
        "description": "How a table was imported, so that it is read alike the next time. No rule reads it.",
        "type": "object",
        "properties": {
            "columns": {
                "description": "By header, where the column goes: \"name\", \"values.armor\", \"requires.level\", \"ignored\".",
                "type": ["object", "null"],
                "additionalProperties": {"type": "string"},
            },
            "sheets": {
                "description": "The sheets of a workbook that were read.",
                "type": ["array", "null"],
                "items": {"type": "string"},
            },
            "decimal": {
                "description": "\"point\" or \"comma\", where the table's own numbers do not tell.",
                "type": ["string", "null"],
            },
            "project": {
                "description": "In place of a table, the number of the RPG Maker MZ project that the game was made of.",
                "type": ["number", "null"],
            },
        },
    })
}

#[test]
fn committed_schema_is_the_one_that_the_fields_give() {
    panoply_input::testing::assert_schema_is_committed(PATH, &file());
}
