//! What a damage formula means, for a hero and an enemy who are both at full health.

use panoply_input::{Json, words::capitalized};

use super::{
    Game,
    expression::WrittenFormula,
    script::{self, ScriptNode},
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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BattleSide {
    Hero,
    Enemy,
}

impl BattleSide {
    /// The side's own key or stat. An enemy's differs from the hero's, or totals would take it in.
    pub fn key(self, id: &str) -> String {
        match self {
            Self::Hero => id.to_owned(),
            Self::Enemy => format!("enemy{}", capitalized(id)),
        }
    }

    pub fn other(self) -> Self {
        if self == Self::Hero {
            Self::Enemy
        } else {
            Self::Hero
        }
    }
}

type Meaning = Result<WrittenFormula, Untranslatable>;

pub struct Translation {
    pub formula: String,
    pub assumptions: Vec<&'static str>,
    /// The short names of the parameters and rates in it.
    pub reads: Vec<String>,
}

struct Translator<'a, 'b> {
    game: &'a mut Game<'b>,
    /// The formula's `a`, and its `b`.
    user: BattleSide,
    target: BattleSide,
    variables: Vec<(String, WrittenFormula)>,
    assumptions: Vec<&'static str>,
    reads: Vec<String>,
}

impl Game<'_> {
    /// The value of a script's last statement. `variables` are formulas that it knows by name.
    pub(super) fn translate(
        &mut self,
        code: &str,
        (user, target): (BattleSide, BattleSide),
        variables: &[(&str, String)],
    ) -> Result<Translation, Untranslatable> {
        let variable =
            |(name, formula): &(&str, String)| ((*name).to_owned(), WrittenFormula::of(formula));
        let mut translator = Translator {
            game: self,
            user,
            target,
            variables: variables.iter().map(variable).collect(),
            assumptions: Vec::new(),
            reads: Vec::new(),
        };
        let formula = translator.value(&script::parse(code)?)?.into_operand();
        panoply_rules::formula::parse(&formula).map_err(|_| Untranslatable::TooLargeTranslated)?;
        Ok(Translation {
            formula,
            assumptions: translator.assumptions,
            reads: translator.reads,
        })
    }
}

impl Translator<'_, '_> {
    /// A parameter or a rate, by its short name.
    fn number_of(&mut self, side: BattleSide, id: &str) -> WrittenFormula {
        self.reads.push(id.to_owned());
        WrittenFormula::whole(side.key(id))
    }

    /// What has no value, such as an `if` without an `else`, deals no damage.
    fn value(&mut self, node: &ScriptNode) -> Meaning {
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
            ScriptNode::Name("a" | "user" | "subject") => Some(self.user),
            ScriptNode::Name("b" | "target") => Some(self.target),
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
            ("hp", _) => self.number_of(side, "mhp"),
            ("mp", _) => self.number_of(side, "mmp"),
            ("tp", BattleSide::Hero) => return Some(self.input("tp", 0.0)),
            ("tp", BattleSide::Enemy) => WrittenFormula::number(0.0),
            ("level", BattleSide::Hero) => WrittenFormula::whole("level"),
            ("level", BattleSide::Enemy) if self.game.has_enemy_levels() => {
                WrittenFormula::whole("enemyLevel")
            }
            ("enemyId", BattleSide::Enemy) => WrittenFormula::whole("enemy.enemyId"),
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
                self.number_of(side, name)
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
            (_, "mpRate", Some(side), _) => self.number_of(side, "mmp").joined(">", &number(0.0)),
            (_, "isStateAffected", Some(side), Some(id)) => {
                match self.game.state_in_use(side, id as usize) {
                    Some(state) => WrittenFormula::whole(format!(
                        r#"has({}, "{state}")"#,
                        side.states_choice()
                    )),
                    None => number(0.0),
                }
            }
            (
                _,
                "isStateAffected" | "isBuffAffected" | "isDebuffAffected" | "isGuard" | "isDead"
                | "isDying" | "getStateCounter",
                ..,
            ) => {
                self.assume("neither side is taken to have a buff, to guard or to be dying");
                number(0.0)
            }
            (_, "enemyId" | "actorId", ..) => return self.member(owner, name).transpose(),
            (_, "param", Some(side), Some(at @ 0.0..8.0)) => {
                self.number_of(side, PARAMETERS[at as usize].0)
            }
            (_, "elementRate", Some(side), Some(id)) => WrittenFormula::whole(format!(
                "(1{})",
                self.game
                    .times(&side.key(&format!("element{}", id as usize)))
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

    fn input(&mut self, sort: &str, number: f64) -> Meaning {
        self.game
            .game_input(sort, number)
            .map(WrittenFormula::whole)
    }
}

impl Game<'_> {
    /// The id of the input for a game variable, a switch or the hero's TP.
    pub(super) fn game_input(&mut self, sort: &str, number: f64) -> Result<String, Untranslatable> {
        let number = number.min(1e6) as usize;
        let database = self.database;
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
        match self.inputs.contains(&input) {
            false if self.inputs.len() >= MOST_INPUTS => {
                return Err(Untranslatable::TooManyVariables);
            }
            false => self.inputs.push(input),
            true => {}
        }
        Ok(id)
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
