//! The worker that reads text which is not UTF-8. In a browser, `static/js/worker.js` feeds it.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(file: &[u8]) -> Vec<u8> {
    panoply_input::text::open_text(file)
}

fn main() {}
