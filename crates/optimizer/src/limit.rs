//! A constraint as its author means it: 1.1 + 2.2 is at most 3.3, though as floats it is more.

use std::sync::Arc;

use panoply_input::Read;
use panoply_rules::{
    Formula, Reference, Ruleset,
    formula::{Node, Operator},
};

/// Numbers as near as this count as equal.
pub const SLACK: f64 = 1e-9;
/// Beside a large number, it takes this part of that, up to a most that parts whole numbers.
const SLACK_PART: f64 = 1e-13;
const MOST_SLACK: f64 = 1e-3;

type Term = Node<Reference>;

fn tolerant(term: Term) -> Term {
    match term {
        Node::Not(operand) => Node::Not(Box::new(tolerant(*operand))),
        Node::Negative(operand) => Node::Negative(Box::new(tolerant(*operand))),
        Node::Call(function, arguments) => {
            Node::Call(function, arguments.into_iter().map(tolerant).collect())
        }
        Node::Chain(first, mut rest) => {
            let is_alone = rest.len() == 1;
            // An equality reads each side twice, so one within a side would double the work again.
            if let Some((operator, right)) = rest.pop_if(|last| is_alone && is_comparison(last.0)) {
                return compared_tolerantly(*first, operator, right);
            }
            let rest = rest
                .into_iter()
                .map(|(operator, operand)| (operator, tolerant(operand)));
            Node::Chain(Box::new(tolerant(*first)), rest.collect())
        }
        other => other,
    }
}

fn is_comparison(operator: Operator) -> bool {
    use Operator::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    matches!(
        operator,
        Less | AtMost | Greater | AtLeast | Equal | Unequal
    )
}

fn compared_tolerantly(left: Term, operator: Operator, right: Term) -> Term {
    use Operator::{Add, And, AtLeast, AtMost, Equal, Greater, Less};
    let size = written_size(&left).max(written_size(&right));
    let slack = (SLACK_PART * size).clamp(SLACK, MOST_SLACK);
    // A bare number takes the slack, so that the search still has a step against a number.
    let compared = |left: Term, operator, right: Term, slack: f64| match left {
        Node::Number(number) => joined(Node::Number(number - slack), operator, right),
        left => joined(left, operator, joined(right, Add, Node::Number(slack))),
    };
    match operator {
        AtMost | Greater => compared(left, operator, right, slack),
        AtLeast | Less => compared(left, operator, right, -slack),
        _ => {
            let left = Arc::new(left);
            let right = Arc::new(right);
            let side = |operator, slack| {
                compared(
                    Node::Shared(left.clone()),
                    operator,
                    Node::Shared(right.clone()),
                    slack,
                )
            };
            let is_equal = joined(side(AtMost, slack), And, side(AtLeast, -slack));
            if operator == Equal {
                is_equal
            } else {
                Node::Not(Box::new(is_equal))
            }
        }
    }
}

fn joined(left: Term, operator: Operator, right: Term) -> Term {
    Node::Chain(Box::new(left), vec![(operator, right)])
}

/// That of a bare number, and 0 for all else.
fn written_size(term: &Term) -> f64 {
    match term {
        Node::Number(number) => number.abs(),
        Node::Negative(operand) => written_size(operand),
        _ => 0.0,
    }
}

/// A formula whose own comparisons overlook the rounding of floats. The ruleset's stats and
/// functions keep theirs, so that they give what the sheet does.
pub fn read_limit(ruleset: &Ruleset, text: &str) -> Read<Formula> {
    let formula = ruleset.formula(text)?;
    Ok(Formula {
        node: tolerant(formula.node),
        ..formula
    })
}
