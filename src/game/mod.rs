//! What the castle and the maze share: modes, directions, scores and runs in progress.

mod direction;
mod score;

pub use direction::Direction;
pub use score::{BEST_SCORES, Mode, SavedRun, Score};
