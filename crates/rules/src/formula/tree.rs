//! A formula whose names have been looked up, and its value.
//!
//! NaN stands for "no value". Every result that is not finite becomes it, and whatever reads it
//! gives it too.

use std::{ops::RangeInclusive, sync::Arc};

use super::{PointTable, Span, syntax::Operator};

/// `R` is what a name refers to. Only what stands in the formula's own text has a span, and not
/// what a function's body brought in.
#[derive(Clone, Debug)]
pub enum Node<R> {
    Number(f64),
    Read(R, Option<Span>),
    Negative(Box<Self>),
    Not(Box<Self>),
    Chain(Box<Self>, Vec<(Operator, Self)>),
    Call(Function, Vec<Self>),
    Table(Arc<PointTable>, Box<Self>),
    /// An argument, wherever its function's body uses it.
    Shared(Arc<Self>),
    /// A call of a table or of the ruleset's own function, whose result is worth showing.
    Noted(Span, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Function {
    If,
    Choose,
    Min,
    Max,
    Clamp,
    Floor,
    Ceil,
    Trunc,
    Round,
    Abs,
    Sqrt,
}

/// Why numbers gave no value.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("It divides by zero.")]
    DivisionByZero,
    #[error("It takes a root of a negative number.")]
    NegativeRoot,
    #[error("It asks choose for an entry that is not there.")]
    NoSuchChoice,
    #[error("A number in it is too large.")]
    TooLarge,
}

/// What a formula is evaluated in. One that keeps what it hears has the steps of the calculation.
pub trait World<R> {
    fn read(&mut self, reference: &R, span: Option<Span>) -> f64;

    fn hear_result(&mut self, _call: Span, _value: f64) {}

    fn hear_fault(&mut self, _fault: Fault) {}
}

/// A condition with no value fails.
pub fn is_true(value: f64) -> bool {
    value != 0.0 && !value.is_nan()
}

impl Function {
    /// How many arguments it takes.
    pub fn arity(self) -> RangeInclusive<usize> {
        match self {
            Self::If | Self::Clamp => 3..=3,
            Self::Choose => 2..=usize::MAX,
            Self::Min | Self::Max => 1..=usize::MAX,
            _ => 1..=1,
        }
    }
}

impl<R> Node<R> {
    pub fn evaluate(&self, world: &mut impl World<R>) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Read(reference, span) => world.read(reference, *span),
            Self::Negative(operand) => -operand.evaluate(world),
            Self::Not(operand) => truth(operand.evaluate(world), |number| number == 0.0),
            Self::Chain(first, rest) => chain(first, rest, world),
            Self::Call(function, arguments) => call(*function, arguments, world),
            Self::Table(table, x) => {
                let x = x.evaluate(world);
                if x.is_nan() {
                    x
                } else {
                    finite(table.at(x), Fault::TooLarge, world)
                }
            }
            Self::Shared(argument) => argument.evaluate(world),
            Self::Noted(span, call) => {
                let value = call.evaluate(world);
                world.hear_result(*span, value);
                value
            }
        }
    }
}

fn truth(value: f64, test: impl FnOnce(f64) -> bool) -> f64 {
    if value.is_nan() {
        value
    } else {
        test(value).into()
    }
}

fn finite<R>(value: f64, fault: Fault, world: &mut impl World<R>) -> f64 {
    if value.is_finite() {
        return value;
    }
    world.hear_fault(fault);
    f64::NAN
}

fn chain<R>(first: &Node<R>, rest: &[(Operator, Node<R>)], world: &mut impl World<R>) -> f64 {
    let mut left = first.evaluate(world);
    for (operator, operand) in rest {
        match operator {
            _ if left.is_nan() => return left,
            Operator::And if left == 0.0 => return 0.0,
            Operator::Or if left != 0.0 => return 1.0,
            _ => {}
        }
        let right = operand.evaluate(world);
        if right.is_nan() {
            return right;
        }
        let result = match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide => left / right,
            // The system's own may differ in the last bit from one target to another.
            Operator::Power => libm::pow(left, right),
            Operator::Or | Operator::And => (right != 0.0).into(),
            Operator::Less => (left < right).into(),
            Operator::AtMost => (left <= right).into(),
            Operator::Greater => (left > right).into(),
            Operator::AtLeast => (left >= right).into(),
            Operator::Equal => (left == right).into(),
            Operator::Unequal => (left != right).into(),
        };
        if !result.is_finite() {
            world.hear_fault(match operator {
                Operator::Divide if right == 0.0 => Fault::DivisionByZero,
                Operator::Power if left == 0.0 => Fault::DivisionByZero,
                Operator::Power if result.is_nan() => Fault::NegativeRoot,
                _ => Fault::TooLarge,
            });
            return f64::NAN;
        }
        left = result;
    }
    left
}

fn call<R>(function: Function, arguments: &[Node<R>], world: &mut impl World<R>) -> f64 {
    let first = arguments[0].evaluate(world);
    match function {
        _ if first.is_nan() => first,
        Function::If => arguments[if first != 0.0 { 1 } else { 2 }].evaluate(world),
        Function::Choose => match arguments.get(first as usize) {
            Some(chosen) if first >= 1.0 && first == first.floor() => chosen.evaluate(world),
            _ => finite(f64::NAN, Fault::NoSuchChoice, world),
        },
        Function::Min => arguments[1..].iter().fold(first, |least, argument| {
            lesser(least, argument.evaluate(world))
        }),
        Function::Max => arguments[1..].iter().fold(first, |most, argument| {
            greater(most, argument.evaluate(world))
        }),
        Function::Clamp => {
            let raised = greater(first, arguments[1].evaluate(world));
            lesser(raised, arguments[2].evaluate(world))
        }
        Function::Floor => first.floor(),
        Function::Ceil => first.ceil(),
        Function::Trunc => first.trunc(),
        // Adding a half first would round 0.49999999999999994 up.
        Function::Round => first.floor() + f64::from(first - first.floor() >= 0.5),
        Function::Abs => first.abs(),
        Function::Sqrt => finite(first.sqrt(), Fault::NegativeRoot, world),
    }
}

/// Unlike `f64::min`, it keeps a NaN.
fn lesser(first: f64, second: f64) -> f64 {
    if second < first || second.is_nan() {
        second
    } else {
        first
    }
}

fn greater(first: f64, second: f64) -> f64 {
    if second > first || second.is_nan() {
        second
    } else {
        first
    }
}
