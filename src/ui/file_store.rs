//! The rulesets' files, in IndexedDB or for a built-in game on the host, through `static/js/shelf.js`.

use std::sync::Arc;

use js_sys::Array;
use panoply_app::{
    built_in::built_in_path,
    format::{ReceivedBuild, RulesetBuild},
    session::Backup,
    storage::{Library, StoredFile},
};
use panoply_input::{Json, ReadError};
use panoply_rules::{Ruleset, Text};
use wasm_bindgen::JsValue;
use yew::platform::spawn_local;

use crate::{browser, site};

/// The ruleset with this fingerprint, if the host or the store has it.
pub async fn ruleset(fingerprint: &str) -> Option<Arc<Ruleset>> {
    let file = Json::parse_strict(&read(fingerprint).await?).ok()?;
    Ruleset::read(&file).ok().map(Arc::new)
}

/// Opens a build that came without its ruleset, on the very file that it names.
pub async fn complete(build: &RulesetBuild) -> Result<ReceivedBuild, ReadError> {
    let ruleset = ruleset(build.edition.needed_file()).await;
    ReceivedBuild::on_whole(build, ruleset.ok_or_else(|| build.lacks_ruleset())?)
}

/// The text of a file. A site may have yet to copy it from its former scope.
async fn read(fingerprint: &str) -> Option<String> {
    if let (None, Some(path)) = (site::game(), built_in_path(fingerprint)) {
        let values = Array::of1(&path.into());
        return browser::call_module("js/shelf.js", "fetchText", values)
            .await
            .ok()?
            .as_string();
    }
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
pub async fn texts_in_use(backup: &Backup) -> Vec<String> {
    let mut texts = Vec::new();
    for edition in backup
        .editions()
        .iter()
        .filter(|edition| !backup.cache.is_fetched(&edition.fingerprint))
    {
        texts.extend(match backup.cache.get(edition) {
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
