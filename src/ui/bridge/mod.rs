//! What the page and its two modules that load on demand say to each other.
//!
//! They are three wasm modules in one document, and share no memory. The page keeps the session, the
//! address and notices, and does all the writing to storage. The others keep a copy of the records
//! that they show, and hand each change to the page at once, so they never hold work that the page
//! lacks.
//!
//! All talk through events on the window, which a browser delivers before `dispatchEvent` returns.

mod client;
mod feed;
mod hook;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod test_page;
mod tool_request;
mod tools_feed;
mod wire;

pub use client::PageClient;
pub use feed::Feed;
pub use hook::use_modules;
use panoply_app::storage::{Key, Write};
use panoply_rules::Text;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
pub use tool_request::ToolRequest;
pub use tools_feed::{ToolDialog, ToolNews};

use crate::{route::Page, state::Share};

/// A digest of the sources, by which the modules know that they are of one release.
pub const RELEASE: &str = env!("PANOPLY_RELEASE");

/// From a module. Its detail is a list that holds a [`Message`], and the page adds the answer.
pub const MESSAGE_EVENT: &str = "panoply:message";
/// From the page, when it has news.
pub const CHANGE_EVENT: &str = "panoply:change";
/// From the page, as it is hidden or closed, just before it saves for the last time.
pub const HIDE_EVENT: &str = "panoply:hide";

/// From the tools. Its detail is a list, to which the page adds the file that is being mapped.
pub const FILE_EVENT: &str = "panoply:file";

/// The name under which the arena's lineup and fight are stored.
pub const ARENA_SETUP: &str = "arena";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Module {
    Games,
    /// The planner and the workshop.
    Tools,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// Asks for the page's release. It and `Start` stay first, so that any two releases agree on them.
    Release,
    Start {
        module: Module,
        is_same_release: bool,
    },
    /// Asks for [`ShellNews`].
    ShellNews,
    /// Asks for [`RecordNews`].
    RecordNews,
    /// Asks for the JSON of the settings that are stored under this name.
    Setup(String),
    KeepSetup(String, #[serde(with = "wire::as_json")] Box<RawValue>),
    Request(GameRequest),
    /// Asks for [`ToolNews`].
    ToolNews,
    /// Asks for a ruleset's file, by its fingerprint.
    File(Text),
    /// Asks for the note under this key of the store.
    Note(String),
    SetNote(String, String),
    ToolRequest(ToolRequest),
}

/// What the games have the page do. Records travel as the JSON of their saves.
#[derive(Clone, Serialize, Deserialize)]
pub enum GameRequest {
    Go(Page),
    Say(String),
    /// A yes comes back as [`Errand::Accept`].
    Ask {
        title: String,
        text: String,
        decline: String,
        accept: String,
    },
    Share(Share),
    /// The answers to [`Errand::Import`].
    CloseImport,
    RefuseImport(String),
    /// The replay in the address cannot be read, for this reason.
    RefuseLink(String),
    /// Whether the arena has a fight to go back to.
    HasFight(bool),
    KeepOpenBuild,
    /// Shows this build in the builder, if it is still saved.
    OpenBuild(Key),
    /// Adds this hero to the user's builds, and shows it in the builder.
    SaveCopy(String),
    /// Saves these heroes as one step that Undo takes back.
    Refit {
        notice: String,
        heroes: Vec<(Key, String)>,
    },
    /// Catches up with what another tab may have written under the key.
    Reread(Key),
    /// Keeps or deletes a run or a score, which is no step of Undo.
    KeepProgress(Key, Option<String>),
}

/// What the page has the games do.
#[derive(Clone, Serialize, Deserialize)]
pub enum Errand {
    TryInArena {
        seed: u32,
    },
    EnterCastle {
        seed: u32,
    },
    /// Opens this replay file, which the import box has been given.
    Import(String),
    /// The user has said yes to the games' question.
    Accept,
}

/// What has happened around the games since they last asked.
#[derive(Serialize, Deserialize)]
pub struct ShellNews {
    pub arrival: Option<PageArrival>,
    pub is_dialog_open: bool,
    pub focuses_heading: bool,
    pub errand: Option<Errand>,
}

#[derive(Serialize, Deserialize)]
pub struct PageArrival {
    pub page: Option<Page>,
    /// The file that a replay's link holds.
    pub replay: Option<String>,
}

/// How the records have changed since the games last asked.
#[derive(Serialize, Deserialize)]
pub struct RecordNews {
    pub writes: Vec<Write>,
    /// Whether more have changed than one answer holds.
    pub has_more: bool,
    pub open: OpenBuild,
    /// The hero that the games play with, if that has changed.
    pub hero: Option<String>,
    /// Milliseconds since 1970.
    pub now: u64,
}

/// The build in the builder.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpenBuild {
    pub key: Key,
    pub is_classic: bool,
    /// A first visit's hero is not saved before its first edit.
    pub is_kept: bool,
}
