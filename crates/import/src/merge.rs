//! Makes each row's item, over the one that it stands for, and keeps the account of what changes.

use panoply_input::{Json, value::quote, words::count};
use panoply_rules::read_id;
use rustc_hash::FxHashMap;

use crate::{
    Options, Table, TableOutcome,
    document::{self, list, list_mut, member},
    fault::{RefusedRow, RowFault},
    matching::{Past, TakenIds},
    propose::Proposal,
    reading::{Drafts, RowItem},
    table::ImportedRow,
    target::{Role, Target},
};

const PREVIEWED: usize = 8;
/// Of an item whose table says nothing of its kind.
const PLAIN_KIND: &str = "item";

pub struct Merge<'a> {
    table: &'a Table,
    read: &'a Drafts,
    old: &'a Json,
    ids: TakenIds,
    past: Past,
    outcome: TableOutcome,
    /// By item id, the rows that bring a formula.
    with_formulas: FxHashMap<String, usize>,
    /// How many new items had no column of kinds.
    kindless: usize,
}

impl<'a> Merge<'a> {
    pub fn new(table: &'a Table, read: &'a Drafts, old: &'a Json) -> Self {
        let outcome = TableOutcome {
            document: old.clone(),
            new: Vec::new(),
            changed: Vec::new(),
            same: 0,
            missing: Vec::new(),
            problems: table.problems.clone(),
            notes: table.notes.clone(),
            added: Vec::new(),
            readings: read.columns.iter().map(|column| column.notes()).collect(),
            has_doubtful_marks: read.has_doubtful_marks,
            preview: Vec::new(),
        };
        let ids = TakenIds::new(list(old, "items"), &read.drafts);
        Self {
            table,
            read,
            old,
            ids,
            past: Past::of(old),
            outcome,
            with_formulas: FxHashMap::default(),
            kindless: 0,
        }
    }

    pub fn take(&mut self, at: usize, pair: Option<usize>) {
        let row = &self.table.rows[at];
        let draft = &self.read.drafts[at];
        let old = pair.map(|at| &list(self.old, "items")[at]);
        let (item, changes) = match self.item(row, draft, old) {
            Ok(made) => made,
            Err(problem) => return self.outcome.problems.push(problem.to_string()),
        };
        let name = document::name(&item).unwrap_or_default();
        if self.outcome.preview.len() < PREVIEWED {
            let cells = self
                .previewed()
                .into_iter()
                .map(|(target, _)| target.cell_of(&item));
            self.outcome
                .preview
                .push([name.clone()].into_iter().chain(cells).collect());
        }
        if draft.has_formula && (old.is_none() || !changes.is_empty()) {
            self.with_formulas
                .extend(document::id(&item).map(|id| (id, at)));
        }
        let items = list_mut(&mut self.outcome.document, "items");
        match pair {
            Some(_) if changes.is_empty() => self.outcome.same += 1,
            Some(at) => {
                items[at] = item;
                self.outcome
                    .changed
                    .push(format!("{name}: {}", changes.join(", ")));
            }
            None => {
                items.push(item);
                self.outcome.new.push(name);
            }
        }
    }

    /// The row's item, and how it differs from the old one.
    fn item(
        &mut self,
        row: &ImportedRow,
        draft: &RowItem,
        old: Option<&Json>,
    ) -> Result<(Json, Vec<String>), RefusedRow> {
        if let Some(refused) = &draft.fault {
            return Err(refused.clone());
        }
        let id = match (old, &draft.id, &draft.name) {
            (Some(old), ..) => document::id(old),
            (None, None, Some(name)) => Some(self.ids.after(name)),
            (None, id, _) => id.clone(),
        };
        let own_id = id
            .as_deref()
            .filter(|_| id != draft.name)
            .map_or(Json::Null, Json::from);
        let mut item = old
            .cloned()
            .unwrap_or_else(|| Json::object([("id", own_id)]));
        let mut changes = Vec::new();
        let mut has_kind_column = false;
        for ((target, column), value) in self.read.targets.iter().zip(&draft.values) {
            let Some(value) = value else { continue };
            has_kind_column |= target.role == Role::Kind;
            if let Some(old) = old {
                let before = target.cell_of(old);
                let after = target.cell(value);
                if before == after
                    || target.role == Role::Id
                    || (target.role == Role::Kind && after.is_empty())
                {
                    continue;
                }
                // The table still has the name that was corrected in the editor.
                if target.role == Role::Name && self.is_former_name(&after, old) {
                    let note = format!("{}: {after} keeps its new name, {before}.", row.place());
                    self.outcome.notes.push(note);
                    continue;
                }
                let [before, after] = [before, after].map(|cell| shortened(&cell));
                changes.push(format!(
                    "{} {before} → {after}",
                    self.table.headers[*column]
                ));
            }
            target.set(&mut item, value.clone());
        }
        // Builds know an item by its id, which was its name if it had no other.
        if let Some(id) = id.filter(|id| document::id(&item).as_ref() != Some(id)) {
            *member(&mut item, "id") = Json::Text(id);
        }
        if old.is_none() && document::text(&item, "kind").is_none() {
            if has_kind_column {
                return Err(row.refused(vec![RowFault::NoKind]));
            }
            let group = row
                .group
                .as_deref()
                .map(Json::from)
                .filter(|group| read_id(group).is_ok());
            *member(&mut item, "kind") = group.unwrap_or_else(|| PLAIN_KIND.into());
            self.kindless += 1;
        }
        Ok((item, changes))
    }

    fn is_former_name(&self, name: &str, item: &Json) -> bool {
        let name = name.to_lowercase();
        let is_present = document::name(item).is_some_and(|own| own.to_lowercase() == name);
        let has_ids = self
            .read
            .targets
            .iter()
            .any(|(target, _)| target.role == Role::Id);
        !is_present && !has_ids && self.past.names(item).contains(&name)
    }

    /// What the preview shows after the name, each with its heading.
    fn previewed(&self) -> Vec<(Target, String)> {
        let rest = self
            .read
            .targets
            .iter()
            .filter(|(target, _)| !matches!(target.role, Role::Name | Role::Kind));
        let rest =
            rest.map(|(target, column)| (target.clone(), self.table.headers[*column].clone()));
        [(Target::plain(Role::Kind), "Kind".to_owned())]
            .into_iter()
            .chain(rest)
            .collect()
    }

    pub fn finish(
        self,
        pairs: &[Option<usize>],
        options: Options,
    ) -> (TableOutcome, FxHashMap<String, usize>) {
        let headings = self.previewed().into_iter().map(|(_, heading)| heading);
        let Self {
            table,
            read,
            old,
            mut outcome,
            with_formulas,
            kindless,
            ..
        } = self;
        outcome
            .preview
            .insert(0, ["Name".to_owned()].into_iter().chain(headings).collect());
        if kindless > 0 {
            outcome.notes.push(format!(
                "No column gives the kind of {}. Each is of the kind that its heading or sheet names, or else \"{PLAIN_KIND}\".",
                count(kindless, "item")
            ));
        }
        let mut is_missing = vec![true; list(old, "items").len()];
        for at in pairs.iter().flatten() {
            is_missing[*at] = false;
        }
        let missing = list(old, "items")
            .iter()
            .zip(&is_missing)
            .filter(|(_, is_missing)| **is_missing);
        outcome.missing = missing
            .map(|(item, _)| document::name(item).unwrap_or_default())
            .collect();
        if options.removes_missing {
            let mut is_missing = is_missing.into_iter();
            list_mut(&mut outcome.document, "items").retain(|_| is_missing.next() != Some(true));
        }
        let mut proposal = Proposal {
            old,
            document: &mut outcome.document,
            added: Vec::new(),
        };
        if options.proposes {
            proposal.add_slots();
        }
        proposal.add_numbers(table, read, options.proposes);
        proposal.add_sets();
        proposal.add_levels(read);
        outcome.added = proposal.added;
        (outcome, with_formulas)
    }
}

fn shortened(cell: &str) -> String {
    match cell {
        "" => "nothing".to_owned(),
        _ if cell.len() > 24 => quote(cell),
        _ => cell.to_owned(),
    }
}
