//! Everything that leaves or enters Panoply: build files, links, packs, backups, replays
//! and spreadsheets.

pub mod backup;
pub mod breakdown;
pub mod build;
mod bundle;
pub mod castle;
mod difference;
mod draft;
mod envelope;
mod game;
mod gear;
mod import;
mod layout;
pub mod link;
pub mod pack;
mod plan;
mod record;
pub mod replay;
#[cfg(test)]
mod ruleset_schema;
#[cfg(test)]
mod schema;
pub mod search;
pub mod sheet_text;
pub mod site;
pub mod spreadsheet;
mod traits;
pub mod written;
mod written_arena;

pub use bundle::{Bundle, BundleKind, Incoming, check_item_count};
pub use difference::Difference;
pub use draft::{Draft, Run};
pub use envelope::{VERSION, check_version};
pub use gear::{MOST_COPIES, OwnGear};
pub use import::{Found, Import, file_name};
pub use plan::{Edition, ReceivedBuild, RulesetBuild, ruleset_file};
pub use record::{Keyed, Kind, Record, describe_records};
pub use replay::Recording;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
