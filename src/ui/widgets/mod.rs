//! Small pieces that several pages use.

mod art;
mod button;
mod fields;
mod gear;
mod layout;

pub use art::{figure, figure_layers, icon, item_icon, portrait, slot_icon};
pub use button::Button;
pub use fields::{Input, checkbox, form, keyword_select, radio, select};
pub use gear::{change, describe_item, gear_list, item_line};
pub use layout::{actions, error, excerpt, hint, list, more, panel, problem, row, table, title};
