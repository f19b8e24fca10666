//! Puts one table's entries into a document.

use panoply_input::{
    Json,
    PlaceStep::{Key, Position},
    Problem, ReadError,
    progress::Progress,
    value::quote,
    words::count,
};
use panoply_rules::Ruleset;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Mapping, Subject, Table,
    batch::Batch,
    document::{self, member, words},
    drafts::{Drafts, RowItem},
    fault::RowFault,
    matching::{Past, pair},
    memory,
    merge::{Merge, Merged},
    propose::Proposal,
    subject::choice_mut,
    table::ImportedRow,
    target::Role,
};

/// The ruleset's reader names 200 faults at a time.
const CHECKS: usize = 5;
const MOST_PICKS: usize = 1_000;

/// Every row of the table is among the new, changed, same, problems or notes.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct TableOutcome {
    /// The entries' names.
    pub new: Vec<String>,
    /// Each entry's name, with what changes in it.
    pub changed: Vec<String>,
    pub same: usize,
    /// One for each row that is left out.
    pub problems: Vec<String>,
    pub notes: Vec<String>,
    /// Each column that holds numbers and is not taken, with how many it holds.
    pub left_out: Vec<String>,
    /// The names of the pictures that rows have, each with whether the document has it.
    pub pictures: Vec<(String, bool)>,
    /// For each column, how its cells were read.
    pub readings: Vec<Vec<String>>,
    /// A row of headings, and then the first entries.
    pub preview: Vec<Vec<String>>,
    /// Whether the decimal mark makes a difference.
    pub(crate) has_doubtful_marks: bool,
    /// Whether a set's tier stands in for those below it, if some set has several.
    pub(crate) tiers_replace: Option<bool>,
    /// Those that get a slot.
    pub(crate) new_kinds: Vec<String>,
}

impl Batch {
    /// Returns the new document, and leaves the batch's own as it is.
    pub async fn apply(
        &mut self,
        table: &Table,
        mapping: &Mapping,
        progress: &Progress,
    ) -> Result<(Json, TableOutcome), ReadError> {
        let subject = &mapping.subject;
        if *subject == Subject::Nothing {
            let mut document = self.document.clone();
            memory::remember(&mut document, table, mapping, &[]);
            let notes = vec![format!(
                "This table is left out: {}.",
                count(table.rows.len(), "row")
            )];
            return Ok((
                document,
                TableOutcome {
                    notes,
                    ..TableOutcome::default()
                },
            ));
        }
        if !mapping.has(Role::Name) && !mapping.has(Role::Id) {
            let entries = subject.list_key();
            return Err(ReadError::Unreadable(format!(
                "Choose the column that has the {entries}' names."
            )));
        }
        let mut read = Drafts::read(table, mapping, &self.document, progress).await;
        let pictures = read.settle_pictures(&self.document);
        let entries = subject.entries(&self.document);
        let mut touched = self.touched.get(&subject.id()).cloned().unwrap_or_default();
        touched.resize(entries.len(), false);
        let is_more_columns = speaks_of_the_touched(&read.drafts, entries, &touched);
        let is_taken = if is_more_columns {
            vec![false; entries.len()]
        } else {
            touched.clone()
        };
        keep_ids_apart(table, &mut read.drafts, entries, &is_taken);
        refuse_repeated_ids(table, &mut read.drafts);
        let past = Past::of(&self.document, subject);
        let pairs = pair(&read, entries, &past, is_taken, progress).await;
        refuse_unknown_ids(table, &mut read.drafts, &pairs);
        for _ in 0..CHECKS {
            let mut merge = Merge::new(
                (table, mapping),
                &read,
                &self.document,
                &past,
                &self.awaited_sets,
            );
            for (at, pair) in pairs.iter().enumerate() {
                progress
                    .reach(0.6 + 0.3 * at as f64 / pairs.len() as f64)
                    .await;
                merge.take(at, *pair);
            }
            let mut merged = merge.finish();
            let (added, new_sets) = self.propose(table, mapping, &read, &mut merged);
            let faults = formula_faults(&merged, subject);
            if faults.is_empty() {
                let Merged {
                    mut document,
                    mut outcome,
                    ..
                } = merged;
                let named = Vec::from_iter(read.named.iter().map(|named| &named.target));
                memory::remember(&mut document, table, mapping, &named);
                outcome.pictures = pictures;
                outcome.left_out = left_out(table, mapping);
                pairs.iter().flatten().for_each(|at| touched[*at] = true);
                touched.resize(subject.entries(&document).len(), true);
                self.touched.insert(subject.id(), touched);
                self.awaited_sets.extend(new_sets);
                self.added.extend(added);
                return Ok((document, outcome));
            }
            for (at, problem) in faults {
                let refused = table.rows[at].refused(vec![RowFault::Formula(problem)]);
                read.drafts[at].fault.get_or_insert(refused);
            }
        }
        let first = read
            .drafts
            .into_iter()
            .find_map(|draft| Some(draft.fault?.to_string()));
        let first = first.unwrap_or_default();
        Err(ReadError::TooLarge(format!(
            "Too many formulas are faulty. {first}"
        )))
    }

    /// Returns what is added, as sentences, and the sets that are added with no bonus.
    fn propose(
        &self,
        table: &Table,
        mapping: &Mapping,
        read: &Drafts,
        merged: &mut Merged,
    ) -> (Vec<String>, Vec<String>) {
        if let Subject::Options(choice) = &mapping.subject
            && mapping.takes_many_picks
            && mapping.subject.has_picks(&self.document).is_none()
        {
            *member(choice_mut(&mut merged.document, choice), "picks") =
                Json::Number(MOST_PICKS.min(merged.outcome.new.len()) as f64);
        }
        let mut proposal = Proposal {
            old: &self.document,
            document: &mut merged.document,
            added: Vec::new(),
        };
        if self.options.proposes {
            merged.outcome.new_kinds = proposal.add_slots(mapping);
        }
        proposal.add_numbers(table, read, self.options.proposes);
        let class_levels = if mapping.subject == Subject::Classes {
            read.highest_tier()
        } else {
            0
        };
        proposal.add_levels(read, class_levels);
        let new_sets = proposal.add_sets();
        (proposal.added, new_sets)
    }
}

/// Whether most rows are of entries that an earlier table had, so that this one adds to them.
fn speaks_of_the_touched(drafts: &[RowItem], entries: &[Json], touched: &[bool]) -> bool {
    let earlier = entries
        .iter()
        .zip(touched)
        .filter(|(_, is_touched)| **is_touched);
    let earlier = earlier.filter_map(|(entry, _)| document::id(entry).zip(document::name(entry)));
    let names_by_id = FxHashMap::from_iter(earlier);
    let ids_by_name = FxHashMap::from_iter(names_by_id.iter().map(|(id, name)| (name, id)));
    let is_earlier = |draft: &&RowItem| match (&draft.id, &draft.name) {
        (_, Some(name)) => ids_by_name.contains_key(name),
        (Some(id), None) => names_by_id.contains_key(id),
        (None, None) => false,
    };
    let has_no_names = drafts.iter().all(|draft| draft.name.is_none());
    let shared = drafts.iter().filter(is_earlier).count();
    shared * 2 > drafts.len() || (has_no_names && shared > 0)
}

/// Weapons and armors may each count from 1, so the later table's ids get its name before them.
fn keep_ids_apart(table: &Table, drafts: &mut [RowItem], entries: &[Json], is_taken: &[bool]) {
    let prefix = words(&table.name).join("-") + "-";
    let ids = entries.iter().zip(is_taken);
    let ids = FxHashMap::from_iter(
        ids.filter_map(|(entry, is_taken)| Some((document::id(entry)?, *is_taken))),
    );
    let is_apart =
        |id: &String| ids.get(id) == Some(&true) || ids.contains_key(&format!("{prefix}{id}"));
    if drafts
        .iter()
        .filter_map(|draft| draft.id.as_ref())
        .any(is_apart)
    {
        for id in drafts.iter_mut().filter_map(|draft| draft.id.as_mut()) {
            id.insert_str(0, &prefix);
        }
    }
}

fn refuse_repeated_ids(table: &Table, drafts: &mut [RowItem]) {
    let mut first = FxHashMap::default();
    for (draft, row) in drafts.iter_mut().zip(&table.rows) {
        let Some(id) = draft.id.as_ref().filter(|_| !draft.is_joined) else {
            continue;
        };
        let earlier: &ImportedRow = first.entry(id.clone()).or_insert(row);
        if !std::ptr::eq(earlier, row) {
            draft
                .fault
                .get_or_insert(row.refused(vec![RowFault::TakenId {
                    id: id.clone(),
                    earlier_place: earlier.place(),
                }]));
        }
    }
}

/// A table without names that adds to known entries makes no new ones.
fn refuse_unknown_ids(table: &Table, drafts: &mut [RowItem], pairs: &[Option<usize>]) {
    let entries = drafts.iter().filter(|draft| !draft.is_joined).count();
    if drafts.iter().any(|draft| draft.name.is_some())
        || pairs.iter().flatten().count() * 2 < entries
    {
        return;
    }
    for ((draft, row), pair) in drafts.iter_mut().zip(&table.rows).zip(pairs) {
        if let (Some(id), None) = (&draft.id, pair) {
            draft
                .fault
                .get_or_insert(row.refused(vec![RowFault::UnknownId(id.clone())]));
        }
    }
}

/// The rows whose formulas name what the game lacks.
fn formula_faults(merged: &Merged, subject: &Subject) -> Vec<(usize, Problem)> {
    let rows = &merged.with_formulas;
    let Some(Err(ReadError::Invalid(problems))) =
        (!rows.is_empty()).then(|| Ruleset::read(&merged.document))
    else {
        return Vec::new();
    };
    let faults = problems.into_iter().filter_map(|problem| {
        let row = problem.steps.windows(3).find_map(|steps| match steps {
            [Key(list), Position(at), Key(key)] if list == subject.list_key() => rows
                .get(at)
                .filter(|_| ["values", "when", "bonuses"].contains(&key.as_str())),
            _ => None,
        })?;
        Some((*row, problem))
    });
    faults.collect()
}

/// Of a text in several languages, only one column is told.
fn left_out(table: &Table, mapping: &Mapping) -> Vec<String> {
    let is_told = |column: &usize| {
        let all = table.translators(*column);
        all.first().is_none_or(|(first, _)| first == column)
            && all.iter().all(|(at, _)| mapping.role(*at) == Role::Ignored)
    };
    let told = mapping
        .columns(Role::Ignored)
        .filter(is_told)
        .filter_map(|column| {
            let mut with_digits = table
                .filled(column)
                .filter(|cell| cell.contains(|letter: char| letter.is_ascii_digit()));
            let example = quote(with_digits.next()?);
            let entries = count(1 + with_digits.count(), "entry");
            Some(format!(
                "{}: {entries}, such as {example}",
                table.plain_header(column)
            ))
        });
    told.collect()
}
