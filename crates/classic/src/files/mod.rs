//! Build files, and the items and classes in them.
//!
//! Files, links, forms, spreadsheet rows, JavaScript objects and the built-in content all pass
//! through these readers, so they are all checked alike and all get the same messages.

pub mod build;
pub mod class;
pub mod item;
#[cfg(test)]
mod schema;
mod traits;
pub mod written;
