//! Pieces of a ruleset's formula, joined with no more brackets than they need.

use panoply_input::number::show;
use panoply_rules::formula::{Operator, Precedence};

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenFormula {
    pub text: String,
    /// That of its outermost operator, if it has one.
    loosest: Option<Precedence>,
}

impl WrittenFormula {
    /// A name, a number or a call.
    pub fn whole(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            loosest: None,
        }
    }

    /// Any formula.
    pub fn of(text: &str) -> Self {
        match text.contains([' ', '-']) {
            true => Self::whole(format!("({text})")),
            false => Self::whole(text),
        }
    }

    /// Its text, fit to stand in a sum.
    pub fn into_operand(self) -> String {
        self.within(Precedence::Sum)
    }

    pub fn number(number: f64) -> Self {
        Self::whole(show(number))
    }

    pub fn call(name: &str, arguments: &[&Self]) -> Self {
        Self::whole(format!(
            "{name}({})",
            Vec::from_iter(arguments.iter().map(|argument| &*argument.text)).join(", ")
        ))
    }

    /// With one of JavaScript's signs before it.
    pub fn signed(self, sign: &str) -> Self {
        let (word, precedence) = match sign {
            "-" => ("-", Precedence::Sign),
            "!" => ("not ", Precedence::Not),
            _ => return self,
        };
        Self {
            text: format!("{word}{}", self.bracketed()),
            loosest: Some(precedence),
        }
    }

    /// With one of JavaScript's operators between.
    pub fn joined(&self, sign: &str, right: &Self) -> Self {
        let is_truth = |side: &Self| {
            side.loosest
                .is_some_and(|loosest| loosest <= Precedence::Comparison)
        };
        let are_truths = is_truth(self) && is_truth(right);
        let (sign, operator) = match sign {
            "||" if are_truths => ("or", Operator::Or),
            "&&" if are_truths => ("and", Operator::And),
            // These give one of their operands, and not 1 or 0.
            "||" => return Self::call("if", &[self, self, right]),
            "&&" => return Self::call("if", &[self, right, &Self::number(0.0)]),
            "%" => {
                let quotient = Self::call("trunc", &[&self.joined("/", right)]);
                return self.joined("-", &right.joined("*", &quotient));
            }
            "**" => ("^", Operator::Power),
            "*" | "/" => (sign, Operator::Multiply),
            "+" | "-" => (sign, Operator::Add),
            _ => (&sign[..sign.len().min(2)], Operator::Equal),
        };
        let precedence = Precedence::of(operator);
        let left = match operator {
            Operator::Power => self.bracketed(),
            // Comparisons do not chain.
            Operator::Equal => self.within(precedence.of_operand()),
            _ => self.within(precedence),
        };
        Self {
            text: format!("{left} {sign} {}", right.within(precedence.of_operand())),
            loosest: Some(precedence),
        }
    }

    fn within(&self, least: Precedence) -> String {
        match self.loosest.is_some_and(|loosest| loosest < least) {
            true => self.bracketed(),
            false => self.text.clone(),
        }
    }

    fn bracketed(&self) -> String {
        match self.loosest {
            Some(_) => format!("({})", self.text),
            None => self.text.clone(),
        }
    }
}
