//! Numbers written as text, with any usual decimal mark and thousands separator.

use crate::{text::narrow, value::quote};

/// Longer than any number that a program writes for a float.
pub const MAX_LENGTH: usize = 64;
const SPACERS: [char; 6] = [' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’'];

/// What is known about "1,250" and "1.250", which alone could be read either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum DecimalMark {
    Point,
    Comma,
    /// A point is a decimal point, as in JSON, but a comma could be either.
    LikelyPoint,
    Unknown,
}

/// The decimal mark that this text proves its writer to use, if it proves one.
pub fn evident_mark(text: &str) -> Option<DecimalMark> {
    match (with_mark(text, '.', ','), with_mark(text, ',', '.')) {
        (Some(_), None) => Some(DecimalMark::Point),
        (None, Some(_)) => Some(DecimalMark::Comma),
        _ => None,
    }
}

/// Why a text gives no number.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NumberError {
    #[error("{} is not a number.", quote(.0))]
    NotANumber(String),
    #[error("{} is ambiguous: it could mean {} or {}. Drop the thousands separator, or add a zero to the decimals.", quote(text), show(*small), show(*large))]
    Ambiguous {
        text: String,
        small: f64,
        large: f64,
    },
}

pub fn parse(text: &str, mark: DecimalMark) -> Result<f64, NumberError> {
    let point = with_mark(text, '.', ',');
    let is_whole = text.bytes().all(|byte| byte.is_ascii_digit());
    let comma = if is_whole {
        point
    } else {
        with_mark(text, ',', '.')
    };
    match (point, comma, mark) {
        (None, None, _) => Err(NumberError::NotANumber(text.to_owned())),
        (Some(value), None, _) | (None, Some(value), _) => Ok(value),
        (Some(point), Some(comma), _) if point == comma => Ok(point),
        (Some(value), _, DecimalMark::Point) | (_, Some(value), DecimalMark::Comma) => Ok(value),
        (Some(value), _, DecimalMark::LikelyPoint) if !text.contains([',', '，']) => Ok(value),
        (Some(point), Some(comma), _) => {
            let (small, large) = if point.abs() < comma.abs() {
                (point, comma)
            } else {
                (comma, point)
            };
            let text = text.to_owned();
            Err(NumberError::Ambiguous { text, small, large })
        }
    }
}

/// The shortest text that reads back as the same number: "7", "1.1".
pub fn show(value: f64) -> String {
    let text = serde_json::to_string(&value).unwrap_or_default();
    text.strip_suffix(".0").unwrap_or(&text).to_owned()
}

/// As [`show`], but with a fourth decimal where "1.125" could be taken for thousands.
pub fn show_plainly(value: f64) -> String {
    let text = show(value);
    if text.contains('.') && parse(&text, DecimalMark::Unknown).is_err() {
        text + "0"
    } else {
        text
    }
}

fn with_mark(text: &str, decimal: char, thousands: char) -> Option<f64> {
    let text = text.trim();
    if text.len() > MAX_LENGTH {
        return None;
    }
    let text: &str = &text.chars().map(narrow).collect::<String>();
    let (sign, text) = match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => (-1.0, rest),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let (text, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    let groups: Vec<&str> = whole
        .split(|each| each == thousands || SPACERS.contains(&each))
        .collect();
    let digits = groups.concat();
    let is_number = !(digits.is_empty() && fraction.is_empty())
        && digits
            .bytes()
            .chain(fraction.bytes())
            .all(|byte| byte.is_ascii_digit())
        && is_grouped(&groups);
    if !is_number {
        return None;
    }
    let value: f64 = format!("{digits}.{fraction}e{exponent}").parse().ok()?;
    value.is_finite().then_some(sign * value)
}

/// Thousands come in threes, or in twos before the last three as in India.
fn is_grouped(groups: &[&str]) -> bool {
    match groups {
        [] | [_] => true,
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
                && last.len() == 3
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_reads_every_unambiguous_spelling() {
        let cases = [
            ("1,25", 1.25),
            (" 1.25 ", 1.25),
            (".5", 0.5),
            ("5.", 5.0),
            ("1e-999", 0.0),
            ("0,125", 0.125),
            ("1,234.5", 1234.5),
            ("1.234,5", 1234.5),
            ("1\u{A0}234,5", 1234.5),
            ("1'234", 1234.0),
            ("1,000,000", 1e6),
            ("+007", 7.0),
            ("１．２５", 1.25),
            ("−3", -3.0),
            ("1.2E+3", 1200.0),
        ];
        for (text, expected) in cases {
            assert_eq!(parse(text, DecimalMark::Unknown), Ok(expected), "{text}");
        }
    }

    #[test]
    fn parse_of_three_decimals_follows_the_known_mark_or_says_it_is_ambiguous() {
        assert_eq!(parse("1,250", DecimalMark::Point), Ok(1250.0));
        assert_eq!(parse("1,250", DecimalMark::Comma), Ok(1.25));
        assert_eq!(parse("1.250", DecimalMark::LikelyPoint), Ok(1.25));
        assert!(parse("１，２５０", DecimalMark::LikelyPoint).is_err());
        let message = parse("1,250", DecimalMark::LikelyPoint)
            .unwrap_err()
            .to_string();
        assert!(message.contains("could mean 1.25 or 1250"), "{message}");
    }

    #[test]
    fn parse_refuses_what_is_not_a_number() {
        for text in [
            "",
            "-",
            ".",
            "1..2",
            "1,2,3",
            "12 gold",
            "NaN",
            "inf",
            "-Infinity",
            "1e999",
            "1e",
            "1e1.5",
            "1einf",
        ] {
            assert!(parse(text, DecimalMark::Point).is_err(), "{text}");
        }
    }
}
