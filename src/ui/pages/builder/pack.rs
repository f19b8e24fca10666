//! A build's pack and its portrait.

use js_sys::Array;
use panoply_app::character::{Change, ExtrasChange, Typed, View};
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use super::{lead::kit_button, live_field::LiveField};
use crate::{
    browser,
    components::{Button, FieldKind, TextField},
    state::{Dispatch, ShellAction, use_dispatch},
};

#[derive(PartialEq, Properties)]
pub struct PackProps {
    pub view: View,
}

/// What the build carries and does not wear.
#[component]
pub fn Pack(PackProps { view }: &PackProps) -> Html {
    let dispatch = use_dispatch();
    let search = use_state_eq(String::new);
    let sends = |change| dispatch.sends(Change::Extras(change));
    html! {
        <div class="pack" role="group" aria-label="Pack">
            <h2>{ "Pack" }</h2>
            for (at, (item, count)) in view.pack().into_iter().enumerate() {
                <div class="stepper" title={item.detail}>
                    <LiveField label={item.name.to_string()} field={Typed::Carried(at)} value={count.to_string()} />
                    <Button
                        label="Take out"
                        about={item.name.to_string()}
                        icon="trash"
                        compact=true
                        on_press={sends(ExtrasChange::SetCarried(at, 0))}
                    />
                </div>
            }
            for (name, change) in view.kits() { { kit_button(&name, change, &dispatch) } }
            <TextField
                label="Find something to carry"
                kind={FieldKind::Search}
                value={(*search).clone()}
                on_input={search.setter().to_callback()}
            />
            <div class="actions">
                for (name, change) in view.to_carry(&search) {
                    <Button label={format!("Carry {name}")} repeating=true on_press={sends(change)} />
                }
            </div>
        </div>
    }
}

pub fn portrait_field(view: &View, dispatch: &Dispatch) -> Html {
    let set = |portrait| Change::Extras(ExtrasChange::SetPortrait(portrait));
    let sender = dispatch.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        input.set_value("");
        let shrinking = browser::call_module("js/portrait.js", "shrink", Array::of1(&file));
        let dispatch = sender.clone();
        spawn_local(async move {
            match shrinking.await.ok().and_then(|address| address.as_string()) {
                Some(address) => dispatch.send(set(Some(address.into()))),
                None => dispatch.send(ShellAction::Say(
                    "That could not be read as a picture. Choose a PNG, JPEG or WebP.".to_owned(),
                )),
            }
        });
    };
    html! {
        <div role="group" aria-label="Portrait">
            <h2>{ "Portrait" }</h2>
            <div class="actions">
                <label class="button file">
                    { "Choose a picture" }
                    <input type="file" accept="image/png,image/jpeg,image/webp" {onchange} />
                </label>
                if view.portrait().is_some() {
                    <Button label="Remove the portrait" icon="trash" compact=true on_press={dispatch.sends(set(None))} />
                }
            </div>
        </div>
    }
}
