//! Saves that cannot be read.

use panoply_app::{
    format::file_name,
    storage::{Key, SetAside},
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, Panel, nothing},
    state::{LibraryAction, Question, use_dispatch, use_library},
};

#[component]
pub fn SetAsidePanel() -> Html {
    let dispatch = use_dispatch();
    let library = use_library();
    let saves = library.set_aside();
    html! {
        if !saves.is_empty() {
            <Panel title="Set aside">
                <p class="hint">
                    { "Panoply cannot read these saves. It keeps them as they are, in backups \
                    too." }
                </p>
                <ul class="lines">
                    for save in saves {
                        <li key={save.key.as_str()} class="line">
                            <p class="hint">
                                { format!(
                                    "{} {}: {}",
                                    save.key.kind().label(),
                                    save.key.id(),
                                    save.reason,
                                ) }
                            </p>
                            { download_unreadable(save) }
                            <Button
                                label="Delete"
                                about={save.key.id().to_owned()}
                                icon="trash"
                                compact=true
                                on_press={dispatch.sends(ask_to_delete(&save.key))}
                            />
                        </li>
                    }
                </ul>
            </Panel>
        } else {
            { nothing() }
        }
    }
}

pub fn download_unreadable(save: &SetAside) -> Html {
    let name = file_name(&format!("unreadable {}", save.key.id()), "txt");
    let text = save.text.clone();
    html! {
        <Button
            label="Download it"
            icon="export"
            on_press={move |()| browser::download(&name, &text)}
        />
    }
}

fn ask_to_delete(save: &Key) -> Question {
    let text =
        "This cannot be undone. A newer Panoply may be able to read it, so download it first.";
    Question::new("Delete this save?", text, "Keep it", "Delete for good")
        .then(LibraryAction::DeleteUnreadable(save.clone()))
}
