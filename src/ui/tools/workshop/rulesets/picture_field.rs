//! A picture of the game's own, chosen as a file.

use js_sys::Array;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser,
    state::{ShellAction, use_dispatch},
};

#[derive(PartialEq, Properties)]
pub struct PictureFieldProps {
    pub label: AttrValue,
    /// A `data:` address.
    pub value: AttrValue,
    pub problem: Option<AttrValue>,
    pub on_input: Callback<String>,
}

#[component]
pub fn PictureField(props: &PictureFieldProps) -> Html {
    let dispatch = use_dispatch();
    let on_input = props.on_input.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        input.set_value("");
        let fitting = browser::call_module("js/portrait.js", "fit", Array::of1(&file));
        let dispatch = dispatch.clone();
        let on_input = on_input.clone();
        spawn_local(async move {
            match fitting.await.ok().and_then(|address| address.as_string()) {
                Some(address) => on_input.emit(address),
                None => dispatch.send(ShellAction::Say(
                    "That could not be read as a picture. Choose a PNG, JPEG or WebP.".to_owned(),
                )),
            }
        });
    };
    html! {
        <div class="actions" role="group" aria-label={&props.label}>
            // A draft can hold any text, and no other address may be fetched.
            if props.value.starts_with("data:image/") {
                <img src={&props.value} alt="" height="48" />
            }
            <label class="button file">
                { format!("Choose a {}", props.label.to_lowercase()) }
                <input type="file" accept="image/png,image/jpeg,image/webp" {onchange} />
            </label>
            if let Some(problem) = &props.problem { <p class="problem">{ problem }</p> }
        </div>
    }
}
