//! What the keys and the touch pad tell a game.

use panoply_games::Direction;

/// Sent once for each press, however long the key is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameInput {
    Press(Direction),
    Release(Direction),
    /// Held until another direction is given, with no finger on it.
    Swipe(Direction),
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
pub struct HeldDirections {
    keys: Vec<Direction>,
    swiped: Option<Direction>,
}

impl HeldDirections {
    pub fn latest(&self) -> Option<Direction> {
        self.keys.last().copied().or(self.swiped)
    }

    pub fn forget_swipe(&mut self) {
        self.swiped = None;
    }

    pub fn follow(&mut self, input: GameInput) {
        match input {
            GameInput::Press(direction) => {
                self.follow(GameInput::Release(direction));
                self.keys.push(direction);
                self.swiped = None;
            }
            GameInput::Release(direction) => self.keys.retain(|held| *held != direction),
            GameInput::Swipe(direction) => self.swiped = Some(direction),
            GameInput::Blur | GameInput::ReleaseAll => *self = Self::default(),
            GameInput::Action | GameInput::Pause => {}
        }
    }
}
