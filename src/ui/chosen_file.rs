//! A file or a pasted text, and its sheets. The page itself reads only UTF-8: other text and
//! workbooks each have a worker.

use std::{cell::OnceCell, rc::Rc};

use js_sys::Uint8Array;
use panoply_input::{
    MessageError, ReadError,
    sheet::{Contents, Hidden, TextSheet, is_workbook},
    size, text,
};
use web_sys::{File, FileList};

use crate::{
    browser,
    importer::{self, ImporterError},
    state::Shared,
    worker::{Conversation, WorkerFailure, WorkerKind},
};

#[derive(Clone, Debug, thiserror::Error)]
pub enum FileError {
    #[error("The browser could not read that. Is it a folder, or was it moved?")]
    Unavailable,
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Importer(#[from] ImporterError),
    #[error("The reader of workbooks failed: {0}. Save the sheet as CSV, or paste its cells.")]
    WorkbookReader(#[from] WorkerFailure),
}

pub struct ChosenFile {
    /// Empty for pasted text.
    pub name: String,
    /// Which of the things that a workbook hides are read.
    pub takes_hidden: Hidden<bool>,
    /// Or why they could not be had.
    bytes: Rc<Result<Vec<u8>, FileError>>,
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

    /// The list may be emptied as soon as this returns.
    pub fn read_all(list: &FileList) -> impl Future<Output = Vec<Shared<Self>>> + use<> {
        let files = Vec::from_iter((0..list.length()).filter_map(|at| list.get(at)));
        async move {
            let mut chosen = Vec::new();
            for file in files {
                chosen.push(Self::read(file).await);
            }
            chosen
        }
    }

    /// The same file, to be opened anew.
    pub fn taking(&self, hidden: Hidden<bool>) -> Shared<Self> {
        Self::new(self.name.clone(), self.bytes.clone(), hidden)
    }

    fn new(
        name: String,
        bytes: Rc<Result<Vec<u8>, FileError>>,
        takes_hidden: Hidden<bool>,
    ) -> Shared<Self> {
        Shared::new(Self {
            name,
            takes_hidden,
            bytes,
            contents: OnceCell::new(),
        })
    }

    /// For another module, with what has been read of it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let head = (&self.name, self.takes_hidden, self.contents());
        let mut packed = postcard::to_allocvec(&head).unwrap_or_default();
        packed.extend_from_slice(self.bytes.as_deref().unwrap_or_default());
        packed
    }

    pub fn from_bytes(packed: &[u8]) -> Option<Shared<Self>> {
        let ((name, takes_hidden, contents), bytes) = postcard::take_from_bytes(packed).ok()?;
        let file = Self::new(name, Rc::new(Ok(bytes.to_vec())), takes_hidden);
        if let Some(contents) = contents {
            file.contents.get_or_init(|| contents);
        }
        Some(file)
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

    pub async fn open(&self) -> Result<&[TextSheet], FileError> {
        if self.contents().is_none() {
            let bytes = Result::as_ref(&self.bytes).map_err(FileError::clone)?;
            let contents = if is_workbook(bytes) {
                open_workbook(bytes, self.takes_hidden).await?
            } else if self.needs_worker() {
                importer::decode(bytes).await?
            } else {
                let text = text::decode_utf8(bytes)?;
                Contents::of_text(text.into_owned(), None)
            };
            self.contents.get_or_init(|| contents);
        }
        Ok(self.sheets())
    }
}

async fn bytes_of(file: &File) -> Result<Vec<u8>, FileError> {
    size::check_unread(file.size() as usize)?;
    let buffer = browser::settled(Ok(file.array_buffer())).await;
    let bytes = Uint8Array::new(&buffer.map_err(|_| FileError::Unavailable)?).to_vec();
    size::check(&bytes)?;
    Ok(bytes)
}

async fn open_workbook(bytes: &[u8], taken: Hidden<bool>) -> Result<Contents, FileError> {
    let mut request = postcard::to_allocvec(&taken).unwrap_or_default();
    request.extend_from_slice(bytes);
    let worker = Conversation::start(WorkerKind::Workbook)?;
    let reply = worker.ask_bytes(&request).await?;
    let contents: Result<Contents, String> =
        postcard::from_bytes(&reply).map_err(|_| WorkerFailure::Message(MessageError::Garbled))?;
    Ok(contents.map_err(ReadError::Unreadable)?)
}
