//! Has the importer's worker decode text, and read, map and apply tables.

use std::cell::RefCell;

use panoply_import::{
    Correction, ImportedTables, Options, Sorted, TableFile,
    message::{self, ImportReply, ImportRequest, PlainTable, TableSummary},
};
use panoply_input::{
    Json, MessageError,
    sheet::{Contents, TextSheet},
};

use crate::{
    hooks::Task,
    state::Shared,
    worker::{Conversation, WorkerFailure, WorkerKind},
};

#[derive(Clone, Debug, thiserror::Error)]
pub enum ImporterError {
    #[error("{0}")]
    Refused(String),
    #[error("The reader of tables and text failed: {0}. Try again, or reload the page.")]
    Failed(#[from] WorkerFailure),
    #[error("The import was given up.")]
    Unwanted,
}

const UNEXPECTED: ImporterError =
    ImporterError::Failed(WorkerFailure::Message(MessageError::Garbled));

/// For text that is not UTF-8.
pub async fn decode(file: &[u8]) -> Result<Contents, ImporterError> {
    let worker = Conversation::start(WorkerKind::Importer)?;
    match ask(&worker, &ImportRequest::Decode, file).await? {
        ImportReply::Decoded(contents) => Ok(contents),
        _ => Err(UNEXPECTED),
    }
}

/// The sheets as one table, with its cells as they are written.
pub async fn plain_table(sheets: Vec<TextSheet>, task: &Task) -> Result<PlainTable, ImporterError> {
    let name = String::new();
    let tables = RemoteTables::read(vec![TableFile { name, sheets }], task).await?;
    match finish(&tables.worker, ImportRequest::Cells, task).await? {
        ImportReply::Cells(cells) => Ok(cells),
        _ => Err(UNEXPECTED),
    }
}

/// Finds out whether the sheets are Classic's items, another game's table, or neither.
pub async fn sort(sheets: &[TextSheet], task: &Task) -> Result<Sorted, ImporterError> {
    let worker = Conversation::start(WorkerKind::Importer)?;
    match finish(&worker, ImportRequest::Sort(sheets.to_vec()), task).await? {
        ImportReply::Sorted(sorted) => Ok(sorted),
        _ => Err(UNEXPECTED),
    }
}

/// Tables whose rows are in a worker of their own.
pub struct RemoteTables {
    pub summaries: Vec<TableSummary>,
    worker: Conversation,
    /// The one that the worker has.
    document: RefCell<Option<Shared<Json>>>,
}

pub struct AppliedTables {
    pub imported: Box<ImportedTables>,
    /// The JSON of the new document.
    pub document: String,
}

impl RemoteTables {
    pub async fn read(files: Vec<TableFile>, task: &Task) -> Result<Self, ImporterError> {
        let worker = Conversation::start(WorkerKind::Importer)?;
        match finish(&worker, ImportRequest::Read(files), task).await? {
            ImportReply::Read(summaries) => Ok(Self {
                summaries,
                worker,
                document: RefCell::default(),
            }),
            _ => Err(UNEXPECTED),
        }
    }

    /// `corrections` has a list for each table.
    pub async fn apply(
        &self,
        document: &Shared<Json>,
        corrections: Vec<Vec<Correction>>,
        options: Options,
        task: &Task,
    ) -> Result<AppliedTables, ImporterError> {
        // Otherwise the document would be noted as sent, and not be.
        if !task.is_wanted() {
            return Err(ImporterError::Unwanted);
        }
        let sent = self.document.replace(Some(document.clone()));
        let request = ImportRequest::Apply {
            document: (sent.as_ref() != Some(document)).then(|| document.to_string()),
            corrections,
            options,
        };
        match finish(&self.worker, request, task).await? {
            ImportReply::Applied { imported, document } => Ok(AppliedTables { imported, document }),
            _ => Err(UNEXPECTED),
        }
    }
}

/// Keeps the worker at a request, for as long as the task is wanted.
async fn finish(
    worker: &Conversation,
    mut request: ImportRequest,
    task: &Task,
) -> Result<ImportReply, ImporterError> {
    while task.is_wanted() {
        let reply = ask(worker, &request, &[]).await;
        match reply {
            _ if !task.is_wanted() => break,
            Ok(ImportReply::Working(done)) => task.show(done),
            last => return last,
        }
        request = ImportRequest::Continue;
    }
    Err(ImporterError::Unwanted)
}

async fn ask(
    worker: &Conversation,
    request: &ImportRequest,
    attachment: &[u8],
) -> Result<ImportReply, ImporterError> {
    let mut sealed = message::seal(request);
    sealed.extend_from_slice(attachment);
    let reply = worker.ask_bytes(&sealed).await?;
    match message::open(&reply) {
        Ok((ImportReply::Refused(reason), _)) => Err(ImporterError::Refused(reason)),
        Ok((reply, _)) => Ok(reply),
        Err(error) => Err(WorkerFailure::Message(error).into()),
    }
}
