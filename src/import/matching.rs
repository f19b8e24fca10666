//! Finds the item that each row stands for, and gives new items their ids.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    document,
    reading::{Draft, Drafts},
    target::Role,
};
use crate::input::{Json, progress::Progress};

/// How much a row and an item must have in common. Each is tried on what the last left over, so
/// that among items of one name, the ones that stay as they were keep their ids.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Id,
    Everything,
    NameAndKind,
    Name,
}

/// For each row, the place of its item. A row with a fault has one too, which it leaves as it is.
pub async fn pair(read: &Drafts, items: &[Json], progress: &Progress) -> Vec<Option<usize>> {
    let (mut pairs, mut is_taken) = (vec![None; read.drafts.len()], vec![false; items.len()]);
    for likeness in [Likeness::Id, Likeness::Everything, Likeness::NameAndKind, Likeness::Name] {
        let is_compared = |role| match likeness {
            Likeness::Everything => role != Role::Name,
            _ => likeness == Likeness::NameAndKind && role == Role::Kind,
        };
        let compared =
            || read.targets.iter().enumerate().filter(|(_, (it, _))| is_compared(it.role));
        let mut waiting = FxHashMap::<String, VecDeque<usize>>::default();
        for (at, item) in items.iter().enumerate().filter(|(at, _)| !is_taken[*at]) {
            progress.reach(0.5).await;
            let cells = compared().map(|(_, (target, _))| target.cell_of(item));
            let key = key(likeness, document::id(item), document::name(item), cells);
            key.into_iter().for_each(|key| waiting.entry(key).or_default().push_back(at));
        }
        for (draft, pair) in read.drafts.iter().zip(&mut pairs) {
            // A faulty cell is missing from its draft, which may make that look like another item.
            let is_unsure = likeness == Likeness::Everything && draft.fault.is_some();
            if pair.is_some() || is_unsure || waiting.is_empty() {
                continue;
            }
            progress.reach(0.55).await;
            let cells = compared().map(|(at, (target, _))| {
                target.cell(draft.values[at].as_ref().unwrap_or(&Json::Null))
            });
            let key = key(likeness, draft.id.clone(), draft.name.clone(), cells);
            *pair = key.and_then(|key| waiting.get_mut(&key)?.pop_front());
            pair.inspect(|at| is_taken[*at] = true);
        }
    }
    pairs
}

fn key(
    likeness: Likeness,
    id: Option<String>,
    name: Option<String>,
    cells: impl Iterator<Item = String>,
) -> Option<String> {
    match likeness {
        Likeness::Id => id,
        _ => Some(cells.fold(name?.to_lowercase(), |key, cell| key + "\0" + &cell)),
    }
}

/// The ids that are in use, or that a row asks for.
pub struct Ids {
    taken: FxHashSet<String>,
    /// By name, the last number that was put after it.
    copies: FxHashMap<String, usize>,
}

impl Ids {
    pub fn new(items: &[Json], drafts: &[Draft]) -> Self {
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
