//! Mounts the real page in a browser, over real localStorage.
//!
//! After 16 ms of work Yew gives way to the browser and goes on from a timer, so no fixed wait is
//! sure to follow a drawing. Each step waits for what it needs instead.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};
use yew::AppHandle;

use crate::{app::App, browser};

wasm_bindgen_test_configure!(run_in_browser);

const DPS: &str = ".sheet .chief summary b";
/// Only a test that fails waits this long.
const PATIENCE_MILLISECONDS: f64 = 20_000.0;

thread_local! {
    /// A panic in wasm runs no destructor, so each visit closes the one before.
    static MOUNTED: RefCell<Option<(Element, AppHandle<App>)>> = const { RefCell::new(None) };
}

async fn until(what: &str, is_met: impl Fn() -> bool) {
    let deadline = js_sys::Date::now() + PATIENCE_MILLISECONDS;
    while !is_met() {
        assert!(js_sys::Date::now() < deadline, "waited in vain for {what}");
        TimeoutFuture::new(5).await;
    }
}

struct Page(Element);

impl Page {
    async fn first_visit() -> Self {
        Self::visit_with(&[]).await
    }

    async fn visit_with(stored: &[(&str, &str)]) -> Self {
        Self::close().await;
        LocalStorage::clear();
        SessionStorage::clear();
        stored
            .iter()
            .for_each(|(key, text)| LocalStorage::raw().set_item(key, text).unwrap());
        Self::reload().await
    }

    async fn reload() -> Self {
        Self::close().await;
        let root = browser::document().create_element("div").unwrap();
        browser::document()
            .body()
            .unwrap()
            .append_child(&root)
            .unwrap();
        root.set_inner_html(r#"<div></div><div id="overlays"></div>"#);
        let app = yew::Renderer::<App>::with_root(root.first_element_child().unwrap()).render();
        MOUNTED.set(Some((root.clone(), app)));
        let page = Self(root);
        until("the builder", || page.find(".item").is_some()).await;
        page
    }

    async fn close() {
        if let Some((root, app)) = MOUNTED.take() {
            app.destroy();
            until("the last page to go", || {
                root.query_selector("main").unwrap().is_none()
            })
            .await;
            root.remove();
        }
    }

    fn find(&self, selector: &str) -> Option<HtmlElement> {
        self.0
            .query_selector(selector)
            .unwrap()
            .map(JsCast::unchecked_into)
    }

    async fn expect_text(&self, selector: &str, expected: &str) {
        let text = || {
            self.find(selector)
                .and_then(|element| element.text_content())
        };
        let what = format!("{expected:?} in {selector}");
        until(&what, || text().is_some_and(|text| text.contains(expected))).await;
    }

    fn type_in(&self, selector: &str, text: &str) {
        let input: HtmlInputElement = self.find(selector).unwrap().unchecked_into();
        input.set_value(text);
        input.dispatch_event(&Event::new("input").unwrap()).unwrap();
    }

    async fn equip(&self, name: &str) {
        self.type_in("[type=search]", name);
        self.expect_text(".item", name).await;
        self.find(".item").unwrap().click();
    }
}

async fn until_saved(text: &str) {
    let is_there = |key: wasm_bindgen::JsValue| {
        LocalStorage::raw()
            .get_item(&key.as_string().unwrap())
            .unwrap()
            .unwrap()
            .contains(text)
    };
    until(text, || {
        js_sys::Object::keys(&LocalStorage::raw())
            .iter()
            .any(is_there)
    })
    .await;
}

#[wasm_bindgen_test]
async fn click_on_an_item_changes_the_sheet() {
    let page = Page::first_visit().await;
    page.expect_text(DPS, "1.05").await;

    page.equip("Common Axe").await;

    page.expect_text(DPS, "8.09").await;
}

#[wasm_bindgen_test]
async fn click_on_an_unusable_item_shows_the_reason_and_saves_nothing() {
    let page = Page::first_visit().await;

    page.equip("Common Bow").await;

    let reason = "A Warrior cannot use bows. Try an axe, hammer or sword.";
    page.expect_text("[role=alert] p", reason).await;
    Page::close().await;
    assert_eq!(LocalStorage::length(), 0);
}

#[wasm_bindgen_test]
async fn mount_after_an_edit_shows_the_saved_build() {
    let page = Page::first_visit().await;
    page.type_in(".identity input", "Brenna");
    page.equip("Common Axe").await;
    until_saved("Common Axe").await;

    let page = Page::reload().await;

    page.expect_text(".sheet h2", "Brenna").await;
    page.expect_text(DPS, "8.09").await;
}

#[wasm_bindgen_test]
async fn edit_beside_an_unreadable_save_reports_it_and_keeps_its_text() {
    let page = Page::visit_with(&[("panoply:build:torn", "{\"vers")]).await;

    page.equip("Common Axe").await;
    until_saved("Common Axe").await;

    page.expect_text("[role=alert]", "could not read 1 save")
        .await;
    assert_eq!(
        LocalStorage::raw()
            .get_item("panoply:build:torn")
            .unwrap()
            .unwrap(),
        "{\"vers"
    );
}
