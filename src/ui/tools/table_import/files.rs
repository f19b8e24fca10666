//! The files that are being imported, and which of their sheets.

use panoply_import::{TableFile, usual_sheets};
use panoply_input::Json;
use web_sys::{FileList, HtmlInputElement};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    chosen_file::{ChosenFile, FileError},
    components::{Checkbox, Icon, file_notes},
    hooks::Task,
    importer::RemoteTables,
    state::Shared,
};

#[derive(Clone, PartialEq)]
pub struct PickedFile {
    pub file: Shared<ChosenFile>,
    /// For each sheet, whether it is read, once the user has said.
    ticks: Option<Vec<bool>>,
}

impl From<Shared<ChosenFile>> for PickedFile {
    fn from(file: Shared<ChosenFile>) -> Self {
        Self { file, ticks: None }
    }
}

/// What has been read of some files.
pub struct OpenedFiles {
    pub picked: Vec<PickedFile>,
    /// For each file's sheets, whether they were read.
    sheets: Vec<Vec<bool>>,
    pub tables: Result<Shared<RemoteTables>, FileError>,
}

impl OpenedFiles {
    /// `documents` may remember which sheets to read.
    pub async fn read(picked: Vec<PickedFile>, documents: &[&Json], task: &Task) -> Self {
        let mut sheets = Vec::new();
        let reading = async {
            let mut files = Vec::new();
            for PickedFile { file, ticks } in &picked {
                let all = file.open().await?;
                let ticks = ticks
                    .clone()
                    .unwrap_or_else(|| usual_sheets(all, documents));
                let ticked = all.iter().zip(&ticks).filter(|(_, is_ticked)| **is_ticked);
                files.push(TableFile {
                    name: file.name.clone(),
                    sheets: ticked.map(|(sheet, _)| sheet.clone()).collect(),
                });
                sheets.push(ticks);
            }
            Ok(Shared::new(RemoteTables::read(files, task).await?))
        };
        let tables = reading.await;
        Self {
            picked,
            sheets,
            tables,
        }
    }

    /// The ticks for each file's sheets and for what it hides. `picked` is what is wanted by now.
    pub fn choices(&self, picked: &[PickedFile], on_change: &Callback<Vec<PickedFile>>) -> Html {
        let of_file = |(at, (opened, read)): (usize, (&PickedFile, &Vec<bool>))| {
            let all = picked.to_vec();
            let on_replace = on_change.reform(move |changed| {
                let mut all = all.clone();
                all.get_mut(at)
                    .into_iter()
                    .zip([changed])
                    .for_each(|(held, changed)| *held = changed);
                all
            });
            let wanted = picked.get(at).filter(|wanted| wanted.file == opened.file);
            let ticks = wanted
                .and_then(|wanted| wanted.ticks.as_ref())
                .unwrap_or(read);
            html! {
                <>
                    { file_notes(&opened.file, &on_replace.reform(PickedFile::from)) }
                    { sheet_list(&opened.file, ticks, &on_replace) }
                </>
            }
        };
        self.picked
            .iter()
            .zip(&self.sheets)
            .enumerate()
            .map(of_file)
            .collect()
    }
}

fn sheet_list(file: &Shared<ChosenFile>, ticks: &[bool], on_tick: &Callback<PickedFile>) -> Html {
    let toggle = |at: usize| {
        let mut ticks = ticks.to_vec();
        ticks[at] = !ticks[at];
        let changed = PickedFile {
            file: file.clone(),
            ticks: Some(ticks),
        };
        on_tick.reform(move |()| changed.clone())
    };
    html! {
        if ticks.len() > 1 {
            <fieldset>
                <legend>{ "Sheets" }</legend>
                for (at, sheet) in file.sheets().iter().enumerate() {
                    <Checkbox label={sheet.name.clone()} checked={ticks[at]} on_toggle={toggle(at)} />
                }
            </fieldset>
        }
    }
}

/// Takes files that are chosen, or dropped on it.
pub fn drop_zone(label: &'static str, on_files: Callback<Vec<PickedFile>>) -> Html {
    let choose = Callback::from(move |files: FileList| {
        let on_files = on_files.clone();
        let reading = ChosenFile::read_all(&files);
        spawn_local(async move {
            on_files.emit(reading.await.into_iter().map(PickedFile::from).collect())
        });
    });
    let choose_dropped = choose.clone();
    // Otherwise the page's own import box would take them.
    let ondrop = move |event: DragEvent| {
        let files = event.data_transfer().and_then(|data| data.files());
        if let Some(files) = files.filter(|files| files.length() > 0) {
            event.prevent_default();
            choose_dropped.emit(files);
        }
    };
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input
            .files()
            .filter(|files| files.length() > 0)
            .inspect(|files| choose.emit(files.clone()));
        // Otherwise choosing the same file again, once it is mended, would send no event.
        input.set_value("");
    };
    html! {
        <label class="drop-zone" {ondrop}>
            <Icon name="import" />
            { label }
            <input type="file" multiple=true {onchange} />
        </label>
    }
}
