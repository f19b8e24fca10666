//! Saves: one entry of a key-value store for each record.

mod browser;
mod entries;
mod key;
mod library;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod memory;
mod merge;
mod save;
mod store;
mod writing;

pub use browser::BrowserStore;
pub use entries::Entry;
pub use key::Key;
pub use library::{Change, Library, SetAside};
pub use merge::{Merged, OnChange, Status, TooManyItems};
pub use store::{Store, StoreError};
