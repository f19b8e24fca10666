//! Saves that cannot be read.

use yew::prelude::*;

use crate::{
    format::file_name,
    hero::Keyword,
    storage::{Key, SetAside},
    ui::{
        browser,
        components::{Button, Panel},
        state::{Dialog, LibraryAction, ShellAction, use_dispatch, use_session},
    },
};

#[component]
pub fn SetAsidePanel() -> Html {
    let (dispatch, session) = (use_dispatch(), use_session());
    let saves = session.library().set_aside();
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
                            <DownloadUnreadable save={save.clone()} />
                            <Button
                                label="Delete"
                                about={save.key.id().to_owned()}
                                icon="trash"
                                compact=true
                                on_press={dispatch.sends(Dialog::Discard(save.key.clone()))}
                            />
                        </li>
                    }
                </ul>
            </Panel>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct DownloadUnreadableProps {
    pub save: SetAside,
}

#[component]
pub fn DownloadUnreadable(DownloadUnreadableProps { save }: &DownloadUnreadableProps) -> Html {
    let (name, text) =
        (file_name(&format!("unreadable {}", save.key.id()), "txt"), save.text.clone());
    html! {
        <Button
            label="Download it"
            icon="export"
            on_press={move |()| browser::download(&name, &text)}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmDiscardProps {
    pub save: Key,
}

#[component]
pub fn ConfirmDiscard(ConfirmDiscardProps { save }: &ConfirmDiscardProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="stack">
            <p class="hint">
                { "This cannot be undone. A newer Panoply may be able to read it, so download it \
                first." }
            </p>
            <div class="actions">
                <Button
                    label="Keep it"
                    primary=true
                    on_press={dispatch.sends(ShellAction::CloseDialog)}
                />
                <Button
                    label="Delete for good"
                    icon="trash"
                    on_press={dispatch.sends(LibraryAction::DiscardUnreadable(save.clone()))}
                />
            </div>
        </div>
    }
}
