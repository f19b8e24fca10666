use panoply_input::words::Keyword;
use serde::{Deserialize, Serialize};

/// One of a hero's three attributes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
    strum::Display,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Attribute {
    Strength,
    Dexterity,
    Intelligence,
}

impl Attribute {
    /// Every attribute.
    pub const fn all() -> &'static [Self] {
        Self::ALL
    }

    #[doc(hidden)]
    pub fn abbreviation(self) -> &'static str {
        match self {
            Self::Strength => "Str",
            Self::Dexterity => "Dex",
            Self::Intelligence => "Int",
        }
    }
}

/// A value for each [`Attribute`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attributes {
    pub strength: i32,
    pub dexterity: i32,
    pub intelligence: i32,
}

impl Attributes {
    #[doc(hidden)]
    pub fn from_fn(mut value: impl FnMut(Attribute) -> i32) -> Self {
        Self {
            strength: value(Attribute::Strength),
            dexterity: value(Attribute::Dexterity),
            intelligence: value(Attribute::Intelligence),
        }
    }

    /// The value of one attribute.
    pub fn get(self, attribute: Attribute) -> i32 {
        match attribute {
            Attribute::Strength => self.strength,
            Attribute::Dexterity => self.dexterity,
            Attribute::Intelligence => self.intelligence,
        }
    }

    #[doc(hidden)]
    pub fn get_mut(&mut self, attribute: Attribute) -> &mut i32 {
        match attribute {
            Attribute::Strength => &mut self.strength,
            Attribute::Dexterity => &mut self.dexterity,
            Attribute::Intelligence => &mut self.intelligence,
        }
    }

    /// The sum of each value times its weight.
    #[doc(hidden)]
    pub fn weighted(self, weights: Self) -> i32 {
        Self::from_fn(|each| self.get(each) * weights.get(each)).sum()
    }

    #[doc(hidden)]
    pub fn sum(self) -> i32 {
        self.strength + self.dexterity + self.intelligence
    }
}
