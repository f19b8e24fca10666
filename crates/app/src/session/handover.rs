//! Taking the saves of a frame whose browser will not keep them.

use std::sync::Arc;

use panoply_input::{Json, ReadError};
use panoply_rules::Ruleset;

use super::Session;
use crate::{
    format::Import,
    storage::{OnChange, TooManyItems},
};

#[derive(Debug, thiserror::Error)]
pub enum HandoverError {
    #[error("Your builds could not be brought along. {0}")]
    Unreadable(#[from] ReadError),
    #[error("Your builds could not be brought along, since what came is no backup.")]
    NoBackup,
    #[error(transparent)]
    TooManyItems(#[from] TooManyItems),
}

impl Session {
    /// Adds the frame's backup to this tab's saves, and replaces none of them. `files` are the
    /// rulesets that it names.
    pub fn take_over(&mut self, backup: &str, files: &[String]) -> Result<(), HandoverError> {
        let import = Import::of(&Json::parse_strict(backup)?)?.for_site(self.shelf.published())?;
        let Import::Bundle(mut bundle) = import else {
            return Err(HandoverError::NoBackup);
        };
        for file in files {
            bundle
                .rulesets
                .push(Arc::new(Ruleset::read(&Json::parse_strict(file)?)?));
        }
        let preview = self.preview(&bundle);
        self.merge(&preview, OnChange::KeepBoth)?;
        if preview
            .arrivals
            .iter()
            .any(|arrival| arrival.is_taken(OnChange::KeepBoth))
        {
            self.open_latest();
            self.settle();
        }
        Ok(())
    }
}
