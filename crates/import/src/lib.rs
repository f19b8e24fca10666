//! Any tables as a ruleset's items, sets, mods, classes or options, and its items as a table again.
//!
//! [`read_tables`] finds each [`Table`] in some files. A [`Mapping`] says what a table's rows are and
//! gives each of its columns a role. [`import_tables`] makes of these a new *document*: the JSON of a
//! ruleset file, which need not be valid. The page leaves all this to a worker, the [`Importer`].

mod amount;
mod apply;
mod batch;
mod collections;
mod column;
mod document;
mod drafts;
mod export;
mod fault;
mod figures;
mod gather;
mod guess;
mod headers;
mod importer;
mod language;
mod layout;
mod list;
mod mapping;
mod matching;
mod memory;
mod merge;
pub mod message;
mod named;
mod pairs;
mod pictures;
mod propose;
mod question;
mod reading;
pub mod rpg_maker;
mod scripted;
mod slot_words;
mod sorting;
mod spelling;
mod subject;
mod table;
mod target;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod text;
mod tiers;
mod totals;
mod vocabulary;
pub mod workbook;

pub use amount::{plain_amount, split_unit};
pub use apply::TableOutcome;
pub use batch::{ImportedTables, Options, TableReport, import_tables};
pub use document::{blank_game, game_name, has_items, name_game};
pub use export::items_csv;
pub use gather::{TableFile, read_tables};
pub use importer::Importer;
pub use layout::is_table;
pub use list::starts_as_list;
pub use mapping::{Correction, Mapping};
pub use memory::{has_mappings, remembers};
pub use pictures::with_pictures;
pub use question::TableQuestion;
pub use scripted::ScriptedImport;
pub use sorting::{ClassicSheet, Sorted, plain_text, sort};
pub use subject::Subject;
pub use table::{Table, usual_sheets};
pub use target::Role;

/// A digest of the sources, by which the page asks for its own release of the readers' workers.
pub const RELEASE: &str = env!("PANOPLY_RELEASE");
