//! The sections of a ruleset, in the order in which the editor offers them.

use panoply_rules::fields::{self, Section};

/// The position of the section whose one entry is the file itself, less its lists.
pub const GAME: usize = 0;
pub const ITEMS: usize = 1;

pub static SECTIONS: [&Section; 22] = [
    &fields::GAME,
    &fields::ITEMS,
    &fields::STATS,
    &fields::SLOTS,
    &fields::CLASSES,
    &fields::CHOICES,
    &fields::SHARED_OPTIONS,
    &fields::INPUTS,
    &fields::MODS,
    &fields::SETS,
    &fields::LABELS,
    &fields::TYPES,
    &fields::CHECKS,
    &fields::TABLES,
    &fields::FUNCTIONS,
    &fields::GROUPS,
    &fields::FEATURES,
    &fields::ACTIONS,
    &fields::TRACKERS,
    &fields::RESTS,
    &fields::PICTURES,
    &fields::PRESETS,
];

/// The position of the section whose list has this key.
pub(super) fn section_at(key: &str) -> Option<usize> {
    SECTIONS.iter().position(|section| section.key == key)
}
