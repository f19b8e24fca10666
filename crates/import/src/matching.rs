//! Finds the item that each row stands for, and gives new items their ids.

use std::collections::VecDeque;

use panoply_input::{Json, progress::Progress};
use panoply_rules::Rename;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Subject, document,
    drafts::{Drafts, NamedValue, RowItem},
    target::Role,
};

/// How much a row and an item must have in common. Each is tried on what the last left over, so
/// that among items of one name, the ones that stay as they were keep their ids.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Id,
    /// The item's id has been changed in the editor.
    FormerId,
    Everything,
    NameAndKind,
    Name,
    /// The name has gained its variant, or lost it, as namesakes came or went.
    OtherName,
    /// The item's name has been changed in the editor.
    FormerName,
}

const LIKENESSES: [Likeness; 7] = [
    Likeness::Id,
    Likeness::FormerId,
    Likeness::Everything,
    Likeness::NameAndKind,
    Likeness::Name,
    Likeness::OtherName,
    Likeness::FormerName,
];

/// For each row, the place of its item. A row with a fault has one too, which it leaves as it is.
/// What `is_taken` is no row's.
pub async fn pair(
    read: &Drafts,
    items: &[Json],
    past: &Past,
    mut is_taken: Vec<bool>,
    progress: &Progress,
) -> Vec<Option<usize>> {
    let mut pairs = vec![None; read.drafts.len()];
    for likeness in LIKENESSES {
        let is_compared = |role| match likeness {
            Likeness::Everything => role != Role::Name,
            _ => likeness == Likeness::NameAndKind && role == Role::Kind,
        };
        let compared = || {
            read.targets
                .iter()
                .enumerate()
                .filter(|(_, (target, _))| is_compared(target.role))
        };
        let mut waiting = FxHashMap::<String, VecDeque<usize>>::default();
        for (at, item) in items.iter().enumerate().filter(|(at, _)| !is_taken[*at]) {
            progress.reach(0.5).await;
            let cells = compared().map(|(_, (target, _))| target.cell_of(item));
            let keys = match likeness {
                Likeness::Id | Likeness::FormerId => {
                    let own = document::id(item).filter(|_| likeness == Likeness::Id);
                    own.map_or_else(|| past.ids(item), |id| vec![id])
                }
                Likeness::FormerName => past.names(item),
                _ => Vec::from_iter(key(document::name(item), cells)),
            };
            for key in keys {
                waiting.entry(key).or_default().push_back(at);
            }
        }
        for (draft, pair) in read.drafts.iter().zip(&mut pairs) {
            // A faulty cell is missing from its draft, which may make that look like another item.
            let is_unsure = likeness == Likeness::Everything && draft.fault.is_some();
            if pair.is_some() || is_unsure || draft.is_joined || waiting.is_empty() {
                continue;
            }
            progress.reach(0.55).await;
            let cells = compared().map(|(at, (target, _))| {
                target.cell(draft.values[at].as_ref().unwrap_or(&Json::Null))
            });
            let key = match likeness {
                Likeness::Id | Likeness::FormerId => draft.id.clone(),
                Likeness::OtherName => key(draft.other_name.clone(), cells),
                _ => key(draft.name.clone(), cells),
            };
            let Some(candidates) = key.and_then(|key| waiting.get_mut(&key)) else {
                continue;
            };
            *pair = std::iter::from_fn(|| candidates.pop_front()).find(|at| !is_taken[*at]);
            if let Some(at) = *pair {
                is_taken[at] = true;
            }
        }
    }
    pair_renamed_rows(read, items, &mut pairs, &mut is_taken);
    pairs
}

fn key(name: Option<String>, cells: impl Iterator<Item = String>) -> Option<String> {
    Some(cells.fold(name?.to_lowercase(), |key, cell| key + "\0" + &cell))
}

/// A row whose name has been changed in the table is known by its place and by all its other cells.
fn pair_renamed_rows(
    read: &Drafts,
    items: &[Json],
    pairs: &mut [Option<usize>],
    is_taken: &mut [bool],
) {
    let is_alike = |draft: &RowItem, item: &Json| {
        let cells = read.targets.iter().zip(&draft.values);
        let mut cells = cells.filter(|((target, _), _)| target.role != Role::Name);
        let has_amount = |amount: &NamedValue| amount.target.value_in(item) == Some(&amount.value);
        draft.amounts.iter().all(has_amount)
            && cells.all(|((target, _), value)| {
                target.cell(value.as_ref().unwrap_or(&Json::Null)) == target.cell_of(item)
            })
    };
    let has_values = read
        .targets
        .iter()
        .any(|(target, _)| target.stored().role == Role::Values);
    let rows = (0..pairs.len()).chain((0..pairs.len()).rev());
    for row in rows.filter(|_| has_values) {
        let draft = &read.drafts[row];
        if pairs[row].is_some() || draft.fault.is_some() || draft.is_joined {
            continue;
        }
        let after_previous = row
            .checked_sub(1)
            .and_then(|row| pairs[row])
            .map(|at| at + 1);
        let before_next = pairs.get(row + 1).and_then(|next| (*next)?.checked_sub(1));
        let mut places = after_previous.into_iter().chain(before_next);
        pairs[row] =
            places.find(|at| is_taken.get(*at) == Some(&false) && is_alike(draft, &items[*at]));
        if let Some(at) = pairs[row] {
            is_taken[at] = true;
        }
    }
}

/// What a game's items were called before they were edited.
pub struct Past {
    /// By an item's present id.
    ids: FxHashMap<String, Vec<String>>,
}

impl Past {
    pub fn of(game: &Json, subject: &Subject) -> Self {
        let mut ids = FxHashMap::<String, Vec<String>>::default();
        let renames = document::list(game, "renamed")
            .iter()
            .flat_map(Rename::read);
        for rename in renames.filter(|rename| &*rename.list == subject.list_key()) {
            let mut former = ids.remove(&*rename.from).unwrap_or_default();
            former.push(rename.from.to_string());
            ids.insert(rename.to.to_string(), former);
        }
        Self { ids }
    }

    fn ids(&self, item: &Json) -> Vec<String> {
        document::id(item)
            .and_then(|id| self.ids.get(&id).cloned())
            .unwrap_or_default()
    }

    /// In lower case. An item's first id was its name, with a number if it had namesakes.
    pub fn names(&self, item: &Json) -> Vec<String> {
        let ids = self
            .ids(item)
            .into_iter()
            .chain(document::id(item))
            .map(|id| id.to_lowercase());
        let with_and_without_number = |id: String| {
            let parts = id.strip_suffix(')').and_then(|id| id.rsplit_once(" ("));
            let name = parts.filter(|(_, number)| number.parse::<usize>().is_ok());
            name.map(|(name, _)| name.to_owned())
                .into_iter()
                .chain([id])
        };
        ids.flat_map(with_and_without_number).collect()
    }
}

/// The ids that are in use, or that a row asks for.
pub struct TakenIds {
    taken: FxHashSet<String>,
    /// By name, the last number that was put after it.
    copies: FxHashMap<String, usize>,
}

impl TakenIds {
    pub fn new(items: &[Json], drafts: &[RowItem]) -> Self {
        let asked = drafts.iter().filter_map(|draft| draft.id.clone());
        Self {
            taken: items.iter().filter_map(document::id).chain(asked).collect(),
            copies: FxHashMap::default(),
        }
    }

    /// The name itself, or else "Name (2)" and so on.
    pub fn after(&mut self, name: &str) -> String {
        let mut id = name.to_owned();
        while !self.taken.insert(id.clone()) {
            let copy = self.copies.entry(name.to_owned()).or_insert(1);
            *copy += 1;
            id = format!("{name} ({copy})");
        }
        id
    }
}
