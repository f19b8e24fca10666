//! What several pages share.

mod adjuster;
mod art;
mod button;
mod character_sheet;
mod choice_fields;
mod class_summary;
mod file_notes;
mod foes;
mod gear;
mod layout;
mod publish;
mod share;
mod sheet_lists;
mod stat_line;
mod text_field;

pub use art::{
    ClassPortrait, EnemyPicture, Figure, HeroFigure, Icon, Sprite, Tile, own_picture, styled_layers,
};
pub use button::{Button, DismissButton};
pub use character_sheet::{CharacterSheet, choice_lines, set_tiers};
pub use choice_fields::{AddPicker, BuildPicker, Checkbox, KeywordSelect, Radio, Select};
pub use class_summary::ClassSummary;
pub use file_notes::file_notes;
pub use foes::{ElementTag, EncounterSummary, EnemySummary, Tag};
pub use gear::{Change, GearList, ItemLine, gain};
pub use layout::{
    Excerpt, Form, LoadingPage, PageTitle, Panel, Progress, ShowMore, Table, TableRow, nothing,
};
pub use publish::{PublishBox, PublishButton};
pub use share::{copy_by_hand, copy_link, copy_text, download_json, link_box, share_build};
pub use text_field::{FieldKind, TextField};
