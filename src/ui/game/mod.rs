//! What the games' pages share: menus, the score table, keys, the touch pad and sound.

mod controls;
mod menu;
mod scores;
pub mod sound;

pub use controls::{Held, Press, keys, touch_pad};
pub use menu::{MENU_FOCUS, Pick, menu};
pub use scores::score_table;
