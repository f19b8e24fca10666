use std::sync::Arc;

use yew::prelude::*;

use super::identity_field::{Identity, IdentityField};
use crate::{
    hero::{Edit, Hero, limits::MAX_LEVEL},
    session::Direction,
    ui::{
        components::{Button, download_json, share_build},
        state::{Dialog, LibraryAction, use_action, use_dispatch},
    },
};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub hero: Arc<Hero>,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// Name, level, and the things done to a build as a whole. A phone folds the last behind a button.
#[component]
pub fn Toolbar(ToolbarProps { hero, can_undo, can_redo }: &ToolbarProps) -> Html {
    let (dispatch, is_unfolded) = (use_dispatch(), use_state_eq(|| false));
    let expanded = *is_unfolded;
    let level_up = use_action(|()| Edit::LevelUp);
    let undo = use_action(|()| LibraryAction::Travel(Direction::Undo));
    let redo = use_action(|()| LibraryAction::Travel(Direction::Redo));
    let (best_gear, worth) =
        (use_action(|()| Dialog::BestGear), use_action(|()| Dialog::PointWorth));
    let (exported, shared) = (hero.clone(), hero.clone());
    let share = move |()| share_build(&dispatch, &shared);
    html! {
        <div class="toolbar">
            <div class="identity">
                <IdentityField field={Identity::Name} hero={hero.clone()} />
                <IdentityField field={Identity::Level} hero={hero.clone()} />
                <Button
                    class="level-up"
                    label="Level up"
                    icon="plus"
                    repeating=true
                    disabled={hero.level() == MAX_LEVEL}
                    on_press={level_up}
                />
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
                    <Button label="Best gear" icon="star" on_press={best_gear} />
                    <Button label="Point worth" icon="chart" on_press={worth} />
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
