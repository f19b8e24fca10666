//! The search's worker. In a browser, `static/js/worker.js` feeds it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::cell::RefCell;

    use panoply_optimizer::Searcher;
    use wasm_bindgen::prelude::wasm_bindgen;

    thread_local! {
        static SEARCHER: RefCell<Searcher> = RefCell::default();
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = Date)]
        fn now() -> f64;
    }

    #[wasm_bindgen]
    pub fn answer(order: &[u8]) -> Result<Vec<u8>, String> {
        SEARCHER
            .with_borrow_mut(|searcher| searcher.answer(order, now))
            .map_err(|error| error.to_string())
    }
}

fn main() {}
