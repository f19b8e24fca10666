//! The rulesets' files in IndexedDB, through `static/js/shelf.js`.

use js_sys::Array;
use panoply_app::{
    session::Session,
    storage::{Library, StoredFile},
};
use panoply_rules::Text;
use wasm_bindgen::JsValue;
use yew::platform::spawn_local;

use crate::{browser, site};

/// The text of a stored file. A site may have yet to copy it from its former scope.
pub async fn read(fingerprint: &str) -> Option<String> {
    match read_in(site::scope(), fingerprint).await {
        Some(text) => Some(text),
        None => read_in(site::former_scope()?, fingerprint).await,
    }
}

/// Returns whether it has reached the disk.
pub async fn write(fingerprint: &str, text: &str) -> bool {
    call("write", site::scope(), &[fingerprint, text])
        .await
        .is_ok()
}

/// `None` if the browser would not say.
pub async fn list() -> Option<Vec<StoredFile>> {
    let rows = call("list", site::scope(), &[]).await.ok()?;
    let file = |row: JsValue| {
        let row = Array::from(&row);
        Some(StoredFile {
            fingerprint: row.get(0).as_string()?.into(),
            size: row.get(1).as_f64()? as usize,
            is_held: row.get(2).is_truthy(),
        })
    };
    Array::from(&rows).iter().map(file).collect()
}

/// Keeps every tab from freeing these files, and lets go of those that this one held before.
pub fn hold_only(fingerprints: &[Text]) {
    let holding = call("holdOnly", site::scope(), &as_strs(fingerprints));
    spawn_local(async { _ = holding.await });
}

/// Deletes those of the files that no tab holds.
pub async fn free(fingerprints: &[Text]) {
    _ = call("free", site::scope(), &as_strs(fingerprints)).await;
}

/// Copies from a site's former scope the files that its saves name, and that it lacks.
pub async fn inherit(library: Library) -> Option<()> {
    let former = site::former_scope()?;
    let own = fingerprints_in(site::scope()).await?;
    let mut lacking = fingerprints_in(former).await?;
    lacking.retain(|fingerprint| !own.contains(fingerprint));
    for fingerprint in library.named_among(lacking) {
        write(&fingerprint, &read_in(former, &fingerprint).await?).await;
    }
    Some(())
}

/// The text of each file that the library names, unless it is built in.
pub async fn texts_in_use(session: &Session) -> Vec<String> {
    let mut texts = Vec::new();
    for edition in session
        .editions_in_use()
        .iter()
        .filter(|edition| edition.built_in().is_none())
    {
        texts.extend(match session.shelf().get(edition) {
            Some(ruleset) => Some(ruleset.to_json()),
            None => read(&edition.fingerprint).await,
        });
    }
    texts
}

async fn read_in(scope: &str, fingerprint: &str) -> Option<String> {
    call("read", scope, &[fingerprint]).await.ok()?.as_string()
}

async fn fingerprints_in(scope: &str) -> Option<Vec<Text>> {
    let fingerprints = call("fingerprints", scope, &[]).await.ok()?;
    Array::from(&fingerprints)
        .iter()
        .map(|value| value.as_string().map(Text::from))
        .collect()
}

fn call(
    name: &str,
    scope: &str,
    texts: &[&str],
) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let values = [scope]
        .iter()
        .chain(texts)
        .map(|text| JsValue::from(*text))
        .collect();
    browser::call_module("js/shelf.js", name, values)
}

fn as_strs(fingerprints: &[Text]) -> Vec<&str> {
    fingerprints
        .iter()
        .map(|fingerprint| &**fingerprint)
        .collect()
}
