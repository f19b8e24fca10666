use panoply_app::{format::Record, storage::Key};
use panoply_input::words::Name;
use yew::prelude::*;

use crate::{
    components::{Button, Form, TextField},
    state::{Focus, LibraryAction, use_dispatch, use_focus_target, use_library},
};

#[derive(PartialEq, Properties)]
pub struct RenameFormProps {
    pub build: Key,
    /// As it was when the form opened.
    pub seen: Record,
}

#[component]
pub fn RenameForm(RenameFormProps { build, seen }: &RenameFormProps) -> Html {
    let dispatch = use_dispatch();
    let library = use_library();
    let node = use_focus_target(Focus::DialogField);
    let text = use_state(|| seen.name().to_string());
    let is_gone = library.get(build).is_none();
    let name = Name::new(&text);
    let build = build.clone();
    let seen = seen.clone();
    let problem = name.as_ref().err().map(ToString::to_string);
    let on_submit = move |()| {
        if let Ok(name) = &name {
            dispatch.send(LibraryAction::Rename(
                build.clone(),
                seen.clone(),
                name.clone(),
            ));
        }
    };
    html! {
        <Form {on_submit}>
            if is_gone {
                <p class="error" role="alert">
                    { "Another tab has deleted this build. Save brings it back." }
                </p>
            }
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
