//! The buttons that lead from one part of a build to another.

use panoply_app::character::{BuildPart, View};
use yew::prelude::*;

use crate::{
    components::Button,
    route::Page,
    state::{ShellAction, use_action},
};

/// While the items are out of view, their part's button has `to_items`, and takes the focus for them.
pub fn part_buttons(
    view: &View,
    open: BuildPart,
    on_part: &Callback<BuildPart>,
    to_items: &NodeRef,
) -> Html {
    let unspent = view.unspent();
    html! {
        <div class="parts" role="group" aria-label="Parts of the build">
            for part in view.parts() {
                <Button
                    node={(part == BuildPart::Gear && open != part).then(|| to_items.clone())}
                    class={classes!(unspent.iter().any(|left| left.part == part).then_some("due"))}
                    label={<&str>::from(part)}
                    icon={icon_of(part)}
                    pressed={part == open}
                    on_press={on_part.reform(move |()| part)}
                />
            }
            if view.is_played() { <PlayButton /> }
        </div>
    }
}

#[component]
fn PlayButton() -> Html {
    let on_press = use_action(|()| ShellAction::Go(Page::Play));
    html! { <Button label="Play" icon="dice" {on_press} /> }
}

fn icon_of(part: BuildPart) -> &'static str {
    match part {
        BuildPart::Character => "helm",
        BuildPart::Gear => "swords",
        BuildPart::Tree => "tree",
        BuildPart::Sheet => "scroll",
    }
}
