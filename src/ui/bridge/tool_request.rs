//! The actions that the tools' components dispatch, in the form in which they cross to the page.

use std::sync::Arc;

use panoply_app::{
    format::{Edition, Record, search::Search},
    session::{HistoryDirection, TypedField},
    storage::Key,
};
use panoply_rules::{Ruleset, Text};
use serde::{Deserialize, Serialize};

use crate::{
    route::Page,
    state::{
        Action, AddOnRequest, BuildAction, Dialog, DraftAction, EditorAction, Focus, GameAction,
        ImportAction, InventoryAction, LibraryAction, Shared, ShellAction,
    },
};

/// Each is the [`Action`] of the same name.
#[derive(Serialize, Deserialize)]
pub enum ToolRequest {
    Draft(DraftAction),
    Editor(EditorAction),
    Inventory(InventoryAction),
    Focus(Focus),
    TakeAdvice(Record, String),
    Replace(Record, Option<TypedField>),
    Undo,
    StopTyping,
    Switch(String),
    SaveSearches(#[serde(with = "super::wire::as_json")] Vec<Search>),
    ToggleOwned(Text),
    SetOwned(Record, usize),
    FollowAdvice(Record, String),
    Want(Edition),
    Delete(Vec<Key>),
    Restore(String),
    Erase(String, Vec<String>),
    KeepOpen,
    OpenImport,
    TakeGame(Shared<String>),
    TakeOffered(Arc<Ruleset>, Vec<(Key, Record)>),
    ChangeAddOns(Shared<AddOnRequest>),
    Go(Page),
    CloseDialog,
    Say(String),
    DismissNotice,
    CopyByHand(String),
    Publish(Arc<Ruleset>, bool),
}

impl ToolRequest {
    /// `None` for an action that only the page's own components dispatch.
    pub fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Draft(action) => Self::Draft(action),
            Action::Editor(action) => Self::Editor(action),
            Action::Inventory(action) => Self::Inventory(action),
            Action::Focus(target) => Self::Focus(target),
            Action::Build(BuildAction::TakeAdvice { build, notice }) => {
                Self::TakeAdvice(build, notice)
            }
            Action::Build(BuildAction::Replace { build, field }) => Self::Replace(build, field),
            Action::Library(LibraryAction::Travel(HistoryDirection::Undo)) => Self::Undo,
            Action::Build(BuildAction::StopTyping) => Self::StopTyping,
            Action::Game(GameAction::Switch(game)) => Self::Switch(game),
            Action::Game(GameAction::SaveSearches(searches)) => Self::SaveSearches(searches),
            Action::Game(GameAction::ToggleOwned(id)) => Self::ToggleOwned(id),
            Action::Game(GameAction::SetOwned(gear, count)) => Self::SetOwned(gear, count),
            Action::Game(GameAction::FollowAdvice { build, notice }) => {
                Self::FollowAdvice(build, notice)
            }
            Action::Game(GameAction::Want(edition)) => Self::Want(edition),
            Action::Library(LibraryAction::Delete(keys)) => Self::Delete(keys),
            Action::Library(LibraryAction::Restore(key)) => Self::Restore(key),
            Action::Library(LibraryAction::Erase(title, keys)) => Self::Erase(title, keys),
            Action::Library(LibraryAction::KeepOpen) => Self::KeepOpen,
            Action::Import(ImportAction::Open) => Self::OpenImport,
            Action::Import(ImportAction::TakeGame(file)) => Self::TakeGame(file),
            Action::Import(ImportAction::TakeOffered(ruleset, builds)) => {
                Self::TakeOffered(ruleset, builds)
            }
            Action::Import(ImportAction::ChangeAddOns(request)) => Self::ChangeAddOns(request),
            Action::Shell(ShellAction::Go(page)) => Self::Go(page),
            Action::Shell(ShellAction::CloseDialog) => Self::CloseDialog,
            Action::Shell(ShellAction::Say(text)) => Self::Say(text),
            Action::Shell(ShellAction::DismissNotice) => Self::DismissNotice,
            Action::Open(Dialog::CopyByHand(text)) => Self::CopyByHand(text.to_string()),
            Action::Open(Dialog::Publish { ruleset, is_draft }) => Self::Publish(ruleset, is_draft),
            _ => return None,
        })
    }
}

impl From<ToolRequest> for Action {
    fn from(request: ToolRequest) -> Self {
        use ToolRequest::*;
        match request {
            Draft(action) => action.into(),
            Editor(action) => action.into(),
            Inventory(action) => action.into(),
            Focus(target) => target.into(),
            TakeAdvice(build, notice) => BuildAction::TakeAdvice { build, notice }.into(),
            Replace(build, field) => BuildAction::Replace { build, field }.into(),
            Undo => LibraryAction::Travel(HistoryDirection::Undo).into(),
            StopTyping => BuildAction::StopTyping.into(),
            Switch(game) => GameAction::Switch(game).into(),
            SaveSearches(searches) => GameAction::SaveSearches(searches).into(),
            ToggleOwned(id) => GameAction::ToggleOwned(id).into(),
            SetOwned(gear, count) => GameAction::SetOwned(gear, count).into(),
            FollowAdvice(build, notice) => GameAction::FollowAdvice { build, notice }.into(),
            Want(edition) => GameAction::Want(edition).into(),
            Delete(keys) => LibraryAction::Delete(keys).into(),
            Restore(key) => LibraryAction::Restore(key).into(),
            Erase(title, keys) => LibraryAction::Erase(title, keys).into(),
            KeepOpen => LibraryAction::KeepOpen.into(),
            OpenImport => ImportAction::Open.into(),
            TakeGame(file) => ImportAction::TakeGame(file).into(),
            TakeOffered(ruleset, builds) => ImportAction::TakeOffered(ruleset, builds).into(),
            ChangeAddOns(request) => ImportAction::ChangeAddOns(request).into(),
            Go(page) => ShellAction::Go(page).into(),
            CloseDialog => ShellAction::CloseDialog.into(),
            Say(text) => ShellAction::Say(text).into(),
            DismissNotice => ShellAction::DismissNotice.into(),
            CopyByHand(text) => Dialog::CopyByHand(text.into()).into(),
            Publish(ruleset, is_draft) => Dialog::Publish { ruleset, is_draft }.into(),
        }
    }
}
