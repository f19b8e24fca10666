use panoply_app::{
    character::{Change, Typed, View},
    session::HistoryDirection,
};
use yew::prelude::*;

use super::live_field::LiveField;
use crate::{
    components::{Button, download_json, share_build},
    state::{LibraryAction, use_action, use_dispatch},
};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub view: View,
    pub can_undo: bool,
    pub can_redo: bool,
    /// More buttons for the build as a whole.
    pub children: Html,
}

/// Name, level, and the things done to a build as a whole. A phone folds the last behind a button.
#[component]
pub fn Toolbar(
    ToolbarProps {
        view,
        can_undo,
        can_redo,
        children,
    }: &ToolbarProps,
) -> Html {
    let dispatch = use_dispatch();
    let is_unfolded = use_state_eq(|| false);
    let expanded = *is_unfolded;
    let level_up = use_action(|()| Change::LevelUp);
    let undo = use_action(|()| LibraryAction::Travel(HistoryDirection::Undo));
    let redo = use_action(|()| LibraryAction::Travel(HistoryDirection::Redo));
    let exported = view.clone();
    let shared = view.clone();
    let share = move |()| share_build(&dispatch, &shared);
    html! {
        <div class="toolbar">
            <div class="identity">
                <LiveField label="Name" field={Typed::Name} value={view.name()} />
                if let Some((level, most)) = view.level() {
                    <LiveField label="Level" field={Typed::Level(most)} value={level.to_string()} />
                    <Button
                        class="level-up"
                        label="Level up"
                        icon="plus"
                        repeating=true
                        disabled={level == most}
                        on_press={level_up}
                    />
                }
                <Button
                    label="Undo"
                    icon="undo"
                    compact=true
                    repeating=true
                    disabled={!can_undo}
                    on_press={undo}
                />
                <Button
                    class="unfold"
                    label="More actions"
                    icon="more"
                    compact=true
                    {expanded}
                    on_press={move |()| is_unfolded.set(!expanded)}
                />
            </div>
            <div class="folded">
                <Button
                    class="redo"
                    label="Redo"
                    icon="redo"
                    compact=true
                    repeating=true
                    disabled={!can_redo}
                    on_press={redo}
                />
                <div class="actions">
                    { children.clone() }
                    <Button
                        label="Export JSON"
                        icon="export"
                        on_press={move |()| download_json(&exported)}
                    />
                    <Button label="Share link" icon="link" primary=true on_press={share} />
                </div>
            </div>
        </div>
    }
}
