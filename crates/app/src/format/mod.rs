//! What the library keeps, sends and takes in: records, plan files, packs and backups.

pub mod backup;
mod bundle;
mod classic;
mod difference;
mod draft;
mod game;
mod gear;
mod id_names;
mod import;
pub mod pack;
mod parts;
mod plan;
mod record;
pub mod search;
pub mod site;

pub use bundle::{Bundle, BundleKind, Incoming};
pub use classic::most_copies;
pub use difference::Difference;
pub use draft::{Draft, EntryRun};
pub use gear::{MOST_COPIES, OwnGear};
pub use id_names::IdNames;
pub use import::{Found, Import, file_name};
pub use plan::{Edition, ReceivedBuild, RulesetBuild, ruleset_file};
pub use record::{KeyedRecord, Kind, Record, check_version, describe_records};

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
