//! All that the importer's worker does. It keeps one table, so that a correction sends no rows.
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
    Correction, Mapping, Options, Table, apply,
    message::{ImportReply, ImportRequest, TableSummary, open, seal},
    sort,
};

const SLICE_MILLISECONDS: f64 = 30.0;

type Work = Pin<Box<dyn Future<Output = Result<ImportReply, ReadError>>>>;

#[derive(Default)]
pub struct Importer {
    table: Rc<OnceCell<Rc<Table>>>,
    /// The last document, and the mapping that was guessed for it.
    guessed: Option<(Rc<Json>, Mapping)>,
    corrected: Option<Mapping>,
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
            ImportRequest::Read(sheets) => {
                self.start_reading(sheets);
                self.go_on(now)?
            }
            ImportRequest::Cells => ImportReply::Cells(in_turn(self.table.get())?.plain()),
            ImportRequest::Map {
                document,
                corrections,
            } => self.map(document, &corrections)?,
            ImportRequest::Apply(options) => {
                self.start_applying(options)?;
                self.go_on(now)?
            }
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

    fn start_reading(&mut self, sheets: Vec<TextSheet>) {
        *self = Self::default();
        let kept = self.table.clone();
        let progress = self.progress.clone();
        self.work = Some(Box::pin(async move {
            let table = Table::read(&Vec::from_iter(&sheets), &progress).await?;
            let columns = 0..table.headers.len();
            let summary = TableSummary {
                headers: table.headers.clone(),
                examples: columns.map(|column| table.examples(column)).collect(),
            };
            kept.get_or_init(|| Rc::new(table));
            Ok(ImportReply::Read(summary))
        }));
    }

    fn map(
        &mut self,
        document: Option<String>,
        corrections: &[Correction],
    ) -> Result<ImportReply, MessageError> {
        self.work = None;
        let table = in_turn(self.table.get())?;
        if let Some(text) = document {
            self.guessed = None;
            let document = match Json::parse_strict(&text) {
                Ok(document) => document,
                Err(error) => return Ok(refused(error)),
            };
            let mapping = Mapping::guess(table, &document);
            self.guessed = Some((Rc::new(document), mapping));
        }
        let (document, mut mapping) = in_turn(self.guessed.clone())?;
        for correction in corrections {
            mapping = mapping.corrected(correction, table, &document);
        }
        self.corrected = Some(mapping.clone());
        Ok(ImportReply::Mapped(mapping))
    }

    fn start_applying(&mut self, options: Options) -> Result<(), MessageError> {
        let table = in_turn(self.table.get())?.clone();
        let (document, _) = in_turn(self.guessed.clone())?;
        let mapping = in_turn(self.corrected.clone())?;
        self.progress = Rc::default();
        let progress = self.progress.clone();
        self.work = Some(Box::pin(async move {
            let outcome = apply(&table, &mapping, &document, options, &progress).await?;
            Ok(ImportReply::Applied {
                document: outcome.document.to_string(),
                outcome: Box::new(outcome),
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

fn refused(error: ReadError) -> ImportReply {
    ImportReply::Refused(error.to_string())
}

/// What an earlier request should have left.
fn in_turn<T>(earlier: Option<T>) -> Result<T, MessageError> {
    earlier.ok_or(MessageError::OutOfTurn)
}
