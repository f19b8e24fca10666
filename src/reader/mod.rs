//! The one door through which untrusted values become valid ones.
//!
//! Files, links, forms, spreadsheet rows, JavaScript objects and the built-in content all pass
//! through here, so they are all checked alike and all get the same messages.

pub mod castle;
pub mod class;
pub mod enemy;
pub mod item;
pub mod maze;
pub mod room;
pub mod rules;

pub use crate::input::*;
