//! The rules of a hero: attributes, classes, items, equipment and the sheet.

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod arbitrary;
mod attributes;
mod build;
mod class;
pub(crate) mod classic;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod classic_tests;
mod dps;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod edit;
mod item;
pub(crate) mod limits;
mod refusal;
mod sheet;
mod slot;
mod survival;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use crate::words::NameError;
pub(crate) use crate::words::{Keyword, Name, capitalized, count, join_words, signed};
pub use attributes::{Attribute, Attributes};
pub use build::{Hero, LevelError};
pub use class::HeroClass;
pub use dps::Dps;
pub(crate) use dps::{as_shown, two_decimals};
pub(crate) use item::ItemKind;
pub use item::{Armor, ArmorType, Item, Rarity, Weapon, WeaponType};
pub use refusal::{EquipError, Refusal};
pub use sheet::Sheet;
pub(crate) use slot::BySlot;
pub use slot::Slot;
pub use survival::Pool;
pub(crate) use survival::{Scales, Stat, whole_or_two_decimals};
