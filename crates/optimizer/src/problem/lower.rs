//! Writes a ruleset's formulas on a tape, as they are when nothing is inactive.

use std::collections::BTreeMap;

use panoply_rules::{
    Holder, Loadout, Reference, Ruleset, Value,
    formula::{Function, Node, Operator, Span, World},
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    grants::OptionAt,
    inputs::Curve,
    seats::{Role, Seats},
    totals::{Column, Index},
    trees::Tree,
};
use crate::tape::{Binary, Builder, Id, Unary};

/// These two hold the memory and the time that preparing a search can take.
const MOST_STEPS: usize = 500_000;
const MOST_WORK: usize = 20_000_000;

pub struct Lowering<'a> {
    pub ruleset: &'a Ruleset,
    pub loadout: &'a Loadout,
    pub seats: &'a Seats,
    pub index: &'a Index<'a>,
    pub builder: Builder,
    pub columns: Vec<Column>,
    pub known_columns: FxHashMap<u64, Vec<(usize, Id)>>,
    /// Those that a formula names, and so tells from their like.
    pub named_holders: FxHashSet<Holder>,
    /// Whether one of those reads a mod that has no slot of its own, which makes all this void.
    pub reads_pooled_mod: bool,
    pub has_varied_inputs: bool,
    /// By step.
    pub curves: Vec<Option<Curve>>,
    pub trees: Vec<Tree>,
    /// The options that may be granted, each with its test.
    pub granted: BTreeMap<OptionAt, Id>,
    /// Steps that matter in a way which the tape does not show.
    pub watched: Vec<Id>,
    /// By choice and number of points, what the picks that need fewer than those cost.
    pub tiers: FxHashMap<(usize, usize), Id>,
    inputs: Vec<Id>,
    known: FxHashMap<Reference, Id>,
    work: usize,
}

/// A source's value. It is a step only if an input or an own level that it reads can change, or if
/// it has no value.
#[derive(Clone, Copy)]
pub enum SourceAmount {
    Number(f64),
    Step(Id),
}

/// The level, and the inputs as far as they are the same for all outfits.
struct Settings<'a> {
    lowering: &'a Lowering<'a>,
}

impl World<Reference> for Settings<'_> {
    fn read(&mut self, reference: &Reference, _: Option<Span>) -> f64 {
        let Lowering {
            builder,
            inputs,
            loadout,
            ..
        } = self.lowering;
        match reference {
            Reference::Level => loadout.level.into(),
            Reference::Input(at) => builder.constant(inputs[*at]).unwrap_or(f64::NAN),
            _ => f64::NAN,
        }
    }
}

impl<'a> Lowering<'a> {
    #[inline(never)]
    pub fn new(
        ruleset: &'a Ruleset,
        loadout: &'a Loadout,
        seats: &'a Seats,
        index: &'a Index,
    ) -> Self {
        let mut lowering = Self {
            ruleset,
            loadout,
            seats,
            index,
            builder: Builder::default(),
            columns: Vec::new(),
            known_columns: FxHashMap::default(),
            named_holders: FxHashSet::default(),
            reads_pooled_mod: false,
            has_varied_inputs: seats
                .all
                .iter()
                .any(|seat| matches!(seat.role, Role::Input(_))),
            curves: Vec::new(),
            trees: Vec::new(),
            granted: BTreeMap::new(),
            watched: Vec::new(),
            tiers: FxHashMap::default(),
            inputs: Vec::new(),
            known: FxHashMap::default(),
            work: 0,
        };
        lowering.close_inputs();
        if !index.grantable.is_empty() {
            lowering.granted = lowering.grants();
            lowering.known.clear();
            lowering.close_inputs();
        }
        lowering
    }

    /// Once this is false, what is written is meaningless.
    pub fn spend(&mut self, work: usize) -> bool {
        self.work = self.work.saturating_add(work);
        self.work <= MOST_WORK && self.builder.tape.steps.len() <= MOST_STEPS
    }

    /// In the same rounds as a calculation: after as many as any chain needs, none reopens.
    #[inline(never)]
    fn close_inputs(&mut self) {
        let count = self.loadout.inputs.len();
        let settings = Vec::from_iter((0..count).map(|at| self.setting(at)));
        self.inputs = settings.clone();
        for round in 0..=2 * count {
            let before = self.inputs.clone();
            for (at, input) in self.ruleset.inputs.iter().enumerate() {
                let Some(condition) = &input.condition else {
                    continue;
                };
                let test = self.test(&condition.formula.node);
                let is_open = self.builder.unary(Unary::Holds, test);
                let least = self.builder.number(input.min);
                let open = if round > count {
                    self.inputs[at]
                } else {
                    settings[at]
                };
                let value = self.builder.branch(is_open, open, least);
                if std::mem::replace(&mut self.inputs[at], value) != value {
                    self.known.clear();
                }
            }
            if self.inputs == before {
                return;
            }
        }
    }

    pub fn amount(&mut self, value: &Value) -> SourceAmount {
        match value {
            Value::Number(number) => SourceAmount::Number(*number),
            Value::ByLevel(numbers) => SourceAmount::Number(
                numbers[usize::from(self.loadout.level).clamp(1, numbers.len()) - 1],
            ),
            Value::Formula(formula) => {
                // Its text is a rough measure of its size.
                let is_affordable = self.spend(formula.text.len() / 4);
                match is_affordable.then(|| formula.node.evaluate(&mut Settings { lowering: self }))
                {
                    Some(number) if !number.is_nan() => SourceAmount::Number(number),
                    _ => {
                        let id = self.node(&formula.node);
                        let number = self.builder.constant(id).filter(|number| !number.is_nan());
                        number.map_or(SourceAmount::Step(id), SourceAmount::Number)
                    }
                }
            }
        }
    }

    pub fn amount_step(&mut self, value: &Value) -> Id {
        match self.amount(value) {
            SourceAmount::Number(number) => self.builder.number(number),
            SourceAmount::Step(step) => step,
        }
    }

    /// The pack's total of a key.
    pub fn carried(&mut self, key: usize) -> Id {
        let mut total = self.builder.number(0.0);
        for (gear, count) in &self.loadout.extras.pack {
            for value in gear.sources().filter_map(|source| source.value(key)) {
                let amount = self.amount_step(value);
                let count = self.builder.number(*count as f64);
                let all = self.builder.operate(Operator::Multiply, count, amount);
                total = self.builder.operate(Operator::Add, total, all);
            }
        }
        total
    }

    /// 1 where the formula is true, and 0 where it is false.
    pub fn test(&mut self, node: &Node<Reference>) -> Id {
        let value = self.node(node);
        self.builder.truth(value)
    }

    /// It goes as deep as one formula and one stat, since stats are written in their order.
    pub fn node(&mut self, node: &Node<Reference>) -> Id {
        let id = match node {
            _ if !self.spend(1) => self.builder.number(0.0),
            Node::Number(number) => self.builder.number(*number),
            Node::Read(reference, _) => self.read(reference),
            Node::Shared(inner) => self.node(inner),
            Node::Noted(_, inner) => self.node(inner),
            Node::Negative(operand) => {
                let operand = self.node(operand);
                self.builder.negative(operand)
            }
            Node::Not(operand) => {
                let operand = self.node(operand);
                self.builder.not(operand)
            }
            Node::Table(table, x) => {
                let x = self.node(x);
                self.builder.table(table, x)
            }
            Node::Chain(first, rest) => {
                let mut left = self.node(first);
                for (operator, operand) in rest {
                    let right = self.node(operand);
                    left = self.builder.operate(*operator, left, right);
                }
                left
            }
            Node::Call(function, arguments) => {
                let mut ids = Vec::new();
                for argument in arguments {
                    ids.push(self.node(argument));
                }
                call(&mut self.builder, *function, &ids)
            }
        };
        self.straightened(id)
    }

    pub fn read(&mut self, reference: &Reference) -> Id {
        if let Some(id) = self.known.get(reference) {
            return *id;
        }
        let id = match reference {
            Reference::Level => self.builder.number(self.loadout.level.into()),
            Reference::Input(at) => self.inputs[*at],
            Reference::Stat(at) => return self.stat(*at),
            _ => self.look_up(reference),
        };
        self.known.insert(reference.clone(), id);
        id
    }

    fn stat(&mut self, wanted: usize) -> Id {
        let ruleset = self.ruleset;
        for stat in ruleset.graph.needed_for(&[wanted]) {
            if !self.known.contains_key(&Reference::Stat(stat)) {
                let extras = &self.loadout.extras;
                let mut id = match extras.replacement(stat) {
                    Some(number) => self.builder.number(number),
                    None => self.node(&ruleset.stats[stat].formula.node),
                };
                if let Some(bonus) = extras.bonus(stat) {
                    let bonus = self.builder.number(bonus);
                    id = self.builder.operate(Operator::Add, id, bonus);
                }
                self.known.insert(Reference::Stat(stat), id);
            }
        }
        self.known[&Reference::Stat(wanted)]
    }
}

fn call(builder: &mut Builder, function: Function, arguments: &[Id]) -> Id {
    let first = arguments[0];
    let rest = &arguments[1..];
    match function {
        Function::If => {
            let test = builder.truth(first);
            builder.branch(test, rest[0], rest[1])
        }
        Function::Choose => {
            let mut value = builder.number(f64::NAN);
            for (at, entry) in rest.iter().enumerate().rev() {
                let number = builder.number((at + 1) as f64);
                let is_chosen = builder.operate(Operator::Equal, first, number);
                value = builder.branch(is_chosen, *entry, value);
            }
            value
        }
        Function::Min => rest.iter().fold(first, |least, argument| {
            builder.binary(Binary::Min, least, *argument)
        }),
        Function::Max => rest.iter().fold(first, |most, argument| {
            builder.binary(Binary::Max, most, *argument)
        }),
        Function::Clamp => {
            let raised = builder.binary(Binary::Max, first, rest[0]);
            builder.binary(Binary::Min, raised, rest[1])
        }
        Function::Floor => builder.unary(Unary::Floor, first),
        Function::Ceil => builder.unary(Unary::Ceil, first),
        Function::Trunc => builder.unary(Unary::Trunc, first),
        Function::Round => builder.unary(Unary::Round, first),
        Function::Abs => builder.unary(Unary::Abs, first),
        Function::Sqrt => builder.unary(Unary::Sqrt, first),
    }
}
