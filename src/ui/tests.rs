//! Mounts the real page in a browser, over real localStorage.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, Event, HtmlInputElement};
use yew::AppHandle;

use super::{browser, shell::Shell};

wasm_bindgen_test_configure!(run_in_browser);

struct Page {
    root: Element,
    app: AppHandle<Shell>,
}

impl Page {
    async fn first_visit() -> Self {
        LocalStorage::clear();
        SessionStorage::clear();
        Self::visit().await
    }

    async fn visit() -> Self {
        let root = browser::document().create_element("div").unwrap();
        browser::find("body").unwrap().append_child(&root).unwrap();
        let app = yew::Renderer::<Shell>::with_root(root.clone()).render();
        drawn().await;
        Self { root, app }
    }

    async fn close(self) {
        self.app.destroy();
        drawn().await;
        self.root.remove();
    }

    fn text(&self, selector: &str) -> String {
        let element = self.root.query_selector(selector).unwrap();
        element.and_then(|element| element.text_content()).unwrap_or_default()
    }

    async fn click(&self, selector: &str) {
        browser::find(selector).unwrap().click();
        drawn().await;
    }

    async fn type_in(&self, selector: &str, text: &str) {
        let input: HtmlInputElement = browser::find(selector).unwrap().unchecked_into();
        input.set_value(text);
        input.dispatch_event(&Event::new("input").unwrap()).unwrap();
        drawn().await;
    }

    async fn equip(&self, name: &str) {
        self.type_in("[type=search]", name).await;
        self.click(".item").await;
    }
}

async fn drawn() {
    TimeoutFuture::new(0).await;
}

const DPS: &str = "[data-stat=dps] summary b";

#[wasm_bindgen_test]
async fn click_on_an_item_changes_the_sheet() {
    let page = Page::first_visit().await;
    let unarmed = page.text(DPS);

    page.equip("Common Axe").await;

    assert_eq!([unarmed, page.text(DPS)], ["1.05", "8.09"]);
    page.close().await;
}

#[wasm_bindgen_test]
async fn click_on_an_unusable_item_shows_the_reason_and_saves_nothing() {
    let page = Page::first_visit().await;

    page.equip("Common Bow").await;

    let toast = page.text("[role=alert] p");
    assert_eq!(toast, "A Warrior cannot use bows. Try an axe, hammer or sword.");
    assert_eq!(LocalStorage::length(), 0);
    page.close().await;
}

#[wasm_bindgen_test]
async fn mount_after_an_edit_shows_the_saved_build() {
    let page = Page::first_visit().await;
    page.type_in(".identity input", "Brenna").await;
    page.equip("Common Axe").await;
    page.close().await;

    let page = Page::visit().await;

    assert_eq!([page.text(".sheet h2"), page.text(DPS)], ["Brenna", "8.09"]);
    page.close().await;
}

#[wasm_bindgen_test]
async fn edit_beside_an_unreadable_save_reports_it_and_keeps_its_text() {
    LocalStorage::clear();
    LocalStorage::raw().set_item("panoply:build:torn", "{\"vers").unwrap();
    let page = Page::visit().await;

    page.equip("Common Axe").await;

    assert!(page.text("[role=alert]").contains("could not read 1 save"));
    assert_eq!(LocalStorage::raw().get_item("panoply:build:torn").unwrap().unwrap(), "{\"vers");
    page.close().await;
}
