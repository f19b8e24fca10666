//! What one search is after: the query itself, or a variation that shows why it has no result.

use panoply_rules::{
    Calculation, Formula, Reference, Ruleset,
    formula::{Node, Operator},
};

use crate::{
    Hindrance,
    request::Request,
    tape::{Binary, Builder, Id, Unary},
};

#[derive(Clone, Default)]
pub struct Aim {
    pub target: AimTarget,
    /// The constraints and checks that need not hold.
    pub waived: Vec<Hindrance>,
    /// A waived comparison, and the least [`nearness`] to it that a result has.
    pub as_near: Option<(Hindrance, f64)>,
    /// How many of the plan's pieces and picks a result keeps, at the least.
    pub keeps: usize,
    /// The least value of a result.
    pub least: Option<f64>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum AimTarget {
    #[default]
    Goal,
    AnyOutfit,
    /// To come as near as can be to meeting this comparison.
    Near(Hindrance),
}

/// What is maximized, in terms of `T`: a formula, a step or a number.
pub enum Objective<T> {
    Nothing,
    Value(T),
    /// How far the first is above the second.
    Lead(T, T),
    /// Minus their distance.
    Closeness(T, T),
}

/// The sides of a formula that is one comparison.
pub fn comparison(formula: &Formula) -> Option<(&Node<Reference>, Operator, &Node<Reference>)> {
    use Operator::{AtLeast, AtMost, Equal, Greater, Less};
    let Node::Chain(left, rest) = &formula.node else {
        return None;
    };
    match &rest[..] {
        [(operator @ (Less | AtMost | Greater | AtLeast | Equal), right)] => {
            Some((left, *operator, right))
        }
        _ => None,
    }
}

/// The constraints, and then the checks.
pub fn all_rules<'a>(
    ruleset: &'a Ruleset,
    request: &'a Request,
) -> impl Iterator<Item = (Hindrance, &'a Formula)> {
    let constraints = request
        .limits
        .iter()
        .enumerate()
        .map(|(at, limit)| (Hindrance::Constraint(at), limit));
    constraints.chain(
        ruleset
            .checks
            .iter()
            .enumerate()
            .map(|(at, check)| (Hindrance::Check(at), &check.formula)),
    )
}

/// As it was written.
pub fn rule<'a>(
    ruleset: &'a Ruleset,
    request: &'a Request,
    which: Hindrance,
) -> Option<&'a Formula> {
    match which {
        Hindrance::Constraint(at) => request.constraints.get(at),
        Hindrance::Check(at) => ruleset.checks.get(at).map(|check| &check.formula),
        Hindrance::Inactive | Hindrance::NoValue => None,
    }
}

/// What is highest for the outfit that comes nearest to meeting a comparison.
pub fn nearness<'a>(
    ruleset: &'a Ruleset,
    request: &'a Request,
    which: Hindrance,
) -> Objective<&'a Node<Reference>> {
    match rule(ruleset, request, which).and_then(comparison) {
        Some((left, Operator::Equal, right)) => Objective::Closeness(left, right),
        Some((left, Operator::Less | Operator::AtMost, right)) => Objective::Lead(right, left),
        Some((left, _, right)) => Objective::Lead(left, right),
        None => Objective::Nothing,
    }
}

impl Aim {
    /// How many results are wanted. A variation of the query needs only one.
    pub fn top(&self, request: &Request) -> usize {
        let is_query = self.target == AimTarget::Goal && self.waived.is_empty() && self.keeps == 0;
        if is_query { request.top } else { 1 }
    }

    pub fn goal<'a>(
        &self,
        ruleset: &'a Ruleset,
        request: &'a Request,
    ) -> Objective<&'a Node<Reference>> {
        match self.target {
            AimTarget::Goal => Objective::Value(&request.goal.node),
            AimTarget::AnyOutfit => Objective::Nothing,
            AimTarget::Near(which) => nearness(ruleset, request, which),
        }
    }

    /// What must hold, each with whether it is the query's own.
    pub fn rules<'a>(
        &'a self,
        ruleset: &'a Ruleset,
        request: &'a Request,
    ) -> impl Iterator<Item = (&'a Formula, bool)> {
        let held = all_rules(ruleset, request).filter(|(which, _)| !self.waived.contains(which));
        held.map(|(which, formula)| (formula, matches!(which, Hindrance::Constraint(_))))
    }

    /// The sheet's own verdict on an outfit: its value, if it will do.
    pub fn judge(&self, ruleset: &Ruleset, request: &Request, sheet: &Calculation) -> Option<f64> {
        let is_legal = sheet.inactive.is_empty()
            && self.rules(ruleset, request).all(|rule| sheet.holds(rule.0));
        let is_near = |(which, least)| nearness(ruleset, request, which).on(sheet) >= least;
        let value = self.goal(ruleset, request).on(sheet);
        let is_enough = value.is_finite() && self.least.is_none_or(|least| value >= least);
        (is_legal && is_enough && self.as_near.is_none_or(is_near)).then_some(value + 0.0)
    }
}

impl<T> Objective<T> {
    pub fn evaluate<U>(self, mut value: impl FnMut(T) -> U) -> Objective<U> {
        match self {
            Self::Nothing => Objective::Nothing,
            Self::Value(sought) => Objective::Value(value(sought)),
            Self::Lead(first, second) => Objective::Lead(value(first), value(second)),
            Self::Closeness(first, second) => Objective::Closeness(value(first), value(second)),
        }
    }
}

impl Objective<&Node<Reference>> {
    fn on(self, mut sheet: &Calculation) -> f64 {
        match self.evaluate(|node| node.evaluate(&mut sheet)) {
            Objective::Nothing => 0.0,
            Objective::Value(value) => value,
            Objective::Lead(first, second) => first - second,
            Objective::Closeness(first, second) => -(first - second).abs(),
        }
    }
}

impl Objective<Id> {
    pub fn lowered(self, builder: &mut Builder) -> Id {
        match self {
            Self::Nothing => builder.number(0.0),
            Self::Value(id) => id,
            Self::Lead(first, second) => builder.binary(Binary::Subtract, first, second),
            Self::Closeness(first, second) => {
                let difference = builder.binary(Binary::Subtract, first, second);
                let distance = builder.unary(Unary::Abs, difference);
                builder.negative(distance)
            }
        }
    }
}
