//! Untrusted text and JSON, and the tools that every reader checks values with.

pub mod cell;
pub mod decimals;
mod error;
mod fields;
pub mod json;
pub mod number;
pub mod progress;
pub mod rows;
pub mod sheet;
pub mod text;
mod tidy;
pub mod value;

pub use error::{Problem, ReadError};
pub use fields::{Fields, Read, invalid, nest};
pub use json::Json;
pub use tidy::opens_object;
