use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::use_window_event;
use crate::{
    browser,
    route::{Page, Route, current_hash},
    site,
    state::{ShellAction, use_dispatch},
};

/// Keeps the route, the address and the tab's title in step.
#[hook]
pub fn use_address(route: &Route) {
    let dispatch = use_dispatch();
    use_window_event("hashchange", move |_: &Event| {
        dispatch.send(ShellAction::Arrive(Route::current()));
    });
    use_effect_with(route.clone(), |route| {
        // Setting the hash would do, but the browser then takes the focus away a moment later.
        if let Route::Page(page) = route
            && Page::named_by(&current_hash()) != Some(*page)
            && let Ok(history) = browser::window().history()
        {
            let _ = history.push_state_with_url(&JsValue::NULL, "", Some(&page.hash()));
        }
        browser::document().set_title(&format!("{} · {}", route.title(), site::name()));
    });
}
