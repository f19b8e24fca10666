//! Reads an object's fields, collecting every problem instead of stopping at the first.

use crate::{Json, PlaceStep, Problem, value};

/// Enough to mend a file by; a hostile one could otherwise make millions.
const MAX_KEY_PROBLEMS: usize = 10;

/// A valid value, or all that is wrong with it.
pub type Read<T> = Result<T, Vec<Problem>>;

pub fn invalid<T>(message: String) -> Read<T> {
    Err(vec![Problem::at(&[], message)])
}

/// Puts a key in front of each problem's place.
pub fn nest(key: &str, problems: Vec<Problem>) -> Vec<Problem> {
    nest_under(&key.into(), problems)
}

/// Puts a position in a list in front of each problem's place.
pub fn nest_at(position: usize, problems: Vec<Problem>) -> Vec<Problem> {
    nest_under(&position.into(), problems)
}

fn nest_under(step: &PlaceStep, mut problems: Vec<Problem>) -> Vec<Problem> {
    for problem in &mut problems {
        problem.nest(step.clone());
    }
    problems
}

pub struct Fields<'a> {
    given: Vec<(&'static str, &'a Json)>,
    /// Keys that a misspelt one was taken for; they are not also reported as missing.
    misspelt: Vec<&'static str>,
    problems: Vec<Problem>,
}

impl<'a> Fields<'a> {
    /// Matches the object's keys with `keys`. Any other key, or one given twice, is a problem.
    pub fn new(json: &'a Json, keys: &[&'static str]) -> Read<Self> {
        let Json::Object(members) = json else {
            return value::expected("an object", json);
        };
        let mut fields = Self {
            given: Vec::with_capacity(keys.len()),
            misspelt: Vec::new(),
            problems: Vec::new(),
        };
        for (key, json) in members {
            match value::find_word(key, keys).map(|index| keys[index]) {
                _ if fields.problems.len() >= MAX_KEY_PROBLEMS => return Err(fields.problems),
                Some(key) if fields.given.iter().any(|(given, _)| *given == key) => {
                    fields.report(key, "This key is given twice. Keep one.");
                }
                Some(key) => fields.given.push((key, json)),
                // Editors add it to find the schema.
                None if key == "$schema" => {}
                None => {
                    if let Some(meant) = value::nearest(key, keys) {
                        fields.misspelt.push(meant);
                    }
                    let place = value::quote(key);
                    let message = value::not_among(key, "a known key", keys);
                    fields.report(place.trim_matches('"'), &message);
                }
            }
        }
        Ok(fields)
    }

    /// One field of an object, before its other keys are checked.
    pub fn peek(json: &'a Json, key: &str) -> Option<&'a Json> {
        let Json::Object(members) = json else {
            return None;
        };
        let found = members
            .iter()
            .find(|(given, _)| value::find_word(given, &[key]).is_some());
        found
            .map(|(_, json)| json)
            .filter(|json| **json != Json::Null)
    }

    /// A field's unread value. Null counts as absent.
    pub fn get(&self, key: &str) -> Option<&'a Json> {
        let (_, json) = self.given.iter().find(|(given, _)| *given == key)?;
        (!matches!(json, Json::Null)).then_some(json)
    }

    /// `None` when the field is absent or wrong; [`Self::finish`] tells which.
    pub fn optional<T>(&mut self, key: &str, read: impl FnOnce(&'a Json) -> Read<T>) -> Option<T> {
        match read(self.get(key)?) {
            Ok(value) => Some(value),
            Err(problems) => {
                self.absorb(nest(key, problems));
                None
            }
        }
    }

    pub fn required<T>(&mut self, key: &str, read: impl FnOnce(&'a Json) -> Read<T>) -> Option<T> {
        self.require(key);
        self.optional(key, read)
    }

    pub fn require(&mut self, key: &str) {
        if self.get(key).is_none() && !self.misspelt.contains(&key) {
            self.report(key, "This is required.");
        }
    }

    pub fn absorb(&mut self, problems: Vec<Problem>) {
        self.problems.extend(problems);
    }

    pub fn report(&mut self, key: &str, message: &str) {
        self.problems
            .push(Problem::new(key.to_owned(), message.to_owned()));
    }

    /// The value made from the fields, if nothing was wrong with any of them.
    pub fn finish<T>(self, value: Option<T>) -> Read<T> {
        match value {
            Some(value) if self.problems.is_empty() => Ok(value),
            _ => Err(self.problems),
        }
    }
}
