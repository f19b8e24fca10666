//! Small pieces that several pages use.

mod art;
mod button;
mod choices;
mod fields;
mod fighter;
mod foes;
mod gear;
mod layout;
mod timer;

pub use art::{
    crest, enemy_picture, figure, figure_layers, figure_on, icon, item_icon, picture, portrait,
    slot_icon, sprite,
};
pub use button::Button;
pub use choices::{action_look, choice, choice_frame, choice_keys};
pub use fields::{Input, build_select, checkbox, form, keyword_select, picker, radio, select};
pub use fighter::{bar, fighter_card};
pub use foes::{element_tag, encounter_summary, enemy_summary, tag};
pub use gear::{change, describe_item, gear_list, item_line};
pub use layout::{
    actions, error, excerpt, hint, list, more, panel, problem, prose, row, table, title,
};
pub use timer::{effect, timer};
