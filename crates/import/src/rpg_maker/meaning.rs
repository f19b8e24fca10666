//! What a damage formula means, for a hero and an enemy who are both at full health.

use panoply_input::Json;

use super::{
    Game,
    expression::WrittenFormula,
    script::ScriptNode,
    traits::{EXTRAS, PARAMETERS, SPECIALS},
    untranslatable::Untranslatable,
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
pub enum BattleSide {
    Hero,
    Enemy,
}

impl BattleSide {
    pub fn other(self) -> Self {
        if self == Self::Hero {
            Self::Enemy
        } else {
            Self::Hero
        }
    }
}

type Meaning = Result<WrittenFormula, Untranslatable>;

pub struct Translator<'a, 'b> {
    game: &'a mut Game<'b>,
    /// The formula's `a`.
    user: BattleSide,
    variables: Vec<(String, WrittenFormula)>,
    pub assumptions: Vec<&'static str>,
}

impl<'a, 'b> Translator<'a, 'b> {
    pub(super) fn new(game: &'a mut Game<'b>, user: BattleSide) -> Self {
        Self {
            game,
            user,
            variables: Vec::new(),
            assumptions: Vec::new(),
        }
    }

    /// What has no value, such as an `if` without an `else`, deals no damage.
    pub fn value(&mut self, node: &ScriptNode) -> Meaning {
        let value = match node {
            ScriptNode::Number(number) => WrittenFormula::number(*number),
            ScriptNode::Name("true") => WrittenFormula::number(1.0),
            ScriptNode::Name("false") => WrittenFormula::number(0.0),
            ScriptNode::Name(name) => self.variable(name).ok_or_else(|| unknown(node))?,
            ScriptNode::Unary(sign, operand) => self.value(operand)?.signed(sign),
            ScriptNode::Chain(first, rest) => {
                rest.iter()
                    .try_fold(self.value(first)?, |left, (sign, right)| {
                        let before = self.variables.clone();
                        let joined = left.joined(sign, &self.value(right)?);
                        if self.variables == before {
                            short_enough(joined)
                        } else {
                            Err(Untranslatable::InnerAssignment)
                        }
                    })?
            }
            ScriptNode::Choice(parts) => self.choice(parts)?,
            ScriptNode::Block(all) => all
                .iter()
                .try_fold(WrittenFormula::number(0.0), |_, statement| {
                    self.value(statement)
                })?,
            ScriptNode::Assign(target, sign, value) => self.assign(target, sign, value)?,
            ScriptNode::Index(owner, index) => match (&**owner, &**index) {
                (ScriptNode::Name("v"), ScriptNode::Number(id)) => self.input("variable", *id)?,
                _ => return Err(unknown(node)),
            },
            ScriptNode::Member(owner, name) => {
                self.member(owner, name).ok_or_else(|| unknown(node))??
            }
            ScriptNode::Call(callee, arguments) => match &**callee {
                ScriptNode::Member(owner, name) => self
                    .method(owner, name, arguments)?
                    .ok_or_else(|| unknown(node))?,
                _ => return Err(unknown(node)),
            },
            ScriptNode::Text => return Err(Untranslatable::UsesText),
        };
        short_enough(value)
    }

    fn variable(&self, name: &str) -> Option<WrittenFormula> {
        self.variables
            .iter()
            .find(|(each, _)| each == name)
            .map(|(_, expression)| expression.clone())
    }

    fn assume(&mut self, what: &'static str) {
        if !self.assumptions.contains(&what) {
            self.assumptions.push(what);
        }
    }

    /// A variable that the two branches leave different becomes a choice too.
    fn choice(&mut self, [test, then, otherwise]: &[ScriptNode; 3]) -> Meaning {
        let test = self.value(test)?;
        let before = self.variables.clone();
        let pick = |then: &WrittenFormula, otherwise: &WrittenFormula| {
            if then == otherwise {
                Ok(then.clone())
            } else {
                short_enough(WrittenFormula::call("if", &[&test, then, otherwise]))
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
            .collect::<Result<_, Untranslatable>>()?;
        pick(&then, &otherwise)
    }

    fn assign(&mut self, target: &ScriptNode, sign: &str, value: &ScriptNode) -> Meaning {
        match target {
            ScriptNode::Name(name) if !["a", "b", "v"].contains(name) => {
                let mut value = self.value(value)?;
                if sign != "=" {
                    value = self.value(target)?.joined(&sign[..1], &value);
                }
                self.variables.retain(|(each, _)| each != name);
                self.variables.push(((*name).to_owned(), value.clone()));
                Ok(value)
            }
            // The engine has settled the hit by now, so this changes only what is shown.
            ScriptNode::Member(owner, _)
                if ["a.result()", "b.result()"].contains(&&*written(owner)) =>
            {
                self.value(value)
            }
            _ => Err(Untranslatable::Changes(written(target))),
        }
    }

    fn side(&self, node: &ScriptNode) -> Option<BattleSide> {
        match node {
            ScriptNode::Name("a") => Some(self.user),
            ScriptNode::Name("b") => Some(self.user.other()),
            _ => None,
        }
    }

    fn member(&mut self, owner: &ScriptNode, name: &str) -> Option<Meaning> {
        if let ScriptNode::Name("Math") = owner {
            let constants = [
                ("PI", std::f64::consts::PI),
                ("E", std::f64::consts::E),
                ("SQRT2", std::f64::consts::SQRT_2),
            ];
            return constants
                .into_iter()
                .find(|constant| constant.0 == name)
                .map(|constant| Ok(WrittenFormula::number(constant.1)));
        }
        let side = self.side(owner)?;
        let database = self.game.database;
        // Few formulas ask for these, so actors and classes do not carry their numbers as values.
        let number_of = |holder: &str, ids: Vec<usize>| {
            let terms = ids
                .iter()
                .map(|id| format!(r#"{id} * has({holder}, "{holder}-{id}")"#));
            short_enough(WrittenFormula::whole(format!(
                "({})",
                terms.fold("0".to_owned(), |sum, term| sum + " + " + &term)
            )))
        };
        let ids = |records: &[super::database::DatabaseRecord]| {
            Vec::from_iter(records.iter().map(|record| record.id))
        };
        Some(Ok(match (name.trim_start_matches('_'), side) {
            ("hp", _) => WrittenFormula::whole(self.game.number_of(side, "mhp")),
            ("mp", _) => WrittenFormula::whole(self.game.number_of(side, "mmp")),
            ("tp", BattleSide::Hero) => return Some(self.input("tp", 0.0)),
            ("tp", BattleSide::Enemy) => WrittenFormula::number(0.0),
            ("level", BattleSide::Hero) => WrittenFormula::whole("level"),
            ("enemyId", BattleSide::Enemy) => {
                WrittenFormula::whole(self.game.number_of(side, "id"))
            }
            ("actorId", BattleSide::Hero) => {
                return Some(number_of("actor", ids(&database.actors)));
            }
            ("classId", BattleSide::Hero) => {
                return Some(number_of("class", ids(&database.classes)));
            }
            ("enemyId" | "actorId" | "classId", _) => WrittenFormula::number(0.0),
            _ if PARAMETERS
                .iter()
                .chain(&EXTRAS)
                .chain(&SPECIALS)
                .any(|parameter| parameter.0 == name) =>
            {
                WrittenFormula::whole(self.game.number_of(side, name))
            }
            _ => return None,
        }))
    }

    /// `None` for one that is not the stock engine's, or that has no meaning here.
    fn method(
        &mut self,
        owner: &ScriptNode,
        name: &str,
        arguments: &[ScriptNode],
    ) -> Result<Option<WrittenFormula>, Untranslatable> {
        let number = WrittenFormula::number;
        let side = self.side(owner);
        let constant = if let [ScriptNode::Number(number)] = arguments {
            Some(*number)
        } else {
            None
        };
        if EFFECTS.contains(&name) {
            self.assume("what it does beside damage is left out");
            return Ok(Some(number(0.0)));
        }
        Ok(Some(match (&*written(owner), name, side, constant) {
            ("Math", ..) => return self.math(name, arguments),
            ("$gameVariables", "value", _, Some(id)) => self.input("variable", id)?,
            ("$gameSwitches", "value", _, Some(id)) => self.input("switch", id)?,
            (_, "clamp", None, _) if arguments.len() == 2 => WrittenFormula::call(
                "clamp",
                &[
                    &self.value(owner)?,
                    &self.value(&arguments[0])?,
                    &self.value(&arguments[1])?,
                ],
            ),
            (_, _, None, _) => return Ok(None),
            (_, "isActor" | "isEnemy", Some(side), _) => {
                number(f64::from((side == BattleSide::Hero) == (name == "isActor")))
            }
            (_, "hpRate" | "isAlive", ..) => number(1.0),
            (_, "mpRate", Some(side), _) => {
                WrittenFormula::whole(self.game.number_of(side, "mmp")).joined(">", &number(0.0))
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
                WrittenFormula::whole(self.game.number_of(side, PARAMETERS[at as usize].0))
            }
            (_, "elementRate", Some(side), Some(id)) => WrittenFormula::whole(format!(
                "(1{})",
                self.game
                    .times(&Game::key_of(side, &format!("element{}", id as usize)))
            )),
            _ => return Ok(None),
        }))
    }

    fn math(
        &mut self,
        name: &str,
        arguments: &[ScriptNode],
    ) -> Result<Option<WrittenFormula>, Untranslatable> {
        let arguments = arguments
            .iter()
            .map(|argument| self.value(argument))
            .collect::<Result<Vec<_>, _>>()?;
        let number = WrittenFormula::number;
        if name.starts_with("random") {
            self.assume("a random number is taken at its mean");
        }
        Ok(Some(match (name, &arguments[..]) {
            ("abs" | "floor" | "ceil" | "round" | "trunc" | "sqrt", [x]) => {
                WrittenFormula::call(name, &[x])
            }
            ("min" | "max", [_, ..]) => WrittenFormula::call(name, &Vec::from_iter(&arguments)),
            ("pow", [base, power]) => base.joined("**", power),
            ("exp", [power]) => number(std::f64::consts::E).joined("**", power),
            ("sign", [x]) => x
                .joined(">", &number(0.0))
                .joined("-", &x.joined("<", &number(0.0))),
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
            "switch" => (
                format!("s{number}"),
                database.term("switches", number, "Switch"),
                [0.0, 1.0],
            ),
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
                return Err(Untranslatable::TooManyVariables);
            }
            false => self.game.inputs.push(input),
            true => {}
        }
        Ok(WrittenFormula::whole(id))
    }
}

fn short_enough(expression: WrittenFormula) -> Meaning {
    if expression.text.len() > MOST_CHARACTERS {
        Err(Untranslatable::TooLong)
    } else {
        Ok(expression)
    }
}

fn unknown(node: &ScriptNode) -> Untranslatable {
    match written(node) {
        name if name.starts_with("Math.") => Untranslatable::UnknownMath(name),
        name => Untranslatable::UnknownName(name),
    }
}

/// A name as it stands in the formula, less any arguments.
fn written(node: &ScriptNode) -> String {
    match node {
        ScriptNode::Name(name) => (*name).to_owned(),
        ScriptNode::Member(owner, name) => format!("{}.{name}", written(owner)),
        ScriptNode::Call(callee, _) => written(callee) + "()",
        ScriptNode::Index(owner, _) => written(owner) + "[]",
        _ => "…".to_owned(),
    }
}
