//! Small pieces that several pages use.

mod art;
mod button;
mod fields;
mod foes;
mod gear;
mod layout;

pub use art::{enemy_picture, figure, figure_layers, icon, item_icon, portrait, slot_icon};
pub use button::Button;
pub use fields::{Input, build_select, checkbox, form, keyword_select, picker, radio, select};
pub use foes::{element_tag, encounter_summary, enemy_summary, tag};
pub use gear::{change, describe_item, gear_list, item_line};
pub use layout::{actions, error, excerpt, hint, list, more, panel, problem, row, table, title};
