//! The questions that the simulator answers. Each is a state machine with no clock and no thread.

mod advice;
mod balance;
mod balance_csv;
mod changes;
mod comparison;
mod improvement;
mod length;
mod namesakes;
mod odds;
mod outfits;
mod outliers;
mod search;
mod trial;

pub use advice::Advice;
pub use balance::{Balance, BalanceRow, Company};
pub use changes::{Candidate, PartyChange};
pub use comparison::{Comparison, ComparisonVerdict};
pub use improvement::Improvement;
pub use length::Length;
pub use odds::Odds;
pub use search::{Effort, Finding};
pub use trial::{Ruling, Trial};
