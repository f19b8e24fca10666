//! Saves: one entry of a key-value store for each record.

mod batch;
mod cleared;
mod entries;
mod files;
mod journal;
mod key;
mod library;
mod loading;
#[cfg(feature = "testing")]
pub mod memory;
mod merge;
mod notes;
mod save;
mod scoped;
mod site_scope;
mod store;
mod trash;
mod version;
mod writing;

pub use entries::Entry;
pub use files::{AwaitedFile, StoredFile};
pub use key::Key;
pub use library::{Library, OutsideChange, SetAside, TooManyItems};
pub use merge::{Arrival, ArrivalStatus, MergePreview, OnChange};
pub use notes::LastOpen;
pub use scoped::Scoped;
pub use site_scope::SiteScope;
pub use store::{Store, StoreError};
pub use trash::{Discarded, TrashLine};
pub use version::{Version, Write};
