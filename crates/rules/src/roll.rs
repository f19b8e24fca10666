//! The dice in a text such as "2d6 + 4 slashing + 1d6 fire".

use crate::shown::plain;

pub const TEST_SIDES: u32 = 20;

/// Which of two dice a test keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Edge {
    #[default]
    None,
    Advantage,
    Disadvantage,
}

impl Edge {
    /// Opposites cancel.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::None, edge) | (edge, Self::None) => edge,
            _ if self == other => self,
            _ => Self::None,
        }
    }

    /// How a roll's text ends.
    fn ending(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Advantage => " with advantage",
            Self::Disadvantage => " with disadvantage",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub text: String,
    /// How many dice, and their sides. A count below 0 is taken off. With none, it is only to be read.
    pub dice: Vec<(i32, u32)>,
    pub bonus: f64,
    /// Dice of the first kind that show this or less are thrown once more, as "2d6r2" asks.
    pub rerolls: u32,
}

impl Roll {
    /// Whether it starts with a single d20, as attacks, checks and saves do.
    pub fn is_test(&self) -> bool {
        self.dice.first() == Some(&(1, TEST_SIDES))
    }

    /// What its text gives a test by its last words.
    pub fn edge(&self) -> Edge {
        let mut edges = [Edge::Advantage, Edge::Disadvantage].into_iter();
        let edge = edges.find(|edge| self.text.ends_with(edge.ending()));
        edge.unwrap_or_default()
    }

    /// Its text, or for a plain test only the bonus, such as "+7".
    pub fn brief(&self) -> String {
        let sign = if self.bonus >= 0.0 { "+" } else { "" };
        match self.is_test() && self.dice.len() == 1 {
            true => format!("{sign}{}{}", plain(self.bonus), self.edge().ending()),
            false => self.text.clone(),
        }
    }
}

impl From<String> for Roll {
    /// A number counts only at the start or after a sign, so "1d6 for 3 rounds" has no bonus.
    fn from(text: String) -> Self {
        let spaced = text.replace('+', " + ").replace(['-', '−'], " - ");
        let mut dice = Vec::new();
        let mut bonus = 0.0;
        let mut rerolls = 0;
        let mut sign = Some(1);
        for word in spaced
            .split_whitespace()
            .map(|word| word.trim_end_matches([',', ';']))
        {
            if let "+" | "-" = word {
                sign = Some(sign.unwrap_or(1) * if word == "-" { -1 } else { 1 });
                continue;
            }
            if let Some((count, sides, rerolled)) = as_dice(word) {
                if dice.is_empty() {
                    rerolls = rerolled;
                }
                dice.extend(
                    (count > 0 && sides > 0)
                        .then_some((sign.unwrap_or(1) * i32::from(count), sides)),
                );
            } else if let (Some(sign), Some(number)) = (sign, as_number(word)) {
                bonus += f64::from(sign) * number;
            }
            sign = None;
        }
        Self {
            text,
            dice,
            bonus,
            rerolls,
        }
    }
}

fn as_dice(word: &str) -> Option<(u16, u32, u32)> {
    let (count, sides) = word.split_once('d')?;
    let (sides, rerolls) = sides.split_once('r').unwrap_or((sides, "0"));
    let count = if count.is_empty() {
        1
    } else {
        count.parse().ok()?
    };
    Some((count, sides.parse().ok()?, rerolls.parse().ok()?))
}

fn as_number(word: &str) -> Option<f64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, "0"));
    let part = f64::from(fraction.parse::<u32>().ok()?) / 10_f64.powi(fraction.len() as i32);
    Some(f64::from(whole.parse::<u32>().ok()?) + part)
}
