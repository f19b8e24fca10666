//! Makes each row's entry, over the one that it stands for, and keeps the account of what changes.

use panoply_input::{
    Fields, Json,
    value::quote,
    words::{Keyword, count},
};
use panoply_rules::read_id;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Mapping, Subject, Table, TableOutcome,
    document::{self, list, list_mut, listed, member, members, raise_version, texts},
    drafts::{Drafts, RowItem},
    fault::{RefusedRow, RowFault},
    matching::{Past, TakenIds},
    table::ImportedRow,
    target::{Role, Target},
    tiers,
};

const PREVIEWED: usize = 8;
/// Of an item whose table says nothing of its kind.
const PLAIN_KIND: &str = "item";

pub struct Merge<'a> {
    table: &'a Table,
    mapping: &'a Mapping,
    read: &'a Drafts,
    old: &'a Json,
    past: &'a Past,
    ids: TakenIds,
    /// What cells name or once named, each with its title. A row that lacks one has lost it.
    named: FxHashMap<&'a Target, &'a str>,
    /// Those that items name, and that the document has no bonus for.
    awaited_sets: &'a FxHashSet<String>,
    merged: Merged,
    /// The id of each set, with what the table says are its items.
    members: Vec<(String, Vec<String>)>,
    /// How many new items had no column of kinds.
    kindless: usize,
}

pub struct Merged {
    pub document: Json,
    pub outcome: TableOutcome,
    /// By an entry's place, the rows that bring a formula.
    pub with_formulas: FxHashMap<usize, usize>,
}

impl<'a> Merge<'a> {
    pub fn new(
        (table, mapping): (&'a Table, &'a Mapping),
        read: &'a Drafts,
        old: &'a Json,
        past: &'a Past,
        awaited_sets: &'a FxHashSet<String>,
    ) -> Self {
        let seem_to_replace =
            (mapping.subject == Subject::Sets).then(|| tiers::seem_to_replace(&read.drafts));
        let outcome = TableOutcome {
            problems: table.problems.clone(),
            notes: table.notes.clone(),
            readings: read.columns.iter().map(|column| column.notes()).collect(),
            has_doubtful_marks: read.has_doubtful_marks,
            tiers_replace: seem_to_replace
                .flatten()
                .map(|guess| mapping.tiers_replace.unwrap_or(guess)),
            ..TableOutcome::default()
        };
        let is_naming = mapping.has(Role::Amounts) || mapping.has(Role::Demands);
        let is_column = |target: &Target| {
            read.targets
                .iter()
                .any(|(known, _)| known.stored() == *target)
        };
        let once_named = mapping
            .once_named
            .iter()
            .filter(|target| is_naming && !is_column(target));
        let once_named = once_named.map(|target| (target, target.key.as_str()));
        let named = read
            .named
            .iter()
            .map(|named| (&named.target, named.title.as_str()));
        Self {
            table,
            mapping,
            read,
            old,
            past,
            ids: TakenIds::new(mapping.subject.entries(old), &read.drafts),
            named: once_named.chain(named).collect(),
            awaited_sets,
            merged: Merged {
                document: old.clone(),
                outcome,
                with_formulas: FxHashMap::default(),
            },
            members: Vec::new(),
            kindless: 0,
        }
    }

    /// Takes a row, which stands for the old entry at `pair` or for a new one.
    pub fn take(&mut self, at: usize, pair: Option<usize>) {
        let subject = &self.mapping.subject;
        let draft = &self.read.drafts[at];
        if draft.is_joined {
            return;
        }
        let old = pair.map(|at| &subject.entries(self.old)[at]);
        let (entry, changes) = match self.entry(&self.table.rows[at], draft, old) {
            Ok(made) => made,
            Err(problem) => return self.merged.outcome.problems.push(problem.to_string()),
        };
        let name = document::name(&entry).unwrap_or_default();
        if self.merged.outcome.preview.len() < PREVIEWED {
            let cells = self.preview_cells(&entry, draft);
            self.merged
                .outcome
                .preview
                .push([name.clone()].into_iter().chain(cells).collect());
        }
        let is_awaited = *subject == Subject::Sets
            && document::id(&entry).is_some_and(|id| self.awaited_sets.contains(&id));
        let Merged {
            document,
            outcome,
            with_formulas,
        } = &mut self.merged;
        let entries = subject.entries_mut(document);
        if draft.has_formula && (old.is_none() || !changes.is_empty()) {
            with_formulas.insert(pair.unwrap_or(entries.len()), at);
        }
        match pair {
            Some(at) if is_awaited => {
                entries[at] = entry;
                outcome.new.push(name);
            }
            Some(_) if changes.is_empty() => outcome.same += 1,
            Some(at) => {
                entries[at] = entry;
                outcome
                    .changed
                    .push(format!("{name}: {}", changes.join(", ")));
            }
            None => {
                entries.push(entry);
                outcome.new.push(name);
            }
        }
    }

    /// The row's entry, and how it differs from the old one.
    fn entry(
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
        let mut entry = old
            .cloned()
            .unwrap_or_else(|| Json::object([("id", own_id)]));
        let mut changes = Vec::new();
        let mut has_kind_column = false;
        for ((target, column), value) in self.read.targets.iter().zip(&draft.values) {
            let Some(value) = value else { continue };
            has_kind_column |= target.role == Role::Kind;
            if target.role == Role::Members {
                let items = texts(&Json::object([("items", value.clone())]), "items");
                self.members.extend(id.clone().map(|id| (id, items)));
                continue;
            }
            if let Some(old) = old {
                let after = target.cell(value);
                let is_kept = matches!(target.role, Role::Kind | Role::Fits) && after.is_empty();
                // The table still has the name that was corrected in the editor.
                if target.role == Role::Name && self.is_former_name(&after, old) {
                    let before = target.cell_of(old);
                    let note = format!("{}: {after} keeps its new name, {before}.", row.place());
                    self.merged.outcome.notes.push(note);
                    continue;
                }
                match change(&self.table.headers[*column], target, old, value) {
                    Some(change) if !is_kept => changes.push(change),
                    _ => continue,
                }
            }
            if matches!(
                target.role,
                Role::Sockets | Role::Into | Role::Cost | Role::After
            ) {
                raise_version(&mut self.merged.document);
            }
            target.set(&mut entry, value.clone());
        }
        match self.mapping.subject {
            Subject::Sets => changes.extend(self.put_bonuses(&mut entry, draft)),
            _ => changes.extend(self.put_amounts(&mut entry, draft, old.is_some())),
        }
        // Builds know an entry by its id, which was its name if it had no other.
        if let Some(id) = id.filter(|id| document::id(&entry).as_ref() != Some(id)) {
            *member(&mut entry, "id") = Json::Text(id);
        }
        let lacks = |key| old.is_none() && Fields::peek(&entry, key).is_none();
        match self.mapping.subject {
            Subject::Items if lacks("kind") && has_kind_column => {
                return Err(row.refused(vec![RowFault::NoKind]));
            }
            Subject::Items if lacks("kind") => {
                let group = row
                    .group
                    .as_deref()
                    .map(Json::from)
                    .filter(|group| read_id(group).is_ok());
                *member(&mut entry, "kind") = group.unwrap_or_else(|| PLAIN_KIND.into());
                self.kindless += 1;
            }
            Subject::Mods if lacks("fits") && lacks("into") => {
                *member(&mut entry, "fits") = every_kind(self.old);
                self.kindless += 1;
            }
            _ => {}
        }
        Ok((entry, changes))
    }

    /// Returns what changes, if the entry is an old one.
    fn put_amounts(&self, entry: &mut Json, draft: &RowItem, is_old: bool) -> Vec<String> {
        let given = tiers::by_level(&draft.amounts);
        let held = [Role::Values, Role::Requires].into_iter().flat_map(|role| {
            let keys = members(Fields::peek(entry, role.id())).iter();
            keys.map(move |(key, _)| Target {
                role,
                key: key.clone(),
            })
        });
        let is_lost = |target: &Target| {
            self.named.contains_key(target) && given.iter().all(|(known, _)| *known != target)
        };
        let lost = Vec::from_iter(held.filter(is_lost));
        let mut changes = Vec::new();
        for (target, value) in lost.iter().map(|target| (target, Json::Null)).chain(given) {
            if is_old {
                let title = self.named.get(target).copied().unwrap_or(&target.key);
                let Some(change) = change(title, target, entry, &value) else {
                    continue;
                };
                changes.push(change);
            }
            target.set(entry, value);
        }
        changes
    }

    /// A table without amounts leaves a set's bonuses as they are.
    fn put_bonuses(&mut self, set: &mut Json, draft: &RowItem) -> Option<String> {
        let has_amounts = [Role::Amounts, Role::Values, Role::Description]
            .into_iter()
            .any(|role| self.mapping.has(role));
        if !has_amounts && Fields::peek(set, "bonuses").is_some() {
            return None;
        }
        let before = set.clone();
        let replaces = self.merged.outcome.tiers_replace == Some(true);
        tiers::set_bonuses(set, &draft.amounts, replaces);
        if replaces {
            raise_version(&mut self.merged.document);
        }
        let [old, new] = [&before, &*set].map(tiers::describe_bonuses);
        (before != *set).then(|| match old == new {
            true => "how its bonuses count".to_owned(),
            false => format!("bonuses {old} → {new}"),
        })
    }

    fn is_former_name(&self, name: &str, entry: &Json) -> bool {
        let name = name.to_lowercase();
        let is_present = document::name(entry).is_some_and(|own| own.to_lowercase() == name);
        !is_present && self.past.names(entry).contains(&name)
    }

    /// The columns that the preview shows after the name, each with its heading.
    fn previewed(&self) -> Vec<(Target, String)> {
        let is_set = self.mapping.subject == Subject::Sets;
        let is_shown = |(target, _): &&(Target, usize)| {
            !is_set && !matches!(target.role, Role::Name | Role::Kind)
        };
        let rest = self.read.targets.iter().filter(is_shown);
        let rest =
            rest.map(|(target, column)| (target.clone(), self.table.headers[*column].clone()));
        let kind = (self.mapping.subject == Subject::Items)
            .then(|| (Target::plain(Role::Kind), "Kind".to_owned()));
        kind.into_iter().chain(rest).collect()
    }

    /// What the preview's last column is called, if it has one for what has no column in the table.
    fn last_heading(&self) -> Option<&'static str> {
        match self.mapping.subject {
            Subject::Sets => Some("Bonuses by pieces"),
            _ => (!self.read.named.is_empty()).then_some("Named amounts"),
        }
    }

    fn preview_cells(&self, entry: &Json, draft: &RowItem) -> Vec<String> {
        let named = draft.amounts.iter().filter_map(|amount| {
            let needs = if amount.target.role == Role::Requires {
                "needs "
            } else {
                ""
            };
            Some(format!(
                "{needs}{} {}",
                self.named.get(&amount.target)?,
                amount.value
            ))
        });
        let last = self.last_heading().map(|_| match self.mapping.subject {
            Subject::Sets => tiers::describe_bonuses(entry),
            _ => Vec::from_iter(named).join(", "),
        });
        let cells = self
            .previewed()
            .into_iter()
            .map(|(target, _)| target.cell_of(entry));
        cells.chain(last).collect()
    }

    /// Gives each set's items, which the table names by their ids or names, that set.
    fn join_members(&mut self) {
        if self.members.is_empty() {
            return;
        }
        let items = list(self.old, "items").iter().enumerate();
        let by_name = items
            .clone()
            .filter_map(|(at, item)| Some((document::name(item)?, at)));
        let by_id = items.filter_map(|(at, item)| Some((document::id(item)?, at)));
        let places = FxHashMap::from_iter(by_name.chain(by_id));
        let mut unknown = Vec::new();
        for (set, members) in &self.members {
            for name in members {
                match places.get(name) {
                    Some(at) => {
                        *member(
                            &mut list_mut(&mut self.merged.document, "items")[*at],
                            "set",
                        ) = set.as_str().into();
                    }
                    None => unknown.push(name),
                }
            }
        }
        if !unknown.is_empty() {
            let number = count(unknown.len(), "item");
            self.merged.outcome.notes.push(format!(
                "The sets list {number} that the game lacks: {}",
                listed(&unknown)
            ));
        }
    }

    pub fn finish(mut self) -> Merged {
        self.join_members();
        let headings = self.previewed().into_iter().map(|(_, heading)| heading);
        let headings = headings.chain(self.last_heading().map(str::to_owned));
        let headings = ["Name".to_owned()].into_iter().chain(headings).collect();
        let outcome = &mut self.merged.outcome;
        outcome.preview.insert(0, headings);
        let entries = count(self.kindless, self.mapping.subject.noun());
        outcome.notes.extend((self.kindless > 0).then(|| match self.mapping.subject {
            Subject::Mods => format!("No column says what {entries} go on, so each fits every kind."),
            _ => format!("No column gives the kind of {entries}. Each is of the kind that its heading or sheet names, or else \"{PLAIN_KIND}\"."),
        }));
        let joined = self
            .read
            .drafts
            .iter()
            .filter(|draft| draft.is_joined)
            .count();
        outcome.notes.extend((joined > 0).then(|| {
            format!(
                "{} added to the {} of an earlier row.",
                count(joined, "row"),
                self.mapping.subject.noun()
            )
        }));
        self.merged
    }
}

/// "Damage 12 → 13", unless the entry has the value already.
fn change(title: &str, target: &Target, entry: &Json, value: &Json) -> Option<String> {
    let before = target.cell_of(entry);
    let after = target.cell(value);
    (before != after).then(|| format!("{title} {} → {}", shortened(&before), shortened(&after)))
}

fn every_kind(document: &Json) -> Json {
    let mut seen = FxHashSet::default();
    let kinds = list(document, "slots")
        .iter()
        .flat_map(|slot| texts(slot, "accepts"));
    let mut kinds = Vec::from_iter(
        kinds
            .filter(|kind| seen.insert(kind.clone()))
            .map(Json::Text),
    );
    if kinds.is_empty() {
        kinds.push(PLAIN_KIND.into());
    }
    Json::List(kinds)
}

fn shortened(cell: &str) -> String {
    match cell {
        "" => "nothing".to_owned(),
        _ if cell.len() > 24 => quote(cell),
        _ => cell.to_owned(),
    }
}
