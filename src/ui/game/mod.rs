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
