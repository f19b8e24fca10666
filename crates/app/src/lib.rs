//! All that the page does, with no browser in it: the library of saves, the history, a build as the
//! builder shows it, the planner's questions and the editor.
//!
//! It reads no clock and draws no random number of its own. The page passes in a store.

pub mod built_in;
pub mod character;
pub mod design;
pub mod format;
pub mod play;
pub mod session;
pub mod storage;
pub mod study;
