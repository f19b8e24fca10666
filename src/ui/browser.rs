//! The few things that the page asks of the browser directly.

use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, CustomEvent, CustomEventInit, Document, Element, Event, HtmlElement, KeyboardEvent, Url,
    Window,
};

use super::{App, State};

// These exist only in secure contexts. Where they do not, the call throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    pub fn write_clipboard(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn request_persistence() -> Result<Promise, JsValue>;
}

pub fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Scrolls no more than it must, where the browser would centre the element.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let (focus, scroll) = (web_sys::FocusOptions::new(), web_sys::ScrollIntoViewOptions::new());
        focus.set_prevent_scroll(true);
        scroll.set_block(web_sys::ScrollLogicalPosition::Nearest);
        let _ = element.focus_with_options(&focus);
        element.scroll_into_view_with_scroll_into_view_options(&scroll);
    }
}

/// The focused element, and the part of the page that it is in.
pub struct Focused(HtmlElement, Element);

impl Focused {
    pub fn now() -> Option<Self> {
        let element = find(":focus")?;
        let part = element.closest("section, .toolbar, dialog, #app").ok()??;
        Some(Self(element, part))
    }

    /// Keeps the focus nearby if its control has since been removed or disabled.
    pub fn rescue(self) {
        let Self(element, part) = self;
        let is_lost = !element.is_connected() || element.has_attribute("disabled");
        if is_lost && find(":focus:not(:disabled)").is_none() && part.is_connected() {
            let nearby = part.query_selector(":is(main, dialog) :is(h1, button:enabled)");
            if let Ok(Some(nearby)) = nearby {
                let options = web_sys::FocusOptions::new();
                options.set_prevent_scroll(true);
                let _ = nearby.unchecked_ref::<HtmlElement>().focus_with_options(&options);
            }
        }
    }
}

/// The event's target, or its nearest ancestor, that matches the selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The number in the `data-index` of the event's target or its nearest ancestor.
pub fn index_at(event: &Event) -> Option<usize> {
    closest(event, "[data-index]")?.get_attribute("data-index")?.parse().ok()
}

/// The text of an input, a select or a text area.
pub fn value_of(field: &JsValue) -> String {
    Reflect::get(field, &"value".into()).ok().and_then(|it| it.as_string()).unwrap_or_default()
}

pub fn value_at(event: &Event) -> String {
    event.target().map(|field| value_of(&field)).unwrap_or_default()
}

/// Letters and digits that no other tab has.
pub fn random_id() -> String {
    let letter = |_| char::from_digit((js_sys::Math::random() * 36.0) as u32, 36);
    (0..8).filter_map(letter).collect()
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * 4_294_967_296.0) as u32
}

/// Lets the arrow keys move the focus among siblings that match the selector.
pub fn step_focus(event: &Event, selector: &str) {
    let Some(from) = closest(event, selector) else { return };
    let next = match &*event.unchecked_ref::<KeyboardEvent>().key() {
        "ArrowDown" | "ArrowRight" => from.next_element_sibling(),
        "ArrowUp" | "ArrowLeft" => from.previous_element_sibling(),
        _ => return,
    };
    event.prevent_default();
    if let Some(next) = next {
        let _ = next.unchecked_into::<HtmlElement>().focus();
    }
}

/// Sends an event to `static/js/boot.js`.
pub fn tell_loader(name: &str, detail: &str) {
    let options = CustomEventInit::new();
    options.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
        let _ = window().dispatch_event(&event);
    }
}

pub fn download(file_name: &str, text: &str) {
    download_value(file_name, &text.into());
}

/// `content` is a string or a blob.
pub fn download_value(file_name: &str, content: &JsValue) {
    let save = || {
        let url =
            Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(content))?)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", file_name)?;
        link.click();
        // The browser may still be asking where to save it.
        gloo_timers::callback::Timeout::new(120_000, move || drop(Url::revoke_object_url(&url)))
            .forget();
        Ok::<_, JsValue>(())
    };
    save().expect_throw("every browser with WebAssembly can download a blob");
}

type Outcome = Result<JsValue, JsValue>;

/// Updates the app once a promise has settled. A call that threw counts as a rejection.
pub fn when_settled(
    app: &App,
    promise: Result<Promise, JsValue>,
    then: impl FnOnce(&mut State, Outcome) + 'static,
) {
    let app = app.clone();
    after(promise, Box::new(move |outcome| app.update(|state| then(state, outcome))));
}

fn after(promise: Result<Promise, JsValue>, then: Box<dyn FnOnce(Outcome)>) {
    spawn_local(async move {
        then(match promise {
            Ok(promise) => JsFuture::from(promise).await,
            Err(error) => Err(error),
        });
    });
}

/// Asks the browser not to clear this site's data by itself, and tells `app` the answer.
pub fn persist(app: Option<&App>) {
    match app {
        Some(app) => when_settled(app, request_persistence(), |state, answer| {
            state.builds.is_persistent = Some(answer.is_ok_and(|it| it.is_truthy()));
        }),
        None => after(request_persistence(), Box::new(drop)),
    }
}
