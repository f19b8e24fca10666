//! The few things that the page asks of the browser directly.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CustomEvent, CustomEventInit, Document, Element, Event, FocusOptions, HtmlElement,
    ScrollIntoViewOptions, ScrollLogicalPosition, Url, Window,
};
use yew::NodeRef;

/// How long a download's address lasts. The browser may still be asking where to save it.
const DOWNLOAD_MILLISECONDS: u32 = 120_000;

// These exist only in secure contexts. Where they do not, the call throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn request_persistence() -> Result<Promise, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`.
    #[wasm_bindgen(catch, js_name = callPanoplyModule)]
    fn call_panoply_module(path: &str, name: &str, values: Array) -> Result<Promise, JsValue>;
}

pub fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

/// Scrolls no more than it must, where the browser would centre the element.
pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        focus_in_place(&element);
        reveal(node);
    }
}

/// Scrolls the element into view by the shortest way.
pub fn reveal(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>() {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Brings the first element that matches to the top of what scrolls it.
pub fn scroll_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view();
    }
}

pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// The element that has the focus. With none, browsers name the body.
pub fn focused() -> Option<Element> {
    document()
        .active_element()
        .filter(|element| element.tag_name() != "BODY")
}

pub fn holds_focus(node: &NodeRef) -> bool {
    node.get()
        .is_some_and(|node| node.contains(document().active_element().as_deref()))
}

/// The event's target, or its nearest ancestor, that matches the selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// Whether the key was pressed in a field that takes text.
pub fn is_typed(event: &Event) -> bool {
    closest(event, "textarea, [type=text], [type=search], [type=number]").is_some()
}

/// Letters and digits that no other tab has.
pub fn random_id() -> String {
    let letter = |_| char::from_digit((js_sys::Math::random() * 36.0) as u32, 36);
    (0..8).filter_map(letter).collect()
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * 4_294_967_296.0) as u32
}

/// Has `static/js/boot.js` show a panic in the page's place.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        announce("panoply:panic", &panic.to_string().into());
    }));
}

/// Sends an event to `static/js/boot.js`, or to the other of the page and the games.
pub fn announce(name: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
        let _ = window().dispatch_event(&event);
    }
}

/// `content` is a string or a blob.
pub fn download(file_name: &str, content: impl Into<JsValue>) {
    let save = || {
        let blob = Blob::new_with_str_sequence(&Array::of1(&content.into()))?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", file_name)?;
        link.click();
        Timeout::new(DOWNLOAD_MILLISECONDS, move || {
            drop(Url::revoke_object_url(&url))
        })
        .forget();
        Ok::<_, JsValue>(())
    };
    save().expect_throw("every browser with WebAssembly can download a blob");
}

/// Waits for the promise of a call. A call that threw counts as a rejection.
pub async fn settled(promise: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?).await
}

/// Calls a function of a module that is loaded on demand. Calls are made in order, awaited or not.
pub fn call_module(
    path: &str,
    name: &str,
    values: Array,
) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    settled(call_panoply_module(path, name, values))
}

/// Whether the browser let the page copy the text. It asks at once, within the user's press.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let promise = write_clipboard(text);
    async { settled(promise).await.is_ok() }
}

/// Whether the browser agrees not to clear this site's data by itself.
pub async fn ask_to_persist() -> bool {
    settled(request_persistence())
        .await
        .is_ok_and(|answer| answer.is_truthy())
}
