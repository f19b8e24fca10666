//! The way out of another site's frame, in a browser that does not keep such a frame's storage.
//!
//! WebKit holds a third party's localStorage only until the browser quits. Safari is built on it, as
//! are the other browsers of an iPhone or iPad.

use std::sync::LazyLock;

use js_sys::Array;
use panoply_app::session::Backup;
use wasm_bindgen::JsValue;
use yew::{platform::spawn_local, prelude::*};

use super::banners::Banner;
use crate::{
    browser,
    components::Button,
    file_store,
    pages::builds::BackupButton,
    state::{LibraryAction, use_backup, use_dispatch},
};

const MODULE: &str = "js/handover.js";
/// Starts the name of a tab that a frame has opened, until it has taken that frame's saves.
const TAB_NAME: &str = "panoply-handover-";

/// Whether the browser will forget this page's saves when it quits.
pub fn is_storage_fleeting() -> bool {
    static IS_FLEETING: LazyLock<bool> = LazyLock::new(|| {
        let window = browser::window();
        let agent = window.navigator().user_agent().unwrap_or_default();
        // Chromium names WebKit too.
        let is_webkit = agent.contains("AppleWebKit/") && !agent.contains("Chrome/");
        // Only a page of the top page's origin may read that one's address.
        let top = window.top().ok().flatten();
        is_webkit && top.is_some_and(|top| top.location().href().is_err())
    });
    *IS_FLEETING
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    NotMade,
    Opened,
    Refused,
}

#[component]
pub fn OwnTabOffer() -> Html {
    let backup = use_backup();
    let attempt = use_state(|| Attempt::NotMade);
    let text = match *attempt {
        Attempt::NotMade => {
            "This browser forgets builds in an embedded page when it quits. A tab of its own keeps \
            them, and those here come along."
        }
        Attempt::Opened => {
            "Carry on in the new tab. What you change here is kept only if you open that again."
        }
        Attempt::Refused => {
            "No tab could be opened, and this browser forgets your builds when it quits. Allow \
            pop-ups and try again, or download a backup."
        }
    };
    let outcome = attempt.setter();
    let open = move |()| match open_tab() {
        Some(tab_name) => {
            outcome.set(Attempt::Opened);
            spawn_local(give_saves(tab_name, backup.clone()));
        }
        None => outcome.set(Attempt::Refused),
    };
    html! {
        <Banner role="alert" {text}>
            <Button label="Open in its own tab" primary=true on_press={open} />
            if *attempt == Attempt::Refused { <BackupButton label="Download a backup" /> }
        </Banner>
    }
}

/// Takes the saves of the frame that opened this tab, if one did.
#[hook]
pub fn use_handover() {
    let dispatch = use_dispatch();
    use_effect_with((), move |()| {
        if browser::window()
            .name()
            .is_ok_and(|name| name.starts_with(TAB_NAME))
        {
            spawn_local(async move {
                let Ok(texts) = browser::call_module(MODULE, "take", Array::new()).await else {
                    return;
                };
                let mut texts = Array::from(&texts)
                    .into_iter()
                    .filter_map(|text| text.as_string());
                if let Some(backup) = texts.next() {
                    dispatch.send(LibraryAction::TakeOver(backup, texts.collect()));
                }
            });
        }
    });
}

/// Returns its name, unless the browser refuses.
fn open_tab() -> Option<String> {
    let window = browser::window();
    let name = [TAB_NAME, &browser::random_id()].concat();
    window
        .open_with_url_and_target(&window.location().href().ok()?, &name)
        .ok()??;
    Some(name)
}

async fn give_saves(tab_name: String, backup: Backup) {
    let files = file_store::texts_in_use(&backup).await;
    let values = Array::of2(&tab_name.into(), &backup.text(&[]).into());
    for file in files {
        values.push(&JsValue::from(file));
    }
    _ = browser::call_module(MODULE, "give", values).await;
}
