//! Why a build cannot take a change.

use panoply_input::{Problem, words::NameError};
use panoply_rules::Misfit;

#[derive(Debug, thiserror::Error)]
pub enum ChangeError {
    /// A change names its place by position, which another tab may have made stale.
    #[error("That is no longer there.")]
    Gone,
    #[error("A level is a whole number from 1 to {highest}.")]
    NoSuchLevel { highest: u16 },
    #[error("A build has at most 1,000 picks.")]
    TooManyPicks,
    #[error("An item takes at most 32 mods.")]
    TooManyMods,
    #[error("No slot is left for another piece of this set.")]
    SetIsOn,
    /// A limit of the plan's format.
    #[error("{}", .0.message)]
    PastLimit(Problem),
    /// The item would not count, for reasons that its game words.
    #[error("{reasons}")]
    Unusable { reasons: String },
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Misfit(#[from] Misfit),
}
