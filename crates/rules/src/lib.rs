//! Any game's rules: sources, slots and stats, and the one calculation that makes a sheet of a plan.
//!
//! A [`Plan`] names things by id. Looked up in a ruleset it becomes a [`Loadout`], whose
//! [`Calculation`] holds every stat and what is inactive.

mod api;
mod calculation;
mod carrier;
mod compile;
mod explain;
pub mod fields;
mod flaws;
pub mod formula;
mod graph;
mod loadout;
mod misfit;
mod model;
mod names;
mod picking;
mod plan;
mod read;
mod rename;
mod rewrite;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod schema;
mod serialized;
pub mod shown;
mod slice;
mod sockets;
mod source;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod tree;
mod types;

pub use api::{PlanError, RulesetSheet};
pub use calculation::{Calculation, Place, Shortcut};
pub use carrier::{Carrier, NamesIds};
pub use compile::{Formula, Holder, Reference, Total};
pub use explain::{Explanation, Part};
pub use flaws::Flaw;
pub use loadout::{Gear, Loadout};
pub use misfit::Misfit;
pub use model::{Choice, Ruleset, Set, Slot, Stat, Text};
pub use names::UnknownId;
pub use picking::{Paths, Points};
pub use plan::{MOST_MODS, MOST_PICKS, Plan, Worn, WornItem};
pub use read::{FORMAT, MAX_OWN_ITEMS, id as read_id};
pub use rename::Rename;
pub use rewrite::{Rewriter, TOTALS, plain, texts};
pub use shown::Gain;
pub use source::{Least, Source, Value};
pub use tree::Links;
