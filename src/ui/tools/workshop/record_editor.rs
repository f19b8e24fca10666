use panoply_app::format::Kind;
use yew::prelude::*;

use super::{
    fields::{DraftForm, DraftText},
    forms::{ClassFields, EncounterFields, EnemyFields, ItemFields},
    previews::RecordPreview,
};
use crate::{
    components::{Button, Form},
    state::{Editor, EditorAction, Shared, use_action, use_rules},
};

#[derive(PartialEq, Properties)]
pub struct RecordEditorProps {
    pub editor: Shared<Editor>,
}

/// The form in which an item, class, enemy or encounter is made or changed.
#[component]
pub fn RecordEditor(RecordEditorProps { editor }: &RecordEditorProps) -> Html {
    let on_submit = use_action(|()| EditorAction::Save);
    let cancel = use_action(|()| EditorAction::Cancel);
    let namesake = editor.namesake(&use_rules().content);
    let record = editor.draft.read();
    let problems = record.clone().err().unwrap_or_default();
    let form = Shared::new(DraftForm {
        draft: editor.draft.clone(),
        problems,
    });
    let fields = match editor.draft.kind() {
        Kind::Item => html! { <ItemFields /> },
        Kind::Enemy => html! { <EnemyFields /> },
        Kind::Encounter => html! { <EncounterFields /> },
        _ => html! { <ClassFields /> },
    };
    html! {
        <Form {on_submit}>
            <div class="split">
                <div class="form-grid">
                    <ContextProvider<Shared<DraftForm>> context={form}>
                        <DraftText label="Name" place="name" />
                        if let Some(warning) = namesake {
                            <p class="warning whole" role="status">{ warning }</p>
                        }
                        { fields }
                    </ContextProvider<Shared<DraftForm>>>
                </div>
                <div class="stack form-preview">
                    <h3>{ "Preview" }</h3>
                    if let Ok(record) = record {
                        <RecordPreview {record} />
                    } else {
                        <p class="hint">
                            { "The preview shows once the marked fields are mended." }
                        </p>
                    }
                </div>
            </div>
            <div class="actions foot">
                <Button label="Save" primary=true />
                <Button label="Cancel" on_press={cancel} />
            </div>
        </Form>
    }
}
