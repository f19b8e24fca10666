//! What the keys and the touch pad tell a game.

use crate::game::Direction;

/// Sent once for each press, however long the key is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameInput {
    Press(Direction),
    Release(Direction),
    /// Space, or the pad's own button.
    Action,
    /// Escape or P.
    Pause,
    /// The window lost the focus.
    Blur,
    /// Nothing listens any more, so no release will be heard.
    ReleaseAll,
}

/// The directions whose keys are down, in the order in which they were pressed.
#[derive(Clone, Default)]
pub struct HeldDirections(Vec<Direction>);

impl HeldDirections {
    pub fn latest(&self) -> Option<Direction> {
        self.0.last().copied()
    }

    pub fn follow(&mut self, input: GameInput) {
        match input {
            GameInput::Press(direction) => {
                self.follow(GameInput::Release(direction));
                self.0.push(direction);
            }
            GameInput::Release(direction) => self.0.retain(|held| *held != direction),
            GameInput::Blur | GameInput::ReleaseAll => self.0.clear(),
            GameInput::Action | GameInput::Pause => {}
        }
    }
}
