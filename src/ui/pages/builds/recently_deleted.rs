use std::rc::Rc;

use js_sys::{Date, JSON};
use panoply_app::storage::Discarded;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{
    components::{Button, Panel, ShowMore, nothing},
    state::{LibraryAction, Question, use_dispatch, use_library, use_save_status},
};

/// How many entries are listed at first, and with each "Show more".
const PAGE: usize = 8;

/// What was deleted or replaced, with the way to bring it back.
#[component]
pub fn RecentlyDeleted() -> Html {
    let dispatch = use_dispatch();
    let status = use_save_status();
    let library = use_library();
    let limit = use_state(|| PAGE);
    // Listing reads the store, which is not worth doing between the slices of long work.
    let settled = status.progress.is_none().then(|| library.clone());
    let entries = use_memo(settled, |_| library.recently_deleted());
    let shown = *limit;
    html! {
        if !entries.is_empty() {
            <Panel title="Recently deleted">
                <p class="hint">
                    { "What you delete or replace waits here. The oldest goes first when storage runs \
                    short, or when replaced rulesets take more than 20 MB." }
                </p>
                <ul class="lines">
                    for entry in entries.iter().take(shown) {
                        <li key={entry.key.clone()} class="line">
                            <div>
                                <b>{ &entry.label.title }</b>
                                <small class="hint">{ " " }{ when(entry.label.time) }</small>
                                <p><small>{ &entry.label.detail }</small></p>
                                if library.is_only_in_memory(entry) {
                                    <p class="problem">
                                        { "Not stored: it goes when this tab closes." }
                                    </p>
                                }
                            </div>
                            <Button
                                label="Restore"
                                about={entry.label.title.clone()}
                                icon="undo"
                                on_press={dispatch.sends(LibraryAction::Restore(entry.clone()))}
                            />
                            <Button
                                label="Erase"
                                about={entry.label.title.clone()}
                                icon="trash"
                                compact=true
                                on_press={dispatch.sends(ask_to_erase(
                                    format!("Erase “{}”?", entry.label.title),
                                    vec![entry.clone()],
                                ))}
                            />
                        </li>
                    }
                </ul>
                <ShowMore
                    {shown}
                    total={entries.len()}
                    on_more={move |()| limit.set(shown + PAGE)}
                />
                <div class="actions">
                    <Button
                        label="Empty this list"
                        icon="trash"
                        on_press={dispatch.sends(ask_to_erase(
                            "Erase all that was recently deleted?".to_owned(),
                            entries.to_vec(),
                        ))}
                    />
                </div>
            </Panel>
        } else {
            { nothing() }
        }
    }
}

fn ask_to_erase(title: String, entries: Vec<Rc<Discarded>>) -> Question {
    let text = "This cannot be undone, and Undo forgets your earlier steps. A ruleset’s file goes \
        too, unless a build, a draft or another open tab still needs it.";
    Question::new(title, text, "Keep it", "Erase for good").then(LibraryAction::Erase(entries))
}

/// "25 Dec 2026, 16:40", in the user's time zone.
fn when(time: u64) -> String {
    let options = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
    let date = Date::new(&JsValue::from_f64(time as f64));
    date.to_locale_string("en-GB", &options.unwrap_or_default())
        .into()
}
