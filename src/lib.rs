//! Panoply is an RPG character builder. This crate names its rules and file formats, which run
//! anywhere, and holds its JavaScript API, which runs on wasm32.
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

mod files;
mod js;
mod ruleset;

pub use files::{RpgMakerGame, read_items, read_rpg_maker};
pub use panoply_classic::{
    Armor, ArmorType, Attribute, Attributes, Dps, EquipError, Hero, HeroClass, Item, LevelError,
    Pool, Rarity, Refusal, Sheet, Slot, Weapon, WeaponType,
    content::{catalogue, class},
    spreadsheet::{ItemTable, RowProblem},
};
pub use panoply_input::{Problem, ReadError, words::NameError};
pub use panoply_optimizer::{Hindrance, ModSupply, Obstacle, Optimized, Outfit, Query};
pub use panoply_rules::{AddOn, AddOnMisfit, Plan, PlanError, RulesetSheet, Worn};
pub use ruleset::Ruleset;
