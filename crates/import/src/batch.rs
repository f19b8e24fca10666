//! Puts some tables into a document, one after another, and tells what that changes.

use panoply_input::{Json, ReadError, progress::Progress, size::FileSize};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::{
    Correction, Mapping, Subject, Table, TableOutcome, TableQuestion,
    document::{self, list},
    propose::sentence,
    question::questions,
    table::MAX_ITEMS,
    vocabulary::sources,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// Whether new kinds get slots, and new values stats.
    pub proposes: bool,
    /// Whether the entries that the tables lack are taken out.
    pub removes_missing: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ImportedTables {
    /// A worker's reply has it apart, as text, which the page parses only when it is taken.
    #[serde(skip, default = "document::blank_game")]
    pub document: Json,
    /// One for each table.
    pub reports: Vec<TableReport>,
    /// The names of the document's entries that no row stands for, in the lists that have a table.
    pub missing: Vec<String>,
    /// What the document gains besides entries.
    pub added: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TableReport {
    pub mapping: Mapping,
    pub questions: Vec<TableQuestion>,
    /// Or why nothing of the table can be taken, in words for its user.
    pub outcome: Result<TableOutcome, String>,
}

/// The document with the tables' entries added or updated. A key that no table has a column for
/// stays as it is, and an empty cell takes its key out. `corrections` has a list for each table.
pub async fn import_tables(
    tables: &[Table],
    corrections: &[Vec<Correction>],
    document: &Json,
    options: Options,
    progress: &Progress,
) -> Result<ImportedTables, ReadError> {
    let mut batch = Batch {
        document: document.clone(),
        options,
        touched: FxHashMap::default(),
        awaited_sets: FxHashSet::default(),
        added: Vec::new(),
    };
    let mut reports = Vec::new();
    for (at, table) in tables.iter().enumerate() {
        progress.enter_part(at, tables.len());
        let corrections = corrections.get(at).map_or(&[][..], Vec::as_slice);
        let mapping = Mapping::settle(table, &batch.document, corrections);
        let applied = batch.apply(table, &mapping, progress).await;
        let outcome = applied.as_ref().ok().map(|(_, outcome)| outcome);
        let questions = questions(table, &mapping, &batch.document, outcome);
        let outcome = applied
            .map_err(|error| error.to_string())
            .map(|(document, outcome)| {
                batch.document = document;
                outcome
            });
        reports.push(TableReport {
            mapping,
            questions,
            outcome,
        });
    }
    let missing = batch.settle_missing(&reports, document);
    batch.tell_bare_sets();
    check_size(&batch.document, progress).await?;
    Ok(ImportedTables {
        document: batch.document,
        reports,
        missing,
        added: batch.added,
    })
}

pub(crate) struct Batch {
    pub document: Json,
    pub options: Options,
    /// By a subject's id, whether some row has stood for each of its entries.
    pub touched: FxHashMap<String, Vec<bool>>,
    /// The sets that were added only because an item names them.
    pub awaited_sets: FxHashSet<String>,
    pub added: Vec<String>,
}

impl Batch {
    /// Returns the names of the entries that no row stood for.
    fn settle_missing(&mut self, reports: &[TableReport], original: &Json) -> Vec<String> {
        let mut missing = Vec::new();
        for Mapping { subject, .. } in reports.iter().map(|report| &report.mapping) {
            let Some(touched) = self.touched.remove(&subject.id()) else {
                continue;
            };
            // An item still names its set, which so has to stay.
            let in_use = list(&self.document, "items")
                .iter()
                .filter(|_| *subject == Subject::Sets);
            let in_use =
                FxHashSet::from_iter(in_use.filter_map(|item| document::text(item, "set")));
            let old = subject.entries(original).iter().zip(touched);
            let is_missing = old.map(|(entry, is_touched)| {
                !is_touched && document::id(entry).is_none_or(|id| !in_use.contains(&id))
            });
            let is_missing = Vec::from_iter(is_missing);
            let lacked = subject
                .entries(original)
                .iter()
                .zip(&is_missing)
                .filter(|(_, is_missing)| **is_missing);
            missing.extend(lacked.map(|(entry, _)| document::name(entry).unwrap_or_default()));
            if self.options.removes_missing && is_missing.contains(&true) {
                let mut is_missing = is_missing.into_iter();
                subject
                    .entries_mut(&mut self.document)
                    .retain(|_| is_missing.next() != Some(true));
            }
        }
        missing
    }

    fn tell_bare_sets(&mut self) {
        let bare = list(&self.document, "sets")
            .iter()
            .filter(|set| list(set, "bonuses").is_empty());
        let bare = Vec::from_iter(
            bare.filter_map(document::id)
                .filter(|id| self.awaited_sets.contains(id)),
        );
        self.added
            .extend(sentence("set", ", with no bonus yet", &bare));
    }
}

async fn check_size(document: &Json, progress: &Progress) -> Result<(), ReadError> {
    /// For the document's own keys, and a longer name that the game may yet be given.
    const SPARE_BYTES: usize = 2_048;
    let too_large = || {
        let message = "The game would have more than 50,000 items and other sources, 16 MiB of text, or 64 MiB of pictures. Leave out some rows or columns.";
        ReadError::TooLarge(message.to_owned())
    };
    let mut size = FileSize::default();
    size.add(&" ".repeat(SPARE_BYTES))?;
    for (_, value) in document::members(Some(document)) {
        let parts = if let Json::List(entries) = value {
            entries
        } else {
            std::slice::from_ref(value)
        };
        for part in parts {
            progress.reach(0.95).await;
            size.add(&format!("{part},")).map_err(|_| too_large())?;
        }
    }
    if sources(document).count() > MAX_ITEMS {
        return Err(too_large());
    }
    Ok(())
}
