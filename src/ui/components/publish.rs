//! "Download as a site". The zip is made by `static/js/publish`, which is loaded on demand.

use std::sync::Arc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use super::Button;
use crate::{
    content::CLASSIC_ID,
    format::file_name,
    ruleset::Ruleset,
    ui::{
        browser,
        state::{Dialog, use_dispatch},
    },
};

/// Panoply's own, in the dark theme.
const USUAL_ACCENT: &str = "#d9ab55";

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`. Gives the zip, or is rejected with a sentence that says why not.
    #[wasm_bindgen(catch, js_name = makePanoplySite)]
    fn make_site(name: &str, accent: &str, ruleset: &str) -> Result<Promise, JsValue>;
}

#[derive(PartialEq, Properties)]
pub struct PublishProps {
    pub ruleset: Arc<Ruleset>,
}

/// Classic's builds are no plans, so it cannot be published under its own id.
#[component]
pub fn PublishButton(PublishProps { ruleset }: &PublishProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <Button
            label="Download as a site"
            about={format!("for {}", ruleset.name())}
            disabled={ruleset.id() == CLASSIC_ID}
            on_press={dispatch.sends(Dialog::Publish(ruleset.clone()))}
        />
    }
}

#[component]
pub fn PublishBox(PublishProps { ruleset }: &PublishProps) -> Html {
    let accent = use_state(|| ruleset.accent.as_deref().unwrap_or(USUAL_ACCENT).to_owned());
    let status = use_state(String::new);
    let oninput = accent
        .setter()
        .to_callback()
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let (game, colour, set_status) = (ruleset.clone(), accent.clone(), status.setter());
    let on_press = move |()| {
        set_status.set("Making the zip…".to_owned());
        spawn_local(download(game.clone(), (*colour).clone(), set_status.clone()));
    };
    html! {
        <div class="stack publish">
            <p>
                { format!("A zip with the builder, builds and planner for {} alone. Any static host serves it, and it works offline.", ruleset.name()) }
            </p>
            <label class="choice">
                <input type="color" value={(*accent).clone()} {oninput} />
                <span>
                    { "Accent colour" }
                    <small>{ "Made lighter or darker where text needs it" }</small>
                </span>
            </label>
            <dl>
                <dt>{ "itch.io" }</dt>
                <dd>
                    { format!("Make a project of the kind HTML, upload the zip, and mark it to be played in the browser. There only the id “{}” keeps your players’ saves from other games’, so choose one that nobody else would.", ruleset.id()) }
                </dd>
                <dt>{ "GitHub Pages" }</dt>
                <dd>
                    { "Unzip it into a repository. Under Settings, Pages, deploy from that branch." }
                </dd>
                <dt>{ "A new revision" }</dt>
                <dd>
                    { format!("Put a new zip in the old one’s place, and keep the id “{}”. Players keep their builds and see what changed.", ruleset.id()) }
                </dd>
            </dl>
            <div class="actions">
                <Button label="Download the zip" icon="export" primary=true {on_press} />
                <p role="status">{ &*status }</p>
            </div>
        </div>
    }
}

async fn download(ruleset: Arc<Ruleset>, accent: String, set_status: UseStateSetter<String>) {
    let name = file_name(&format!("site {}", ruleset.name()), "zip");
    set_status.set(
        match browser::settled(make_site(ruleset.name(), &accent, &ruleset.to_json())).await {
            Ok(zip) => {
                browser::download(&name, zip);
                format!("Downloaded {name}.")
            }
            Err(cause) => {
                format!("The site could not be made. {}", cause.as_string().unwrap_or_default())
            }
        },
    );
}
