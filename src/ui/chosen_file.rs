//! A file or a pasted text, and its sheets. A workbook is opened by a worker, fetched when needed.

use std::cell::OnceCell;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, MessageEvent, Worker};

use super::{browser, state::Shared};
use crate::{
    input::{
        sheet::{Sheet, is_workbook},
        text,
    },
    simulation::RELEASE,
};

/// A browser can end a worker without a word.
const PATIENCE_MILLISECONDS: i32 = 60_000;

pub struct ChosenFile {
    /// Empty for pasted text.
    pub name: String,
    /// Or why they could not be had.
    bytes: Result<Vec<u8>, String>,
    sheets: OnceCell<Vec<Sheet>>,
}

impl ChosenFile {
    pub fn pasted(text: String) -> Shared<Self> {
        Shared::new(Self {
            name: String::new(),
            bytes: Ok(text.into_bytes()),
            sheets: OnceCell::new(),
        })
    }

    /// A file that cannot be read says so when it is opened.
    pub async fn read(file: File) -> Shared<Self> {
        Shared::new(Self {
            name: file.name(),
            bytes: bytes_of(&file).await,
            sheets: OnceCell::new(),
        })
    }

    pub fn is_workbook(&self) -> bool {
        self.bytes.as_deref().is_ok_and(is_workbook)
    }

    /// Empty until the file has been opened.
    pub fn sheets(&self) -> &[Sheet] {
        self.sheets.get().map_or(&[], Vec::as_slice)
    }

    pub async fn open(&self) -> Result<&[Sheet], String> {
        if self.sheets.get().is_none() {
            let bytes = self.bytes.as_ref()?;
            let sheets = match is_workbook(bytes) {
                true => open_workbook(bytes).await?,
                false => {
                    let text = text::decode(bytes).map_err(|error| error.to_string())?;
                    vec![Sheet { name: String::new(), text: text.into_owned() }]
                }
            };
            self.sheets.get_or_init(|| sheets);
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

async fn open_workbook(bytes: &[u8]) -> Result<Vec<Sheet>, String> {
    let reply = ask_worker(bytes).await.unwrap_or(JsValue::NULL);
    let answer =
        reply.dyn_ref::<Uint8Array>().and_then(|it| postcard::from_bytes(&it.to_vec()).ok());
    answer.unwrap_or_else(|| {
        let cause = reply.as_string().unwrap_or_else(|| "it did not answer".to_owned());
        Err(format!(
            "The reader of workbooks failed: {cause}. Save the sheet as CSV, or paste its cells."
        ))
    })
}

/// Each workbook gets a worker of its own, since wasm never gives memory back.
async fn ask_worker(bytes: &[u8]) -> Result<JsValue, JsValue> {
    let worker = Worker::new(&format!("js/worker.js?engine=workbook&release={RELEASE}"))?;
    let reply = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
        _ = browser::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&reject, PATIENCE_MILLISECONDS);
    });
    let event =
        browser::settled(worker.post_message(&Uint8Array::from(bytes)).map(|()| reply)).await;
    worker.terminate();
    Ok(event?.unchecked_into::<MessageEvent>().data())
}
