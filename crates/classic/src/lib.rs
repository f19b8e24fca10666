//! Classic, the first built-in game, as typed values: heroes, classes and items, with their files.
//!
//! Every number of a sheet comes from the evaluator of `panoply-rules`.

#[cfg(feature = "testing")]
pub mod arbitrary;
mod attributes;
mod build;
mod class;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod classic_tests;
pub mod content;
mod dps;
#[cfg(feature = "testing")]
pub mod edit;
pub mod entries;
pub mod files;
mod item;
pub mod limits;
pub mod planner;
mod refusal;
pub mod ruleset;
mod sheet;
pub mod sheet_text;
mod slot;
pub mod spreadsheet;
mod survival;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use attributes::{Attribute, Attributes};
pub use build::{Hero, LevelError};
pub use class::HeroClass;
pub use dps::Dps;
pub use dps::{as_shown, two_decimals};
pub use item::ItemKind;
pub use item::{Armor, ArmorType, Item, Rarity, Weapon, WeaponType};
pub use refusal::{EquipError, Refusal};
pub use sheet::Sheet;
pub use slot::BySlot;
pub use slot::Slot;
pub use survival::Pool;
pub use survival::{Scales, SurvivalStat, whole_or_two_decimals};
