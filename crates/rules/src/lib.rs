//! Any game's rules: sources, slots and stats, and the one calculation that makes a sheet of a plan.
//!
//! A [`Plan`] names things by id. Looked up in a ruleset it becomes a [`Loadout`], whose
//! [`Calculation`] holds every stat and what is inactive.

mod add_on;
mod api;
mod bearer;
mod calculation;
mod carrier;
mod compile;
mod dressing;
mod explain;
mod extras;
pub mod fields;
mod flaws;
pub mod formula;
mod grants;
mod graph;
mod loadout;
mod members;
mod misfit;
mod model;
mod names;
mod picking;
mod plan;
mod play;
mod powers;
mod read;
mod rename;
mod rewrite;
mod roll;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod schema;
mod serialized;
pub mod shown;
mod slice;
mod sockets;
mod source;
mod template;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod tree;
mod types;

pub use add_on::{AddOn, AddOnMisfit, Extended, Stack};
pub use api::{PlanError, RulesetSheet};
pub use calculation::{Calculation, Place, Shortcut};
pub use carrier::{Carrier, NamesIds};
pub use compile::{Formula, Holder, Reference, Total};
pub use explain::{Explanation, Part};
pub use extras::{
    Adjustment, BuildExtras, LoadoutExtras, MAX_NOTES, MAX_PORTRAIT, MOST_ADJUSTMENTS,
    MOST_CARRIED, MOST_OF_ONE, PlanExtras, read_portrait,
};
pub use flaws::Flaw;
pub use grants::Grant;
pub use loadout::{Gear, Loadout};
pub use misfit::Misfit;
pub use model::{Choice, GroupLayout, Ruleset, Set, Slot, Stat, Text};
pub use names::UnknownId;
pub use picking::{Paths, Points};
pub use plan::{MOST_MODS, MOST_PICKS, Plan, PlanEntry, Worn};
pub use play::{ActionRow, ActionUse, FeatureRow, TrackerRow};
pub use powers::{Powers, TrackerLayout};
pub use read::{FORMAT, MAX_OWN_ITEMS, id as read_id};
pub use rename::Rename;
pub use rewrite::{Rewriter, TOTALS, plain, texts};
pub use roll::{Edge, Roll, TEST_SIDES};
pub use shown::Gain;
pub use source::{Least, Source, Value};
pub use tree::Links;
