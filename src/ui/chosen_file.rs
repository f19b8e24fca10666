//! A file or a pasted text, and its sheets. The page itself reads only UTF-8: other text and
//! workbooks each have a worker.

use std::{cell::OnceCell, rc::Rc};

use js_sys::{Promise, Uint8Array};
use panoply_import::RELEASE;
use panoply_input::{
    sheet::{Contents, Hidden, TextSheet, is_workbook},
    text,
};
use wasm_bindgen::prelude::*;
use web_sys::{File, MessageEvent, Worker};

use crate::{browser, state::Shared};

/// A browser can end a worker without a word.
const PATIENCE_MILLISECONDS: i32 = 60_000;

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`. Runs the `decoder` worker's module on the page.
    #[wasm_bindgen(js_name = decodePanoplyText)]
    fn decode_without_worker(bytes: Uint8Array) -> Promise;
}

pub struct ChosenFile {
    /// Empty for pasted text.
    pub name: String,
    /// Which of the things that a workbook hides are read.
    pub takes_hidden: Hidden<bool>,
    /// Or why they could not be had.
    bytes: Rc<Result<Vec<u8>, String>>,
    contents: OnceCell<Contents>,
}

impl ChosenFile {
    pub fn pasted(text: String) -> Shared<Self> {
        Self::new(
            String::new(),
            Rc::new(Ok(text.into_bytes())),
            Hidden::default(),
        )
    }

    /// A file that cannot be read says so when it is opened.
    pub async fn read(file: File) -> Shared<Self> {
        Self::new(
            file.name(),
            Rc::new(bytes_of(&file).await),
            Hidden::default(),
        )
    }

    /// The same file, to be opened anew.
    pub fn taking(&self, hidden: Hidden<bool>) -> Shared<Self> {
        Self::new(self.name.clone(), self.bytes.clone(), hidden)
    }

    fn new(
        name: String,
        bytes: Rc<Result<Vec<u8>, String>>,
        takes_hidden: Hidden<bool>,
    ) -> Shared<Self> {
        Shared::new(Self {
            name,
            takes_hidden,
            bytes,
            contents: OnceCell::new(),
        })
    }

    /// Whatever either takes of it.
    pub fn is_same_file(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.bytes, &other.bytes)
    }

    pub fn needs_worker(&self) -> bool {
        self.bytes
            .as_deref()
            .is_ok_and(|bytes| is_workbook(bytes) || str::from_utf8(bytes).is_err())
    }

    /// `None` until the file has been opened.
    pub fn contents(&self) -> Option<&Contents> {
        self.contents.get()
    }

    pub fn sheets(&self) -> &[TextSheet] {
        self.contents().map_or(&[], |contents| &contents.sheets)
    }

    pub async fn open(&self) -> Result<&[TextSheet], String> {
        if self.contents().is_none() {
            let bytes = Result::as_ref(&self.bytes)?;
            let contents = if is_workbook(bytes) {
                open_workbook(bytes, self.takes_hidden).await?
            } else if self.needs_worker() {
                open_other_text(bytes).await?
            } else {
                let text = text::decode_utf8(bytes).map_err(|error| error.to_string())?;
                Contents::of_text(text.into_owned(), None)
            };
            self.contents.get_or_init(|| contents);
        }
        Ok(self.sheets())
    }
}

async fn bytes_of(file: &File) -> Result<Vec<u8>, String> {
    text::check_size(file.size() as usize).map_err(|error| error.to_string())?;
    match browser::settled(Ok(file.array_buffer())).await {
        Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
        Err(_) => {
            Err("The browser could not read that. Is it a folder, or was it moved?".to_owned())
        }
    }
}

async fn open_workbook(bytes: &[u8], taken: Hidden<bool>) -> Result<Contents, String> {
    let mut request = postcard::to_allocvec(&taken).unwrap_or_default();
    request.extend_from_slice(bytes);
    let reply = ask_worker("workbook", &request).await;
    contents_of(
        reply,
        "workbooks",
        "Save the sheet as CSV, or paste its cells.",
    )
}

async fn open_other_text(bytes: &[u8]) -> Result<Contents, String> {
    let reply = match ask_worker("decoder", bytes).await {
        // A sandboxed frame can start none.
        Err(_) => browser::settled(Ok(decode_without_worker(bytes.into()))).await,
        reply => reply,
    };
    contents_of(
        reply,
        "text that is not UTF-8",
        "Save the file as UTF-8, or paste its text.",
    )
}

fn contents_of(
    reply: Result<JsValue, JsValue>,
    what: &str,
    advice: &str,
) -> Result<Contents, String> {
    let reply = reply.unwrap_or(JsValue::NULL);
    let bytes = reply.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec);
    bytes
        .and_then(|bytes| postcard::from_bytes(&bytes).ok())
        .unwrap_or_else(|| {
            let cause = reply
                .as_string()
                .unwrap_or_else(|| "it did not answer".to_owned());
            Err(format!("The reader of {what} failed: {cause}. {advice}"))
        })
}

/// Each file gets a worker of its own, since wasm never gives memory back.
async fn ask_worker(engine: &str, bytes: &[u8]) -> Result<JsValue, JsValue> {
    let worker = Worker::new(&format!("js/worker.js?engine={engine}&release={RELEASE}"))?;
    let reply = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
        _ = browser::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&reject, PATIENCE_MILLISECONDS);
    });
    let event = browser::settled(
        worker
            .post_message(&Uint8Array::from(bytes))
            .map(|()| reply),
    )
    .await;
    worker.terminate();
    Ok(event?.unchecked_into::<MessageEvent>().data())
}
