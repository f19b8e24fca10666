//! The fields that change a build with each keystroke.

use std::sync::Arc;

use panoply_input::{
    number::show,
    value,
    words::{Name, NameError},
};
use panoply_rules::{MOST_OF_ONE, Misfit, Ruleset};

use super::{Change, ExtrasChange};

#[derive(Clone, PartialEq)]
pub enum Typed {
    Name,
    /// With the highest.
    Level(u16),
    Input(Arc<Ruleset>, usize),
    /// A count, by its position in the pack.
    Carried(usize),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TypingError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("A level is a whole number from 1 to {highest}.")]
    Level { highest: u16 },
    #[error("A count is a whole number from 1 to 1,000,000.")]
    Count,
    #[error(transparent)]
    Input(#[from] Misfit),
}

impl Typed {
    /// The change that a text asks for, and what the field then holds.
    pub fn read(&self, text: &str) -> Result<(Change, String), TypingError> {
        match self {
            Self::Name => {
                let name = Name::new(text)?;
                Ok((Change::Rename(text.to_owned()), name.to_string()))
            }
            Self::Level(most) => match value::whole(&text.into(), 1..=i32::from(*most)) {
                Ok(level) => Ok((Change::SetLevel(level as u16), level.to_string())),
                Err(_) => Err(TypingError::Level { highest: *most }),
            },
            Self::Carried(at) => {
                let count = value::whole(&text.into(), 1..=MOST_OF_ONE as i32);
                let count = count.map_err(|_| TypingError::Count)? as usize;
                Ok((
                    Change::Extras(ExtrasChange::SetCarried(*at, count)),
                    count.to_string(),
                ))
            }
            Self::Input(ruleset, at) => {
                let number = value::number(&text.into()).unwrap_or(f64::NAN);
                ruleset.check_input(*at, number)?;
                Ok((Change::SetInput(*at, number), show(number)))
            }
        }
    }
}
