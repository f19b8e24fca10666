//! The page.

/// Takes over the document's `#app` element.
pub fn run() {
    let document = web_sys::window().and_then(|window| window.document());
    if let Some(root) = document.and_then(|document| document.get_element_by_id("app")) {
        root.set_inner_html("<main><h1>Panoply</h1></main>");
    }
}
