//! The search for the best outfits in any ruleset. `docs/optimizer.md` says how it works.
//!
//! The page has the questions and the answers, and deals the work out to workers, which search.

mod answer;
mod dispatch;
mod limit;
mod message;
mod podium;
mod query;
mod region;
mod request;

mod aim;
mod api;
mod obstacle;
mod problem;
mod search;
mod searcher;
mod tape;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use answer::{Hindrance, Obstacle, Optimized, Outfit};
pub use api::optimize;
pub use dispatch::{SearchJob, Standing, WorkDealer};
pub use limit::{SLACK, read_limit};
pub use message::{Order, RELEASE, Reply, open, seal};
pub use query::{ModSupply, Query};
pub use searcher::Searcher;
