//! Untrusted text, JSON, rows and links, and the tools that every reader checks values with.
//!
//! It knows no game. Nothing here panics on what a user can supply.

pub mod cell;
pub mod csv;
pub mod decimals;
pub mod envelope;
mod error;
mod fields;
pub mod json;
pub mod layout;
pub mod link;
mod message_error;
pub mod number;
pub mod order;
pub mod pasted;
pub mod progress;
pub mod rows;
#[cfg(feature = "testing")]
pub mod schema;
pub mod sheet;
pub mod shipped;
pub mod size;
#[cfg(all(feature = "testing", not(target_arch = "wasm32")))]
pub mod testing;
pub mod text;
mod tidy;
pub mod value;
pub mod words;

pub use error::{PlaceStep, Problem, ReadError};
pub use fields::{Fields, Read, invalid, nest, nest_at};
pub use json::Json;
pub use message_error::MessageError;
pub use tidy::opens_object;
