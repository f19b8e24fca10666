//! A build as the builder shows and changes it, whatever its game.
//!
//! A [`Character`] is a loadout of a ruleset, and the builder's components know only its plain views.

mod browsing;
mod change_error;
mod choices;
mod classic;
mod comparison;
mod exports;
mod extras;
mod inventory;
mod lead;
mod lists;
mod mods;
mod parts;
mod pictures;
mod removal;
mod revision;
mod sets;
mod sheet;
mod style;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tree;
mod tree_layout;
mod typed;
mod views;
mod wardrobe;

use std::{ops::Deref, rc::Rc, sync::Arc};

use panoply_input::words::{capitalized, join_words};
use panoply_rules::{Calculation, Gain, Least, Loadout, Ruleset, Source, Text, shown};

use crate::{
    format::{Record, RulesetBuild},
    session::{OfferedItems, RulesAtHand, TypedField},
};

pub use change_error::ChangeError;
use classic::ClassicStyle;
pub use comparison::{ComparisonCell, compare};
pub use extras::ExtrasChange;
pub use lead::OpenStep;
pub use lists::{MOST_BOXES, PencilBlank, SheetList, SheetRow};
pub(crate) use mods::is_mod;
pub use parts::{BuildPart, Unspent};
pub use revision::Revision;
use style::{GameStyle, PlainStyle};
pub use tree::{NodeView, TreeMove, TreeView};
pub use typed::Typed;
pub use views::*;

/// A build with its sheet worked out, and the items on offer to it. Each is known by its position.
pub struct Character {
    pub saved: Arc<RulesetBuild>,
    style: Box<dyn GameStyle>,
    pub(crate) ruleset: Arc<Ruleset>,
    pub(crate) offered_items: Rc<OfferedItems>,
    pub(crate) loadout: Loadout,
    pub(crate) now: Calculation,
}

impl Character {
    fn of_plan(build: &Arc<RulesetBuild>, offered_items: Rc<OfferedItems>) -> Self {
        let ruleset = offered_items.ruleset.clone();
        let loadout = ruleset.resolve(&build.plan).0;
        Self {
            now: ruleset.calculate(&loadout),
            saved: build.clone(),
            style: match build.hero() {
                Some(hero) => Box::new(ClassicStyle { hero }),
                None => Box::new(PlainStyle),
            },
            ruleset,
            offered_items,
            loadout,
        }
    }

    /// With none of the player's own items on offer.
    fn of(build: &Arc<RulesetBuild>, ruleset: Arc<Ruleset>) -> Self {
        Self::of_plan(build, Rc::new(OfferedItems::new(ruleset)))
    }

    pub fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    fn shown(&self) -> impl Iterator<Item = usize> {
        self.ruleset.shown_stats(&self.now)
    }

    /// Each shown stat that would change, and by how much.
    fn effects(&self, after: &Calculation) -> Vec<(String, Gain)> {
        let change =
            |stat: usize| self.ruleset.stats[stat].change(self.now.stats[stat], after.stats[stat]);
        self.shown().filter_map(change).collect()
    }

    /// "12 damage, 5% critical chance", at this build's level.
    fn values_text(&self, source: &Source) -> String {
        self.ruleset.value_lines(source, &self.now).join(", ")
    }

    /// "level 5, Strength 14".
    fn requires_text(&self, source: &Source) -> String {
        let requires = source
            .requires
            .iter()
            .filter(|(of, least)| *of != Least::Level || *least > 1.0);
        let requires = requires
            .map(|(of, least)| format!("{} {}", self.ruleset.name_of(*of), shown::plain(*least)));
        requires.collect::<Vec<_>>().join(", ")
    }

    fn item_view(&self, item: &Source) -> ItemView {
        if let Some(view) = self.style.item_view(item) {
            return view;
        }
        let own = if item.written.is_some() { "yours" } else { "" };
        let what = match item.item_type.as_ref().unwrap_or(&item.kind) {
            _ if item.needs_socket() => format!("Socket: {}", item.into.join("/")),
            _ if mods::is_mod(item) => format!("Mod for {}", any_of(&item.fits)),
            word => capitalized(word),
        };
        let sockets = match &item.sockets[..] {
            [] => String::new(),
            names => format!("Sockets: {}", names.join(", ")),
        };
        // At a table, an item's words are among its rules.
        let rules = item
            .description
            .as_deref()
            .filter(|_| self.ruleset.is_played);
        let rules = rules.unwrap_or_default();
        let detail = dotted(&[
            &what,
            own,
            &self.requires_text(item),
            &self.values_text(item),
            &sockets,
            rules,
        ]);
        ItemView {
            name: item.name.clone(),
            detail,
            picture: pictures::of_item(item),
        }
    }
}

/// "red or blue".
fn any_of(words: &[Text]) -> String {
    join_words(&Vec::from_iter(words.iter().map(|word| &**word)), "or")
}

/// The parts that are not empty, with dots between.
fn dotted(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(" · ")
}

/// One undoable change to a build.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Rename(String),
    SetLevel(u16),
    LevelUp,
    SetClass(Arc<Source>),
    /// A piece from another slot changes places with what is there. With a level, that is set first.
    Equip {
        piece: GearPiece,
        slot: usize,
        level: Option<u16>,
    },
    Unequip(usize),
    /// Puts on each piece of a set that would count.
    WearSet(usize),
    SetInput(usize, f64),
    Extras(ExtrasChange),
    /// Picks an option once more, or once less.
    Pick {
        choice: usize,
        option: usize,
        is_on: bool,
    },
    /// Picks each of a tree's options once more.
    TakePath {
        choice: usize,
        options: Vec<usize>,
    },
    /// Picks each once less.
    DropPicks {
        choice: usize,
        options: Vec<usize>,
    },
    /// Puts a mod in place of what a socket holds.
    Socket {
        slot: usize,
        socket: usize,
        at: usize,
    },
    /// Puts one of the mods on offer on a worn item, in place of any of its group, or takes it off.
    Mod {
        slot: usize,
        at: usize,
        is_on: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GearPiece {
    /// An item, or past those a mod.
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
            Self::Extras(ExtrasChange::SetCarried(at, 1..)) => Some(TypedField::Carried(*at)),
            _ => None,
        }
    }
}

/// A character that is cheap to clone, and is compared by pointer.
#[derive(Clone)]
pub struct View(Rc<Character>);

impl View {
    /// `None` while the build's ruleset has not been read.
    pub fn of(build: &Record, rules: &RulesAtHand) -> Option<Self> {
        let build = build.build()?;
        let ruleset = rules.cache.get(&build.edition)?;
        let offered_items = rules
            .offered_items
            .as_ref()
            .filter(|offered_items| Arc::ptr_eq(&offered_items.ruleset, &ruleset));
        Some(match offered_items {
            Some(offered_items) => Self::offering(build, offered_items.clone()),
            None => Self::of_plan(build.clone(), ruleset),
        })
    }

    pub fn offering(build: &Arc<RulesetBuild>, offered_items: Rc<OfferedItems>) -> Self {
        Self(Rc::new(Character::of_plan(build, offered_items)))
    }

    /// With none of the player's own items on offer.
    pub fn of_plan(build: Arc<RulesetBuild>, ruleset: Arc<Ruleset>) -> Self {
        Self(Rc::new(Character::of(&build, ruleset)))
    }

    pub fn name(&self) -> String {
        self.build().name().to_string()
    }
}

impl Deref for View {
    type Target = Character;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
