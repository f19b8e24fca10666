use panoply_app::format::{Found, Import};
use panoply_input::ReadError;
use yew::prelude::*;

use super::use_task;
use crate::{
    chosen_file::ChosenFile,
    file_store, site,
    state::{ImportAction, Shared, use_dispatch},
};

/// Reads the file a slice at a time, and dispatches the result unless the component has gone.
/// Returns how far a long read has come.
#[hook]
pub fn use_reading(file: Option<Shared<ChosenFile>>) -> Option<f64> {
    let dispatch = use_dispatch();
    use_task(file, move |file, task| async move {
        if file.needs_worker() {
            task.show(0.0);
        }
        let sheets = file
            .open()
            .await
            .map_err(|error| ReadError::Unreadable(error.to_string()));
        match task
            .in_slices(async { Found::read(sheets?, &task.progress).await })
            .await
        {
            Some(Ok(Found::Table(refusal))) => dispatch.send(ImportAction::Map(refusal)),
            Some(Ok(Found::Import(Import::ShortPlan(build)))) if site::game().is_none() => {
                let received = file_store::complete(&build).await;
                dispatch.send(ImportAction::Receive(received.map(Import::Plan)))
            }
            Some(Ok(Found::Import(import))) => dispatch.send(ImportAction::Receive(Ok(import))),
            Some(Err(error)) => dispatch.send(ImportAction::Receive(Err(error))),
            None => {}
        }
    })
}
