//! Text with formulas in braces, such as `{dice}d{sides}{bonus:term}`.

use std::ops::Range;

use crate::{
    Formula, Reference,
    formula::{FormulaError, Mistake, World},
    shown,
};

/// Of braces within the words of other braces.
const MAX_DEPTH: usize = 4;

/// `F` is a formula: at first its place in the text, and then compiled.
#[derive(Debug)]
pub struct Template<F = Formula>(Vec<Segment<F>>);

#[derive(Debug)]
enum Segment<F> {
    Words(String),
    Number(F, Style),
    /// The first is for 0 or less, the second for 1, and the last for all that is higher.
    OneOf(F, Vec<Template<F>>),
}

#[derive(Clone, Copy, Debug)]
enum Style {
    Plain,
    /// "+7".
    Signed,
    /// " + 4", and nothing for 0.
    Term,
    Decimals(u8),
}

impl Template<Range<usize>> {
    pub fn parse(text: &str) -> Result<Self, FormulaError> {
        let mut parser = TemplateParser { text, at: 0 };
        let template = parser.template(0)?;
        match parser.at < text.len() {
            true => Err(FormulaError::new(parser.at, Mistake::StrayBrace)),
            false => Ok(template),
        }
    }
}

/// The text with each of its formulas changed. A faulty one stays as it is.
pub fn with_formulas(text: &str, change: &mut dyn FnMut(&str) -> String) -> String {
    let mut changed = String::new();
    let mut from = 0;
    if let Ok(template) = Template::parse(text) {
        template.map(&mut |place: Range<usize>| {
            changed += &text[from..place.start];
            from = place.end;
            changed += &change(&text[place]);
        });
    }
    changed + &text[from..]
}

impl<F> Template<F> {
    /// The formulas are met in the order of the text.
    pub(crate) fn map<G>(self, change: &mut dyn FnMut(F) -> G) -> Template<G> {
        let mut segments = Vec::new();
        for segment in self.0 {
            segments.push(match segment {
                Segment::Words(words) => Segment::Words(words),
                Segment::Number(formula, style) => Segment::Number(change(formula), style),
                Segment::OneOf(formula, texts) => {
                    let formula = change(formula);
                    Segment::OneOf(
                        formula,
                        texts.into_iter().map(|text| text.map(change)).collect(),
                    )
                }
            });
        }
        Template(segments)
    }
}

impl Template {
    pub(crate) fn fill(&self, world: &mut impl World<Reference>) -> String {
        let mut text = String::new();
        for segment in &self.0 {
            text += &match segment {
                Segment::Words(words) => words.clone(),
                Segment::Number(formula, style) => style.show(formula.node.evaluate(world)),
                Segment::OneOf(formula, texts) => match formula.node.evaluate(world) {
                    number if number.is_nan() => shown::plain(number),
                    number => texts[(number.ceil() as usize).min(texts.len() - 1)].fill(world),
                },
            };
        }
        text
    }
}

impl Style {
    fn show(self, number: f64) -> String {
        let plain = shown::plain(number);
        match (self, plain.strip_prefix('−')) {
            (Self::Decimals(decimals), _) => shown::with_decimals(number, decimals),
            (Self::Term, _) if plain == "0" => String::new(),
            (Self::Term, Some(size)) => format!(" − {size}"),
            (Self::Term, None) => format!(" + {plain}"),
            (Self::Signed, None) if !number.is_nan() => format!("+{plain}"),
            (Self::Plain | Self::Signed, _) => plain,
        }
    }
}

struct TemplateParser<'a> {
    text: &'a str,
    at: usize,
}

impl TemplateParser<'_> {
    /// Up to the end, a closing brace or, within braces, a bar.
    fn template(&mut self, depth: usize) -> Result<Template<Range<usize>>, FormulaError> {
        let mut segments = Vec::new();
        loop {
            let rest = &self.text[self.at..];
            let is_end = |letter| matches!(letter, '{' | '}') || (letter == '|' && depth > 0);
            let length = rest.find(is_end).unwrap_or(rest.len());
            segments.extend((length > 0).then(|| Segment::Words(rest[..length].to_owned())));
            self.at += length;
            if !self.take("{") {
                return Ok(Template(segments));
            }
            segments.push(self.braces(depth)?);
        }
    }

    fn braces(&mut self, depth: usize) -> Result<Segment<Range<usize>>, FormulaError> {
        let opening = self.at - 1;
        let refuse = |mistake| Err(FormulaError::new(opening, mistake));
        if depth >= MAX_DEPTH {
            return refuse(Mistake::DeepBraces);
        }
        let formula = self.formula();
        let named = [
            ("}", Style::Plain),
            (":+}", Style::Signed),
            (":term}", Style::Term),
        ];
        if let Some((_, style)) = named.into_iter().find(|(ending, _)| self.take(ending)) {
            return Ok(Segment::Number(formula, style));
        }
        if let [b':', digit @ b'0'..=b'9', b'}', ..] = self.text.as_bytes()[self.at..] {
            self.at += 3;
            return Ok(Segment::Number(formula, Style::Decimals(digit - b'0')));
        }
        let mut texts = Vec::new();
        while self.take(if texts.is_empty() { ":" } else { "|" }) {
            texts.push(self.template(depth + 1)?);
        }
        match self.take("}") {
            false => refuse(Mistake::OpenBrace),
            true if texts.len() < 2 => refuse(Mistake::UnknownStyle),
            true => Ok(Segment::OneOf(formula, texts)),
        }
    }

    /// Up to a colon or a closing brace that is not in quotes.
    fn formula(&mut self) -> Range<usize> {
        let start = self.at;
        let mut closing_quote = None;
        for letter in self.text[start..].chars() {
            match (closing_quote, letter) {
                (None, ':' | '}') => break,
                (None, '"' | '\'') => closing_quote = Some(letter),
                (None, '“') => closing_quote = Some('”'),
                (Some(quote), _) if quote == letter => closing_quote = None,
                _ => {}
            }
            self.at += letter.len_utf8();
        }
        start..self.at
    }

    fn take(&mut self, expected: &str) -> bool {
        let is_next = self.text[self.at..].starts_with(expected);
        if is_next {
            self.at += expected.len();
        }
        is_next
    }
}
