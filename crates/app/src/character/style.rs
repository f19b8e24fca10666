//! The art and words of a game that has its own, which a ruleset's file cannot hold.

use std::sync::Arc;

use panoply_rules::{Formula, Source};

use super::{ClassView, ItemView, Layer};

/// No rule is here. Where a method gives nothing, the character makes do with the ruleset.
pub trait GameStyle {
    fn text(&self) -> Option<String> {
        None
    }

    fn gear_lines(&self) -> Option<Vec<(String, String)>> {
        None
    }

    fn figure(&self) -> Option<Vec<Layer>> {
        None
    }

    fn item_view(&self, _item: &Source) -> Option<ItemView> {
        None
    }

    /// The reasons, for an item that the ruleset finds inactive.
    fn why_unusable(&self, _item: &Source) -> Option<String> {
        None
    }

    fn class_view(&self, _class: &Arc<Source>) -> Option<ClassView> {
        None
    }

    /// The id of the stat that the class lives by.
    fn main_stat(&self) -> Option<&'static str> {
        None
    }

    /// The id of a stat that a comparison shows, though the sheet does not.
    fn compared_stat(&self) -> Option<&'static str> {
        None
    }

    /// What explains the stat with this id better than its own formula.
    fn plain_formula(&self, _stat: &str) -> Option<&'static Formula> {
        None
    }
}

pub struct PlainStyle;

impl GameStyle for PlainStyle {}
