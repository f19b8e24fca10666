//! What a table's rows say of their entries, before those are looked for in a document.

use panoply_input::{Json, words::Name};
use rustc_hash::FxHashMap;

use crate::{
    Mapping, Subject, Table,
    column::TableColumn,
    fault::{CellFault, RefusedRow, RowFault},
    named::NamedTarget,
    target::{Role, Target},
};

/// A value that has no column of its own, or that counts from a tier on.
#[derive(Clone, PartialEq)]
pub struct NamedValue {
    pub target: Target,
    pub value: Json,
    /// A number of pieces or a level, or 0 for neither.
    pub tier: usize,
}

#[derive(Default)]
pub struct RowItem {
    /// For each of the reading's targets. `Json::Null` is an empty cell, and `None` no column.
    pub values: Vec<Option<Json>>,
    pub amounts: Vec<NamedValue>,
    pub id: Option<String>,
    pub name: Option<String>,
    pub variant: Option<String>,
    /// The name without its variant, if it has been given that, and else with it.
    pub other_name: Option<String>,
    /// Why the row is left out.
    pub fault: Option<RefusedRow>,
    pub has_formula: bool,
    /// Whether it only goes on with an earlier row, which has taken its amounts.
    pub is_joined: bool,
}

impl RowItem {
    /// A value that is named twice counts twice, and of two requirements the higher holds.
    pub fn add_amount(&mut self, amount: NamedValue) -> Result<(), CellFault> {
        let is_same =
            |held: &&mut NamedValue| held.tier == amount.tier && held.target == amount.target;
        match (
            self.amounts
                .iter_mut()
                .find(is_same)
                .map(|held| &mut held.value),
            &amount.value,
        ) {
            (None, _) => self.amounts.push(amount),
            (Some(Json::Number(held)), Json::Number(more)) => match amount.target.role {
                Role::Requires => *held = held.max(*more),
                _ => *held += more,
            },
            _ => return Err(CellFault::Contradicted),
        }
        Ok(())
    }

    /// Whether the row says nothing else of the entry than this one does, and names other amounts.
    fn goes_on_in(&self, row: &Self, is_tiered: bool) -> bool {
        let agrees = |(own, other): (&Option<Json>, &Option<Json>)| {
            matches!(other, None | Some(Json::Null)) || own == other
        };
        let is_new = |amount: &NamedValue| {
            let is_same = |own: &NamedValue| own.tier == amount.tier && own.target == amount.target;
            !self.amounts.iter().any(is_same)
        };
        self.variant == row.variant
            && row.amounts.iter().all(is_new)
            && (is_tiered
                || (!row.amounts.is_empty() && self.values.iter().zip(&row.values).all(agrees)))
    }
}

pub struct Drafts {
    /// Each once, with its first column. Ids, variants and named amounts are not among them.
    pub targets: Vec<(Target, usize)>,
    pub named: Vec<NamedTarget>,
    /// One for each row.
    pub drafts: Vec<RowItem>,
    pub columns: Vec<TableColumn>,
    /// Whether some number can be read with either decimal mark.
    pub has_doubtful_marks: bool,
}

impl Drafts {
    /// Each value and requirement, with how its numbers were written.
    pub fn numbers(&self) -> Vec<(&Target, &TableColumn)> {
        let keyed = self
            .targets
            .iter()
            .filter(|(target, _)| target.role.has_key());
        let of_columns = keyed.map(|(target, at)| (target, &self.columns[*at]));
        let named = self
            .named
            .iter()
            .map(|named| (&named.target, &named.column));
        of_columns.chain(named).collect()
    }

    pub fn highest_tier(&self) -> usize {
        let amounts = self.drafts.iter().flat_map(|draft| &draft.amounts);
        amounts.map(|amount| amount.tier).max().unwrap_or(0)
    }

    /// Makes one entry of the rows that each give one of its amounts or tiers.
    pub(super) fn join_rows(&mut self, table: &Table, mapping: &Mapping) {
        let is_tiered = mapping.subject == Subject::Sets || mapping.has(Role::Tier);
        let is_long = mapping
            .columns(Role::Names)
            .filter(|at| !table.lists.contains_key(at))
            .count()
            == 1;
        if !is_tiered && !is_long {
            return;
        }
        let mut firsts = FxHashMap::<String, usize>::default();
        for at in 0..self.drafts.len() {
            let (earlier, [draft, ..]) = self.drafts.split_at_mut(at) else {
                return;
            };
            let key = draft
                .id
                .clone()
                .or(draft.name.as_ref().map(|name| name.to_lowercase()));
            let Some(key) = key.filter(|_| draft.fault.is_none()) else {
                continue;
            };
            match firsts.get(&key).map(|first| &mut earlier[*first]) {
                Some(first) if first.goes_on_in(draft, is_tiered) => {
                    first.amounts.append(&mut draft.amounts);
                    first.has_formula |= draft.has_formula;
                    for (own, other) in first.values.iter_mut().zip(&mut draft.values) {
                        if matches!(own, None | Some(Json::Null)) {
                            *own = other.take();
                        }
                    }
                    draft.is_joined = true;
                }
                _ => _ = firsts.insert(key, at),
            }
        }
    }

    /// Only a name that several rows have gets its variant.
    pub(super) fn add_variants(&mut self, table: &Table) {
        let names = self
            .targets
            .iter()
            .position(|(target, _)| target.role == Role::Name);
        let mut uses = FxHashMap::<String, usize>::default();
        for draft in self.drafts.iter().filter(|draft| !draft.is_joined) {
            *uses
                .entry(draft.name.clone().unwrap_or_default())
                .or_default() += 1;
        }
        for (draft, row) in self.drafts.iter_mut().zip(&table.rows) {
            let (Some(name), Some(variant), Some(names)) = (&draft.name, &draft.variant, names)
            else {
                continue;
            };
            let full = Name::new(&format!("{name} ({})", variant.trim_matches(['(', ')'])));
            match (full, uses.get(name) > Some(&1)) {
                (Ok(full), true) => {
                    draft.values[names] = Some(Json::Text(full.to_string()));
                    draft.other_name = draft.name.replace(full.to_string());
                }
                (Err(error), true) => {
                    _ = draft
                        .fault
                        .get_or_insert(row.refused(vec![RowFault::Variant(error)]))
                }
                (full, false) => draft.other_name = full.ok().map(|full| full.to_string()),
            }
        }
    }
}
