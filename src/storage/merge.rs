//! Merges a backup, pack or spreadsheet into the library.

use std::collections::HashMap;

use super::{Entry, Key, Library};
use crate::{
    content,
    format::{Bundle, Incoming, Kind, Record},
    hero::{Keyword, limits::LIBRARY_ITEMS},
};

/// How an incoming record stands to the library.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    New,
    /// The library has an equal record.
    Same,
    /// The library has another version: by id for a backup, else by name.
    Changed(Key),
}

/// What to do with each changed record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnChange {
    #[default]
    KeepBoth,
    Replace,
    Skip,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("That would make {0} items of your own; a library holds at most {LIBRARY_ITEMS}.")]
pub struct TooManyItems(usize);

#[derive(Debug, Default, PartialEq)]
pub struct Merged {
    pub added: usize,
    /// Each replaced record with its key, and what replaced it.
    pub replaced: Vec<(Key, Record, Record)>,
}

const KEPT_BOTH: &str = "imported";

impl Library {
    /// The status of each of the bundle's records.
    pub fn preview(&mut self, bundle: &Bundle) -> Vec<Status> {
        self.load(Kind::ALL);
        let known: Vec<&Entry> = Kind::ALL.iter().flat_map(|kind| self.list(*kind)).collect();
        let index = |describe: fn(&Record) -> String| -> HashMap<String, usize> {
            known.iter().map(|entry| describe(entry.record())).zip(0..).collect()
        };
        let label: fn(&Record) -> String = |record| [record.kind().id(), record.name()].concat();
        let (by_content, by_name) = (index(Record::to_json), index(label));

        // A record that the bundle holds unchanged is not also the old version of another.
        let mut claimed = vec![false; known.len()];
        let equal = |incoming: &Incoming| by_content.get(&incoming.record.to_json()).copied();
        let equals: Vec<Option<usize>> = bundle.records.iter().map(equal).collect();
        equals.iter().flatten().for_each(|at| claimed[*at] = true);

        // A sheet may repeat a row, or hold built-in items. A backup is restored as it is.
        let built_in = content::catalogue().iter().map(|item| Record::Item(item.clone()).to_json());
        let mut met: HashMap<String, usize> = built_in.zip(0..).collect();

        let status = |(Incoming { record, origin }, equal): (&Incoming, Option<usize>)| {
            if equal.is_some() || (origin.is_none() && met.insert(record.to_json(), 0).is_some()) {
                return Status::Same;
            }
            if let (Record::Run(_), Some((id, updated))) = (record, origin)
                && self.has_gone_past(id, *updated)
            {
                return Status::Same;
            }
            let other = match origin {
                Some((id, _)) => self.get(&Key::new(record.kind(), id)),
                None => by_name
                    .get(&label(record))
                    .filter(|at| !std::mem::replace(&mut claimed[**at], true))
                    .map(|at| known[*at]),
            };
            match other {
                None => Status::New,
                Some(_) if by_content.contains_key(&record.with_note(KEPT_BOTH).to_json()) => {
                    Status::Same
                }
                Some(entry) => Status::Changed(entry.key.clone()),
            }
        };
        bundle.records.iter().zip(equals).map(status).collect()
    }

    /// Whether a run has since been played on or ended, so that its old position is of no use.
    fn has_gone_past(&self, id: &str, updated: u64) -> bool {
        self.get(&Key::new(Kind::Score, id)).is_some()
            || self.get(&Key::new(Kind::Run, id)).is_some_and(|run| run.updated() >= updated)
    }

    pub fn merge(&mut self, bundle: &Bundle, on_change: OnChange) -> Result<Merged, TooManyItems> {
        let plan: Vec<_> = bundle.records.iter().zip(self.preview(bundle)).collect();
        let new_items = plan.iter().filter(|(incoming, status)| {
            let is_added = match status {
                Status::New => true,
                Status::Same => false,
                Status::Changed(_) => on_change == OnChange::KeepBoth,
            };
            is_added && incoming.record.kind() == Kind::Item
        });
        self.check_room_for_items(new_items.count())?;

        let now = self.now();
        let mut merged = Merged::default();
        for (Incoming { record, origin }, status) in plan {
            let (kind, updated) = (record.kind(), origin.as_ref().map_or(now, |(_, time)| *time));
            match (status, on_change) {
                (Status::Same, _) | (Status::Changed(_), OnChange::Skip) => continue,
                (Status::Changed(key), OnChange::Replace) => {
                    let old = self.get(&key).map(|entry| entry.record().clone());
                    merged.replaced.extend(old.map(|old| (key.clone(), old, record.clone())));
                    self.stage_in_bulk(&key, record.clone(), updated);
                    continue;
                }
                (Status::Changed(_), OnChange::KeepBoth) => {
                    let key = self.new_key(kind);
                    self.stage_in_bulk(&key, record.with_note(KEPT_BOTH), updated);
                }
                (Status::New, _) => {
                    let own = origin.as_ref().map(|(id, _)| Key::new(kind, id));
                    let free = own.filter(|key| self.get(key).is_none());
                    let key = free.unwrap_or_else(|| self.new_key(kind));
                    self.stage_in_bulk(&key, record.clone(), updated);
                }
            }
            merged.added += 1;
        }
        Ok(merged)
    }

    pub fn check_room_for_items(&self, more: usize) -> Result<(), TooManyItems> {
        match self.entries.of_kind(Kind::Item).len() + more {
            total if more > 0 && total > LIBRARY_ITEMS => Err(TooManyItems(total)),
            _ => Ok(()),
        }
    }
}
