//! The dialog in which an item, class, enemy or encounter is made or changed.

use super::{forms, previews};
use crate::{
    format::{Kind, Record},
    hero::Keyword,
    session::Draft,
    storage::Key,
    ui::{
        Dialog, State, Ui,
        markup::{Node, el},
        widgets::{Button, actions, form, hint, row},
    },
};

pub struct Editor {
    draft: Draft,
    /// The stored record that is being edited, as it was when the form opened.
    replaces: Option<(Key, Record)>,
    pub is_touched: bool,
}

impl Editor {
    pub fn title(&self) -> String {
        let verb = if self.replaces.is_some() { "Edit " } else { "New " };
        [verb, self.draft.kind().id()].concat()
    }
}

pub fn open(state: &mut State, draft: Draft, replaces: Option<(Key, Record)>) {
    state.dialog = Some(Dialog::Editor(Editor { draft, replaces, is_touched: false }));
}

pub fn with_draft(state: &mut State, change: impl FnOnce(&mut Draft)) {
    if let Some(Dialog::Editor(editor)) = &mut state.dialog {
        change(&mut editor.draft);
        editor.is_touched = true;
    }
}

fn save(state: &mut State) {
    let Some(Dialog::Editor(editor)) = &state.dialog else { return };
    let Ok(record) = editor.draft.read() else {
        return state.focus.set(Some("dialog [aria-invalid]"));
    };
    let place = match record.kind() {
        Kind::Enemy => "to join an encounter",
        Kind::Encounter => "in the arena",
        _ => "in the builder",
    };
    let notice = format!("“{}” is ready {place}.", record.name());
    if let Err(error) = state.session.save_content(record, editor.replaces.as_ref()) {
        return state.say(error.to_string());
    }
    (state.dialog, state.workshop.lists_built_in) = (None, false);
    state.say(notice);
}

pub fn view(ui: &Ui, editor: &Editor) -> Node {
    let record = editor.draft.read();
    let problems = record.as_ref().err().map_or(&[][..], |problems| problems);
    let mut preview = vec![el("h3").text("Preview")];
    preview.extend(match &record {
        Ok(record) => previews::view(ui, record),
        Err(_) => vec![hint("The preview shows once the marked fields are mended.")],
    });
    let controls = row("form-grid", forms::view(ui, &editor.draft, problems));
    let columns = row("split", vec![controls, row("stack form-preview", preview)]);
    let cancel = Button::new("Cancel").click(ui, |state| state.dialog = None);
    form(ui, vec![columns, actions(vec![Button::new("Save").submit(), cancel])], save)
}
