use yew::prelude::*;

use crate::{
    hero::Name,
    storage::Key,
    ui::{
        components::{Button, Form, TextField},
        state::{Focus, LibraryAction, use_dispatch, use_focus_target, use_session},
    },
};

#[derive(PartialEq, Properties)]
pub struct RenameFormProps {
    pub build: Key,
}

#[component]
pub fn RenameForm(RenameFormProps { build }: &RenameFormProps) -> Html {
    let (dispatch, session, node) =
        (use_dispatch(), use_session(), use_focus_target(Focus::DialogField));
    let text =
        use_state(|| session.build(build).map(|it| it.name().to_owned()).unwrap_or_default());
    let (name, build) = (Name::new(&text), build.clone());
    let problem = name.as_ref().err().map(ToString::to_string);
    let on_submit = move |()| {
        if let Ok(name) = &name {
            dispatch.send(LibraryAction::Rename(build.clone(), name.clone()));
        }
    };
    html! {
        <Form {on_submit}>
            <TextField
                {node}
                label="Name"
                value={(*text).clone()}
                {problem}
                on_input={text.setter().to_callback()}
            />
            <div class="actions"><Button label="Save" primary=true /></div>
        </Form>
    }
}
