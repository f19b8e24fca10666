//! What the search gives back.

use panoply_rules::Plan;
use serde::{Deserialize, Serialize};

/// The answer of [`panoply_rules::Ruleset::optimize`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Optimized {
    /// The best first.
    pub results: Vec<Outfit>,
    /// Whether every other outfit has been ruled out.
    pub proved: bool,
    /// A value that no outfit can beat. It is minus infinity if there is proved to be none.
    pub bound: f64,
    /// Why there is no result, if that is proved and there was time to find out why.
    pub obstacle: Option<Obstacle>,
}

/// A plan in which nothing is inactive, and the value of a formula for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outfit {
    /// As the plan's own sheet gives it, to the bit.
    pub value: f64,
    /// The plan that was given, with other gear and choices.
    #[serde(with = "as_text")]
    pub plan: Plan,
}

/// Why no outfit will do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Obstacle {
    /// What is in the way.
    pub hindrance: Hindrance,
    /// For a comparison, the outfit that comes nearest, and the value of the side that varies. Of
    /// several as near, it is the best for the goal.
    pub nearest: Option<Outfit>,
    /// All of this, in sentences.
    pub message: String,
    /// If it takes more than one to be given up for any outfit to do, each of those by itself, in
    /// order. `hindrance` and `nearest` are then the last one's.
    pub several: Vec<Obstacle>,
}

impl Obstacle {
    /// Each thing that is in the way.
    pub fn each(&self) -> &[Self] {
        if self.several.is_empty() {
            std::slice::from_ref(self)
        } else {
            &self.several
        }
    }
}

/// What stands between a query and a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hindrance {
    /// The constraint at this place in the query, from 0.
    Constraint(usize),
    /// The check at this place in the ruleset, from 0.
    Check(usize),
    /// A locked item, or a choice, is inactive whatever else is worn.
    Inactive,
    /// The goal has no value for any outfit that would do.
    NoValue,
}

impl Default for Optimized {
    /// What is known before a search starts.
    fn default() -> Self {
        Self {
            results: Vec::new(),
            proved: false,
            bound: f64::INFINITY,
            obstacle: None,
        }
    }
}

/// A plan goes to and from a worker as its JSON.
mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use panoply_input::{Json, ReadError};
    use panoply_rules::Plan;

    pub fn serialize<S: Serializer>(plan: &Plan, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&plan.to_json())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Plan, D::Error> {
        let json =
            Json::parse_strict(&String::deserialize(deserializer)?).map_err(Error::custom)?;
        Plan::read(&json).map_err(|problems| Error::custom(ReadError::from(problems)))
    }
}

impl Hindrance {
    /// As the JavaScript API names it.
    #[doc(hidden)]
    pub fn kind_and_index(self) -> (&'static str, Option<usize>) {
        match self {
            Self::Constraint(at) => ("constraint", Some(at)),
            Self::Check(at) => ("check", Some(at)),
            Self::Inactive => ("inactive", None),
            Self::NoValue => ("noValue", None),
        }
    }
}
