use std::fmt;

use panoply_input::words::{Keyword, capitalized, join_words};

use crate::{ArmorType, WeaponType};

/// One reason why a hero cannot use an item. It displays as a sentence with the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    WeaponType {
        class: String,
        found: WeaponType,
        allowed: Vec<WeaponType>,
    },
    ArmorType {
        class: String,
        found: ArmorType,
        allowed: Vec<ArmorType>,
    },
    Level {
        required: u16,
        actual: u16,
    },
}

/// A refused equip, with every reason that applies.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EquipError {
    #[error("{}", Refusal::sentences(.0))]
    InvalidWeapon(Vec<Refusal>),
    #[error("{}", Refusal::sentences(.0))]
    InvalidArmor(Vec<Refusal>),
}

impl EquipError {
    /// The reasons: the type first, then the level.
    pub fn reasons(&self) -> &[Refusal] {
        let (Self::InvalidWeapon(reasons) | Self::InvalidArmor(reasons)) = self;
        reasons
    }
}

impl Refusal {
    #[doc(hidden)]
    pub fn sentences(reasons: &[Self]) -> String {
        let sentences: Vec<String> = reasons.iter().map(Self::to_string).collect();
        sentences.join(" ")
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (class, cannot, remedy) = match self {
            Self::Level { required, actual } => {
                return write!(formatter, "Needs level {required}; you are level {actual}.");
            }
            Self::WeaponType {
                class,
                found,
                allowed,
            } => {
                let remedy = match join_words(&Keyword::ids(allowed), "or") {
                    none if none.is_empty() => "This class fights unarmed".to_owned(),
                    types => format!("Try {}", with_article(&types)),
                };
                (class, format!("use {}s", found.id()), remedy)
            }
            Self::ArmorType {
                class,
                found,
                allowed,
            } => {
                let remedy = match join_words(&Keyword::ids(allowed), "or") {
                    none if none.is_empty() => "This class wears no armor".to_owned(),
                    types => format!("Try {types}"),
                };
                (class, format!("wear {} armor", found.id()), remedy)
            }
        };
        let subject = capitalized(&with_article(class));
        write!(formatter, "{subject} cannot {cannot}. {remedy}.")
    }
}

fn with_article(noun: &str) -> String {
    let vowel = noun.starts_with(|first| "aeiouAEIOU".contains(first));
    format!("{} {noun}", if vowel { "an" } else { "a" })
}
