//! The search for the best outfits in any ruleset. `docs/optimizer.md` says how it works.
//!
//! The page is built without the feature `search`. It has the questions and the answers, and deals
//! the work out to workers, which have the rest.

mod answer;
mod dispatch;
mod limit;
mod message;
mod podium;
mod query;
mod region;
mod request;

#[cfg(feature = "search")]
mod aim;
#[cfg(feature = "search")]
mod api;
#[cfg(feature = "search")]
mod obstacle;
#[cfg(feature = "search")]
mod problem;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "search")]
mod searcher;
#[cfg(feature = "search")]
mod tape;
#[cfg(all(test, feature = "search", not(target_arch = "wasm32")))]
mod tests;

pub use answer::{Hindrance, Obstacle, Optimized, Outfit};
pub use dispatch::{Dispatch, Job, Standing};
pub use limit::SLACK;
pub use message::{Order, Reply, open, seal};
pub use query::Query;
#[cfg(feature = "search")]
pub use searcher::Searcher;
