//! The part of JavaScript in which damage formulas are written, as a tree.

use super::untranslatable::Untranslatable;

const MOST_CHARACTERS: usize = 4_000;
const MOST_DEPTH: usize = 120;
/// The longer before the shorter.
const SIGNS: [&str; 35] = [
    "===", "!==", "**", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "++", "--",
    "+", "-", "*", "/", "%", "<", ">", "!", "?", ":", "=", "(", ")", "[", "]", "{", "}", ",", ";",
    ".",
];
/// From the loosest to the tightest.
const LEVELS: [&[&str]; 6] = [
    &["||"],
    &["&&"],
    &["===", "!==", "==", "!="],
    &["<", ">", "<=", ">="],
    &["+", "-"],
    &["*", "/", "%"],
];

#[derive(Debug)]
pub enum ScriptNode<'a> {
    Number(f64),
    Name(&'a str),
    /// A string, which has no meaning as a number.
    Text,
    Member(Box<Self>, &'a str),
    Index(Box<Self>, Box<Self>),
    Call(Box<Self>, Vec<Self>),
    Unary(&'a str, Box<Self>),
    /// Operators of one level, from the left.
    Chain(Box<Self>, Vec<(&'a str, Self)>),
    /// `?:`, or `if` and `else`.
    Choice(Box<[Self; 3]>),
    /// With `=`, `+=` or the like.
    Assign(Box<Self>, &'a str, Box<Self>),
    /// Statements, or expressions with commas between. The last gives the value.
    Block(Vec<Self>),
}

pub fn parse(text: &str) -> Result<ScriptNode<'_>, Untranslatable> {
    if text.len() > MOST_CHARACTERS {
        return Err(Untranslatable::TooLong);
    }
    let mut parser = Parser {
        text,
        rest: text,
        depth: 0,
    };
    let block = parser.statements()?;
    if parser.peek().is_empty() {
        Ok(block)
    } else {
        Err(parser.unexpected())
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    depth: usize,
}

type Parsed<'a> = Result<ScriptNode<'a>, Untranslatable>;

impl<'a> Parser<'a> {
    /// The next token, or nothing at the end.
    fn peek(&mut self) -> &'a str {
        loop {
            self.rest = self.rest.trim_start();
            let Some((end, comment)) = [("//", "\n"), ("/*", "*/")]
                .iter()
                .find_map(|(start, end)| Some((end, self.rest.strip_prefix(start)?)))
            else {
                break;
            };
            self.rest = comment.split_once(end).map_or("", |(_, after)| after);
        }
        let rest = self.rest;
        let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$');
        let until = |is_part: &dyn Fn(usize, char) -> bool| {
            rest.char_indices()
                .find(|(at, letter)| !is_part(*at, *letter))
                .map_or(rest.len(), |(at, _)| at)
        };
        let length = match rest.chars().next() {
            None => 0,
            Some(_)
                if rest
                    .strip_prefix('.')
                    .unwrap_or(rest)
                    .starts_with(|letter: char| letter.is_ascii_digit()) =>
            {
                until(&|at, letter| {
                    letter.is_ascii_alphanumeric()
                        || letter == '.'
                        || (matches!(letter, '+' | '-') && rest[..at].ends_with(['e', 'E']))
                })
            }
            Some(first) if is_word(first) => until(&|_, letter| is_word(letter)),
            Some(quote @ ('"' | '\'')) => rest[1..].find(quote).map_or(1, |at| at + 2),
            Some(first) => SIGNS
                .iter()
                .find(|sign| rest.starts_with(**sign))
                .map_or(first.len_utf8(), |sign| sign.len()),
        };
        &rest[..length]
    }

    /// Takes the next token if it is one of these.
    fn take(&mut self, tokens: &[&str]) -> Option<&'a str> {
        let token = Some(self.peek()).filter(|token| tokens.contains(token))?;
        self.rest = &self.rest[token.len()..];
        Some(token)
    }

    fn expect(&mut self, token: &str) -> Result<(), Untranslatable> {
        self.take(&[token])
            .map(drop)
            .ok_or_else(|| self.unexpected())
    }

    fn unexpected(&mut self) -> Untranslatable {
        match self.peek() {
            "" => Untranslatable::StopsEarly,
            token => Untranslatable::UnexpectedToken(token.to_owned()),
        }
    }

    /// Counts one more level of the tree, until `parse` has returned.
    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<'a>) -> Parsed<'a> {
        let depth = self.depth;
        self.descend()?;
        let node = parse(self);
        self.depth = depth;
        node
    }

    fn descend(&mut self) -> Result<(), Untranslatable> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            Err(Untranslatable::TooDeep)
        } else {
            Ok(())
        }
    }

    fn statements(&mut self) -> Parsed<'a> {
        let mut all = Vec::new();
        while !["", "}"].contains(&self.peek()) {
            if self.take(&[";"]).is_none() {
                all.push(self.statement()?);
            }
        }
        Ok(ScriptNode::Block(all))
    }

    fn statement(&mut self) -> Parsed<'a> {
        self.nested(
            |parser| match parser.take(&["{", "if", "var", "let", "const"]) {
                Some("{") => {
                    let block = parser.statements()?;
                    parser.expect("}").map(|()| block)
                }
                Some("if") => {
                    parser.expect("(")?;
                    let test = parser.sequence()?;
                    parser.expect(")")?;
                    let then = parser.statement()?;
                    let otherwise = if parser.take(&["else"]).is_some() {
                        parser.statement()?
                    } else {
                        ScriptNode::Block(Vec::new())
                    };
                    Ok(ScriptNode::Choice(Box::new([test, then, otherwise])))
                }
                _ => {
                    let expression = parser.sequence()?;
                    let is_ended =
                        parser.take(&[";"]).is_some() || ["", "}"].contains(&parser.peek());
                    // A line's end stands for a semicolon.
                    let before = &parser.text[..parser.text.len() - parser.rest.len()];
                    let is_new_line = before[before.trim_end().len()..].contains('\n');
                    if is_ended || is_new_line {
                        Ok(expression)
                    } else {
                        Err(parser.unexpected())
                    }
                }
            },
        )
    }

    fn sequence(&mut self) -> Parsed<'a> {
        let mut all = vec![self.assignment()?];
        while self.take(&[","]).is_some() {
            all.push(self.assignment()?);
        }
        Ok(if all.len() == 1 {
            all.remove(0)
        } else {
            ScriptNode::Block(all)
        })
    }

    fn assignment(&mut self) -> Parsed<'a> {
        self.nested(|parser| {
            let first = parser.chain(0)?;
            match parser.take(&["?", "=", "+=", "-=", "*=", "/="]) {
                Some("?") => {
                    let then = parser.assignment()?;
                    parser.expect(":")?;
                    Ok(ScriptNode::Choice(Box::new([
                        first,
                        then,
                        parser.assignment()?,
                    ])))
                }
                Some(sign) => Ok(ScriptNode::Assign(
                    Box::new(first),
                    sign,
                    Box::new(parser.assignment()?),
                )),
                None => Ok(first),
            }
        })
    }

    fn chain(&mut self, level: usize) -> Parsed<'a> {
        let Some(signs) = LEVELS.get(level) else {
            return self.unary();
        };
        let first = self.chain(level + 1)?;
        let mut rest = Vec::new();
        while let Some(sign) = self.take(signs) {
            rest.push((sign, self.chain(level + 1)?));
        }
        Ok(if rest.is_empty() {
            first
        } else {
            ScriptNode::Chain(Box::new(first), rest)
        })
    }

    fn unary(&mut self) -> Parsed<'a> {
        self.nested(|parser| {
            if let Some(sign) = parser.take(&["-", "+", "!"]) {
                return Ok(ScriptNode::Unary(sign, Box::new(parser.unary()?)));
            }
            let base = parser.postfix()?;
            Ok(match parser.take(&["**"]) {
                Some(sign) => ScriptNode::Chain(Box::new(base), vec![(sign, parser.unary()?)]),
                None => base,
            })
        })
    }

    fn postfix(&mut self) -> Parsed<'a> {
        let mut node = self.atom()?;
        while let Some(sign) = self.take(&[".", "[", "("]) {
            self.descend()?;
            let owner = Box::new(node);
            node = match sign {
                "." => match self.atom()? {
                    ScriptNode::Name(name) => ScriptNode::Member(owner, name),
                    _ => return Err(self.unexpected()),
                },
                "[" => ScriptNode::Index(
                    owner,
                    Box::new(
                        self.sequence()
                            .and_then(|inner| self.expect("]").map(|()| inner))?,
                    ),
                ),
                _ => {
                    let mut arguments = Vec::new();
                    while self.take(&[")"]).is_none() {
                        if !arguments.is_empty() {
                            self.expect(",")?;
                        }
                        arguments.push(self.assignment()?);
                    }
                    ScriptNode::Call(owner, arguments)
                }
            };
        }
        Ok(node)
    }

    fn atom(&mut self) -> Parsed<'a> {
        if self.take(&["("]).is_some() {
            let inside = self.sequence()?;
            return self.expect(")").map(|()| inside);
        }
        let token = self.peek();
        let node = match token.chars().next() {
            Some('0'..='9' | '.') => token
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
                .map(ScriptNode::Number),
            Some('"' | '\'') if token.len() > 1 => Some(ScriptNode::Text),
            Some(first) if first.is_alphabetic() || matches!(first, '_' | '$') => {
                Some(ScriptNode::Name(token))
            }
            _ => None,
        };
        let node = node.ok_or_else(|| self.unexpected())?;
        self.rest = &self.rest[token.len()..];
        Ok(node)
    }
}
