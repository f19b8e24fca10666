//! Looks up a formula's names, and puts each function's body in the place of its call.

use std::sync::Arc;

use panoply_input::words::Keyword;

use crate::{
    Text,
    formula::{Expression, Form, FormulaError, Function, Mistake, Node, Operator, Span},
    names::{Ids, Names, UnknownId},
};

const MAX_NODES: usize = 1_000_000;
const MAX_OWN_NODES: usize = 10_000;
/// Of the tree, once functions are expanded. A call counts twice, as it does on the stack. A formula
/// that calls none of the ruleset's functions stays below it.
const MAX_HEIGHT: usize = 530;
/// In one formula. The search for a misspelt name is slow, and a function can repeat one endlessly.
const MAX_FAILURES: usize = 20;
/// The functions that take a key or a holder, where the others take numbers.
pub const LOOKUPS: [&str; 5] = ["sum", "product", "highest", "has", "allowed"];
/// More of those. A file may have tables or functions of these names, which then are meant.
pub const LATER_LOOKUPS: [&str; 2] = ["carried", "picked"];

#[derive(Clone, Debug)]
pub struct Formula {
    pub text: Text,
    pub node: Node<Reference>,
    /// Its nodes, once functions are expanded.
    pub size: usize,
}

impl Default for Formula {
    fn default() -> Self {
        Self {
            text: Text::default(),
            node: Node::Number(0.0),
            size: 1,
        }
    }
}

impl Formula {
    pub(super) fn of_number(number: f64) -> Self {
        Self {
            text: panoply_input::number::show(number).into(),
            node: Node::Number(number),
            size: 1,
        }
    }

    /// `sign` is how the operator is written. The result cannot be explained, since its parts keep
    /// their places in their own texts.
    pub(super) fn joined(&self, operator: Operator, sign: &str, other: &Self) -> Self {
        Self {
            text: format!("({}) {sign} ({})", self.text, other.text).into(),
            node: Node::Chain(
                Box::new(self.node.clone()),
                vec![(operator, other.node.clone())],
            ),
            size: self.size + other.size + 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    Level,
    Input(usize),
    Stat(usize),
    /// Over all active sources, of one key.
    Total(Total, usize),
    /// One holder's value of one key.
    Held(Holder, usize),
    Has(Holder, Text),
    /// Of a slot.
    Allowed(usize),
    /// The pack's total of one key.
    Carried(usize),
    /// What a choice's active picks cost, or those with this id or tag.
    Picked(usize, Option<Text>),
}

impl Reference {
    /// An action's `rank`, or a rest's `all`. No stat, value or condition reads it.
    pub(super) const GIVEN: Self = Self::Input(usize::MAX);
}

impl Holder {
    /// `this`, which formulas read as a slot of its own. No stat, value or condition reads it.
    pub(super) const THIS: Self = Self::Slot(usize::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Total {
    Sum,
    Product,
    Highest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    Class,
    Choice(usize),
    Slot(usize),
}

/// How much a formula may read.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum FormulaReach {
    /// A source's value: level and inputs.
    Value,
    /// An input's `when`, and `picks`: class and choices too.
    Opening,
    Everything,
}

/// What stands for a parameter. A bare name can be both a stat and a slot.
#[derive(Clone, Default)]
struct Argument {
    number: Option<Arc<Node<Reference>>>,
    holder: Option<Holder>,
    size: usize,
    height: usize,
}

/// Where an expression stands.
#[derive(Clone, Copy)]
struct Scope<'a> {
    parameters: &'a [Text],
    /// `None` while a function is checked by itself, and its parameters may be anything.
    arguments: Option<&'a [Argument]>,
    /// Inside a function's body, the call in the formula's own text, where any fault is reported.
    call: Option<(Span, &'a str)>,
    depth: usize,
}

/// What all the formulas of a ruleset come to.
#[derive(Default)]
pub struct FormulaTally {
    /// For an own item, only those that the ruleset lacks. Their places come after the ruleset's.
    pub keys: Ids,
    pub mentioned: Ids,
    /// Nodes once expanded, and nodes made, which counts the arguments that are never used.
    pub size: usize,
    made: usize,
    is_own_item: bool,
}

impl FormulaTally {
    pub fn of_keys(keys: Ids) -> Self {
        Self {
            keys,
            ..Self::default()
        }
    }

    /// For a player's own item, which has a smaller limit, since a plan can have many.
    pub fn of_own_item() -> Self {
        Self {
            is_own_item: true,
            ..Self::default()
        }
    }

    pub fn key(&mut self, names: &Names, id: &str) -> usize {
        let known = if self.is_own_item {
            names.keys.all().len()
        } else {
            0
        };
        names
            .keys
            .get(id)
            .unwrap_or_else(|| known + self.keys.get_or_push(id))
    }

    pub fn is_too_large(&self) -> bool {
        let most = if self.is_own_item {
            MAX_OWN_NODES
        } else {
            MAX_NODES
        };
        self.size > most || self.made > 2 * most
    }
}

pub struct Compiler<'a> {
    names: &'a Names,
    tally: &'a mut FormulaTally,
    reach: FormulaReach,
    deepest: usize,
    failures: usize,
    pub reads: Vec<Reference>,
    /// The ruleset's functions that a function which is checked by itself calls.
    pub calls: Vec<usize>,
    pub errors: Vec<FormulaError>,
}

impl<'a> Compiler<'a> {
    pub fn new(names: &'a Names, tally: &'a mut FormulaTally, reach: FormulaReach) -> Self {
        let (reads, calls, errors) = Default::default();
        Self {
            names,
            tally,
            reach,
            deepest: 0,
            failures: 0,
            reads,
            calls,
            errors,
        }
    }

    /// `locals` are the names that its place gives it, and `level` is its source's own. They are
    /// parameters, so they hide other names, and a function's body does not see them.
    pub fn formula(
        &mut self,
        expression: &Expression,
        locals: &[&str],
        level: Option<&Expression>,
    ) -> Node<Reference> {
        let outside = Scope {
            parameters: &[],
            arguments: Some(&[]),
            call: None,
            depth: 0,
        };
        let mut parameters = Vec::from_iter(locals.iter().copied().map(Text::from));
        let mut arguments = Vec::from_iter(locals.iter().map(|name| Argument::local(name)));
        if let Some(level) = level {
            let reach = std::mem::replace(&mut self.reach, FormulaReach::Opening);
            let call = Some((expression.span, "level"));
            parameters.push("level".into());
            arguments.push(self.argument(level, Scope { call, ..outside }));
            self.reach = reach;
        }
        let scope = Scope {
            parameters: &parameters,
            arguments: Some(&arguments),
            ..outside
        };
        self.node(expression, scope)
    }

    fn is_lookup(&self, name: &str) -> bool {
        let Names {
            table_ids,
            function_ids,
            ..
        } = self.names;
        LOOKUPS.contains(&name)
            || (LATER_LOOKUPS.contains(&name)
                && table_ids.get(name).or(function_ids.get(name)).is_none())
    }

    /// Finds the faults that a function has whatever it is called with.
    pub fn check_function(&mut self, parameters: &[Text], body: &Expression) {
        let size = self.tally.size;
        self.node(
            body,
            Scope {
                parameters,
                arguments: None,
                call: None,
                depth: 0,
            },
        );
        self.tally.size = size;
    }

    fn fail(&mut self, at: &Expression, scope: Scope, mistake: Mistake) -> Node<Reference> {
        self.failures += 1;
        let error = match scope.call {
            Some((call, name)) => {
                let function = name.to_owned();
                let mistake = Box::new(mistake);
                FormulaError::new(call.start, Mistake::InFunction { function, mistake })
            }
            None => FormulaError::new(at.span.start, mistake),
        };
        if !self.errors.iter().any(|known| known.at == error.at) {
            self.errors.push(error);
        }
        Node::Number(0.0)
    }

    fn node(&mut self, expression: &Expression, scope: Scope) -> Node<Reference> {
        self.tally.size += 1;
        self.tally.made += 1;
        self.deepest = self.deepest.max(scope.depth);
        if self.tally.is_too_large() || self.failures >= MAX_FAILURES {
            return Node::Number(0.0);
        } else if scope.depth > MAX_HEIGHT {
            return self.fail(expression, scope, Mistake::NestedTooDeeply);
        }
        let inner = Scope {
            depth: scope.depth + 1,
            ..scope
        };
        match &expression.form {
            Form::Number(number) => Node::Number(*number),
            Form::Negative(operand) => Node::Negative(Box::new(self.node(operand, inner))),
            Form::Not(operand) => Node::Not(Box::new(self.node(operand, inner))),
            Form::Chain(first, rest) => {
                let first = Box::new(self.node(first, inner));
                let mut nodes = Vec::new();
                for (operator, operand) in rest {
                    nodes.push((*operator, self.node(operand, inner)));
                }
                Node::Chain(first, nodes)
            }
            Form::Call(name, arguments) if !self.is_lookup(name) => self.call(
                expression,
                name,
                arguments,
                Scope {
                    depth: scope.depth + 2,
                    ..scope
                },
            ),
            _ => self
                .leaf(expression, scope)
                .unwrap_or_else(|why| self.fail(expression, scope, why)),
        }
    }

    fn leaf(&mut self, expression: &Expression, scope: Scope) -> Result<Node<Reference>, Mistake> {
        let reference = match &expression.form {
            Form::Name(name) => match scope.argument(name) {
                Some(argument) => return self.use_argument(name, argument, scope),
                None => self.named(name)?,
            },
            Form::Member(holder, key) => {
                Reference::Held(self.holder(holder, scope)?, self.tally.key(self.names, key))
            }
            Form::Call(name, arguments) => self.lookup(name, arguments, scope)?,
            _ => return Err(Mistake::StrayText),
        };
        let needed = match reference {
            Reference::Level | Reference::Input(_) => FormulaReach::Value,
            Reference::Held(Holder::Class | Holder::Choice(_), _)
            | Reference::Has(Holder::Class | Holder::Choice(_), _)
            | Reference::Picked(..) => FormulaReach::Opening,
            _ => FormulaReach::Everything,
        };
        match self.reach {
            reach if reach >= needed => self.reads.push(reference.clone()),
            FormulaReach::Value => return Err(Mistake::BeyondValue),
            _ => return Err(Mistake::BeyondOpening),
        }
        Ok(Node::Read(
            reference,
            scope.call.is_none().then_some(expression.span),
        ))
    }

    fn named(&self, name: &str) -> Result<Reference, Mistake> {
        let Names { inputs, stats, .. } = self.names;
        if name == "level" {
            Ok(Reference::Level)
        } else if let Some(input) = inputs.get(name) {
            Ok(Reference::Input(input))
        } else if let Some(stat) = stats.get(name) {
            Ok(Reference::Stat(stat))
        } else if self.known_holder(name).is_some() {
            Err(Mistake::BareHolder(name.to_owned()))
        } else if self
            .tally
            .keys
            .get(name)
            .or(self.names.keys.get(name))
            .is_some()
        {
            Err(Mistake::BareKey(name.to_owned()))
        } else {
            let ids = stats.all().iter().chain(inputs.all()).map(|id| &**id);
            let known = ["level"].into_iter().chain(ids);
            Err(UnknownId::among(known, name, "a stat or an input").into())
        }
    }

    fn use_argument(
        &mut self,
        name: &str,
        argument: Argument,
        scope: Scope,
    ) -> Result<Node<Reference>, Mistake> {
        self.tally.size += argument.size.saturating_sub(1);
        self.deepest = self.deepest.max(scope.depth + argument.height);
        match argument.number {
            _ if self.deepest > MAX_HEIGHT => Err(Mistake::NestedTooDeeply),
            Some(node) => {
                if let (Node::Read(reference, _), Some(_)) = (&*node, argument.holder) {
                    self.reads.push(reference.clone());
                }
                Ok(Node::Shared(node))
            }
            None if scope.arguments.is_none() => Ok(Node::Number(0.0)),
            None => Err(Mistake::SlotForNumber(name.to_owned())),
        }
    }

    fn known_holder(&self, name: &str) -> Option<Holder> {
        let Names { slots, choices, .. } = self.names;
        let class = (name == "class").then_some(Holder::Class);
        class
            .or(slots.get(name).map(Holder::Slot))
            .or(choices.get(name).map(Holder::Choice))
    }

    fn holder(&self, name: &str, scope: Scope) -> Result<Holder, Mistake> {
        match scope.argument(name) {
            Some(_) if scope.arguments.is_none() => Ok(Holder::Slot(0)),
            Some(argument) => argument
                .holder
                .ok_or_else(|| Mistake::NumberForSlot(name.to_owned())),
            None => self.known_holder(name).ok_or_else(|| {
                let Names { slots, choices, .. } = self.names;
                let ids = slots.all().iter().chain(choices.all()).map(|id| &**id);
                let known = ["class"].into_iter().chain(ids);
                UnknownId::among(known, name, "a slot or a choice").into()
            }),
        }
    }

    fn lookup(
        &mut self,
        function: &str,
        arguments: &[Expression],
        scope: Scope,
    ) -> Result<Reference, Mistake> {
        let forms: Vec<&Form> = arguments.iter().map(|argument| &argument.form).collect();
        let mut total = |total, key| Ok(Reference::Total(total, self.tally.key(self.names, key)));
        match (function, &forms[..]) {
            ("sum", [Form::Name(key)]) => total(Total::Sum, key),
            ("product", [Form::Name(key)]) => total(Total::Product, key),
            ("highest", [Form::Name(key)]) => total(Total::Highest, key),
            ("carried", [Form::Name(key)]) => {
                Ok(Reference::Carried(self.tally.key(self.names, key)))
            }
            ("picked", [Form::Name(name), rest @ ..]) => {
                let word = match rest {
                    [] => None,
                    [Form::Text(word)] => Some(word.trim().into()),
                    _ => return Err(Mistake::MisusedPicked),
                };
                match self.holder(name, scope)? {
                    Holder::Choice(choice) => Ok(Reference::Picked(choice, word)),
                    _ if scope.arguments.is_none() && scope.argument(name).is_some() => {
                        Ok(Reference::Level)
                    }
                    _ => Err(Mistake::MisusedPicked),
                }
            }
            ("picked", _) => Err(Mistake::MisusedPicked),
            ("has", [Form::Name(name), Form::Text(id)]) => {
                let holder = self.holder(name, scope)?;
                let id = id.trim();
                let names = self.names;
                match holder {
                    _ if scope.arguments.is_none() && scope.argument(name).is_some() => {}
                    Holder::THIS if names.classes.get(id).is_some() => {}
                    Holder::THIS if names.options.iter().any(|ids| ids.get(id).is_some()) => {}
                    Holder::Class => _ = names.classes.find(id, "a class")?,
                    Holder::Choice(at) => _ = names.options[at].find(id, "one of its options")?,
                    Holder::Slot(_) if names.mods.get(id).is_some() => {}
                    Holder::Slot(_) => _ = names.items.find(id, "an item or a mod")?,
                }
                self.tally.mentioned.get_or_push(id);
                Ok(Reference::Has(holder, id.into()))
            }
            ("allowed", [Form::Name(name)]) => match self.holder(name, scope)? {
                Holder::Slot(slot) => Ok(Reference::Allowed(slot)),
                _ => Err(Mistake::MisusedAllowed),
            },
            ("has", _) => Err(Mistake::MisusedHas),
            ("allowed", _) => Err(Mistake::MisusedAllowed),
            _ => Err(Mistake::MisusedTotal(function.to_owned())),
        }
    }

    fn call(
        &mut self,
        call: &Expression,
        name: &str,
        arguments: &[Expression],
        scope: Scope,
    ) -> Node<Reference> {
        let callee = match self.callee(name, arguments.len()) {
            Ok(callee) => callee,
            Err(why) => return self.fail(call, scope, why),
        };
        let node = match callee {
            Callee::BuiltIn(function) => {
                let mut nodes = Vec::new();
                for argument in arguments {
                    nodes.push(self.node(argument, scope));
                }
                return Node::Call(function, nodes);
            }
            Callee::Table(at) => Node::Table(
                self.names.tables[at].clone(),
                self.node(&arguments[0], scope).into(),
            ),
            Callee::Own(at) => self.expand(at, (call.span, name), arguments, scope),
        };
        if scope.call.is_none() {
            Node::Noted(call.span, Box::new(node))
        } else {
            node
        }
    }

    fn callee(&self, name: &str, given: usize) -> Result<Callee, Mistake> {
        let Names {
            table_ids,
            function_ids,
            functions,
            ..
        } = self.names;
        let (callee, arity) = if let Some(at) = Function::IDS.iter().position(|id| *id == name) {
            (
                Callee::BuiltIn(Function::ALL[at]),
                Function::ALL[at].arity(),
            )
        } else if let Some(at) = table_ids.get(name) {
            (Callee::Table(at), 1..=1)
        } else if let Some(at) = function_ids.get(name) {
            (
                Callee::Own(at),
                functions[at].parameters.len()..=functions[at].parameters.len(),
            )
        } else {
            let own = function_ids
                .all()
                .iter()
                .chain(table_ids.all())
                .map(|id| &**id);
            let known = Function::IDS
                .iter()
                .copied()
                .chain(LOOKUPS)
                .chain(LATER_LOOKUPS)
                .chain(own);
            return Err(UnknownId::among(known, name, "a function or a table").into());
        };
        if arity.contains(&given) {
            return Ok(callee);
        }
        let function = name.to_owned();
        let least = *arity.start();
        Err(if least == *arity.end() {
            Mistake::WrongArgumentCount {
                function,
                takes: least,
                given,
            }
        } else {
            Mistake::TooFewArguments {
                function,
                least,
                given,
            }
        })
    }

    fn expand(
        &mut self,
        at: usize,
        call: (Span, &str),
        given: &[Expression],
        scope: Scope,
    ) -> Node<Reference> {
        let mut arguments = Vec::new();
        for expression in given {
            arguments.push(self.argument(expression, scope));
        }
        let function = &self.names.functions[at];
        match (&function.body, scope.arguments) {
            (Some(body), Some(_)) => {
                let parameters = &function.parameters;
                let call = scope.call.or(Some(call));
                self.node(
                    body,
                    Scope {
                        parameters,
                        arguments: Some(&arguments),
                        call,
                        depth: scope.depth + 1,
                    },
                )
            }
            _ => {
                self.calls.push(at);
                Node::Number(0.0)
            }
        }
    }

    fn argument(&mut self, expression: &Expression, scope: Scope) -> Argument {
        let mut holder = None;
        if let Form::Name(name) = &expression.form {
            if let Some(passed_on) = scope.argument(name) {
                return passed_on;
            }
            holder = self.known_holder(name);
            if holder.is_some() && self.named(name).is_err() {
                return Argument {
                    holder,
                    ..Argument::default()
                };
            }
        }
        let size = self.tally.size;
        let deepest = self.deepest;
        let reads = self.reads.len();
        self.deepest = scope.depth;
        let number = Some(Arc::new(self.node(
            expression,
            Scope {
                depth: scope.depth + 1,
                ..scope
            },
        )));
        let argument = Argument {
            number,
            holder,
            size: self.tally.size - size,
            height: self.deepest - scope.depth,
        };
        // It counts where it is used.
        if !self.tally.is_too_large() {
            self.tally.size = size;
        }
        self.deepest = deepest;
        // So does the stat that has a slot's name, or it could make a cycle that is none.
        if holder.is_some() {
            self.reads.truncate(reads);
        }
        argument
    }
}

impl Argument {
    fn local(name: &str) -> Self {
        let is_this = name == "this";
        Self {
            number: (!is_this).then(|| Arc::new(Node::Read(Reference::GIVEN, None))),
            holder: is_this.then_some(Holder::THIS),
            size: 1,
            height: 1,
        }
    }
}

enum Callee {
    BuiltIn(Function),
    Table(usize),
    Own(usize),
}

impl Scope<'_> {
    fn argument(&self, name: &str) -> Option<Argument> {
        let at = self
            .parameters
            .iter()
            .position(|parameter| **parameter == *name)?;
        Some(
            self.arguments
                .map_or_else(Argument::default, |arguments| arguments[at].clone()),
        )
    }
}
