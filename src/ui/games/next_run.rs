//! What waits at the castle's gate and the maze's start, as it is kept for a reload.

use panoply_games::{Mode, replay::Recording};
use panoply_input::{Json, words::Keyword};
use serde::{Deserialize, Serialize};

use crate::bridge::PageClient;

/// What the next run of a game is to be.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct NextRun {
    /// The text of a replay file.
    challenge: Option<String>,
    pub is_sagabi_chosen: bool,
}

impl NextRun {
    pub fn new(challenge: Option<Recording>, is_sagabi_chosen: bool) -> Self {
        Self {
            challenge: challenge.as_ref().map(Recording::to_json),
            is_sagabi_chosen,
        }
    }

    pub fn read(client: &PageClient, mode: Mode) -> Self {
        client.setup(mode.id()).unwrap_or_default()
    }

    pub fn keep(&self, client: &PageClient, mode: Mode) {
        client.keep_setup(mode.id(), self);
    }

    pub fn challenge(&self) -> Option<Recording> {
        let file = Json::parse_strict(self.challenge.as_ref()?).ok()?;
        panoply_games::replay::read(&file).ok()
    }
}
