//! Saves: one entry of a key-value store for each record.

mod batch;
mod browser;
mod entries;
mod journal;
mod key;
mod library;
mod loading;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod memory;
mod merge;
mod notes;
mod save;
mod scoped;
mod store;
mod trash;
mod version;
mod writing;

pub use browser::BrowserStore;
pub use entries::Entry;
pub use key::Key;
pub use library::{Change, Library, SetAside, TooManyItems};
pub use merge::{Arrival, OnChange, Preview, Status};
pub use notes::LastOpen;
pub use scoped::{Scoped, scope};
pub use store::{Store, StoreError};
pub use trash::Discarded;
pub use version::{Version, Write};
