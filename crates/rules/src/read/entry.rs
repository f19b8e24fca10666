//! Reads one entry of a ruleset, and checks each field as its description says.

use panoply_input::{Fields, Json, Problem, Read, invalid, nest, number::show, value};

use crate::{
    Text,
    fields::{Field, Presence, Section, Shape},
    formula::{self, Expression, FormulaError},
    names::Ids,
};

pub const MAX_ID: usize = 200;
pub const MAX_SENTENCE: usize = 2_000;

/// What each entry of a section is checked against, worked out once for a whole list.
pub struct EntryKeys {
    section: &'static Section,
    known: Vec<&'static str>,
    needed: Vec<&'static Field>,
}

impl EntryKeys {
    pub fn of(section: &'static Section) -> Self {
        let is_needed = |field: &&Field| field.presence != Presence::Optional;
        Self {
            section,
            known: section.keys(),
            needed: section.fields.iter().filter(is_needed).collect(),
        }
    }
}

/// Each method gives `None` for a field that is absent or wrong, and keeps what is wrong for
/// [`Self::problems`]. A field that the section lacks is absent.
pub struct EntryReader<'a> {
    pub fields: Fields<'a>,
    keys: &'a EntryKeys,
}

impl<'a> EntryReader<'a> {
    pub fn new(json: &'a Json, keys: &'a EntryKeys) -> Read<Self> {
        let fields = Fields::new(json, &keys.known)?;
        Ok(Self { fields, keys })
    }

    pub fn section(&self) -> &'static Section {
        self.keys.section
    }

    /// A field's description and its unread value.
    pub fn given(&mut self, key: &str) -> Option<(&'static Field, &'a Json)> {
        if let Some(json) = self.fields.get(key) {
            return Some((self.section().field(key)?, json));
        }
        let needed = self.keys.needed.iter().find(|field| field.key == key)?;
        match needed.presence {
            Presence::Unless(other) if self.fields.get(other).is_some() => {}
            _ => self.fields.require(key),
        }
        None
    }

    pub fn read<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&'static Field, &'a Json) -> Read<T>,
    ) -> Option<T> {
        let (field, json) = self.given(key)?;
        read(field, json)
            .map_err(|problems| self.fields.absorb(nest(key, problems)))
            .ok()
    }

    pub fn text(&mut self, key: &str) -> Option<Text> {
        self.read(key, |field, json| match field.shape {
            Shape::Name => value::name(json).map(Text::from),
            Shape::Sentence => sentence(json),
            Shape::Colour => colour(json),
            Shape::Picture => picture(json),
            Shape::Menu { what, words } => Ok(words[value::word(json, what, words)?].into()),
            _ => id(json),
        })
    }

    pub fn texts(&mut self, key: &str) -> Option<Vec<Text>> {
        self.read(key, |field, json| {
            if let (Some(most), Json::List(_)) = (field.most, json) {
                value::counted(json, 0..=most, field.key)?;
            }
            list_of(json, id)
        })
    }

    pub fn number(&mut self, key: &str) -> Option<f64> {
        self.read(key, |field, json| match field.shape {
            Shape::Whole { least, most } => value::whole(json, least..=most).map(f64::from),
            Shape::Decimal { least, most } => value::decimal(json, least..=most),
            _ => number(json),
        })
    }

    /// False when absent.
    pub fn flag(&mut self, key: &str) -> bool {
        self.read(key, |_, json| value::flag(json)) == Some(true)
    }

    /// Whether this word of a menu is chosen.
    pub fn is(&mut self, key: &str, word: &str) -> bool {
        self.text(key).as_deref() == Some(word)
    }

    /// Its id and its name. Either stands in for the other.
    pub fn identity(&mut self) -> (Text, Text) {
        let name = self.text("name");
        let id = self.text("id").or_else(|| name.clone()).unwrap_or_default();
        let name = name.unwrap_or_else(|| id.clone());
        (id, name)
    }

    pub fn report(&mut self, key: &str, message: &str) {
        self.fields.report(key, message);
    }

    pub fn problems(self) -> Vec<Problem> {
        self.fields.finish(Some(())).err().unwrap_or_default()
    }
}

/// A number or a truth value stands for the formula that is just that.
pub fn expression(json: &Json) -> Read<(Text, Expression)> {
    let text: Text = match json {
        Json::Text(text) => text.as_str().into(),
        Json::Number(_) | Json::Bool(_) => show(number(json)?).into(),
        other => return value::expected("a formula", other),
    };
    match formula::parse(&text) {
        Ok(expression) => Ok((text, expression)),
        Err(error) => Err(vec![error.problem(&text)]),
    }
}

pub fn located(errors: &[FormulaError], text: &str) -> Read<()> {
    if errors.is_empty() {
        Ok(())
    } else {
        Err(errors.iter().map(|error| error.problem(text)).collect())
    }
}

/// Any short text. Spreadsheets and databases often have numbers for ids.
pub fn id(json: &Json) -> Read<Text> {
    match json {
        Json::Number(number) if number.is_finite() => Ok(show(*number).into()),
        Json::Text(text) if (1..=MAX_ID).contains(&text.trim().chars().count()) => {
            Ok(text.trim().into())
        }
        other => value::expected("a text of 1 to 200 characters", other),
    }
}

pub fn sentence(json: &Json) -> Read<Text> {
    match value::text(json)?.trim() {
        text if text.chars().count() <= MAX_SENTENCE => Ok(text.into()),
        _ => invalid("This text has more than 2,000 characters.".to_owned()),
    }
}

fn colour(json: &Json) -> Read<Text> {
    let is_hex =
        |digits: &str| digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    match json {
        Json::Text(text) if text.strip_prefix('#').is_some_and(is_hex) => Ok(text.as_str().into()),
        other => value::expected("a colour such as \"#3366cc\"", other),
    }
}

/// Only the picture itself will do, so that nothing is ever fetched.
pub fn picture(json: &Json) -> Read<Text> {
    // How each format's first bytes read in base 64.
    let starts = [
        "png;base64,iVBORw0KGg",
        "jpeg;base64,/9j/",
        "webp;base64,UklGR",
    ];
    let address = value::text(json)?;
    let rest = address.strip_prefix("data:image/");
    let data = rest.and_then(|rest| starts.iter().find_map(|start| rest.strip_prefix(start)));
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
    match data {
        Some(data) if data.bytes().all(is_base64) => Ok(address.into()),
        _ => invalid(
            "A picture is a PNG, JPEG or WebP file, written as \"data:image/png;base64,…\"."
                .to_owned(),
        ),
    }
}

/// A finite one. True is 1.
pub fn number(json: &Json) -> Read<f64> {
    match json {
        Json::Bool(flag) => Ok((*flag).into()),
        _ => Some(value::number(json)?)
            .filter(|number| number.is_finite())
            .map_or_else(|| value::expected("a number", json), Ok),
    }
}

pub fn point(json: &Json) -> Read<[f64; 2]> {
    match value::list(json, number)?[..] {
        [x, y] => Ok([x, y]),
        _ => invalid("A point is two numbers: [x, y].".to_owned()),
    }
}

/// One entry can stand for a list of one.
pub fn list_of<T>(json: &Json, read: impl Fn(&Json) -> Read<T>) -> Read<Vec<T>> {
    match json {
        Json::List(_) => value::list(json, read),
        _ => Ok(vec![read(json)?]),
    }
}

/// The list under a key, before the entry is checked.
pub fn list<'a>(entry: &'a Json, key: &str) -> &'a [Json] {
    Fields::peek(entry, key)
        .and_then(|list| value::elements(list).ok())
        .unwrap_or_default()
}

/// The id that [`EntryReader::identity`] gives, before the entry is checked.
pub fn peek_id(entry: &Json) -> Option<Text> {
    id(Fields::peek(entry, "id").or_else(|| Fields::peek(entry, "name"))?).ok()
}

pub fn find(ids: &Ids, json: &Json, what: &'static str) -> Read<usize> {
    Ok(ids.find(&id(json)?, what)?)
}
