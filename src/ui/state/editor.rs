//! The workshop's form, while an item, class, enemy or encounter is made or changed.

use panoply_app::{
    format::{Kind, Record},
    session::{AvailableContent, RecordForm, Session},
    storage::Key,
};
use panoply_input::words::{Keyword, Name};
use serde::{Deserialize, Serialize};

use super::{Dialog, Focus, Screen, Shared};

#[derive(Clone, Serialize, Deserialize)]
pub struct Editor {
    pub draft: RecordForm,
    /// The stored record that is being edited, as it was when the form opened.
    replaces: Option<(Key, Record)>,
    pub is_touched: bool,
}

impl Editor {
    pub fn title(&self) -> String {
        let verb = if self.replaces.is_some() {
            "Edit"
        } else {
            "New"
        };
        format!("{verb} {}", self.draft.kind().id())
    }

    /// A warning, if something else of its kind has the name that is typed.
    pub fn namesake(&self, content: &AvailableContent) -> Option<String> {
        let kind = self.draft.kind();
        let name = Name::new(self.draft.get("name")).ok()?;
        let is_taken = content.is_name_taken(
            kind,
            &name,
            self.replaces.as_ref().map(|replaced| &replaced.0),
        );
        is_taken.then(|| {
            format!(
                "Another {} has this name, so lists will show it twice.",
                kind.id()
            )
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum EditorAction {
    New(RecordForm),
    Copy(Record),
    Edit(Key, Record),
    Set { place: String, text: String },
    AddEnemy(Record),
    RemoveEnemy(usize),
    Save,
    Cancel,
}

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: EditorAction) {
    match action {
        EditorAction::New(draft) => screen.open_editor(draft, None),
        EditorAction::Copy(record) => screen.open_editor(
            RecordForm::of(&session.library().copy_of(&record, "copy")),
            None,
        ),
        EditorAction::Edit(key, record) => {
            screen.open_editor(RecordForm::of(&record), Some((key, record)));
        }
        EditorAction::Set { place, text } => screen.change_draft(|draft| draft.set(&place, &text)),
        EditorAction::AddEnemy(enemy) => screen.change_draft(|draft| draft.enemies.push(enemy)),
        EditorAction::RemoveEnemy(at) => screen.change_draft(|draft| {
            if at < draft.enemies.len() {
                draft.enemies.remove(at);
            }
        }),
        EditorAction::Save => save_draft(session, screen),
        EditorAction::Cancel => screen.shell.dialog = None,
    }
}

fn save_draft(session: &mut Shared<Session>, screen: &mut Screen) {
    let Some(Dialog::Editor(editor)) = screen.shell.dialog.clone() else {
        return;
    };
    let Ok(record) = editor.draft.read() else {
        return screen.focus(Focus::Problem);
    };
    let place = match record.kind() {
        Kind::Enemy => "to join an encounter",
        Kind::Encounter => "in the arena",
        _ => "in the builder",
    };
    let notice = format!("“{}” is ready {place}.", record.name());
    (screen.shell.dialog, screen.shell.notice) = (None, None);
    match screen.step(session, |session| {
        session
            .workshop_mut()
            .save_content(record, editor.replaces.as_ref())
    }) {
        Ok(()) => screen.reword(notice),
        Err(error) => {
            screen.open_dialog(Dialog::Editor(editor));
            screen.say(error.to_string());
        }
    }
}

impl Screen {
    fn open_editor(&mut self, draft: RecordForm, replaces: Option<(Key, Record)>) {
        self.open_dialog(Dialog::Editor(Shared::new(Editor {
            draft,
            replaces,
            is_touched: false,
        })));
    }

    fn change_draft(&mut self, change: impl FnOnce(&mut RecordForm)) {
        if let Some(Dialog::Editor(editor)) = &mut self.shell.dialog {
            change(&mut editor.draft);
            editor.is_touched = true;
        }
    }
}
