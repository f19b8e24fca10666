//! Puts a table's items into a document, and tells what that changes.

use panoply_input::{
    Json,
    PlaceStep::{Key, Position},
    Problem, ReadError,
    progress::Progress,
    text::FILE_BYTES,
};
use panoply_rules::Ruleset;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Mapping, Table,
    document::{self, list},
    fault::RowFault,
    matching::pair,
    memory,
    merge::Merge,
    reading::{Drafts, RowItem},
    table::{ImportedRow, MAX_ITEMS},
    target::Role,
    vocabulary::sources,
};

/// The ruleset's reader names 200 faults at a time.
const CHECKS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// Whether new kinds get slots, and new values totals.
    pub proposes: bool,
    /// Whether the items that the table lacks are taken out.
    pub removes_missing: bool,
}

/// Every row of the table is among the new, changed, same, problems or notes.
#[derive(Debug, Serialize, Deserialize)]
pub struct TableOutcome {
    /// A worker's reply has it apart, as text, which the page parses only when it is taken.
    #[serde(skip, default = "document::blank_game")]
    pub document: Json,
    /// The items' names.
    pub new: Vec<String>,
    /// Each item's name, with what changes in it.
    pub changed: Vec<String>,
    pub same: usize,
    /// The names of the document's items that no row stands for.
    pub missing: Vec<String>,
    /// One for each row that is left out.
    pub problems: Vec<String>,
    pub notes: Vec<String>,
    /// What the document gains besides items.
    pub added: Vec<String>,
    /// For each column, how its cells were read.
    pub readings: Vec<Vec<String>>,
    /// Whether [`Mapping::decimal_mark`] makes a difference.
    pub has_doubtful_marks: bool,
    /// A row of headings, and then the first items.
    pub preview: Vec<Vec<String>>,
}

/// The document with the table's items added or updated. A key that the table has no column for
/// stays as it is, and an empty cell takes its key out.
pub async fn apply(
    table: &Table,
    mapping: &Mapping,
    document: &Json,
    options: Options,
    progress: &Progress,
) -> Result<TableOutcome, ReadError> {
    if mapping
        .columns(Role::Name)
        .chain(mapping.columns(Role::Id))
        .next()
        .is_none()
    {
        return Err(ReadError::Unreadable(
            "Choose the column that has the items' names.".to_owned(),
        ));
    }
    let mut read = Drafts::read(table, mapping, document, progress).await;
    refuse_repeated_ids(table, &mut read.drafts);
    let pairs = pair(&read, document, progress).await;
    for _ in 0..CHECKS {
        let mut merge = Merge::new(table, &read, document);
        for (at, pair) in pairs.iter().enumerate() {
            progress
                .reach(0.6 + 0.3 * at as f64 / pairs.len() as f64)
                .await;
            merge.take(at, *pair);
        }
        let (mut outcome, with_formulas) = merge.finish(&pairs, options);
        let faults = formula_faults(&outcome.document, &with_formulas);
        if faults.is_empty() {
            memory::remember(&mut outcome.document, table, mapping);
            check_size(&outcome.document, progress).await?;
            return Ok(outcome);
        }
        for (at, problem) in faults {
            let refused = table.rows[at].refused(vec![RowFault::Formula(problem)]);
            read.drafts[at].fault.get_or_insert(refused);
        }
    }
    let first = read
        .drafts
        .into_iter()
        .find_map(|draft| Some(draft.fault?.to_string()))
        .unwrap_or_default();
    Err(ReadError::TooLarge(format!(
        "Too many formulas are faulty. {first}"
    )))
}

fn refuse_repeated_ids(table: &Table, drafts: &mut [RowItem]) {
    let mut first = FxHashMap::default();
    for (draft, row) in drafts.iter_mut().zip(&table.rows) {
        let Some(id) = &draft.id else { continue };
        let earlier: &ImportedRow = first.entry(id.clone()).or_insert(row);
        if !std::ptr::eq(earlier, row) {
            draft.fault = Some(row.refused(vec![RowFault::TakenId {
                id: id.clone(),
                earlier_place: earlier.place(),
            }]));
        }
    }
}

/// The rows whose formulas name what the game lacks. `rows` has them by their item's id.
fn formula_faults(document: &Json, rows: &FxHashMap<String, usize>) -> Vec<(usize, Problem)> {
    let Some(Err(ReadError::Invalid(problems))) =
        (!rows.is_empty()).then(|| Ruleset::read(document))
    else {
        return Vec::new();
    };
    let faults = problems.into_iter().filter_map(|problem| {
        let [Key(list_key), Position(at), Key(key), ..] = &problem.steps[..] else {
            return None;
        };
        if list_key != "items" || !["values", "when"].contains(&key.as_str()) {
            return None;
        }
        let item = list(document, "items").get(*at)?;
        let row = rows.get(&document::id(item)?)?;
        Some((*row, problem))
    });
    faults.collect()
}

async fn check_size(document: &Json, progress: &Progress) -> Result<(), ReadError> {
    let mut bytes = 0;
    for (key, value) in document::members(Some(document)) {
        let parts = if let Json::List(entries) = value {
            entries
        } else {
            std::slice::from_ref(value)
        };
        bytes += key.len() + 8;
        for part in parts {
            progress.reach(0.95).await;
            bytes += part.to_string().len() + 1;
        }
    }
    // The game may yet be given a longer name.
    if bytes + 1_024 > FILE_BYTES || sources(document).count() > MAX_ITEMS {
        let message = "The game would have more than 50,000 items and other sources, or 16 MiB. Leave out some rows or columns.";
        return Err(ReadError::TooLarge(message.to_owned()));
    }
    Ok(())
}
