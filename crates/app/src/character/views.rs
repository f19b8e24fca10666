//! What the builder's components draw: plain values, in the words that the user reads.

use std::{rc::Rc, sync::Arc};

use panoply_rules::{Gain, GroupLayout, Source, Text};

use super::{BuildPart, Change, Typed, Unspent};
use crate::session::Belongings;

/// A sprite's address, and the rarity that colours it. An empty slot has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub href: String,
    /// The game's own, as a `data:` address, which stands in the sprite's place.
    pub own: Option<Text>,
    pub rarity: Option<&'static str>,
}

/// An item, or an empty slot.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemView {
    pub name: Text,
    /// "Plate head · level 4 · +2 Str".
    pub detail: String,
    pub picture: Picture,
}

/// One sprite of the figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub sprite: String,
    pub rarity: Option<&'static str>,
    pub is_inactive: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SlotView {
    pub id: Text,
    pub name: Text,
    pub item: ItemView,
    /// Why its item does not count.
    pub inactive: Option<String>,
    /// Why nothing in it would.
    pub closed: Option<Text>,
    /// The names of the mods on its item, if any mod fits that.
    pub mods: Option<Vec<Text>>,
    pub sockets: Vec<SocketView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SocketView {
    pub name: Text,
    /// The name of its mod.
    pub holds: Option<Text>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetView {
    pub groups: Vec<StatGroup>,
    pub unspent: Vec<Unspent>,
    pub sets: Vec<SetView>,
    /// What is inactive, and why.
    pub problems: Vec<String>,
    pub credit: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatGroup {
    pub title: Option<Text>,
    /// Whether its numbers are drawn smaller.
    pub is_minor: bool,
    pub layout: GroupLayout,
    pub stats: Vec<StatView>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatView {
    pub index: usize,
    pub label: String,
    pub value: String,
    /// Shown small beside the value, as a score's modifier is.
    pub aside: Option<String>,
    /// How many it has, if it has a place for them.
    pub marks: Option<u8>,
    pub is_adjusted: bool,
    /// An id in `static/art/icons.svg`.
    pub icon: Option<&'static str>,
    /// The sheet's largest number.
    pub is_chief: bool,
    /// Drawn in gold.
    pub is_main: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetView {
    pub name: Text,
    /// "2 of 4".
    pub progress: String,
    /// Each in words, and whether it counts.
    pub bonuses: Vec<(String, bool)>,
    /// `None` once it is complete.
    pub wear: Option<Change>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Steps {
    /// As it is written, and with the numbers filled in.
    pub formula: Option<[String; 2]>,
    pub lines: Vec<ExplanationStep>,
    /// Why there is no value.
    pub cause: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExplanationStep {
    pub label: String,
    pub value: String,
    /// The index of the stat that it is, which has steps of its own.
    pub stat: Option<usize>,
    /// The name of each source that it comes from, and what that gave.
    pub sources: Vec<(String, String)>,
}

#[derive(Clone, PartialEq)]
pub struct ClassView {
    pub class: Arc<Source>,
    /// The title of the group that it is listed in.
    pub group: &'static str,
    pub name: Text,
    pub figure: &'static str,
    /// The game's own, as a `data:` address.
    pub picture: Option<Text>,
    pub description: String,
    /// Under its name, and at its foot.
    pub tagline: String,
    pub gear: String,
    pub numbers: Vec<ClassNumber>,
}

#[derive(Clone, PartialEq)]
pub struct ClassNumber {
    pub label: &'static str,
    pub start: i32,
    pub growth: i32,
    pub is_main: bool,
}

#[derive(Clone, PartialEq)]
pub struct InputGroup {
    pub title: Text,
    pub inputs: Vec<InputView>,
}

#[derive(Clone, PartialEq)]
pub struct InputView {
    pub name: Text,
    pub value: String,
    /// `None` for a checkbox.
    pub typed: Option<Typed>,
    /// One step down and one up, where there is room.
    pub less: Option<Change>,
    pub more: Option<Change>,
    pub closed: Option<Text>,
}

#[derive(Clone, PartialEq)]
pub struct ChoiceView {
    pub id: Text,
    pub name: Text,
    /// "2 of 3", where several can be picked.
    pub progress: Option<String>,
    /// Whether exactly one is chosen.
    pub is_single: bool,
    /// Whether a build is whole without its picks.
    pub is_optional: bool,
    pub closed: Option<Text>,
    pub options: Vec<OptionView>,
    /// Its position in the ruleset, if the player can add an option of their own.
    pub takes_own: Option<usize>,
}

/// A choice in one line, and where it is made.
#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceSummary {
    pub name: String,
    pub progress: String,
    pub picks: String,
    pub part: BuildPart,
}

#[derive(Clone, PartialEq)]
pub struct OptionView {
    pub name: Text,
    pub detail: String,
    /// The game's own, as a `data:` address.
    pub picture: Option<Text>,
    /// Whether it counts without being picked.
    pub is_granted: bool,
    /// Whether it is not picked, and the build does not meet what it asks.
    pub is_out_of_reach: bool,
    /// Its tags that start with a capital, by which a long list is narrowed.
    pub filters: Vec<Text>,
    /// If it is the player's own, with its choice's position.
    pub own: Option<(usize, Arc<Source>)>,
    /// How often it is picked, and can be.
    pub count: usize,
    pub times: usize,
    /// Why it does not count.
    pub problem: Option<String>,
    /// What taking it would do to the first headline stat.
    pub gain: Option<Gain>,
    /// `None` where there is no pick left.
    pub add: Option<Change>,
    pub remove: Change,
}

/// What the list of items can be narrowed and sorted by.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filters {
    pub slots: Vec<String>,
    pub types: Vec<Text>,
    pub sets: Vec<String>,
    /// The stats whose gain the rows can show.
    pub gains: Vec<String>,
    /// What an item can be asked to have.
    pub merits: Vec<String>,
    pub orders: Vec<String>,
}

/// Its numbers are positions in [`Filters`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListQuery {
    pub search: String,
    pub slot: Option<usize>,
    pub item_type: Option<Text>,
    pub usable_only: bool,
    pub source: ListSource,
    /// What the game's other builds wear, for [`ListSource::Spare`].
    pub worn_elsewhere: Option<Rc<Belongings>>,
    /// Lists the mods in place of the items. A search finds both.
    pub lists_mods: bool,
    pub set: Option<usize>,
    /// An item must have them all.
    pub merits: Vec<usize>,
    /// Without one, the rows show the gain that goes with the order or the merits.
    pub gain: Option<usize>,
    pub order: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ListSource {
    #[default]
    All,
    Owned,
    /// What is owned and no other build wears.
    Spare,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedItem {
    pub name: Text,
    pub is_usable: bool,
    pub is_worn: bool,
    /// The item, and its gain or a word on why there is none.
    pub full: Option<(ItemView, Gain)>,
}

#[derive(Clone, PartialEq)]
pub struct Refused {
    pub name: Text,
    /// Every reason.
    pub why: String,
    /// A button's label, and the change that gets round it.
    pub remedy: Option<(String, Change)>,
}

/// What equipping an item would do.
#[derive(Clone, Debug, PartialEq)]
pub struct EquipPreview {
    pub item: ItemView,
    pub note: String,
    pub changes: Vec<(String, Gain)>,
}

impl SlotView {
    pub fn is_filled(&self) -> bool {
        self.item.picture.rarity.is_some()
    }
}

impl InputGroup {
    /// "Strength 15, Dexterity 13, Point buy". It leaves out what is closed or not ticked.
    pub fn summary(&self) -> String {
        let open = self.inputs.iter().filter(|input| input.closed.is_none());
        let words = open.filter_map(|input| match (&input.typed, &input.more) {
            (Some(_), _) => Some(format!("{} {}", input.name, input.value)),
            (None, None) => Some(input.name.to_string()),
            (None, Some(_)) => None,
        });
        match &words.collect::<Vec<_>>()[..] {
            [] => "none".to_owned(),
            words => words.join(", "),
        }
    }
}

impl SheetView {
    pub fn stats(&self) -> impl Iterator<Item = &StatView> {
        self.groups.iter().flat_map(|group| &group.stats)
    }
}

impl Refused {
    /// `level` is the one at which the piece could be worn, if that is all that lacks.
    pub(super) fn new(
        name: Text,
        why: String,
        piece: super::GearPiece,
        slot: usize,
        level: Option<u16>,
    ) -> Self {
        let remedy = level.map(|at| {
            (
                format!("Go to level {at}"),
                Change::Equip { piece, slot, level },
            )
        });
        Self { name, why, remedy }
    }
}
