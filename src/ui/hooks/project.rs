//! Has a worker read an RPG Maker project.

use std::sync::Arc;

use js_sys::{Promise, Uint8Array};
use panoply_import::RELEASE;
use panoply_input::{Fields, Json, ReadError, text, value};
use panoply_rules::Ruleset;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;

use crate::{
    browser,
    state::{Dispatch, ImportAction, OfferedGame, Shared},
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`. Takes a `DataTransfer` or a `FileList`, and gives nothing if that is no project.
    #[wasm_bindgen(js_name = readPanoplyProject)]
    fn read_project(source: &JsValue, release: &str) -> Option<Promise>;
}

/// Whether what was dropped or chosen is a project, which is then being read.
pub fn import_project(dispatch: &Dispatch, source: &JsValue) -> bool {
    let Some(reading) = read_project(source, RELEASE) else {
        return false;
    };
    dispatch.send(ImportAction::AwaitProject);
    let dispatch = dispatch.clone();
    spawn_local(async move {
        let game = match browser::settled(Ok(reading)).await {
            Ok(reply) => {
                game_of(&Uint8Array::new(&reply).to_vec()).map_err(|error| error.to_string())
            }
            Err(cause) => Err(format!(
                "The reader of projects failed: {}.",
                cause.as_string().unwrap_or_default()
            )),
        };
        dispatch.send(ImportAction::ReceiveProject(game.map(Shared::new)));
    });
    true
}

fn game_of(reply: &[u8]) -> Result<OfferedGame, ReadError> {
    let reply = Json::parse_strict(&text::decode_utf8(reply)?)?;
    let part = |key| Fields::peek(&reply, key).unwrap_or(&Json::Null);
    if let Json::Text(error) = part("error") {
        return Err(ReadError::Unreadable(error.clone()));
    }
    let notes = value::list(part("notes"), |note| value::text(note).map(str::to_owned))?;
    Ok(OfferedGame {
        ruleset: Arc::new(Ruleset::read(part("ruleset"))?),
        notes,
        is_project: true,
    })
}
