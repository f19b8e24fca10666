//! Answers about gear: what to wear, when, and whether a set of items is well designed.

mod best_gear;
mod content_check;
mod goal;
mod item_filter;
mod route;
mod stash;

pub use best_gear::{Constraints, SlotChoice, advise, best_outfit};
pub use content_check::{Gap, check_content};
pub use goal::Goal;
pub use item_filter::ItemFilter;
pub use route::{RouteStops, Stop, Swap, route};
pub use stash::{copies, outfit_party, total_dps, wearers};

#[cfg(all(test, not(target_arch = "wasm32")))]
mod shown_tests;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
