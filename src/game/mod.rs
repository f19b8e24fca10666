//! What the games share: seeded dice, modes, directions, scores and runs in progress.

mod dice;
mod direction;
mod score;
mod sound;

pub use dice::{Dice, seeded, seeded_for};
pub use direction::Direction;
pub use score::{BEST_SCORES, Mode, SavedRun, Score};
pub use sound::Sound;
