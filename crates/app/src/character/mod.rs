//! A build as the builder shows and changes it, whatever its game.
//!
//! The builder's components know only these traits and their plain views. `classic` gives them for a
//! [`Hero`], and `any` for a plan of any ruleset. Both rest on one evaluator.

mod any;
mod classic;
mod comparison;
mod pictures;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod typed;
mod views;

use std::{ops::Deref, rc::Rc, sync::Arc};

use panoply_classic::{Hero, HeroClass};
use panoply_rules::{Ruleset, Source};

use crate::{
    format::{Record, RulesetBuild},
    session::{AvailableContent, OfferedItems, RulesAtHand, TypedField},
};

pub use any::Revision;
pub use classic::sheet_changes;
pub use comparison::compare;
pub use typed::Typed;
pub use views::*;

/// What a build is, for reading.
pub trait BuildReader {
    fn build(&self) -> Record;
    /// "Level 12 Warrior".
    fn subtitle(&self) -> String;
    /// From the back to the front.
    fn figure(&self) -> Vec<Layer>;
    fn slots(&self) -> Vec<SlotView>;
    /// The stats that stay in view.
    fn headline(&self) -> Vec<StatView>;
    fn sheet(&self) -> SheetView;
    /// The messages of the checks that fail.
    fn broken(&self) -> Vec<String>;
    /// How the stat with this [`StatView::index`] comes about.
    fn steps(&self, stat: usize) -> Steps;
    /// Each slot's name, and its item in words.
    fn gear_lines(&self) -> Vec<(String, String)>;
    /// The whole sheet as plain text.
    fn text(&self) -> String;
    fn to_json(&self) -> String;
    fn share_code(&self) -> String;
}

/// What a player can choose, beyond gear.
pub trait Choices {
    /// The level and the highest, if the game has levels.
    fn level(&self) -> Option<(u16, u16)>;
    /// The first `most` of those on offer, and how many there are.
    fn classes(&self, most: usize) -> (Vec<ClassView>, usize);
    fn class(&self) -> Option<ClassView>;
    fn inputs(&self) -> Vec<InputGroup>;
    fn choices(&self) -> Vec<ChoiceView>;
    /// The mods that fit the item in a slot, by group.
    fn mods(&self, slot: usize) -> Vec<ChoiceView>;
    /// The build after a change, or why that cannot be made.
    fn changed(&self, change: Change) -> Result<Record, String>;
    /// Tells of the gear and mods that a change of gear takes off or switches off, if there are any.
    fn removal(&self, change: &Change) -> Option<String>;
}

/// The items on offer. Each is known by its position.
pub trait ItemBrowser {
    fn filters(&self, slot: Option<usize>) -> Filters;
    fn browse(&self, query: &ListQuery) -> Vec<usize>;
    /// A row that is out of view gets only what is quick to find.
    fn row(&self, item: usize, query: &ListQuery, is_in_view: bool) -> ListedItem;
    /// `None` for an empty slot.
    fn item(&self, piece: GearPiece) -> Option<ItemView>;
    /// An item that is not on offer yet, if the game takes such items.
    fn own_item(&self, item: &Source) -> Option<ItemView>;
    fn fits(&self, piece: GearPiece, slot: usize) -> bool;
    /// Where a click puts the item.
    fn slot_for(&self, item: usize, query: &ListQuery) -> Option<usize>;
    /// Why the piece cannot go in the slot, if it cannot.
    fn refusal(&self, piece: GearPiece, slot: usize) -> Option<Refused>;
    fn preview(&self, item: usize, query: &ListQuery) -> Option<EquipPreview>;
}

pub trait Character: BuildReader + Choices + ItemBrowser {}

impl<T: BuildReader + Choices + ItemBrowser> Character for T {}

/// One undoable change to a build.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Rename(String),
    SetLevel(u16),
    LevelUp,
    SetClass(ClassOption),
    /// A piece from another slot changes places with what is there. With a level, that is set first.
    Equip {
        piece: GearPiece,
        slot: usize,
        level: Option<u16>,
    },
    Unequip(usize),
    SetInput(usize, f64),
    /// Picks an option once more, or once less.
    Pick {
        choice: usize,
        option: usize,
        is_on: bool,
    },
    /// Puts one of the ruleset's mods on a worn item, in place of any of its group, or takes it off.
    Mod {
        slot: usize,
        at: usize,
        is_on: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClassOption {
    /// One that a build holds in full.
    Whole(Arc<HeroClass>),
    /// One of the ruleset's.
    Listed(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GearPiece {
    OnOffer(usize),
    /// What a slot holds.
    Worn(usize),
}

impl Change {
    /// The field in which it is typed, if it is.
    pub fn field(&self) -> Option<TypedField> {
        match self {
            Self::Rename(_) => Some(TypedField::Name),
            Self::SetLevel(_) => Some(TypedField::Level),
            Self::SetInput(at, _) => Some(TypedField::Input(*at)),
            _ => None,
        }
    }
}

/// A character that is cheap to clone, and is compared by pointer.
#[derive(Clone)]
pub struct View(Rc<dyn Character>);

impl View {
    /// `None` while the build's ruleset has not been read.
    pub fn of(build: &Record, rules: &RulesAtHand) -> Option<Self> {
        let Record::Plan(build) = build else {
            return Some(Self::of_hero(build.hero()?.clone(), rules.content.clone()));
        };
        let ruleset = rules.cache.get(&build.edition)?;
        Some(
            match rules
                .stock
                .as_ref()
                .filter(|stock| Arc::ptr_eq(&stock.ruleset, &ruleset))
            {
                Some(stock) => Self(Rc::new(any::RulesetCharacter::new(
                    build.clone(),
                    stock.clone(),
                ))),
                None => Self::of_plan(build.clone(), ruleset),
            },
        )
    }

    pub fn of_hero(hero: Arc<Hero>, content: Rc<AvailableContent>) -> Self {
        Self(Rc::new(classic::ClassicCharacter::new(hero, content)))
    }

    /// With none of the player's own items on offer.
    pub fn of_plan(build: Arc<RulesetBuild>, ruleset: Arc<Ruleset>) -> Self {
        Self(Rc::new(any::RulesetCharacter::new(
            build,
            Rc::new(OfferedItems::new(ruleset, Vec::new(), 0)),
        )))
    }

    pub fn name(&self) -> String {
        self.build().name().to_string()
    }

    /// Each shown stat's label and value.
    pub fn stat_lines(&self) -> Vec<(String, String)> {
        self.sheet()
            .stats()
            .map(|stat| (stat.label.clone(), stat.value.clone()))
            .collect()
    }
}

impl Deref for View {
    type Target = dyn Character;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
