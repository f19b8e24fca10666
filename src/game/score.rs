//! What is kept of a run, while it lasts and after.

use crate::hero::Name;

/// How many scores are kept for each mode.
pub const BEST_SCORES: usize = 10;

/// A game that is played in runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Castle,
    Maze,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub mode: Mode,
    pub hero: Name,
    /// The class's name.
    pub class: Name,
    /// The level reached: the hero's in the castle, the maze's in the maze.
    pub level: u32,
    pub points: u32,
    /// Milliseconds since 1970.
    pub date: u64,
    pub is_user_made: bool,
}

/// A run in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedRun {
    pub mode: Mode,
    pub hero: Name,
    /// The game's own record, as JSON text. Only that game reads it, when the run is resumed.
    pub record: String,
}
