//! The worker that opens workbooks and RPG Maker projects. In a browser, `static/js/worker.js` feeds it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::io::{self, BufReader, Read, Seek, SeekFrom};

    use wasm_bindgen::prelude::*;

    /// Each read is a call to the browser.
    const BUFFER_BYTES: usize = 1 << 16;

    #[wasm_bindgen]
    extern "C" {
        /// A project's files, by position. A zip may be gigabytes, so they are read in parts.
        pub type Files;

        #[wasm_bindgen(method)]
        fn size(files: &Files, at: usize) -> f64;

        #[wasm_bindgen(method, catch)]
        fn read(files: &Files, at: usize, start: f64, length: usize) -> Result<Vec<u8>, JsValue>;
    }

    struct File<'a> {
        files: &'a Files,
        at: usize,
        position: u64,
    }

    impl Read for File<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let bytes = self.files.read(self.at, self.position as f64, buffer.len());
            let count = bytes
                .map_err(|_| io::Error::other("it was moved or changed"))?
                .as_slice()
                .read(buffer)?;
            self.position += count as u64;
            Ok(count)
        }
    }

    impl Seek for File<'_> {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            let position = match to {
                SeekFrom::Start(position) => Some(position),
                SeekFrom::End(step) => (self.files.size(self.at) as u64).checked_add_signed(step),
                SeekFrom::Current(step) => self.position.checked_add_signed(step),
            };
            self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
            Ok(self.position)
        }
    }

    #[wasm_bindgen]
    pub fn answer(request: &[u8]) -> Vec<u8> {
        panoply_import::workbook::open_workbook(request)
    }

    #[wasm_bindgen]
    pub fn project(paths: Vec<String>, files: &Files) -> Vec<u8> {
        let open = |at| {
            BufReader::with_capacity(
                BUFFER_BYTES,
                File {
                    files,
                    at,
                    position: 0,
                },
            )
        };
        panoply_import::rpg_maker::open_project(
            &Vec::from_iter(paths.iter().map(String::as_str)),
            open,
        )
        .into_bytes()
    }
}

fn main() {}
