use gloo_timers::future::TimeoutFuture;
use panoply_app::format::{Found, Import};
use panoply_input::ReadError;
use yew::prelude::*;

use super::{Task, use_task};
use crate::{
    chosen_file::{ChosenFile, FileError},
    file_store, importer, site,
    state::{ImportAction, Shared, use_dispatch},
};

/// Reads the file, and dispatches the result unless the component has gone. Returns how far a long
/// read has come.
#[hook]
pub fn use_reading(file: Option<Shared<ChosenFile>>) -> Option<f64> {
    let dispatch = use_dispatch();
    use_task(file, move |file, task| async move {
        let action = match read(&file, &task).await {
            Ok(Found::Table(refusal)) => ImportAction::Map(refusal),
            Ok(Found::Import(Import::ShortPlan(build))) if site::game().is_none() => {
                ImportAction::Receive(file_store::complete(&build).await.map(Import::Plan))
            }
            Ok(Found::Import(import)) => ImportAction::Receive(Ok(import)),
            Err(FileError::Unreadable(error)) => ImportAction::Receive(Err(error)),
            Err(error) => ImportAction::Receive(Err(ReadError::Unreadable(error.to_string()))),
        };
        // Drawing the result is a task of its own.
        TimeoutFuture::new(0).await;
        if task.end() {
            dispatch.send(action);
        }
    })
}

async fn read(file: &ChosenFile, task: &Task) -> Result<Found, FileError> {
    if file.needs_worker() {
        task.show(0.0);
    }
    let sheets = file.open().await?;
    if let Some(found) = Found::at_a_glance(sheets) {
        return Ok(found?);
    }
    task.show(0.0);
    Ok(Found::of(sheets, importer::sort(sheets, task).await?)?)
}
