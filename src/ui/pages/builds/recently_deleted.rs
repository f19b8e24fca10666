use js_sys::{Date, JSON};
use panoply_app::storage::TrashLine;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{
    components::{Button, Panel, ShowMore, nothing},
    state::{LibraryAction, use_dispatch},
};

/// How many entries are listed at first, and with each "Show more".
const PAGE: usize = 8;

#[derive(PartialEq, Properties)]
pub struct RecentlyDeletedProps {
    pub entries: Vec<TrashLine>,
}

/// What was deleted or replaced, with the way to bring it back.
#[component]
pub fn RecentlyDeleted(RecentlyDeletedProps { entries }: &RecentlyDeletedProps) -> Html {
    let dispatch = use_dispatch();
    let limit = use_state(|| PAGE);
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
                                if entry.is_only_in_memory {
                                    <p class="problem">
                                        { "Not stored: it goes when this tab closes." }
                                    </p>
                                }
                            </div>
                            <Button
                                label="Restore"
                                about={entry.label.title.clone()}
                                icon="undo"
                                on_press={dispatch.sends(LibraryAction::Restore(entry.key.clone()))}
                            />
                            <Button
                                label="Erase"
                                about={entry.label.title.clone()}
                                icon="trash"
                                compact=true
                                on_press={dispatch.sends(LibraryAction::Erase(
                                    format!("Erase “{}”?", entry.label.title),
                                    vec![entry.key.clone()],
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
                        on_press={dispatch.sends(LibraryAction::Erase(
                            "Erase all that was recently deleted?".to_owned(),
                            entries.iter().map(|entry| entry.key.clone()).collect(),
                        ))}
                    />
                </div>
            </Panel>
        } else {
            { nothing() }
        }
    }
}

/// "25 Dec 2026, 16:40", in the user's time zone.
fn when(time: u64) -> String {
    let options = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
    let date = Date::new(&JsValue::from_f64(time as f64));
    date.to_locale_string("en-GB", &options.unwrap_or_default())
        .into()
}
