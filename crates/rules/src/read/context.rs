//! What is gathered while a ruleset's lists and formulas are read.

use std::sync::Arc;

use panoply_input::{Json, Problem, Read, ReadError, invalid, nest, nest_at, number::show, value};
use rustc_hash::FxHashSet;

use super::{
    entry::{EntryKeys, EntryReader, expression, located, number, sentence},
    sources,
};
use crate::{
    Least, Source, Text,
    compile::{Compiler, Formula, FormulaReach, FormulaTally, Holder, Reference},
    fields::Section,
    formula::{Expression, FormulaError, Token, tolerant_tokens},
    model::{Condition, Input},
    names::Names,
    plan::by_key,
    template::Template,
    types::Lookup,
};

/// Past this, a file is not one with some mistakes in it but the wrong file.
pub const MAX_PROBLEMS: usize = 200;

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
    pub reads_pack: bool,
    pub is_played: bool,
    /// Each id or tag that `picked` or a limit counts, with its choice.
    pub counted: Vec<(usize, Text)>,
    pub inputs: &'a [Input],
    /// Of the entry that is being read, until it reads a list of its own.
    pub position: usize,
    /// The own level of the source that is being read.
    pub level: Option<Expression>,
    /// The keys that sources' levels read, and those whose values read such a level.
    pub keys_of_levels: Vec<usize>,
    pub keys_by_level: Vec<bool>,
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
            reads_pack: false,
            is_played: false,
            counted: Vec::new(),
            inputs: &[],
            position: 0,
            level: None,
            keys_of_levels: Vec::new(),
            keys_by_level: Vec::new(),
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
        keys: &EntryKeys,
        read: impl FnOnce(&mut Self, &mut EntryReader) -> T,
    ) -> (T, Vec<Problem>) {
        match EntryReader::new(json, keys) {
            Ok(mut entry) => (read(self, &mut entry), entry.problems()),
            Err(problems) => (T::default(), problems),
        }
    }

    /// Reads a list, with an entry for each element however faulty it is.
    pub fn list<T: Default>(
        &mut self,
        json: &Json,
        section: &'static Section,
        read: impl Fn(&mut Self, &mut EntryReader) -> T,
    ) -> (Vec<T>, Vec<Problem>) {
        let elements = match value::elements(json) {
            Ok(elements) => elements,
            Err(problems) => return (Vec::new(), problems),
        };
        let keys = EntryKeys::of(section);
        let mut entries = Vec::new();
        let mut problems = Vec::new();
        for (at, json) in elements.iter().enumerate() {
            if self.has_given_up || self.tally.is_too_large() {
                entries.push(T::default());
                continue;
            }
            self.position = at;
            let faults_before = self.faults;
            let (entry, found) = self.entry(json, &keys, &read);
            entries.push(entry);
            if found.is_empty() {
                continue;
            }
            // Those of the lists inside it are among its own.
            self.faults = faults_before + found.len();
            problems.extend(nest_at(at, found));
            if self.faults >= MAX_PROBLEMS && !self.has_given_up {
                self.has_given_up = true;
                let message = "There are too many faults, so what follows was not checked.";
                problems.push(Problem::at(&[], message.to_owned()));
            }
        }
        (entries, problems)
    }

    /// Reads the list under `key`.
    #[inline(never)]
    pub fn entries<T: Default>(
        &mut self,
        parent: &mut EntryReader,
        key: &str,
        read: impl Fn(&mut Self, &mut EntryReader) -> T,
    ) -> Vec<T> {
        let Some((field, json)) = parent.given(key) else {
            return Vec::new();
        };
        let section = field.entries().expect("the field is described as a list");
        if let Some(most) = field.most
            && let Err(problems) = value::counted(json, 0..=most, "entries")
        {
            parent.fields.absorb(nest(key, problems));
            return Vec::new();
        }
        let (entries, problems) = self.list(json, section, read);
        parent.fields.absorb(nest(key, problems));
        entries
    }

    #[inline(never)]
    pub fn sources(&mut self, parent: &mut EntryReader, key: &str) -> Vec<Arc<Source>> {
        self.entries(parent, key, |cx, entry| Arc::new(sources::read(cx, entry)))
    }

    pub fn formula_of(&mut self, entry: &mut EntryReader, key: &str) -> Option<Formula> {
        let (formula, _) = self.formula_and_reads(entry, key)?;
        Some(formula)
    }

    pub fn formula_and_reads(
        &mut self,
        entry: &mut EntryReader,
        key: &str,
    ) -> Option<(Formula, Vec<Reference>)> {
        let locals = entry.section().locals;
        entry.read(key, |field, json| {
            self.formula_with(json, field.reach, locals)
        })
    }

    pub fn template_of(&mut self, entry: &mut EntryReader, key: &str) -> Option<Template> {
        let locals = entry.section().locals;
        entry.read(key, |_, json| self.template(json, locals))
    }

    pub fn template(&mut self, json: &Json, locals: &[&str]) -> Read<Template> {
        sentence(json)?;
        let text = value::text(json)?;
        let places =
            Template::parse(text).map_err(|error: FormulaError| vec![error.problem(text)])?;
        let mut problems = Vec::new();
        let template = places.map(&mut |place| {
            let mut read = |formula: String| {
                self.formula_with(&Json::Text(formula), FormulaReach::Everything, locals)
            };
            if problems.is_empty() {
                if let Ok((formula, _)) = read(text[place.clone()].to_owned()) {
                    return formula;
                }
                // With spaces for what is before it, a fault has its column in the whole text.
                let spaces = " ".repeat(text[..place.start].chars().count());
                problems = read(spaces + &text[place]).err().unwrap_or_default();
            }
            Formula::default()
        });
        if problems.is_empty() {
            Ok(template)
        } else {
            Err(problems)
        }
    }

    /// The formula, and what it reads.
    pub fn formula(&mut self, json: &Json, reach: FormulaReach) -> Read<(Formula, Vec<Reference>)> {
        self.formula_with(json, reach, &[])
    }

    /// Whether a formula with this text would read its source's own level.
    pub fn reads_own_level(&self, text: &str) -> bool {
        self.level.is_some()
            && tolerant_tokens(text)
                .iter()
                .any(|(token, _)| *token == Token::Name("level"))
    }

    pub fn formula_with(
        &mut self,
        json: &Json,
        reach: FormulaReach,
        locals: &[&str],
    ) -> Read<(Formula, Vec<Reference>)> {
        let (text, expression) = expression(json)?;
        let before = self.tally.size;
        let level = self.level.as_ref().filter(|_| self.reads_own_level(&text));
        let mut compiler = Compiler::new(self.names, &mut self.tally, reach);
        let node = compiler.formula(&expression, locals, level);
        let Compiler { reads, errors, .. } = compiler;
        for reference in &reads {
            if let Reference::Total(_, key) | Reference::Held(_, key) | Reference::Carried(key) =
                reference
            {
                mark(&mut self.read_keys, *key);
            }
            if let Reference::Picked(choice, Some(word)) = reference {
                self.counted.push((*choice, word.clone()));
            }
            self.reads_pack |= matches!(reference, Reference::Carried(_));
            self.lookups.extend(match *reference {
                Reference::Total(_, key)
                | Reference::Carried(key)
                | Reference::Held(Holder::THIS, key) => Some(Lookup::Anywhere { key }),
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
    pub fn condition(&mut self, entry: &mut EntryReader) -> Option<Condition> {
        let why = entry.text("why");
        let (formula, reads) = self.formula_and_reads(entry, "when")?;
        self.add_gates(&reads);
        Some(Condition { formula, why })
    }

    /// What opens a slot, a choice or an input: its `when`, and its `requires` as more of the same.
    pub fn opening(&mut self, entry: &mut EntryReader) -> Option<Condition> {
        let when = self.condition(entry);
        let reach = entry.section().field("when")?.reach;
        let both = entry.read("requires", |_, json| {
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
            why: entry.fields.get("why").and_then(|json| sentence(json).ok()),
        })
    }

    fn add_gates(&mut self, reads: &[Reference]) {
        for read in reads {
            if let Reference::Stat(at) = read {
                self.gates.push(*at);
            }
        }
    }
}

pub fn mark(flags: &mut Vec<bool>, at: usize) {
    flags.resize(flags.len().max(at + 1), false);
    flags[at] = true;
}
