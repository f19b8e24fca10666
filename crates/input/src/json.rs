//! A JSON tree that keeps repeated keys, so that they can be reported, and that has limits.

use std::{cell::Cell, fmt};

use jsonc_parser::{
    ParseOptions, ParseStringErrorKind,
    errors::{ParseError, ParseErrorKind},
};
use serde::{
    Serialize, Serializer,
    de::{
        self, Deserialize, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess,
        Visitor,
    },
};

use strum::VariantArray;

use crate::{ReadError, text, tidy};

pub const MAX_DEPTH: u8 = 32;
/// A ruleset may have 2,000,000 values, and the keys around them.
pub const MAX_VALUES: u32 = 2_500_000;
/// Objects are slow to make. The densest backup of 16 MiB has about 350,000.
pub const MAX_OBJECTS: u32 = 400_000;
/// Only a source of a ruleset has more than a few dozen.
pub const MAX_KEYS: usize = 1_000;

const STRICT: ParseOptions = ParseOptions {
    allow_comments: false,
    allow_trailing_commas: false,
    allow_single_quoted_strings: false,
    allow_loose_object_property_names: false,
    // These would let a slip pass for another value, as "[1 250]" or "C:\data" would.
    allow_missing_commas: false,
    allow_extended_string_escapes: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
};
const TOLERANT: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_single_quoted_strings: true,
    ..STRICT
};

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
        Self::parse_with(text, &STRICT)
    }

    /// Reads JSON as a person typed or pasted it.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::parse_with(&tidy::tidy(text), &TOLERANT)
    }

    /// Reads another program's records, of which one object may hold any number, and whose keys need no quotes.
    /// A whole number that
    /// is too long to be exact stays text, since it is an id.
    pub fn parse_data(text: &str) -> Result<Self, ReadError> {
        let text = tidy::quote_long_integers(tidy::tidy(text));
        let options = ParseOptions {
            allow_loose_object_property_names: true,
            ..TOLERANT
        };
        Self::parse_with(&text, &options).map(|Records(json)| json)
    }

    fn parse_with<T: DeserializeOwned>(text: &str, options: &ParseOptions) -> Result<T, ReadError> {
        // The parser would take it for `null`.
        if text.trim_ascii().is_empty() {
            return Err(SyntaxError::CutOff { line: 1 }.into());
        }
        text::make_room(text);
        jsonc_parser::parse_to_serde_value(text, options).map_err(|error| refusal(error, text))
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

/// A tree that only the limits on depth and values hold.
struct Records(Json);

impl<'de> Deserialize<'de> for Records {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let budget = &Budget {
            takes_any_objects: true,
            ..Budget::default()
        };
        Seed { depth: 0, budget }.deserialize(source).map(Self)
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

#[derive(Debug, thiserror::Error)]
enum SyntaxError {
    #[error("The JSON stops early, at line {line}. Part of it may have been cut off.")]
    CutOff { line: usize },
    #[error("This is not valid JSON: {0}.")]
    Invalid(ParseError),
}

impl From<SyntaxError> for ReadError {
    fn from(error: SyntaxError) -> Self {
        Self::Unreadable(error.to_string())
    }
}

#[derive(Debug, thiserror::Error, VariantArray)]
enum JsonLimit {
    #[error("This is nested more than 32 levels deep.")]
    Depth,
    #[error("This holds more than 2,500,000 values.")]
    Values,
    #[error("This holds more than 400,000 objects and lists.")]
    Objects,
    #[error("An object has more than 1,000 keys.")]
    Keys,
}

impl JsonLimit {
    fn check<E: de::Error>(self, is_within: bool) -> Result<(), E> {
        is_within.then_some(()).ok_or_else(|| E::custom(self))
    }

    /// Serde lets nothing but an error's text through a parser.
    fn has_message(message: &str) -> bool {
        Self::VARIANTS
            .iter()
            .any(|limit| limit.to_string() == message)
    }
}

fn refusal(error: ParseError, text: &str) -> ReadError {
    let end = text.trim_ascii_end().len();
    let is_cut_off = match error.kind() {
        ParseErrorKind::Custom(message) if JsonLimit::has_message(message) => {
            return ReadError::TooLarge(message.clone());
        }
        ParseErrorKind::UnterminatedArray
        | ParseErrorKind::UnterminatedObject
        | ParseErrorKind::UnterminatedCommentBlock
        | ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral) => true,
        // Half of `true`, of `1.5` or of an escape.
        ParseErrorKind::UnexpectedWord
        | ParseErrorKind::BareDecimalPointNumbersNotAllowed
        | ParseErrorKind::String(_) => error.range().end >= end,
        _ => error.range().start >= end,
    };
    let line = error.line_display();
    match is_cut_off {
        true => SyntaxError::CutOff { line }.into(),
        false => SyntaxError::Invalid(error).into(),
    }
}

#[derive(Default)]
struct Budget {
    values: Cell<u32>,
    objects: Cell<u32>,
    takes_any_objects: bool,
}

impl Budget {
    fn count_object<E: de::Error>(&self) -> Result<(), E> {
        self.objects.set(self.objects.get() + 1);
        JsonLimit::Objects.check(self.takes_any_objects || self.objects.get() <= MAX_OBJECTS)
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
        JsonLimit::Depth.check(self.depth <= MAX_DEPTH)?;
        JsonLimit::Values.check(budget.values.get() <= MAX_VALUES)?;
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
            JsonLimit::Keys.check(self.budget.takes_any_objects || members.len() < MAX_KEYS)?;
            members.push((key, source.next_value_seed(self)?));
        }
        Ok(Json::Object(members))
    }
}

#[cfg(test)]
mod tests {
    use super::Json;

    fn refusal(text: &str) -> String {
        Json::parse(text).unwrap_err().to_string()
    }

    #[test]
    fn parse_of_any_start_of_a_file_says_that_it_stops_early() {
        let whole = r#"{"a": [true, -1.5e3, null, "é\u00e9\n"], /* b */ "c": {}}"#;
        let starts = (0..whole.len()).filter_map(|length| whole.get(..length));
        // A lone slash is no more the start of a comment than a slip.
        for start in starts.filter(|start| !start.ends_with(" /")) {
            assert!(refusal(start).contains("stops early"), "{start}");
        }
    }

    #[test]
    fn parse_counts_columns_in_the_characters_that_were_typed() {
        let message = refusal("# It's mine\n{“é”: 1, 'b' 2}");

        assert!(message.ends_with("on line 2 column 14."), "{message}");
    }

    #[test]
    fn parse_refuses_a_slip_that_could_pass_for_another_value() {
        for text in ["[1 250]", r#"["C:\data"]"#, "[0x10]", "[NaN]", r#"{"a": }"#] {
            assert!(refusal(text).contains("not valid JSON"), "{text}");
        }
    }
}
