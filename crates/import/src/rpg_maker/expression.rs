//! Pieces of a ruleset's formula, joined with no more brackets than they need.

use panoply_input::number::show;

/// How tightly a piece holds together, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Hold {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
    Whole,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenFormula {
    pub text: String,
    hold: Hold,
}

impl WrittenFormula {
    /// A name, a number or a call.
    pub fn whole(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            hold: Hold::Whole,
        }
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
        match sign {
            "-" => Self {
                text: format!("-{}", self.within(Hold::Whole)),
                hold: Hold::Sign,
            },
            "!" => Self {
                text: format!("not {}", self.within(Hold::Whole)),
                hold: Hold::Not,
            },
            _ => self,
        }
    }

    /// With one of JavaScript's operators between.
    pub fn joined(&self, sign: &str, right: &Self) -> Self {
        let are_truths = self.hold <= Hold::Comparison && right.hold <= Hold::Comparison;
        let (sign, hold, holds) = match sign {
            "||" if are_truths => ("or", Hold::Or, [Hold::Or, Hold::And]),
            "&&" if are_truths => ("and", Hold::And, [Hold::And, Hold::Not]),
            // These give one of their operands, and not 1 or 0.
            "||" => return Self::call("if", &[self, self, right]),
            "&&" => return Self::call("if", &[self, right, &Self::number(0.0)]),
            "%" => {
                return self.joined(
                    "-",
                    &right.joined("*", &Self::call("trunc", &[&self.joined("/", right)])),
                );
            }
            "**" => ("^", Hold::Power, [Hold::Whole; 2]),
            "*" | "/" => (sign, Hold::Product, [Hold::Product, Hold::Sign]),
            "+" | "-" => (sign, Hold::Sum, [Hold::Sum, Hold::Product]),
            _ => (&sign[..sign.len().min(2)], Hold::Comparison, [Hold::Sum; 2]),
        };
        Self {
            text: format!(
                "{} {sign} {}",
                self.within(holds[0]),
                right.within(holds[1])
            ),
            hold,
        }
    }

    fn within(&self, least: Hold) -> String {
        if self.hold < least {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }
}
