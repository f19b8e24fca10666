//! "Download as a site". `static/js/publish` makes the files, and the importer's worker zips them.

use std::sync::Arc;

use js_sys::{Promise, Uint8Array};
use panoply_app::{built_in::CLASSIC_ID, format::file_name};
use panoply_input::words::{count, join_words};
use panoply_rules::Ruleset;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use super::Button;
use crate::{
    browser,
    state::{Dialog, DraftAction, use_dispatch, use_kept_text},
    worker::{Conversation, WorkerFailure, WorkerKind},
};

/// Panoply's own, in the dark theme.
const USUAL_ACCENT: &str = "#d9ab55";

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`. Gives the files, or is rejected with a sentence that says why not.
    #[wasm_bindgen(catch, js_name = makePanoplySite)]
    fn make_site(name: &str, accent: &str, ruleset: &str) -> Result<Promise, JsValue>;
}

#[derive(PartialEq, Properties)]
pub struct PublishProps {
    pub ruleset: Arc<Ruleset>,
    /// Whether it is the open draft.
    #[prop_or_default]
    pub is_draft: bool,
}

/// Classic's builds are no plans, so it cannot be published under its own id.
#[component]
pub fn PublishButton(PublishProps { ruleset, is_draft }: &PublishProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <Button
            label="Download as a site"
            about={format!("for {}", ruleset.name())}
            disabled={ruleset.id() == CLASSIC_ID}
            on_press={dispatch.sends(Dialog::Publish { ruleset: ruleset.clone(), is_draft: *is_draft })}
        />
    }
}

#[component]
pub fn PublishBox(PublishProps { ruleset, is_draft }: &PublishProps) -> Html {
    let own = ruleset.accent.as_deref().unwrap_or(USUAL_ACCENT);
    // A colour that was picked holds until the game's own changes.
    let accent = use_kept_text(format!("accent-{}{own}", ruleset.id()), own);
    let dispatch = use_dispatch();
    let status = use_state(String::new);
    let oninput = accent
        .setter()
        .to_callback()
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let on_published = match is_draft {
        true => dispatch.sends(DraftAction::Published(ruleset.clone())),
        false => Callback::noop(),
    };
    let game = ruleset.clone();
    let colour = accent.clone();
    let set_status = status.setter();
    let on_press = move |()| {
        set_status.set("Making the zip…".to_owned());
        spawn_local(download(
            game.clone(),
            (*colour).clone(),
            set_status.clone(),
            on_published.clone(),
        ));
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
                <dt>{ "What the zip holds" }</dt>
                <dd>{ contents(ruleset) }</dd>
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
                    if *is_draft {
                        { " The draft that you publish becomes your own present revision too." }
                    }
                </dd>
            </dl>
            <div class="actions">
                <Button label="Download the zip" icon="export" primary=true {on_press} />
                <p role="status">{ &*status }</p>
            </div>
        </div>
    }
}

fn contents(game: &Ruleset) -> String {
    let counts = [
        (game.classes.len(), "class"),
        (game.items.len(), "item"),
        (game.unlisted.len(), "unlisted item"),
        (game.mods.len(), "mod"),
        (game.presets.len(), "preset"),
        (game.renamed.len(), "former id"),
    ];
    let counts = counts.iter().filter(|(number, _)| *number > 0);
    let counts: Vec<String> = counts.map(|(number, noun)| count(*number, noun)).collect();
    let parts = ["every formula, choice and description"]
        .into_iter()
        .chain(counts.iter().map(String::as_str));
    format!(
        "The whole game, which any visitor can read: {}. It has none of your builds, drafts or \
        imported files, and no names of their sheets or columns.",
        join_words(&Vec::from_iter(parts), "and"),
    )
}

async fn download(
    ruleset: Arc<Ruleset>,
    accent: String,
    set_status: UseStateSetter<String>,
    on_published: Callback<()>,
) {
    let name = file_name(&format!("site {}", ruleset.name()), "zip");
    set_status.set(match zip_site(&ruleset, &accent).await {
        Ok(zip) => {
            browser::download(&name, Uint8Array::from(&*zip));
            on_published.emit(());
            format!("Downloaded {name}.")
        }
        Err(error) => format!("The site could not be made. {error}"),
    });
}

#[derive(Debug, thiserror::Error)]
enum PublishError {
    #[error("{0}")]
    Files(String),
    #[error("The worker that zips it failed: {0}.")]
    Zip(#[from] WorkerFailure),
}

async fn zip_site(ruleset: &Ruleset, accent: &str) -> Result<Vec<u8>, PublishError> {
    let making = make_site(ruleset.name(), accent, &ruleset.for_players().to_string());
    let unmade = |cause: JsValue| PublishError::Files(cause.as_string().unwrap_or_default());
    let files = browser::settled(making).await.map_err(unmade)?;
    let worker = Conversation::start(WorkerKind::Importer)?;
    Ok(worker.ask(&files).await?)
}
