//! A formula as it is written, before its names mean anything.

/// A range of bytes in a formula's text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub form: Form,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Number(f64),
    /// In quotes.
    Text(String),
    Name(String),
    /// `mainHand.damage`
    Member(String, String),
    Call(String, Vec<Expression>),
    Negative(Box<Expression>),
    Not(Box<Expression>),
    /// Operators of one precedence, from the left. A long sum is then wide, and not deep.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Or,
    And,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

impl Expression {
    /// How many expressions it is made of, itself included.
    pub fn size(&self) -> usize {
        1 + match &self.form {
            Form::Call(_, arguments) => arguments.iter().map(Self::size).sum(),
            Form::Negative(operand) | Form::Not(operand) => operand.size(),
            Form::Chain(first, rest) => rest
                .iter()
                .fold(first.size(), |sum, link| sum + link.1.size()),
            _ => 0,
        }
    }
}
