//! The worker that reads tables and text, and zips sites. `static/js/worker.js` feeds it, or
//! `static/js/boot.js` where no worker can be started.

#[cfg(target_arch = "wasm32")]
mod archive;

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{Date, Map, Uint8Array};
    use panoply_import::Importer;
    use wasm_bindgen::prelude::*;

    /// A class, since several can be at work on a page that has no workers.
    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Service(Importer);

    #[wasm_bindgen]
    impl Service {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        /// A `Map` is the files to be zipped. Anything else is a request for the importer.
        pub fn answer(&mut self, request: &JsValue) -> Result<Vec<u8>, String> {
            if let Some(files) = request.dyn_ref::<Map>() {
                return crate::archive::zip(files).map_err(|error| error.to_string());
            }
            let reply = self.0.answer(&Uint8Array::new(request).to_vec(), Date::now);
            reply.map_err(|error| error.to_string())
        }
    }
}

fn main() {}
