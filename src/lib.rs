//! Panoply is an RPG character builder. This crate holds its rules and file formats, which run
//! anywhere, and its JavaScript API and its page, which run on wasm32.
//!
//! ```
//! use panoply::{Hero, catalogue, class};
//!
//! let warrior = class("warrior").expect("a built-in class");
//! let mut hero = Hero::new("Brenna", warrior)?;
//! let axe = catalogue().iter().find(|item| item.name() == "Common Axe").expect("an item");
//! hero.equip(axe)?;
//!
//! assert_eq!(hero.sheet().dps.value(), 8.085);
//! assert_eq!(hero.sheet().dps.to_string(), "8.09");
//! assert_eq!(Hero::parse(hero.share_code())?, hero);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg_attr(not(feature = "app"), expect(unused, reason = "the worker only plays battles"))]
mod battle;
#[cfg(feature = "app")]
mod castle;
#[cfg(feature = "app")]
mod character;
#[cfg(feature = "app")]
mod content;
#[cfg(feature = "app")]
mod design;
#[cfg(feature = "app")]
mod format;
#[cfg_attr(not(feature = "app"), allow(unused, reason = "each worker uses a part"))]
mod formula;
#[cfg_attr(not(feature = "app"), expect(unused, reason = "the worker only plays battles"))]
mod game;
#[cfg_attr(not(feature = "app"), expect(unused, reason = "the worker only plays battles"))]
mod hero;
#[cfg(feature = "app")]
mod import;
#[cfg_attr(not(feature = "app"), expect(unused, reason = "the worker only plays battles"))]
mod input;
#[cfg(feature = "app")]
mod js;
#[cfg(feature = "app")]
mod maze;
#[cfg(any(feature = "app", feature = "search"))]
#[cfg_attr(
    not(all(feature = "app", feature = "search")),
    expect(unused, reason = "the page and its worker each use one half")
)]
mod optimizer;
#[cfg(feature = "app")]
mod planner;
#[cfg(feature = "app")]
mod reader;
#[cfg(feature = "workbook")]
mod rpg_maker;
#[cfg_attr(not(feature = "app"), expect(unused, reason = "the worker only plays battles"))]
mod ruleset;
#[cfg(feature = "app")]
mod session;
#[cfg_attr(not(feature = "app"), expect(unused, reason = "the worker only plays battles"))]
mod simulation;
#[cfg(feature = "app")]
mod storage;
#[cfg(feature = "app")]
mod study;
#[cfg(feature = "app")]
mod ui;
#[cfg_attr(not(feature = "app"), expect(unused, reason = "the worker only plays battles"))]
mod words;
#[cfg(feature = "workbook")]
mod workbook;

#[cfg(feature = "app")]
pub use content::{catalogue, class};
#[cfg(feature = "app")]
pub use format::spreadsheet::{ItemTable, RowProblem, read_items};
pub use hero::{
    Armor, ArmorType, Attribute, Attributes, Dps, EquipError, Hero, HeroClass, Item, LevelError,
    NameError, Pool, Rarity, Refusal, Sheet, Slot, Weapon, WeaponType,
};
#[cfg(feature = "encodings")]
#[doc(hidden)]
pub use input::text::open_text;
#[cfg(any(feature = "app", feature = "search"))]
pub use input::{Problem, ReadError};
#[cfg(feature = "search")]
#[doc(hidden)]
pub use optimizer::Searcher;
#[cfg(feature = "search")]
pub use optimizer::{Hindrance, Obstacle, Optimized, Outfit, Query};
#[cfg(feature = "workbook")]
#[doc(hidden)]
pub use rpg_maker::open_project;
#[cfg(feature = "workbook")]
pub use rpg_maker::{RpgMakerGame, read_rpg_maker};
#[cfg(any(feature = "app", feature = "search", feature = "workbook"))]
pub use ruleset::{Plan, PlanError, Ruleset, RulesetSheet, Worn};
#[doc(hidden)]
pub use simulation::answer;
#[cfg(feature = "app")]
pub use ui::{run, run_games};
#[cfg(feature = "workbook")]
#[doc(hidden)]
pub use workbook::open_workbook;
