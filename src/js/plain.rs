//! Looks at a caller's value without letting it throw through Rust.
//!
//! A getter or a proxy can throw. An exception that crossed Rust's frames would leave the hero
//! borrowed for good, so each look is caught, which serde-wasm-bindgen does not do.

use js_sys::{Array, JsString, Reflect, Uint8Array};
use panoply_classic::limits::check_item_count;
use panoply_input::{
    Json, ReadError,
    json::{self, MAX_DEPTH},
    size::{FileSize, check_unread},
};
use wasm_bindgen::prelude::*;

/// A build has fewer than a hundred, and each look across the boundary is slow.
const MAX_VALUES: usize = 10_000;

#[wasm_bindgen]
extern "C" {
    /// "[object Array]". Unlike `instanceof`, it also knows values from another frame or context.
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn tag(value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;

    #[wasm_bindgen(js_name = Uint8Array)]
    type Bytes;

    #[wasm_bindgen(catch, constructor, js_class = "Uint8Array")]
    fn new(source: &JsValue) -> Result<Bytes, JsValue>;
}

fn refusal() -> ReadError {
    ReadError::Unreadable("Expected plain data: objects, arrays, strings and numbers.".to_owned())
}

fn caught<T>(result: Result<T, JsValue>) -> Result<T, ReadError> {
    result.map_err(|_| refusal())
}

/// A property that holds a count; 0 when the value has none.
fn size(value: &JsValue, property: &str) -> usize {
    Reflect::get(value, &property.into())
        .ok()
        .and_then(|size| size.as_f64())
        .unwrap_or(0.0) as usize
}

/// The bytes of a string, byte array or buffer; `None` for any other value.
pub fn bytes(input: &JsValue) -> Result<Option<Vec<u8>>, ReadError> {
    // Sizes are checked before copying, since the module's memory never shrinks again.
    if let Some(text) = input.dyn_ref::<JsString>() {
        check_unread(text.length() as usize)?;
        return Ok(Some(String::from(text).into_bytes()));
    }
    if !matches!(
        &*caught(tag(input))?,
        "[object Uint8Array]" | "[object ArrayBuffer]"
    ) {
        return Ok(None);
    }
    check_unread(size(input, "byteLength").max(size(input, "length")))?;
    Ok(Some(
        caught(Bytes::new(input))?
            .unchecked_into::<Uint8Array>()
            .to_vec(),
    ))
}

/// An object's keys, each with the bytes of its value if it is needed, and else with none.
pub fn files(
    files: &JsValue,
    is_needed: fn(&str) -> bool,
) -> Result<Vec<(String, Vec<u8>)>, ReadError> {
    let expected = || {
        ReadError::Unreadable(
            "Expected an object of files: each name, with its text or bytes.".to_owned(),
        )
    };
    if caught(tag(files))? != "[object Object]" {
        return Err(expected());
    }
    let file = |key: JsValue| match key.as_string().unwrap_or_default() {
        path if is_needed(&path) => Ok((
            path,
            bytes(&caught(Reflect::get(files, &key))?)?.ok_or_else(expected)?,
        )),
        path => Ok((path, Vec::new())),
    };
    caught(keys(files))?.iter().map(file).collect()
}

/// The elements of an array that is no longer than a library; `None` for any other value.
pub fn elements(list: &JsValue) -> Result<Option<Vec<JsValue>>, ReadError> {
    if caught(tag(list))? != "[object Array]" {
        return Ok(None);
    }
    let length = size(list, "length");
    check_item_count(length)?;
    let mut elements = Vec::new();
    for index in 0..length as u32 {
        elements.push(caught(Reflect::get(list, &index.into()))?);
    }
    Ok(Some(elements))
}

/// The same data as a tree, if it could be one fight, build, class or item.
pub fn copy(value: &JsValue) -> Result<Json, ReadError> {
    Copier {
        most: MAX_VALUES,
        values: 0,
        copied: 0,
        objects: 0,
        size: FileSize::default(),
    }
    .copy(value, 0)
}

/// The same for anything that could be a file.
pub fn copy_file(value: &JsValue) -> Result<Json, ReadError> {
    Copier {
        most: json::MAX_VALUES as usize,
        values: 0,
        copied: 0,
        objects: 0,
        size: FileSize::default(),
    }
    .copy(value, 0)
}

struct Copier {
    most: usize,
    values: usize,
    copied: u32,
    objects: u32,
    size: FileSize,
}

impl Copier {
    fn text(&mut self, text: &JsString) -> Result<String, ReadError> {
        check_unread(text.length() as usize)?;
        let text = String::from(text);
        self.size.add(&text)?;
        Ok(text)
    }

    fn copy(&mut self, value: &JsValue, depth: u8) -> Result<Json, ReadError> {
        self.copied += 1;
        json::make_room_after(self.copied);
        if let Some(text) = value.dyn_ref::<JsString>() {
            return self.text(text).map(Json::Text);
        }
        if !value.is_object() {
            let scalar = value
                .as_f64()
                .map(Json::Number)
                .or(value.as_bool().map(Json::Bool));
            return scalar
                .or(value.is_null_or_undefined().then_some(Json::Null))
                .ok_or_else(refusal);
        }
        let (keys, length) = match &*caught(tag(value))? {
            "[object Array]" => (None, size(value, "length")),
            "[object Object]" => {
                let keys = caught(keys(value))?;
                let length = keys.length() as usize;
                (Some(keys), length)
            }
            _ => return Err(refusal()),
        };
        self.values = self.values.saturating_add(length);
        self.objects += 1;
        // The limits of text, so that whatever is read can be written and read again.
        let is_too_wide =
            self.objects > json::MAX_OBJECTS || (keys.is_some() && length > json::MAX_KEYS);
        if depth > MAX_DEPTH || self.values > self.most || is_too_wide {
            let message = "This value is too large, is nested too deeply, or holds itself.";
            return Err(ReadError::TooLarge(message.to_owned()));
        }
        let mut members = Vec::new();
        let mut elements = Vec::new();
        for index in 0..length as u32 {
            let key = keys.as_ref().map_or(index.into(), |keys| keys.get(index));
            let member = self.copy(&caught(Reflect::get(value, &key))?, depth + 1)?;
            match keys {
                Some(_) => members.push((self.text(key.unchecked_ref())?, member)),
                None => elements.push(member),
            }
        }
        Ok(if keys.is_some() {
            Json::Object(members)
        } else {
            Json::List(elements)
        })
    }
}
