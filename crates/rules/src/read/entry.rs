//! What reading any entry of a ruleset takes: its ids, texts, numbers and formulas.

use std::sync::Arc;

use panoply_input::{Fields, Json, Problem, Read, ReadError, invalid, nest, number::show, value};
use rustc_hash::FxHashSet;

use super::sources::{self, Sort};
use crate::{
    Least, Source, Text,
    compile::{Compiler, Formula, FormulaReach, FormulaTally, Holder, Reference},
    formula::{self, Expression},
    model::Condition,
    names::{Ids, Names},
    plan::by_key,
    types::Lookup,
};

/// Past this, a file is not one with some mistakes in it but the wrong file.
pub const MAX_PROBLEMS: usize = 200;
const MAX_ID: usize = 200;
const MAX_SENTENCE: usize = 2_000;

/// What has been gathered so far.
pub struct ReadContext<'a> {
    pub names: &'a Names,
    pub tally: FormulaTally,
    pub problems: Vec<Problem>,
    /// The stats that requirements read.
    pub gates: Vec<usize>,
    /// By key, whether a formula reads it, and whether a source has it.
    pub read_keys: Vec<bool>,
    pub given_keys: Vec<bool>,
    pub lookups: FxHashSet<Lookup>,
    faults: usize,
    has_given_up: bool,
}

impl<'a> ReadContext<'a> {
    pub fn new(names: &'a Names, tally: FormulaTally, problems: Vec<Problem>) -> Self {
        let (gates, read_keys, given_keys) = Default::default();
        Self {
            names,
            tally,
            problems,
            gates,
            read_keys,
            given_keys,
            lookups: FxHashSet::default(),
            faults: 0,
            has_given_up: false,
        }
    }

    pub fn check_limits(&self) -> Result<(), ReadError> {
        let message =
            "These formulas have more than 1,000,000 parts once their functions are written out.";
        if self.tally.is_too_large() {
            Err(ReadError::TooLarge(message.to_owned()))
        } else {
            Ok(())
        }
    }

    /// Reads one object. A faulty one gives what could be read of it, with its faults.
    pub fn entry<T: Default>(
        &mut self,
        json: &Json,
        keys: &[&'static str],
        read: impl FnOnce(&mut Self, &mut Fields) -> T,
    ) -> Result<T, (T, Vec<Problem>)> {
        let mut fields = Fields::new(json, keys).map_err(|problems| (T::default(), problems))?;
        let entry = read(self, &mut fields);
        match fields.finish(Some(())) {
            Ok(()) => Ok(entry),
            Err(problems) => Err((entry, problems)),
        }
    }

    /// Reads the list under `key`, with an entry for each element however faulty it is.
    pub fn entries<T: Default>(
        &mut self,
        fields: &mut Fields,
        key: &str,
        keys: &[&'static str],
        read: impl Fn(&mut Self, &mut Fields) -> T,
    ) -> Vec<T> {
        let mut entries = Vec::new();
        fields.optional(key, |json| {
            let mut problems = Vec::new();
            for (at, json) in value::elements(json)?.iter().enumerate() {
                if self.has_given_up || self.check_limits().is_err() {
                    entries.push(T::default());
                    continue;
                }
                let before = self.faults;
                entries.push(
                    self.entry(json, keys, &read)
                        .unwrap_or_else(|(entry, found)| {
                            // Those of the lists inside it are among its own.
                            self.faults = before + found.len();
                            problems.extend(nest(&format!("[{at}]"), found));
                            if self.faults >= MAX_PROBLEMS && !self.has_given_up {
                                self.has_given_up = true;
                                let message =
                                    "There are too many faults, so what follows was not checked.";
                                problems.push(Problem::new(String::new(), message.to_owned()));
                            }
                            entry
                        }),
                );
            }
            if problems.is_empty() {
                Ok(())
            } else {
                Err(problems)
            }
        });
        entries
    }

    pub fn sources(&mut self, fields: &mut Fields, key: &str, sort: Sort) -> Vec<Arc<Source>> {
        let sources = self.entries(fields, key, sort.keys(), |cx, fields| {
            sources::read(cx, fields, sort)
        });
        sources.into_iter().map(Arc::new).collect()
    }

    /// The formula, and what it reads.
    pub fn formula(&mut self, json: &Json, reach: FormulaReach) -> Read<(Formula, Vec<Reference>)> {
        let (text, expression) = expression(json)?;
        let before = self.tally.size;
        let mut compiler = Compiler::new(self.names, &mut self.tally, reach);
        let node = compiler.formula(&expression);
        let Compiler { reads, errors, .. } = compiler;
        for reference in &reads {
            if let Reference::Total(_, key) | Reference::Held(_, key) = reference {
                mark(&mut self.read_keys, *key);
            }
            self.lookups.extend(match *reference {
                Reference::Total(_, key) => Some(Lookup::Anywhere { key }),
                Reference::Held(Holder::Slot(slot), key) => Some(Lookup::InSlot { key, slot }),
                _ => None,
            });
        }
        located(&errors, &text)?;
        Ok((
            Formula {
                text,
                node,
                size: self.tally.size - before,
            },
            reads,
        ))
    }

    /// An entry's `when` and `why`.
    pub fn condition(&mut self, fields: &mut Fields, reach: FormulaReach) -> Option<Condition> {
        let why = fields.optional("why", sentence);
        let (formula, reads) = fields.optional("when", |json| self.formula(json, reach))?;
        self.add_gates(&reads);
        Some(Condition { formula, why })
    }

    /// What opens a slot, a choice or an input: its `when`, and its `requires` as more of the same.
    pub fn opening(&mut self, fields: &mut Fields, reach: FormulaReach) -> Option<Condition> {
        let when = self.condition(fields, reach);
        let both = fields.optional("requires", |json| {
            let mut tests = by_key(json, |id, json| match sources::least(self.names, id)? {
                Least::Stat(_) if reach < FormulaReach::Everything => {
                    invalid("An input can require only level and inputs.".to_owned())
                }
                Least::Level => Ok(format!("level >= {}", show(number(json)?))),
                _ => Ok(format!("{id} >= {}", show(number(json)?))),
            })?;
            tests.extend(when.iter().map(|when| format!("({})", when.formula.text)));
            (!tests.is_empty())
                .then(|| self.formula(&Json::Text(tests.join(" and ")), reach))
                .transpose()
        });
        let Some((formula, reads)) = both.flatten() else {
            return when;
        };
        self.add_gates(&reads);
        Some(Condition {
            formula,
            why: fields.get("why").and_then(|json| sentence(json).ok()),
        })
    }

    fn add_gates(&mut self, reads: &[Reference]) {
        self.gates.extend(reads.iter().filter_map(|read| {
            if let Reference::Stat(at) = read {
                Some(*at)
            } else {
                None
            }
        }));
    }
}

pub fn mark(flags: &mut Vec<bool>, at: usize) {
    flags.resize(flags.len().max(at + 1), false);
    flags[at] = true;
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
        Err(error) => invalid(error.in_formula(&text)),
    }
}

pub fn located(errors: &[formula::FormulaError], text: &str) -> Read<()> {
    let problem =
        |error: &formula::FormulaError| Problem::new(String::new(), error.in_formula(text));
    if errors.is_empty() {
        Ok(())
    } else {
        Err(errors.iter().map(problem).collect())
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

pub fn colour(json: &Json) -> Read<Text> {
    let is_hex =
        |digits: &str| digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    match json {
        Json::Text(text) if text.strip_prefix('#').is_some_and(is_hex) => Ok(text.as_str().into()),
        other => value::expected("a colour such as \"#3366cc\"", other),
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

/// One entry can stand for a list of one.
pub fn list_of<T>(json: &Json, read: impl Fn(&Json) -> Read<T>) -> Read<Vec<T>> {
    match json {
        Json::List(_) => value::list(json, read),
        _ => Ok(vec![read(json)?]),
    }
}

/// An entry's id and name. Either stands in for the other.
pub fn identity(fields: &mut Fields) -> (Text, Text) {
    let name = fields.optional("name", value::name).map(Text::from);
    let id = match fields.get("name") {
        Some(_) => fields.optional("id", id).or(name.clone()),
        None => fields.required("id", id),
    };
    let id = id.unwrap_or_default();
    (id.clone(), name.unwrap_or(id))
}

/// The id that [`identity`] gives, before the entry is checked.
pub fn peek_id(entry: &Json) -> Option<Text> {
    id(Fields::peek(entry, "id").or_else(|| Fields::peek(entry, "name"))?).ok()
}

pub fn find(ids: &Ids, json: &Json, what: &str) -> Read<usize> {
    ids.find(&id(json)?, what).or_else(invalid)
}
