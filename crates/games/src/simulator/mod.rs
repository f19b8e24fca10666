//! Battles in bulk, with results that depend on the seed alone.
//!
//! A [`Experiment`] asks for rounds of [`Job`]s. A [`Runner`] cuts each round into batches, which may be
//! played anywhere and come back in any order: their [`Totals`] are whole numbers and merge
//! exactly, and a study decides only between rounds.

mod detail;
mod estimate;
mod histogram;
mod job;
mod message;
mod runner;
pub mod studies;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod totals;

pub use detail::{Detail, Example, HeroDetail};
pub use estimate::{Estimate, percent, points};
pub use histogram::{Bar, Histogram};
pub use job::{Job, MAX_RUNS, StudySetup};
pub use message::{RELEASE, answer, read_reply, request};
pub use runner::{Experiment, Runner};
pub use totals::{Tally, Totals};
