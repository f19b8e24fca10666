//! Any table as a ruleset's items, and those items as a table again.
//!
//! A file's sheets are read as one [`Table`]. A [`Mapping`] gives each of its columns a role, and
//! [`apply`] makes of the two a new *document*: the JSON of a ruleset file, which need not be valid.
//! The page leaves all three to a worker, the [`Importer`].

mod amount;
mod apply;
mod column;
mod document;
mod export;
mod fault;
mod guess;
mod headers;
mod importer;
mod layout;
mod list;
mod mapping;
mod matching;
mod memory;
mod merge;
pub mod message;
mod propose;
mod reading;
pub mod rpg_maker;
mod sorting;
mod spelling;
mod table;
mod target;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod text;
mod vocabulary;
pub mod workbook;

pub use apply::{Options, TableOutcome, apply};
pub use document::{blank_game, game_name, has_items, name_game};
pub use export::items_csv;
pub use importer::Importer;
pub use layout::is_table;
pub use list::starts_as_list;
pub use mapping::{Correction, Mapping};
pub use memory::remembers;
pub use sorting::{ClassicSheet, Sorted, plain_text, sort};
pub use table::{Table, usual_sheets};
pub use target::Role;

/// A digest of the sources, by which the page asks for its own release of the readers' workers.
pub const RELEASE: &str = env!("PANOPLY_RELEASE");
