//! What is kept of a run, while it lasts and after.

use crate::hero::Name;

/// How many scores are kept for each edition of a mode's rules.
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
    /// Of the rules that it was played by.
    pub edition: u32,
    /// As the run began. The first release kept neither this nor the replay.
    pub hero_level: Option<u16>,
    /// The run's share code.
    pub replay: Option<String>,
}

/// A run in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedRun {
    pub mode: Mode,
    pub hero: Name,
    /// The game's own record, as JSON text. Only that game reads it, when the run is resumed.
    pub record: String,
}
