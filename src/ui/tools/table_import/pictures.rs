//! Asks for the pictures that a table names.

use js_sys::{Array, Function, Reflect};
use panoply_input::{Json, value, words::count};
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{browser, components::Icon, hooks::use_window_capture};

/// A ruleset's limit.
const MOST_PICTURES: usize = 10_000;
const PICTURE_ENDINGS: [&str; 5] = ["zip", "png", "jpg", "jpeg", "webp"];

#[derive(PartialEq, Properties)]
pub struct PictureFinderProps {
    /// Each with whether the game has it.
    pub named: Vec<(String, bool)>,
    /// With each name that has a picture, and its `data:` address.
    pub on_find: Callback<Vec<(String, String)>>,
}

#[component]
pub fn PictureFinder(PictureFinderProps { named, on_find }: &PictureFinderProps) -> Html {
    let status = use_state(String::new);
    let names = Array::from_iter(
        named
            .iter()
            .take(MOST_PICTURES)
            .map(|(name, _)| JsValue::from(name)),
    );
    let on_find = on_find.clone();
    let set_status = status.setter();
    let search = Callback::from(move |sources: Array| {
        set_status.set("Reading the pictures…".to_owned());
        let finding = browser::call_module(
            "js/pictures.js",
            "findPictures",
            Array::of2(&sources, &names),
        );
        let on_find = on_find.clone();
        let set_status = set_status.clone();
        spawn_local(async move {
            let found = finding.await.ok().and_then(|found| pictures_in(&found));
            set_status.set(match &found {
                None => "Those files could not be read.".to_owned(),
                Some(found) if found.is_empty() => {
                    "None of those is a picture that the table names.".to_owned()
                }
                Some(_) => String::new(),
            });
            if let Some(found) = found.filter(|found| !found.is_empty()) {
                on_find.emit(found);
            }
        });
    });
    let onchange = search.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = input
            .files()
            .map(|files| Array::from(&files))
            .unwrap_or_default();
        input.set_value("");
        files
    });
    // Wherever they land, or the page would take them for another import and close this one.
    use_window_capture("drop", move |event: &DragEvent| {
        if let Some(sources) = dropped(event).filter(|sources| sources.iter().any(may_hold_picture))
        {
            event.prevent_default();
            event.stop_propagation();
            search.emit(sources);
        }
    });
    let lacking = named.iter().find(|(_, is_there)| !is_there);
    let there = named.iter().filter(|(_, is_there)| *is_there).count();
    html! {
        <div class="stack more-tables" role="group" aria-label="Pictures">
            <h3>{ "Pictures" }</h3>
            <p class="hint" role="status">
                { format!("The game has {there} of the {} that the table names. ", count(named.len(), "picture")) }
                if let Some((name, _)) = lacking { { format!("It lacks “{name}”, for one. ") } }
                { &*status }
            </p>
            <label class="drop-zone">
                <Icon name="import" />
                { "Choose pictures or a zip of them, or drop a folder here" }
                <input type="file" multiple=true {onchange} />
            </label>
        </div>
    }
}

/// The files and folders, which can be asked for only while the event lasts.
fn dropped(event: &DragEvent) -> Option<Array> {
    let items = Reflect::get(&event.data_transfer()?.into(), &"items".into()).ok()?;
    let ask = |item: &JsValue, method: &str| {
        let method: Function = Reflect::get(item, &method.into()).ok()?.dyn_into().ok()?;
        method.call0(item).ok().filter(JsValue::is_object)
    };
    let sources = Array::from(&items).into_iter();
    Some(
        sources
            .filter_map(|item| ask(&item, "webkitGetAsEntry").or_else(|| ask(&item, "getAsFile")))
            .collect(),
    )
}

fn may_hold_picture(source: JsValue) -> bool {
    let property = |name: &str| Reflect::get(&source, &name.into()).unwrap_or_default();
    let name = property("name").as_string().unwrap_or_default();
    let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    property("isDirectory").is_truthy() || PICTURE_ENDINGS.contains(&ending.as_str())
}

fn pictures_in(reply: &JsValue) -> Option<Vec<(String, String)>> {
    let pairs = Json::parse_strict(&reply.as_string()?).ok()?;
    let picture = |pair: &Json| match value::elements(pair).ok()? {
        [Json::Text(name), Json::Text(data)] => Some((name.clone(), data.clone())),
        _ => None,
    };
    value::elements(&pairs).ok()?.iter().map(picture).collect()
}
