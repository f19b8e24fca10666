//! A cell as a value: a number in any of the ways that designers write one, a list or a formula.

use panoply_input::{
    Json,
    decimals::Reading,
    number::{self, DecimalMark, NumberError},
    text::narrow,
    value,
};
use panoply_rules::formula;

use crate::{document::words, fault::CellFault};

pub const PERCENT: &str = "%";
pub const TIMES: &str = "×";
const SIGNS: [char; 7] = ['$', '€', '£', '¥', '×', 'x', '%'];
const UNIT_LENGTH: usize = 12;
/// As spreadsheets write them in English, German, French and Spanish.
const TRUTHS: [[&str; 5]; 2] = [
    ["false", "no", "falsch", "faux", "falso"],
    ["true", "yes", "wahr", "vrai", "verdadero"],
];

/// How a cell was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellForm {
    Plain,
    Signed,
    /// Its decimal mark was told by other cells.
    Inferred,
    WithUnit,
    Truth,
    /// With another number in brackets after it.
    Bracketed,
    Dice,
    Range,
    List,
    Formula,
}

impl CellForm {
    /// Whether the cell is just one number.
    pub fn is_fixed(self) -> bool {
        !matches!(self, Self::List | Self::Formula | Self::Dice | Self::Range)
    }
}

pub struct Amount<'a> {
    pub value: Json,
    pub form: CellForm,
    pub unit: &'a str,
}

pub fn truth(cell: &str) -> Option<bool> {
    let found = TRUTHS
        .iter()
        .position(|all| all.iter().any(|word| word.eq_ignore_ascii_case(cell)));
    found.map(|at| at == 1)
}

/// A cell of a column that can only be ticked or not.
pub fn mark(cell: &str) -> Option<bool> {
    match cell {
        "0" => Some(false),
        "1" | "x" | "X" => Some(true),
        _ => truth(cell),
    }
}

/// "15" and "%" for "15%". Without a unit, the whole cell and nothing.
pub fn split_unit(cell: &str) -> (&str, &str) {
    let cell = before_brackets(cell)
        .unwrap_or(cell)
        .trim_start_matches('\'');
    let is_digit = |each| narrow(each).is_ascii_digit();
    let before_unit = cell.trim_end_matches(|each| !is_digit(each));
    let (number, unit) = match cell.strip_prefix(SIGNS) {
        Some(rest) if before_unit == cell => (rest, &cell[..cell.len() - rest.len()]),
        _ => (
            before_unit,
            cell[before_unit.len()..].trim().trim_end_matches('.'),
        ),
    };
    let is_word = unit
        .chars()
        .all(|letter| letter.is_alphabetic() || letter == '/' || SIGNS.contains(&letter));
    match unit {
        "%" | "％" => (number, PERCENT),
        "x" | "X" | "×" => (number, TIMES),
        _ if is_word && (1..=UNIT_LENGTH).contains(&unit.len()) && !number.is_empty() => {
            (number, unit)
        }
        _ => (cell, ""),
    }
}

/// "5" for "5 (7)", which is how tables give a second mode or an upgrade.
fn before_brackets(cell: &str) -> Option<&str> {
    let (before, _) = cell.strip_suffix(')')?.split_once('(')?;
    let is_figure = before
        .starts_with(|first: char| first.is_ascii_digit() || "+-−".contains(first))
        && before
            .trim_end()
            .ends_with(|last: char| last.is_ascii_digit() || last == '%');
    is_figure.then(|| before.trim_end())
}

/// `number` reads a bare number, as the rest of its table suggests.
pub fn read<'a>(
    cell: &'a str,
    number: &dyn Fn(&str) -> Result<Reading, NumberError>,
) -> Result<Amount<'a>, CellFault> {
    let bare = |value, form| {
        Ok(Amount {
            value,
            form,
            unit: "",
        })
    };
    if let Ok(whole) = cell.parse::<i32>() {
        let form = if cell.starts_with('+') {
            CellForm::Signed
        } else {
            CellForm::Plain
        };
        return bare(Json::Number(whole.into()), form);
    }
    if let Some(flag) = truth(cell) {
        return bare(Json::Number(flag.into()), CellForm::Truth);
    }
    if cell.starts_with('[') {
        return bare(by_level(cell)?, CellForm::List);
    }
    if let Some(text) = cell.strip_prefix('=') {
        return bare(checked_formula(text.trim())?, CellForm::Formula);
    }
    let (digits, unit) = split_unit(cell);
    let refusal = match number(digits) {
        Ok(Reading {
            number,
            is_inferred,
        }) => {
            let form = if before_brackets(cell).is_some() {
                CellForm::Bracketed
            } else if is_inferred {
                CellForm::Inferred
            } else if !unit.is_empty() {
                CellForm::WithUnit
            } else if cell.starts_with('+') {
                CellForm::Signed
            } else {
                CellForm::Plain
            };
            return Ok(Amount {
                value: Json::Number(number + 0.0),
                form,
                unit,
            });
        }
        Err(refusal) if either_mark(digits).is_ok() => return Err(refusal.into()),
        Err(_) => CellFault::Number(NumberError::NotANumber(cell.to_owned())),
    };
    if let Some(mean) = dice(digits) {
        return bare(Json::Number(mean), CellForm::Dice);
    }
    let ends = ["–", "—", "~", " to ", "-"]
        .iter()
        .find_map(|dash| digits.split_once(dash));
    if let Some((Ok(low), Ok(high))) = ends.map(|(low, high)| (number(low), number(high)))
        && low.number <= high.number
    {
        let value = Json::Number(low.number / 2.0 + high.number / 2.0);
        return Ok(Amount {
            value,
            form: CellForm::Range,
            unit,
        });
    }
    // Without an equals sign, any single word would pass for a formula.
    match cell.contains("level") && words(cell).contains(&"level".to_owned()) {
        true => checked_formula(cell).map_or(Err(refusal), |value| bare(value, CellForm::Formula)),
        false => Err(refusal),
    }
}

/// The number that dice, a range or a number with a unit stand for, where that is beyond doubt.
pub fn plain_amount(cell: &str) -> Option<f64> {
    let sure = |digits: &str| {
        number::parse(digits, DecimalMark::Unknown).map(|number| Reading {
            number,
            is_inferred: false,
        })
    };
    match read(cell.trim(), &sure).ok()? {
        // In "2 x" or "1.2k" the letters may be part of the number, or of a formula.
        Amount {
            unit: "k" | "K" | "level",
            ..
        } => None,
        Amount {
            value: Json::Number(number),
            ..
        } => Some(number),
        _ => None,
    }
}

/// For telling what a column holds, where it does not matter which number "1,250" is.
pub fn either_mark(text: &str) -> Result<Reading, NumberError> {
    number::parse(text, DecimalMark::Point).map(|number| Reading {
        number,
        is_inferred: false,
    })
}

/// Whether the cell is a quantity, as against a word. A header has none.
pub fn is_figure(cell: &str) -> bool {
    cell.bytes().take(8).any(|byte| byte.is_ascii_digit())
        && read(cell, &either_mark).is_ok_and(|amount| ["", PERCENT].contains(&amount.unit))
}

pub fn checked_formula(text: &str) -> Result<Json, CellFault> {
    formula::parse(text)
        .map(|_| text.into())
        .map_err(|error| CellFault::Formula(error.problem(text)))
}

fn by_level(cell: &str) -> Result<Json, CellFault> {
    let list = Json::parse_strict(cell).ok().filter(|json| {
        let is_number =
            |entry: &Json| matches!(entry, Json::Bool(_)) || value::number(entry).is_ok();
        value::elements(json).is_ok_and(|all| !all.is_empty() && all.iter().all(is_number))
    });
    list.ok_or_else(|| CellFault::NotByLevel(cell.to_owned()))
}

/// The mean of a sum such as "2d6 + 1".
fn dice(text: &str) -> Option<f64> {
    if text.len() > number::MAX_LENGTH || !text.contains(['d', 'D']) {
        return None;
    }
    let sum = text.replace(['-', '−', '–'], "+-");
    let whole = |digits: &str| digits.parse::<u16>().ok().map(f64::from);
    let term = |term: &str| {
        let (sign, term) = term
            .strip_prefix('-')
            .map_or((1.0, term), |rest| (-1.0, rest));
        let mean = match term.trim().split_once(['d', 'D']) {
            Some((count, sides)) => {
                let count = if count.is_empty() { 1.0 } else { whole(count)? };
                count * (whole(sides).filter(|sides| *sides > 0.0)? + 1.0) / 2.0
            }
            None => whole(term.trim())?,
        };
        Some(sign * mean)
    };
    sum.strip_prefix('+')
        .unwrap_or(&sum)
        .split('+')
        .map(term)
        .sum()
}
