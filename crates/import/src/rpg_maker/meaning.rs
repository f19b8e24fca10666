//! What a damage formula means, for a hero and an enemy who are both at full health.

use panoply_input::Json;

use super::{
    Game,
    expression::Expression,
    script::Node,
    traits::{EXTRAS, PARAMETERS, SPECIALS},
};

/// Variables can double a formula at each use.
const MOST_CHARACTERS: usize = 4_000;
const MOST_INPUTS: usize = 490;
/// The engine's own calls that only have an effect beside the damage.
const EFFECTS: [&str; 14] = [
    "addState",
    "removeState",
    "addNewState",
    "eraseState",
    "addBuff",
    "addDebuff",
    "removeBuff",
    "gainHp",
    "gainMp",
    "gainTp",
    "gainSilentTp",
    "setTp",
    "gainGold",
    "reserveCommonEvent",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Hero,
    Enemy,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Hero { Self::Enemy } else { Self::Hero }
    }
}

/// Fails with the end of a sentence that says why.
type Meaning = Result<Expression, String>;

pub struct Translator<'a, 'b> {
    game: &'a mut Game<'b>,
    /// The formula's `a`.
    user: Side,
    variables: Vec<(String, Expression)>,
    pub assumptions: Vec<&'static str>,
}

impl<'a, 'b> Translator<'a, 'b> {
    pub(super) fn new(game: &'a mut Game<'b>, user: Side) -> Self {
        Self { game, user, variables: Vec::new(), assumptions: Vec::new() }
    }

    /// What has no value, such as an `if` without an `else`, deals no damage.
    pub fn value(&mut self, node: &Node) -> Meaning {
        let value = match node {
            Node::Number(number) => Expression::number(*number),
            Node::Name("true") => Expression::number(1.0),
            Node::Name("false") => Expression::number(0.0),
            Node::Name(name) => self.variable(name).ok_or_else(|| unknown(node))?,
            Node::Unary(sign, operand) => self.value(operand)?.signed(sign),
            Node::Chain(first, rest) => {
                rest.iter().try_fold(self.value(first)?, |left, (sign, right)| {
                    let before = self.variables.clone();
                    let joined = left.joined(sign, &self.value(right)?);
                    if self.variables == before {
                        short_enough(joined)
                    } else {
                        Err("it sets a variable inside a sum or a test".to_owned())
                    }
                })?
            }
            Node::Choice(parts) => self.choice(parts)?,
            Node::Block(all) => all
                .iter()
                .try_fold(Expression::number(0.0), |_, statement| self.value(statement))?,
            Node::Assign(target, sign, value) => self.assign(target, sign, value)?,
            Node::Index(owner, index) => match (&**owner, &**index) {
                (Node::Name("v"), Node::Number(id)) => self.input("variable", *id)?,
                _ => return Err(unknown(node)),
            },
            Node::Member(owner, name) => {
                self.member(owner, name).ok_or_else(|| unknown(node))??
            }
            Node::Call(callee, arguments) => match &**callee {
                Node::Member(owner, name) => {
                    self.method(owner, name, arguments)?.ok_or_else(|| unknown(node))?
                }
                _ => return Err(unknown(node)),
            },
            Node::Text => return Err("it works with text".to_owned()),
        };
        short_enough(value)
    }

    fn variable(&self, name: &str) -> Option<Expression> {
        self.variables
            .iter()
            .find(|(each, _)| each == name)
            .map(|(_, expression)| expression.clone())
    }

    fn assume(&mut self, what: &'static str) {
        self.assumptions.extend((!self.assumptions.contains(&what)).then_some(what));
    }

    /// A variable that the two branches leave different becomes a choice too.
    fn choice(&mut self, [test, then, otherwise]: &[Node; 3]) -> Meaning {
        let test = self.value(test)?;
        let before = self.variables.clone();
        let pick = |then: &Expression, otherwise: &Expression| {
            if then == otherwise {
                Ok(then.clone())
            } else {
                short_enough(Expression::call("if", &[&test, then, otherwise]))
            }
        };
        let then = self.value(then)?;
        let after_then = std::mem::replace(&mut self.variables, before);
        let otherwise = self.value(otherwise)?;
        let both = after_then
            .into_iter()
            .filter_map(|(name, first)| Some((self.variable(&name)?, name, first)));
        self.variables = both
            .map(|(second, name, first)| Ok((name, pick(&first, &second)?)))
            .collect::<Result<_, String>>()?;
        pick(&then, &otherwise)
    }

    fn assign(&mut self, target: &Node, sign: &str, value: &Node) -> Meaning {
        match target {
            Node::Name(name) if !["a", "b", "v"].contains(name) => {
                let mut value = self.value(value)?;
                if sign != "=" {
                    value = self.value(target)?.joined(&sign[..1], &value);
                }
                self.variables.retain(|(each, _)| each != name);
                self.variables.push(((*name).to_owned(), value.clone()));
                Ok(value)
            }
            // The engine has settled the hit by now, so this changes only what is shown.
            Node::Member(owner, _) if ["a.result()", "b.result()"].contains(&&*written(owner)) => {
                self.value(value)
            }
            _ => Err(format!("it changes {}", written(target))),
        }
    }

    fn side(&self, node: &Node) -> Option<Side> {
        match node {
            Node::Name("a") => Some(self.user),
            Node::Name("b") => Some(self.user.other()),
            _ => None,
        }
    }

    fn member(&mut self, owner: &Node, name: &str) -> Option<Meaning> {
        if let Node::Name("Math") = owner {
            let constants = [
                ("PI", std::f64::consts::PI),
                ("E", std::f64::consts::E),
                ("SQRT2", std::f64::consts::SQRT_2),
            ];
            return constants
                .into_iter()
                .find(|constant| constant.0 == name)
                .map(|constant| Ok(Expression::number(constant.1)));
        }
        let side = self.side(owner)?;
        let database = self.game.database;
        // Few formulas ask for these, so actors and classes do not carry their numbers as values.
        let number_of = |holder: &str, ids: Vec<usize>| {
            let terms = ids.iter().map(|id| format!(r#"{id} * has({holder}, "{holder}-{id}")"#));
            short_enough(Expression::whole(format!(
                "({})",
                terms.fold("0".to_owned(), |sum, term| sum + " + " + &term)
            )))
        };
        let ids = |records: &[super::database::Record]| {
            Vec::from_iter(records.iter().map(|record| record.id))
        };
        Some(Ok(match (name.trim_start_matches('_'), side) {
            ("hp", _) => Expression::whole(self.game.number_of(side, "mhp")),
            ("mp", _) => Expression::whole(self.game.number_of(side, "mmp")),
            ("tp", Side::Hero) => return Some(self.input("tp", 0.0)),
            ("tp", Side::Enemy) => Expression::number(0.0),
            ("level", Side::Hero) => Expression::whole("level"),
            ("enemyId", Side::Enemy) => Expression::whole(self.game.number_of(side, "id")),
            ("actorId", Side::Hero) => return Some(number_of("actor", ids(&database.actors))),
            ("classId", Side::Hero) => return Some(number_of("class", ids(&database.classes))),
            ("enemyId" | "actorId" | "classId", _) => Expression::number(0.0),
            _ if PARAMETERS
                .iter()
                .chain(&EXTRAS)
                .chain(&SPECIALS)
                .any(|parameter| parameter.0 == name) =>
            {
                Expression::whole(self.game.number_of(side, name))
            }
            _ => return None,
        }))
    }

    /// `None` for one that is not the stock engine's, or that has no meaning here.
    fn method(
        &mut self,
        owner: &Node,
        name: &str,
        arguments: &[Node],
    ) -> Result<Option<Expression>, String> {
        let number = Expression::number;
        let side = self.side(owner);
        let constant = if let [Node::Number(number)] = arguments { Some(*number) } else { None };
        if EFFECTS.contains(&name) {
            self.assume("what it does beside damage is left out");
            return Ok(Some(number(0.0)));
        }
        Ok(Some(match (&*written(owner), name, side, constant) {
            ("Math", ..) => return self.math(name, arguments),
            ("$gameVariables", "value", _, Some(id)) => self.input("variable", id)?,
            ("$gameSwitches", "value", _, Some(id)) => self.input("switch", id)?,
            (_, "clamp", None, _) if arguments.len() == 2 => Expression::call(
                "clamp",
                &[&self.value(owner)?, &self.value(&arguments[0])?, &self.value(&arguments[1])?],
            ),
            (_, _, None, _) => return Ok(None),
            (_, "isActor" | "isEnemy", Some(side), _) => {
                number(f64::from((side == Side::Hero) == (name == "isActor")))
            }
            (_, "hpRate" | "isAlive", ..) => number(1.0),
            (_, "mpRate", Some(side), _) => {
                Expression::whole(self.game.number_of(side, "mmp")).joined(">", &number(0.0))
            }
            (
                _,
                "isStateAffected" | "isBuffAffected" | "isDebuffAffected" | "isGuard" | "isDead"
                | "isDying",
                ..,
            ) => {
                self.assume("neither side is taken to have a state or a buff");
                number(0.0)
            }
            (_, "enemyId" | "actorId", ..) => return self.member(owner, name).transpose(),
            (_, "param", Some(side), Some(at @ 0.0..8.0)) => {
                Expression::whole(self.game.number_of(side, PARAMETERS[at as usize].0))
            }
            (_, "elementRate", Some(side), Some(id)) => Expression::whole(format!(
                "(1{})",
                self.game.times(&Game::key_of(side, &format!("element{}", id as usize)))
            )),
            _ => return Ok(None),
        }))
    }

    fn math(&mut self, name: &str, arguments: &[Node]) -> Result<Option<Expression>, String> {
        let arguments =
            arguments.iter().map(|argument| self.value(argument)).collect::<Result<Vec<_>, _>>()?;
        let number = Expression::number;
        if name.starts_with("random") {
            self.assume("a random number is taken at its mean");
        }
        Ok(Some(match (name, &arguments[..]) {
            ("abs" | "floor" | "ceil" | "round" | "trunc" | "sqrt", [x]) => {
                Expression::call(name, &[x])
            }
            ("min" | "max", [_, ..]) => Expression::call(name, &Vec::from_iter(&arguments)),
            ("pow", [base, power]) => base.joined("**", power),
            ("exp", [power]) => number(std::f64::consts::E).joined("**", power),
            ("sign", [x]) => x.joined(">", &number(0.0)).joined("-", &x.joined("<", &number(0.0))),
            ("random", []) => number(0.5),
            ("randomInt", [count]) => count.joined("-", &number(1.0)).joined("/", &number(2.0)),
            _ => return Ok(None),
        }))
    }

    /// A game variable, a switch or the hero's TP, which the player then sets.
    fn input(&mut self, sort: &str, number: f64) -> Meaning {
        let number = number.min(1e6) as usize;
        let database = self.game.database;
        let (id, name, range) = match sort {
            "variable" => (
                format!("v{number}"),
                database.term("variables", number, "Variable"),
                [-99_999_999.0, 99_999_999.0],
            ),
            "switch" => {
                (format!("s{number}"), database.term("switches", number, "Switch"), [0.0, 1.0])
            }
            _ => ("tp".to_owned(), "TP".to_owned(), [0.0, 100.0]),
        };
        let [least, most, default] = [range[0], range[1], 0.0].map(Json::Number);
        let input = super::entry(
            id.clone(),
            &name,
            [
                ("group", "The game's state".into()),
                ("min", least),
                ("max", most),
                ("default", default),
            ],
        );
        match self.game.inputs.contains(&input) {
            false if self.game.inputs.len() >= MOST_INPUTS => {
                return Err("a ruleset has room for no more variables".to_owned());
            }
            false => self.game.inputs.push(input),
            true => {}
        }
        Ok(Expression::whole(id))
    }
}

fn short_enough(expression: Expression) -> Meaning {
    if expression.text.len() > MOST_CHARACTERS {
        Err("it is too long".to_owned())
    } else {
        Ok(expression)
    }
}

fn unknown(node: &Node) -> String {
    match written(node) {
        name if name.starts_with("Math.") => format!("formulas have no {name}"),
        name => format!("it uses {name}, which is a plugin's, or needs a running game"),
    }
}

/// A name as it stands in the formula, less any arguments.
fn written(node: &Node) -> String {
    match node {
        Node::Name(name) => (*name).to_owned(),
        Node::Member(owner, name) => format!("{}.{name}", written(owner)),
        Node::Call(callee, _) => written(callee) + "()",
        Node::Index(owner, _) => written(owner) + "[]",
        _ => "…".to_owned(),
    }
}
