//! What the games' pages share: menus, replays, scores, keys, the touch pad and sound.

mod controls;
mod menu;
mod replay;
mod scores;
pub mod sound;

pub use controls::{Held, Press, keys, touch_pad};
pub use menu::{MENU_FOCUS, Pick, menu};
pub use replay::{replay_buttons, share_button, verdict};
pub use scores::{place, score_table};

pub const WENT_ON_ELSEWHERE: &str = "This run went on in another tab.";
/// Such a save opens, and is written over only once the user plays on or ends it.
pub const UNVERIFIED_SAVE: &str = "Unverified: this saved run no longer replays to where it was \
    left. Playing on replaces it.";
pub const UNREADABLE_SAVE: &str = "The saved run cannot be read.";
