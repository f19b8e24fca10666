//! Splits a formula into numbers, names and signs.

use super::{FormulaError, Mistake, Operator, Span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(f64),
    Name(&'a str),
    Text(&'a str),
    Operator(Operator),
    Not,
    Open,
    Close,
    Comma,
    Dot,
    End,
}

/// The longer before the shorter. Word processors put in the signs beyond ASCII.
const SIGNS: [(&str, Token); 21] = [
    ("<=", Token::Operator(Operator::AtMost)),
    (">=", Token::Operator(Operator::AtLeast)),
    ("==", Token::Operator(Operator::Equal)),
    ("!=", Token::Operator(Operator::Unequal)),
    ("≤", Token::Operator(Operator::AtMost)),
    ("≥", Token::Operator(Operator::AtLeast)),
    ("≠", Token::Operator(Operator::Unequal)),
    ("<", Token::Operator(Operator::Less)),
    (">", Token::Operator(Operator::Greater)),
    ("+", Token::Operator(Operator::Add)),
    ("-", Token::Operator(Operator::Subtract)),
    ("−", Token::Operator(Operator::Subtract)),
    ("*", Token::Operator(Operator::Multiply)),
    ("×", Token::Operator(Operator::Multiply)),
    ("/", Token::Operator(Operator::Divide)),
    ("÷", Token::Operator(Operator::Divide)),
    ("^", Token::Operator(Operator::Power)),
    ("(", Token::Open),
    (")", Token::Close),
    (",", Token::Comma),
    (".", Token::Dot),
];

/// Signs of other languages, with what to write here.
const FOREIGN: [(&str, &str); 8] = [
    ("&&", "Write and in place of &&."),
    ("||", "Write or in place of ||."),
    ("**", "Write ^ in place of **."),
    ("<>", "Write != in place of <>."),
    ("=", "Write == to compare. A formula does not start with =."),
    ("!", "Write not in place of !."),
    ("%", "There is no % sign. Write 15% as 0.15."),
    ("?", "Write if(test, a, b) in place of test ? a : b."),
];

/// Each opening quote, with what closes it.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Whether a formula can use the text as a name.
pub fn is_name(text: &str) -> bool {
    matches!(token(text), Ok((Token::Name(_), length)) if length == text.len())
}

/// The last is [`Token::End`].
pub fn tokens(text: &str) -> Result<Vec<(Token<'_>, Span)>, FormulaError> {
    let mut tokens = Vec::new();
    let mut end = 0;
    loop {
        let start = text.len() - text[end..].trim_start().len();
        let (token, length) = token(&text[start..]).map_err(|why| FormulaError::new(start, why))?;
        end = start + length;
        tokens.push((token, Span { start, end }));
        if token == Token::End {
            return Ok(tokens);
        }
    }
}

/// A formula's tokens, passing over what is none.
pub fn tolerant_tokens(text: &str) -> Vec<(Token<'_>, Span)> {
    let mut found = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = start
            + tokens(&text[start..])
                .err()
                .map_or(text.len() - start, |error| error.at);
        let part = tokens(&text[start..end])
            .unwrap_or_default()
            .into_iter()
            .filter(|(token, _)| *token != Token::End);
        found.extend(part.map(|(token, span)| {
            (
                token,
                Span {
                    start: start + span.start,
                    end: start + span.end,
                },
            )
        }));
        start = end + text[end..].chars().next().map_or(0, char::len_utf8);
    }
    found
}

/// The token at the start of `rest`, and its length.
fn token(rest: &str) -> Result<(Token<'_>, usize), Mistake> {
    let Some(first) = rest.chars().next() else {
        return Ok((Token::End, 0));
    };
    if rest
        .strip_prefix('.')
        .unwrap_or(rest)
        .starts_with(|letter: char| letter.is_ascii_digit())
    {
        return number(rest);
    }
    if first.is_alphabetic() || first == '_' {
        let length = rest
            .find(|letter: char| !(letter.is_alphanumeric() || letter == '_'))
            .unwrap_or(rest.len());
        let token = match &rest[..length] {
            "or" => Token::Operator(Operator::Or),
            "and" => Token::Operator(Operator::And),
            "not" => Token::Not,
            name => Token::Name(name),
        };
        return Ok((token, length));
    }
    if let Some((open, close)) = QUOTES.into_iter().find(|(open, _)| *open == first) {
        let inside = &rest[open.len_utf8()..];
        let length = inside.find(close).ok_or(Mistake::OpenQuote)?;
        return Ok((
            Token::Text(&inside[..length]),
            open.len_utf8() + length + close.len_utf8(),
        ));
    }
    let sign = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign));
    let foreign = FOREIGN
        .iter()
        .find(|(foreign, _)| rest.starts_with(foreign));
    match (sign, foreign) {
        (Some((sign, token)), _)
            if foreign.is_none_or(|foreign_sign| foreign_sign.0.len() < sign.len()) =>
        {
            Ok((*token, sign.len()))
        }
        (_, Some((_, advice))) => Err(Mistake::ForeignSign { advice }),
        _ => Err(Mistake::UnknownSign(first)),
    }
}

fn number(rest: &str) -> Result<(Token<'_>, usize), Mistake> {
    let digits_from = |at: usize| at + rest[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits_from(0);
    if rest[end..].starts_with('.') {
        end = digits_from(end + 1);
    }
    if let Some(exponent) = rest[end..].strip_prefix(['e', 'E']) {
        let start = end + 1 + usize::from(exponent.starts_with(['+', '-']));
        if digits_from(start) > start {
            end = digits_from(start);
        }
    }
    match rest[..end].parse::<f64>() {
        Ok(number) if number.is_finite() => Ok((Token::Number(number), end)),
        _ => Err(Mistake::HugeNumber),
    }
}
