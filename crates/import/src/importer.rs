//! All that the importer's worker does. It keeps the tables, so that a correction sends no rows.
//!
//! It works a slice at a time. So the page hears of its progress, can ask for something else
//! halfway, and stays responsive even where this has to run on the page's own thread.

use std::{cell::OnceCell, pin::Pin, rc::Rc, task::Poll};

use panoply_input::{
    Json, MessageError, ReadError,
    progress::{Progress, advance},
    sheet::TextSheet,
    text,
};

use crate::{
    Correction, Options, Table, TableFile, import_tables,
    message::{ImportReply, ImportRequest, TableSummary, open, seal},
    read_tables, sort,
};

const SLICE_MILLISECONDS: f64 = 30.0;

type Work = Pin<Box<dyn Future<Output = Result<ImportReply, ReadError>>>>;

#[derive(Default)]
pub struct Importer {
    tables: Rc<OnceCell<Rc<[Table]>>>,
    /// The last that was sent.
    document: Option<Rc<Json>>,
    work: Option<Work>,
    progress: Rc<Progress>,
}

impl Importer {
    /// Takes an [`ImportRequest`] and gives an [`ImportReply`], both sealed. `now` is in milliseconds.
    pub fn answer(
        &mut self,
        request: &[u8],
        now: impl Fn() -> f64,
    ) -> Result<Vec<u8>, MessageError> {
        let (request, attachment) = open(request)?;
        let reply = match request {
            ImportRequest::Decode => {
                text::open_text(attachment).map_or_else(refused, ImportReply::Decoded)
            }
            ImportRequest::Sort(sheets) => {
                self.start_sorting(sheets);
                self.go_on(now)?
            }
            ImportRequest::Read(files) => {
                self.start_reading(files);
                self.go_on(now)?
            }
            ImportRequest::Cells => {
                let first = in_turn(self.tables.get().and_then(|tables| tables.first()))?;
                ImportReply::Cells(first.plain())
            }
            ImportRequest::Apply {
                document,
                corrections,
                options,
            } => match document.as_deref().map(Json::parse_strict).transpose() {
                Ok(document) => {
                    self.start_applying(document, corrections, options)?;
                    self.go_on(now)?
                }
                Err(error) => refused(error),
            },
            ImportRequest::Continue => self.go_on(now)?,
        };
        Ok(seal(&reply))
    }

    fn start_sorting(&mut self, sheets: Vec<TextSheet>) {
        *self = Self::default();
        let progress = self.progress.clone();
        self.work = Some(Box::pin(async move {
            sort(&sheets, &progress).await.map(ImportReply::Sorted)
        }));
    }

    fn start_reading(&mut self, files: Vec<TableFile>) {
        *self = Self::default();
        let kept = self.tables.clone();
        let progress = self.progress.clone();
        self.work = Some(Box::pin(async move {
            let tables = read_tables(&files, &progress).await?;
            let summaries = tables.iter().map(summary).collect();
            kept.get_or_init(|| tables.into());
            Ok(ImportReply::Read(summaries))
        }));
    }

    fn start_applying(
        &mut self,
        document: Option<Json>,
        corrections: Vec<Vec<Correction>>,
        options: Options,
    ) -> Result<(), MessageError> {
        self.document = document.map(Rc::new).or(self.document.take());
        let tables = in_turn(self.tables.get())?.clone();
        let document = in_turn(self.document.clone())?;
        self.progress = Rc::default();
        let progress = self.progress.clone();
        self.work = Some(Box::pin(async move {
            let imported =
                import_tables(&tables, &corrections, &document, options, &progress).await?;
            Ok(ImportReply::Applied {
                document: imported.document.to_string(),
                imported: Box::new(imported),
            })
        }));
        Ok(())
    }

    fn go_on(&mut self, now: impl Fn() -> f64) -> Result<ImportReply, MessageError> {
        let mut work = in_turn(self.work.take())?;
        let slice_end = now() + SLICE_MILLISECONDS;
        loop {
            if let Poll::Ready(result) = advance(work.as_mut()) {
                return Ok(result.unwrap_or_else(refused));
            }
            if now() > slice_end {
                self.work = Some(work);
                return Ok(ImportReply::Working(self.progress.done()));
            }
        }
    }
}

fn summary(table: &Table) -> TableSummary {
    let columns = 0..table.headers.len();
    let translators = |column| {
        table
            .translators(column)
            .into_iter()
            .map(|(at, _)| at)
            .collect()
    };
    TableSummary {
        name: table.name.clone(),
        headers: table.headers.clone(),
        translators: columns.clone().map(translators).collect(),
        examples: columns.map(|column| table.examples(column)).collect(),
    }
}

fn refused(error: ReadError) -> ImportReply {
    ImportReply::Refused(error.to_string())
}

/// What an earlier request should have left.
fn in_turn<T>(earlier: Option<T>) -> Result<T, MessageError> {
    earlier.ok_or(MessageError::OutOfTurn)
}
