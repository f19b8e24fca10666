//! Has a worker read an RPG Maker project.

use std::sync::Arc;

use js_sys::Promise;
use panoply_input::{Fields, Json, ReadError, text, value};
use panoply_rules::Ruleset;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;

use crate::{
    browser,
    state::{Dispatch, ImportAction, OfferedGame, OfferedVersion, Shared},
    worker::{Conversation, WorkerFailure, WorkerKind},
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`. Takes a `DataTransfer` or a `FileList`, and gives nothing if that is no project.
    #[wasm_bindgen(js_name = listPanoplyProject)]
    fn list_project(source: &JsValue) -> Option<Promise>;
}

#[derive(Debug, thiserror::Error)]
enum ProjectError {
    #[error("The project's files could not be listed: {0}")]
    Unlisted(String),
    #[error("The reader of projects failed: {0}.")]
    Reader(#[from] WorkerFailure),
    #[error(transparent)]
    Unreadable(#[from] ReadError),
}

/// Whether what was dropped or chosen is a project, which is then being read.
pub fn import_project(dispatch: &Dispatch, source: &JsValue) -> bool {
    let Some(listing) = list_project(source) else {
        return false;
    };
    dispatch.send(ImportAction::AwaitProject);
    let dispatch = dispatch.clone();
    spawn_local(async move {
        let game = read_project(listing)
            .await
            .map_err(|error| error.to_string());
        dispatch.send(ImportAction::ReceiveProject(game.map(Shared::new)));
    });
    true
}

async fn read_project(listing: Promise) -> Result<OfferedGame, ProjectError> {
    let unlisted = |cause: JsValue| ProjectError::Unlisted(cause.as_string().unwrap_or_default());
    let listing = browser::settled(Ok(listing)).await.map_err(unlisted)?;
    let worker = Conversation::start(WorkerKind::Workbook)?;
    Ok(game_of(&worker.ask(&listing).await?)?)
}

fn game_of(reply: &[u8]) -> Result<OfferedGame, ReadError> {
    let reply = Json::parse_strict(&text::decode_utf8(reply)?)?;
    if let Some(Json::Text(error)) = Fields::peek(&reply, "error") {
        return Err(ReadError::Unreadable(error.clone()));
    }
    let mut versions = Vec::new();
    for project in value::elements(Fields::peek(&reply, "projects").unwrap_or(&Json::Null))? {
        let part = |key| Fields::peek(project, key).unwrap_or(&Json::Null);
        versions.push(OfferedVersion {
            folder: value::text(part("folder")).unwrap_or_default().to_owned(),
            ruleset: Arc::new(Ruleset::read(part("ruleset"))?),
            notes: value::list(part("notes"), |note| value::text(note).map(str::to_owned))?,
        });
    }
    Ok(OfferedGame {
        versions,
        is_project: true,
    })
}
