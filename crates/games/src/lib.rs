//! The games that Classic's heroes play, each with its rules, its built-in content and its replay.
//!
//! A seed and a list of commands decide every run. The root has what they share: seeded dice,
//! directions, sounds, scores and runs in progress.

pub mod battle;
pub mod castle;
mod dice;
mod direction;
pub mod maze;
pub mod replay;
mod score;
pub mod simulator;
mod sound;

pub use dice::{Dice, seeded, seeded_for};
pub use direction::Direction;
pub use score::{BEST_SCORES, Mode, SavedRun, Score};
pub use sound::Sound;
