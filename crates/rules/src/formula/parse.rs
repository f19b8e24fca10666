//! Reads a formula's text, by precedence climbing.

use super::{
    FormulaError, Mistake,
    syntax::{Expression, Form, Operator, Span},
    tokens::{Token, tokens},
};

pub const MAX_CHARACTERS: usize = 4_000;
const MAX_DEPTH: usize = 64;

/// From the loosest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Precedence {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
}

impl Precedence {
    pub fn of(operator: Operator) -> Self {
        match operator {
            Operator::Or => Self::Or,
            Operator::And => Self::And,
            Operator::Add | Operator::Subtract => Self::Sum,
            Operator::Multiply | Operator::Divide => Self::Product,
            Operator::Power => Self::Power,
            _ => Self::Comparison,
        }
    }

    /// What an operand on its right may hold. That of `^` may hold a sign, and another `^`.
    pub fn of_operand(self) -> Self {
        match self {
            Self::Or => Self::And,
            Self::And | Self::Not => Self::Not,
            Self::Comparison => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product | Self::Sign | Self::Power => Self::Sign,
        }
    }
}

type Parsed = Result<Expression, FormulaError>;

pub fn parse(text: &str) -> Parsed {
    if let Some((at, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        return Err(FormulaError::new(at, Mistake::TooLong));
    }
    let mut parser = Parser {
        text,
        tokens: tokens(text)?,
        next: 0,
        depth: 0,
    };
    let expression = parser.expression(Precedence::Or)?;
    match parser.peek() {
        Token::End => Ok(expression),
        _ => Err(parser.expected("an operator")),
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Span)>,
    next: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    fn position(&self) -> usize {
        self.tokens[self.next].1.start
    }

    fn take(&mut self, token: Token) -> bool {
        let is_next = self.peek() == token;
        self.next += usize::from(is_next);
        is_next
    }

    /// What began at `start` and ends with the last token taken.
    fn finish(&self, start: usize, form: Form) -> Parsed {
        Ok(Expression {
            form,
            span: Span {
                start,
                end: self.tokens[self.next - 1].1.end,
            },
        })
    }

    fn expected(&self, expected: &'static str) -> FormulaError {
        let (token, Span { start, end }) = self.tokens[self.next];
        let found = if token == Token::End {
            "the end"
        } else {
            &self.text[start..end]
        };
        let found = found.to_owned();
        FormulaError::new(start, Mistake::Unexpected { expected, found })
    }

    fn expression(&mut self, loosest: Precedence) -> Parsed {
        let start = self.position();
        let mut left = self.operand(loosest)?;
        while let Some(precedence) = self
            .operator()
            .map(Precedence::of)
            .filter(|found| *found >= loosest)
        {
            let mut rest = Vec::new();
            while let Some(operator) = self
                .operator()
                .filter(|found| Precedence::of(*found) == precedence)
            {
                if precedence == Precedence::Comparison && !rest.is_empty() {
                    return Err(FormulaError::new(
                        self.position(),
                        Mistake::ChainedComparison,
                    ));
                }
                self.next += 1;
                rest.push((
                    operator,
                    match precedence {
                        Precedence::Power => self.nested(Precedence::Sign)?,
                        _ => self.expression(precedence.of_operand())?,
                    },
                ));
            }
            left = self.finish(start, Form::Chain(Box::new(left), rest))?;
        }
        Ok(left)
    }

    fn operator(&self) -> Option<Operator> {
        if let Token::Operator(operator) = self.peek() {
            Some(operator)
        } else {
            None
        }
    }

    fn nested(&mut self, loosest: Precedence) -> Parsed {
        if self.depth == MAX_DEPTH {
            return Err(FormulaError::new(self.position(), Mistake::TooDeep));
        }
        self.depth += 1;
        let expression = self.expression(loosest);
        self.depth -= 1;
        expression
    }

    fn operand(&mut self, loosest: Precedence) -> Parsed {
        let start = self.position();
        let token = self.peek();
        self.next += 1;
        let form = match token {
            Token::Number(number) => Form::Number(number),
            Token::Text(text) => Form::Text(text.to_owned()),
            Token::Name(name) => self.after_name(name.to_owned())?,
            Token::Not if loosest <= Precedence::Not => {
                Form::Not(self.nested(Precedence::Not)?.into())
            }
            Token::Operator(Operator::Subtract) => {
                Form::Negative(self.nested(Precedence::Sign)?.into())
            }
            Token::Operator(Operator::Add) => return self.nested(Precedence::Sign),
            Token::Open => {
                let inside = self.nested(Precedence::Or)?;
                return if self.take(Token::Close) {
                    Ok(inside)
                } else {
                    Err(self.expected("a closing )"))
                };
            }
            _ => {
                self.next -= 1;
                return Err(self.expected("a number or a name"));
            }
        };
        self.finish(start, form)
    }

    fn after_name(&mut self, name: String) -> Result<Form, FormulaError> {
        if self.take(Token::Dot) {
            let Token::Name(key) = self.peek() else {
                return Err(self.expected("a value's key"));
            };
            self.next += 1;
            return Ok(Form::Member(name, key.to_owned()));
        }
        if !self.take(Token::Open) {
            return Ok(Form::Name(name));
        }
        let mut arguments = Vec::new();
        while !self.take(Token::Close) {
            if !arguments.is_empty() && !self.take(Token::Comma) {
                return Err(self.expected("a comma or a closing )"));
            }
            arguments.push(self.nested(Precedence::Or)?);
        }
        Ok(Form::Call(name, arguments))
    }
}
