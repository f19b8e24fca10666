//! The one import box: a file, pasted JSON, a link, a code, a backup, a pack or a sheet of items.

mod review;

use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use super::{
    App, Dialog, State, Ui, browser,
    markup::{Node, On, el, group},
    widgets::{Button, actions, error, form, hint, icon},
};
use crate::{format::Import, reader::text::check_size};

#[derive(Default)]
pub struct ImportBox {
    problem: Option<String>,
    /// Many records, shown before any is taken.
    review: Option<review::Review>,
}

pub fn open(state: &mut State) {
    state.notice = None;
    state.dialog = Some(Dialog::Import(ImportBox::default()));
}

pub fn view(ui: &Ui, import: &ImportBox) -> Node {
    let app = ui.app.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            read_files(&app, &files);
        }
        // Otherwise choosing the same file again, once it is mended, would send no event.
        input.set_value("");
    };
    let file = el("input").attr("type", "file").on(On::onchange, onchange.into());
    // The text area keeps its own text, which may be megabytes long.
    let area = el("textarea").attr("id", "import-text").attr("spellcheck", "false");
    let source = group()
        .with(
            el("label")
                .class("drop-zone")
                .with(icon("import"))
                .text("Choose a file, or drop one anywhere")
                .with(file),
        )
        .with(el("label").class("field").with(el("span").text("Or paste here")).with(area));
    let mut content = vec![
        hint(
            "A build as JSON, a share link or code, a backup, a pack, a replay, or items from a \
            spreadsheet. Nothing of yours is replaced unless you say so.",
        ),
        source,
        actions(vec![Button::new("Import text").submit()]),
    ];
    content.extend(import.problem.as_deref().map(error));
    let choose =
        el("div").flag("hidden", import.review.is_some()).with(form(ui, content, read_pasted));
    group().with(choose).maybe(import.review.as_ref().map(|review| review::view(ui, review)))
}

fn read_pasted(state: &mut State) {
    match browser::find("#import-text").map(|field| browser::value_of(&field)) {
        Some(text) if !text.trim().is_empty() => read(state, text.as_bytes()),
        _ => refuse(state, "Choose a file or paste something first."),
    }
}

pub fn read_files(app: &App, files: &FileList) {
    let Some(file) = files.get(0) else { return };
    if app.read(|state| matches!(&state.dialog, Some(Dialog::Editor(editor)) if editor.is_touched))
    {
        return app
            .update(|state| state.say("Save or close this form before you import.".to_owned()));
    }
    let size = check_size(file.size() as usize).map_err(|error| error.to_string());
    let alone = (files.length() == 1).then_some(()).ok_or("Import one file at a time.".to_owned());
    if let Err(problem) = alone.and(size) {
        return app.update(|state| refuse(state, &problem));
    }
    browser::when_settled(app, Ok(file.array_buffer()), |state, buffer| match buffer {
        Ok(buffer) => read(state, &js_sys::Uint8Array::new(&buffer).to_vec()),
        Err(_) => {
            refuse(state, "The browser could not read that. Is it a folder, or was it moved?")
        }
    });
}

fn refuse(state: &mut State, problem: &str) {
    let problem = Some(format!("{problem}\nNothing was changed."));
    state.dialog = Some(Dialog::Import(ImportBox { problem, review: None }));
}

#[inline(never)]
fn read(state: &mut State, bytes: &[u8]) {
    match Import::read(bytes) {
        Ok(Import::Build(hero)) => {
            state.dialog = None;
            state.create(*hero);
            state.say(format!("Imported “{}” as a new build.", state.hero().name()));
        }
        Ok(Import::Bundle(bundle)) => {
            let review = Some(review::Review::new(&mut state.session, bundle));
            state.dialog = Some(Dialog::Import(ImportBox { problem: None, review }));
            state.focus.set(Some("dialog .verdict"));
        }
        Ok(Import::Replay(replay)) => {
            state.dialog = None;
            state.watch(&replay);
        }
        Err(problem) => refuse(state, &problem.to_string()),
    }
}

/// Keeps an open review true after another tab has changed the library.
#[inline(never)]
pub fn refresh(state: &mut State) {
    if let Some(Dialog::Import(ImportBox { review: Some(review), .. })) = &mut state.dialog {
        review.refresh(&mut state.session);
    }
}
