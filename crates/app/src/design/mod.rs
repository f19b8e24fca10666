//! Editing a ruleset: its file as lists of entries, whose fields are read and written as text.
//!
//! A [`Document`] may be invalid. Whether it is, and why, only the ruleset's own reader says.

mod cells;
mod changes;
mod completion;
mod document;
mod entries;
mod identity;
mod merge;
mod paste;
mod project;
mod renaming;
mod sections;
mod spot;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod warnings;

pub use cells::FieldColumn;
pub use completion::{Suggestion, faulty_part};
pub use document::Document;
pub use paste::PasteError;
pub use project::Project;
pub use sections::{GAME, ITEMS, SECTIONS};
pub use spot::{List, Spot};
