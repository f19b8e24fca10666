//! Saves: one entry of a key-value store for each record.

#[cfg(target_arch = "wasm32")]
mod browser;
mod key;
mod library;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod memory;
mod merge;
mod save;
mod store;

#[cfg(target_arch = "wasm32")]
pub use browser::BrowserStore;
pub use key::Key;
pub use library::{Change, Entry, Library, SetAside};
pub use merge::{Merged, OnChange, Status, TooManyItems};
pub use store::{Store, StoreError};
