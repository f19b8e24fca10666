//! Taking many records at once: from a file, or from a frame whose browser will not keep them.

use std::sync::Arc;

use panoply_input::{Json, ReadError};
use panoply_rules::Ruleset;

use super::{Session, workshop::describe};
use crate::{
    format::{Bundle, Import, Record},
    storage::{MergePreview, OnChange, TooManyItems},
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

/// Merges bundles into the library.
pub struct ImportsMut<'a>(pub(super) &'a mut Session);

impl ImportsMut<'_> {
    pub fn preview(&mut self, bundle: &Bundle) -> MergePreview {
        let preview = self.0.library.preview(bundle);
        // A file alone changes nothing that a user sees, unless a build was lacking it.
        bundle
            .rulesets
            .iter()
            .for_each(|ruleset| self.0.ruleset_cache.add(ruleset));
        // The preview gives a built-in game's records their names and numbers.
        let games = self.0.games();
        for incoming in &bundle.records {
            let edition = match &incoming.record {
                Record::Build(build) => Some(build.edition.clone()),
                Record::Gear(gear) => games.edition_of(&gear.game),
                _ => None,
            };
            if let Some(edition) =
                edition.filter(|edition| self.0.ruleset_cache.is_fetched(&edition.fingerprint))
            {
                self.0.ruleset_cache.want(&edition);
            }
        }
        self.0.settle();
        preview
    }

    /// Takes what a preview showed, if there is anything to take.
    pub fn merge(
        &mut self,
        preview: &MergePreview,
        on_change: OnChange,
    ) -> Result<(), TooManyItems> {
        let writes = self.0.library.merge(preview, on_change);
        // No record has named them so far, so they may have been freed since the preview.
        preview
            .files
            .iter()
            .for_each(|ruleset| self.0.ruleset_cache.add(ruleset));
        match describe(&writes) {
            Some(taken) => self.0.commit_within_limit(format!("Took {taken}."), writes),
            None => Ok(()),
        }
    }

    /// Adds the frame's backup to this tab's saves, and replaces none of them. `files` are the
    /// rulesets that it names.
    pub fn take_over(&mut self, backup: &str, files: &[String]) -> Result<(), HandoverError> {
        let import =
            Import::of(&Json::parse_strict(backup)?)?.for_site(self.0.ruleset_cache.published())?;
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
            self.0.open_latest();
            self.0.settle();
        }
        Ok(())
    }
}
