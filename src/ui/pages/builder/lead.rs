//! The way through what is still open in a build.

use panoply_app::character::{Change, OpenStep, View};
use panoply_rules::Text;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, nothing},
    state::Dispatch,
};

pub fn lead(view: &View, dispatch: &Dispatch) -> Html {
    let steps = view.open_steps();
    if steps.is_empty() {
        return nothing();
    }
    let button = |step| match step {
        OpenStep::Group(heading, left) => {
            let label = match left.is_empty() {
                true => heading.to_string(),
                false => format!("{heading} ({left})"),
            };
            let quoted = heading.replace('\\', "\\\\").replace('"', "\\\"");
            let selector = format!(".options [role=group][aria-label=\"{quoted}\"]");
            html! { <Button {label} on_press={move |()| browser::scroll_to(&selector)} /> }
        }
        OpenStep::Kit(name, change) => kit_button(&name, change, dispatch),
    };
    html! {
        <fieldset class="lead" aria-label="Still open">
            <b>{ "Still open" }</b>
            { for steps.into_iter().map(button) }
        </fieldset>
    }
}

pub fn kit_button(name: &Text, change: Change, dispatch: &Dispatch) -> Html {
    html! { <Button label={format!("Take the {name}’s starting gear")} on_press={dispatch.sends(change)} /> }
}
