use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::import_review::ImportReview;
use crate::{
    chosen_file::ChosenFile,
    components::{Button, Form, Icon, Progress, file_notes},
    hooks::{import_files, use_reading},
    pages::AwaitedTools,
    site,
    state::{Focus, ImportAction, ImportState, use_dispatch, use_focus_target},
};

#[derive(PartialEq, Properties)]
pub struct ImportBoxProps {
    pub import: ImportState,
}

/// Takes a file, pasted JSON, a link, a code, a backup, a pack or a sheet of items.
#[component]
pub fn ImportBox(ImportBoxProps { import }: &ImportBoxProps) -> Html {
    let dispatch = use_dispatch();
    let file = use_focus_target(Focus::DialogField);
    let done = use_reading(import.reading());
    // The text area keeps its own text, which may be megabytes long.
    let area = use_node_ref();
    let pasted = area.clone();
    let on_submit = dispatch.callback(move |()| {
        match pasted
            .cast::<HtmlTextAreaElement>()
            .map(|area| area.value())
        {
            Some(text) if !text.trim().is_empty() => ImportAction::Read(ChosenFile::pasted(text)),
            _ => ImportAction::Refuse("Choose a file or paste something first.".to_owned()),
        }
    });
    let back = dispatch.clone();
    let on_back = move |()| {
        back.send(ImportAction::Open);
        back.send(Focus::DialogField);
    };
    let on_reopen = dispatch.callback(ImportAction::Read);
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input
            .files()
            .inspect(|files| import_files(&dispatch, files));
        // Otherwise choosing the same file again, once it is mended, would send no event.
        input.set_value("");
    });
    html! {
        <>
            <div hidden={import.review.is_some() || import.needs_tools()}>
                <Form {on_submit}>
                    <p class="hint">
                        if site::game().is_some() {
                            { "A build as JSON, a share link or a backup." }
                        } else {
                            { "A build as JSON, a share link or code, a game’s ruleset, a backup, a pack, a replay, \
                            or a table of any game’s items: CSV, pasted cells, a workbook or a JSON list." }
                        }
                        { " Nothing of yours is replaced unless you say so." }
                    </p>
                    <label class="drop-zone">
                        <Icon name="import" />
                        { "Choose a file, or drop one anywhere" }
                        <input ref={file} type="file" multiple=true onchange={&onchange} />
                    </label>
                    if site::game().is_none() {
                        <label class="drop-zone folder">
                            { "Or choose an RPG Maker MV or MZ project’s folder. Nothing in it is run." }
                            <input type="file" webkitdirectory=true {onchange} />
                        </label>
                    }
                    <label
                        class="field"
                    >
                        <span>{ "Or paste here" }</span>
                        <textarea ref={area} spellcheck="false" />
                    </label>
                    <div class="actions"><Button label="Import text" primary=true /></div>
                    if let Some(done) = done { <Progress label="Reading" {done} /> }
                    if import.is_reading_project {
                        <p class="long-work" role="status">{ "Reading the project…" }</p>
                    }
                    if let (Some(problem), false) = (&import.problem, import.is_mapping) {
                        <p class="error" role="alert">{ problem }</p>
                    }
                </Form>
            </div>
            if let Some(review) = &import.review {
                <ImportReview review={review.clone()} {on_back}>
                    { import.file.as_ref().map(|file| file_notes(file, &on_reopen)) }
                </ImportReview>
            } else if import.needs_tools() {
                <AwaitedTools />
            }
        </>
    }
}
