//! How a stat came about. The evaluator runs its formula once more, and this listens.

use panoply_input::order;

use crate::{
    Calculation, Place, Ruleset, Source,
    compile::{Formula, Holder, Reference, Total},
    formula::{Fault, Span, World},
};

#[derive(Debug, PartialEq)]
pub struct Explanation {
    /// The formula, in pieces: text as it is written, each followed by the number that a name read.
    pub filled: Vec<(String, Option<f64>)>,
    /// All that it read or called, each once, in order.
    pub parts: Vec<Part>,
    pub value: f64,
    /// Why it has no value, if it has none.
    pub cause: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct Part {
    pub label: String,
    pub value: f64,
    /// If it is a stat, which has an explanation of its own.
    pub stat: Option<usize>,
    /// If it is made of values, the name of each source with what it gave.
    pub sources: Vec<(String, f64)>,
}

enum Heard {
    Read(Reference),
    Call(Span),
}

struct Listener<'a> {
    calculation: &'a Calculation,
    heard: Vec<(Heard, f64)>,
    spans: Vec<(Span, f64)>,
    fault: Option<Fault>,
}

impl World<Reference> for Listener<'_> {
    fn read(&mut self, reference: &Reference, span: Option<Span>) -> f64 {
        let value = self.calculation.look_up(reference);
        if !self
            .heard
            .iter()
            .any(|(heard, _)| matches!(heard, Heard::Read(known) if known == reference))
        {
            self.heard.push((Heard::Read(reference.clone()), value));
        }
        self.spans.extend(
            span.filter(|span| self.spans.iter().all(|known| known.0 != *span))
                .map(|span| (span, value)),
        );
        value
    }

    fn hear_result(&mut self, call: Span, value: f64) {
        if !self
            .heard
            .iter()
            .any(|(heard, _)| matches!(heard, Heard::Call(known) if *known == call))
        {
            self.heard.push((Heard::Call(call), value));
        }
    }

    fn hear_fault(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }
}

impl Ruleset {
    pub fn explain(&self, stat: usize, calculation: &Calculation) -> Explanation {
        let mut explanation = self.explain_formula(&self.stats[stat].formula, calculation);
        explanation
            .parts
            .extend(self.adjustments(stat, calculation));
        explanation.value = self.adjusted(stat, calculation);
        let overflow = || Fault::TooLarge.to_string();
        explanation.cause = explanation
            .value
            .is_nan()
            .then(|| explanation.cause.unwrap_or_else(overflow));
        explanation
    }

    /// What the player puts in place of a stat's formula, and what they add to it, with their reasons.
    pub fn adjustments(&self, stat: usize, calculation: &Calculation) -> Vec<Part> {
        let extras = &calculation.extras;
        let part = |label: &str, replaces: bool, value: Option<f64>| {
            let own = extras
                .adjustments
                .iter()
                .filter(|each| each.stat == stat && each.replaces == replaces);
            let reasons = own.map(|each| {
                (
                    each.reason.as_deref().unwrap_or("Adjustment").to_owned(),
                    each.amount,
                )
            });
            Some(Part {
                value: value?,
                label: label.to_owned(),
                stat: None,
                sources: reasons.collect(),
            })
        };
        let replacement = part("In place of the formula", true, extras.replacement(stat));
        replacement
            .into_iter()
            .chain(part("Added by you", false, extras.bonus(stat)))
            .collect()
    }

    pub fn explain_formula(&self, formula: &Formula, calculation: &Calculation) -> Explanation {
        let mut listener = Listener {
            calculation,
            heard: Vec::new(),
            spans: Vec::new(),
            fault: None,
        };
        let value = formula.node.evaluate(&mut listener);

        order::sort_by_key(&mut listener.spans, |(span, _)| span.start);
        let mut filled = Vec::new();
        let mut from = 0;
        for (span, value) in listener.spans {
            filled.push((formula.text[from..span.start].to_owned(), Some(value)));
            from = span.end;
        }
        filled.push((formula.text[from..].to_owned(), None));

        let part = |(heard, value)| match heard {
            Heard::Read(reference) => self.part(&reference, value, calculation),
            Heard::Call(Span { start, end }) => Part {
                label: formula.text[start..end].to_owned(),
                value,
                stat: None,
                sources: Vec::new(),
            },
        };
        let parts: Vec<Part> = listener.heard.into_iter().map(part).collect();
        let lacking = parts
            .iter()
            .find(|part| part.value.is_nan())
            .map(|part| format!("{} has no value.", part.label));
        let cause = listener
            .fault
            .map(|fault| fault.to_string())
            .or(lacking)
            .filter(|_| value.is_nan());
        Explanation {
            filled,
            parts,
            value,
            cause,
        }
    }

    fn part(&self, reference: &Reference, value: f64, calculation: &Calculation) -> Part {
        let given = |holder: Option<Holder>, key: usize| -> Vec<(String, f64)> {
            let held = calculation
                .active
                .iter()
                .filter(|(place, _)| holder.is_none() || place.holder() == holder);
            held.filter_map(|(place, source)| {
                Some((
                    self.title(*place, source),
                    calculation.amount(source.value(key)?),
                ))
            })
            .collect()
        };
        let (label, sources) = match reference {
            Reference::Level => ("Level".to_owned(), Vec::new()),
            Reference::Input(at) => (self.inputs[*at].name.to_string(), Vec::new()),
            Reference::Stat(at) => (self.stats[*at].name.to_string(), Vec::new()),
            Reference::Total(total, key) => {
                let how = match total {
                    Total::Sum => "added up",
                    Total::Product => "multiplied",
                    Total::Highest => "the highest",
                };
                (
                    format!("{}, {how}", self.keys[*key].name),
                    given(None, *key),
                )
            }
            Reference::Held(holder, key) => (
                format!("{}: {}", self.holder_name(*holder), self.keys[*key].name),
                given(Some(*holder), *key),
            ),
            Reference::Has(holder, id) => (
                format!("{} has {id}", self.holder_name(*holder)),
                Vec::new(),
            ),
            Reference::Carried(key) => {
                let carried = calculation.extras.pack.iter().flat_map(|(gear, count)| {
                    gear.sources().filter_map(move |source| {
                        let amount = *count as f64 * calculation.amount(source.value(*key)?);
                        Some((format!("{count} × {}", source.name), amount))
                    })
                });
                (
                    format!("{}, in the pack", self.keys[*key].name),
                    carried.collect(),
                )
            }
            Reference::Picked(choice, word) => {
                let word = word.as_deref().unwrap_or("all");
                (
                    format!("{} picked: {word}", self.choices[*choice].name),
                    Vec::new(),
                )
            }
            Reference::Allowed(slot) => {
                (format!("{} is allowed", self.slots[*slot].name), Vec::new())
            }
        };
        let stat = if let Reference::Stat(at) = reference {
            Some(*at)
        } else {
            None
        };
        Part {
            label,
            value,
            stat,
            sources,
        }
    }

    fn holder_name(&self, holder: Holder) -> &str {
        match holder {
            Holder::Class => "Class",
            Holder::Choice(at) => &self.choices[at].name,
            Holder::Slot(at) => &self.slots[at].name,
        }
    }

    fn title(&self, place: Place, source: &Source) -> String {
        match place {
            Place::Empty { slot } => format!("Empty {}", self.slots[slot].name.to_lowercase()),
            Place::Mod { slot, .. } => format!("{} ({})", source.name, self.slots[slot].name),
            _ => source.name.to_string(),
        }
    }
}
