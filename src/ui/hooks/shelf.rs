//! Reads and writes rulesets' files in IndexedDB, as the session's shelf asks.

use std::sync::Arc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::{platform::spawn_local, prelude::*};

use super::use_timeout;
use crate::{
    reader::Json,
    ruleset::Ruleset,
    ui::{
        browser, site,
        state::{GameAction, use_dispatch, use_session},
    },
};

const RETRY_MILLISECONDS: u32 = 2_000;

// Both are in `static/js/boot.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = readPanoplyRuleset)]
    fn read_file(scope: &str, fingerprint: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_name = writePanoplyRuleset)]
    fn write_file(scope: &str, fingerprint: &str, text: &str) -> Result<Promise, JsValue>;
}

/// The text of a stored ruleset.
pub async fn stored_ruleset(fingerprint: &str) -> Option<String> {
    browser::settled(read_file(site::scope(), fingerprint)).await.ok()?.as_string()
}

#[hook]
pub fn use_shelf() {
    let (dispatch, session) = (use_dispatch(), use_session());
    let reading = use_mut_ref(Vec::new);
    let sender = dispatch.clone();
    use_effect_with(session.shelf().wanted(), move |wanted| {
        for fingerprint in wanted.iter().filter(|it| !reading.borrow().contains(*it)).cloned() {
            let dispatch = sender.clone();
            spawn_local(async move {
                let file = stored_ruleset(&fingerprint)
                    .await
                    .and_then(|text| Json::parse_strict(&text).ok());
                let ruleset = file.and_then(|file| Ruleset::read(&file).ok()).map(Arc::new);
                dispatch.send(GameAction::Receive(fingerprint, ruleset));
            });
        }
        reading.replace(wanted.clone());
    });

    let unsaved = |has_failed| -> Vec<Arc<Ruleset>> {
        session.shelf().unsaved().filter(|it| it.1 == has_failed).map(|it| it.0.clone()).collect()
    };
    let write = Callback::from(move |rulesets: Vec<Arc<Ruleset>>| {
        for ruleset in rulesets {
            let (dispatch, writing) = (
                dispatch.clone(),
                write_file(site::scope(), ruleset.fingerprint(), &ruleset.to_json()),
            );
            spawn_local(async move {
                let is_written = browser::settled(writing).await.is_ok();
                dispatch.send(GameAction::Written(ruleset, is_written));
            });
        }
    });
    let (failed, tries) = (unsaved(true), use_state(|| 0_u32));
    let delay = (!failed.is_empty()).then_some(RETRY_MILLISECONDS);
    let (beat, count) = (*tries, tries.setter());
    let retry = write.reform(move |()| {
        count.set(beat.wrapping_add(1));
        failed.clone()
    });
    use_timeout(beat, delay, retry);
    use_effect_with(unsaved(false), move |rulesets| write.emit(rulesets.clone()));
}
