//! The one door through which untrusted values become valid ones.
//!
//! Files, links, forms, spreadsheet rows, JavaScript objects and the built-in content all pass
//! through here, so they are all checked alike and all get the same messages.

pub mod castle;
pub mod class;
pub mod enemy;
mod error;
mod fields;
pub mod item;
pub mod json;
pub mod maze;
pub mod number;
pub mod progress;
pub mod room;
pub mod rules;
pub mod text;
mod tidy;
pub mod value;

pub use error::{Problem, ReadError};
pub use fields::{Fields, Read, invalid, nest};
pub use json::Json;
pub use tidy::opens_object;
