use panoply_app::format::Import;
use web_sys::FileList;
use yew::{platform::spawn_local, prelude::*};

use super::{project::import_project, use_window_event};
use crate::{
    chosen_file::ChosenFile,
    state::{Dispatch, ImportAction, Shared, use_dispatch},
};

/// Imports a file that is dropped anywhere on the page, unless something there has taken it.
#[hook]
pub fn use_file_drop() {
    let dispatch = use_dispatch();
    use_window_event("dragover", |event: &DragEvent| {
        if event
            .data_transfer()
            .is_some_and(|data| data.types().includes(&"Files".into(), 0))
        {
            event.prevent_default();
        }
    });
    use_window_event("drop", move |event: &DragEvent| {
        let files = event.data_transfer().and_then(|data| data.files());
        if let Some(files) = files.filter(|files| files.length() > 0 && !event.default_prevented())
        {
            event.prevent_default();
            if !event
                .data_transfer()
                .is_some_and(|data| import_project(&dispatch, &data))
            {
                import_files(&dispatch, &files);
            }
        }
    });
}

pub fn import_files(dispatch: &Dispatch, files: &FileList) {
    if files.length() == 0 || import_project(dispatch, files) {
        return;
    }
    let dispatch = dispatch.clone();
    let reading = ChosenFile::read_all(files);
    spawn_local(async move {
        dispatch.send(match &reading.await[..] {
            [only] => ImportAction::Read(only.clone()),
            several => action_for(several).await,
        })
    });
}

/// Several files are a backup with its rulesets, or else tables.
async fn action_for(files: &[Shared<ChosenFile>]) -> ImportAction {
    let mut opened = Vec::new();
    for file in files {
        opened.push(match file.needs_worker() {
            true => &[],
            false => file.open().await.unwrap_or_default(),
        });
    }
    match Import::of_backup_with_rulesets(&opened) {
        Some(backup) => ImportAction::Receive(backup),
        None => ImportAction::MapAll(files.to_vec()),
    }
}
