//! Panoply is an RPG character builder. This crate holds its rules and file formats, which run
//! anywhere, and on wasm32 also its JavaScript API and its page.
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

// Much of the browser-free code is called only by the page. Dead code is found on wasm32.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod battle;
mod castle;
mod content;
mod format;
mod game;
mod hero;
#[cfg(target_arch = "wasm32")]
mod js;
mod maze;
mod planner;
mod reader;
mod session;
mod storage;
#[cfg(target_arch = "wasm32")]
mod ui;

pub use content::{catalogue, class};
pub use format::spreadsheet::{ItemTable, RowProblem, read_items};
pub use hero::{
    ArmorType, Attribute, Attributes, Dps, EquipError, Hero, HeroClass, Item, LevelError,
    NameError, Refusal, Sheet, Slot, WeaponType,
};
pub use reader::{Problem, ReadError};
#[cfg(target_arch = "wasm32")]
pub use ui::run;
