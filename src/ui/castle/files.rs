//! What the castle fetches when it is first opened: its content, Sagabi, and the Learn pages.

use std::sync::Arc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::runs;
use crate::{
    castle::Content,
    content,
    format::castle::{Guide, read_content, read_guide},
    reader::{Json, Read, ReadError},
    ui::{State, Ui, browser, markup::Node, widgets::effect},
};

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`. Gives a list of texts.
    #[wasm_bindgen(catch, js_name = fetchPanoplyTexts)]
    fn fetch_texts(first: &str, second: &str) -> Result<Promise, JsValue>;
}

const PATHS: [&str; 2] = ["castle/content.json", "castle/guide.json"];

pub struct Files {
    pub content: Arc<Content>,
    pub guide: Guide,
}

pub fn loader(ui: &Ui) -> Node {
    effect(ui, usize::from(ui.castle.files.is_none()), |app| {
        if app.read(|state| state.castle.files.is_none()) {
            browser::when_settled(app, fetch_texts(PATHS[0], PATHS[1]), take);
        }
    })
}

fn take(state: &mut State, texts: Result<JsValue, JsValue>) {
    let read = || {
        let texts = texts.map_err(|_| "The castle could not be loaded. Check your connection.")?;
        let texts: js_sys::Array = texts.unchecked_into();
        let content = parse(&texts, 0, |json| read_content(json, content::rules()))?;
        Ok(Box::new(Files { content, guide: parse(&texts, 1, read_guide)? }))
    };
    state.castle.files = Some(read());
    if std::mem::take(&mut state.castle.is_entering) {
        runs::start(state);
    }
}

fn parse<T>(texts: &js_sys::Array, file: u32, read: fn(&Json) -> Read<T>) -> Result<T, String> {
    let json = Json::parse(&texts.get(file).as_string().unwrap_or_default());
    let value = json.and_then(|json| read(&json).map_err(ReadError::from));
    value.map_err(|error| format!("{}: {error}", PATHS[file as usize]))
}
