//! Changing the user's items and classes, and the builds that hold copies of them.

use std::{collections::HashMap, rc::Rc};

use super::Session;
use crate::{
    format::{Bundle, Kind, Record},
    hero::{Hero, Keyword, Slot},
    storage::{Key, Merged, OnChange, Status, TooManyItems},
};

/// Builds that still hold an item or class as it was before it was edited or deleted.
pub struct Outdated {
    /// Their names.
    pub builds: Vec<String>,
    /// Each old version with the new one; `None` for a deleted item.
    changes: Vec<(Record, Option<Record>)>,
}

impl Outdated {
    pub fn is_deletion(&self) -> bool {
        self.changes.iter().all(|(_, new)| new.is_none())
    }
}

impl Session {
    /// Saves a new item or class, or a new version of the one that stood at `replaces`.
    pub fn save_content(
        &mut self,
        record: Record,
        replaces: Option<&(Key, Record)>,
    ) -> Result<(), TooManyItems> {
        match replaces {
            Some((_, old)) if *old == record => {}
            Some((key, old)) => {
                let is_theirs = |now: &Record| now != old && *now != record;
                if self.library.get(key).is_some_and(|entry| is_theirs(entry.record())) {
                    // Another tab changed it while the form was open.
                    let copy = record.with_note("conflict copy");
                    self.surprise = Some(super::Surprise::Conflict(copy.name().to_string()));
                    self.library.add(copy);
                } else {
                    self.library.put(key, record.clone());
                    self.offer_update(vec![(old.clone(), Some(record))]);
                }
            }
            None => {
                self.library.check_room_for_items(usize::from(record.kind() == Kind::Item))?;
                self.library.add(record);
            }
        }
        self.settle();
        Ok(())
    }

    pub fn preview(&mut self, bundle: &Bundle) -> Vec<Status> {
        let statuses = self.library.preview(bundle);
        self.settle();
        statuses
    }

    pub fn merge(&mut self, bundle: &Bundle, on_change: OnChange) -> Result<Merged, TooManyItems> {
        let merged = self.library.merge(bundle, on_change)?;
        self.settle();
        self.open_latest_if_untouched();
        let (now, replaced) = (self.library.now(), merged.replaced.iter());
        let old = replaced.clone().map(|(key, old, _)| (key.clone(), old.clone(), now));
        self.note_removal("Replaced", old.collect());
        self.offer_update(replaced.map(|(_, old, new)| (old.clone(), Some(new.clone()))).collect());
        Ok(merged)
    }

    pub(super) fn offer_update(&mut self, mut changes: Vec<(Record, Option<Record>)>) {
        if changes.is_empty() {
            return;
        }
        // An offer that is still open carries on, and now leads to the latest version.
        let places = places_of_old(&changes);
        for (old, new) in self.outdated.take().into_iter().flat_map(|open| open.changes.clone()) {
            let later = new.as_ref().and_then(|new| places.get(&new.to_json()));
            changes.push((old, later.map_or(new, |at| changes[*at].1.clone())));
        }
        self.load_builds();
        let updated = self.updated_builds(&changes);
        let builds: Vec<String> = updated.iter().map(|(_, hero)| hero.name().to_owned()).collect();
        self.outdated = (!builds.is_empty()).then(|| Rc::new(Outdated { builds, changes }));
    }

    pub fn brought(&self) -> Vec<(Record, Option<Record>)> {
        self.content.brought_by(self.hero())
    }

    pub fn keep_brought(&mut self) -> Result<(), TooManyItems> {
        self.brought().into_iter().try_for_each(|(record, _)| self.save_content(record, None))
    }

    /// Makes again an offer that was declined or missed.
    pub fn offer_own_versions(&mut self) {
        self.offer_update(self.brought().into_iter().filter(|(_, own)| own.is_some()).collect());
    }

    /// Accepts the offer in [`Session::outdated`].
    pub fn update_builds(&mut self) {
        if let Some(outdated) = self.outdated.take() {
            for (key, hero) in self.updated_builds(&outdated.changes) {
                self.library.put(&key, hero.into());
            }
        }
        self.settle();
    }

    /// Each build that the changes touch, as it would be afterwards.
    fn updated_builds(&self, changes: &[(Record, Option<Record>)]) -> Vec<(Key, Hero)> {
        let places = places_of_old(changes);
        let successor = |old: Record| places.get(&old.to_json()).map(|at| &changes[*at].1);
        let mut updated = Vec::new();
        for entry in self.library.list(Kind::Build) {
            let Some(before) = entry.record().hero() else { continue };
            let mut hero = Hero::clone(before);
            if hero.class.id.is_none()
                && let Some(Some(Record::Class(new))) = successor(Record::Class(hero.class.clone()))
            {
                hero.class = new.clone();
            }
            for item in Slot::ALL.iter().filter_map(|slot| before.item(*slot)) {
                let Some(new) = successor(Record::Item(item.clone())) else { continue };
                match new {
                    // An item that moved to a filled slot stays as it was: either would be lost.
                    Some(Record::Item(new))
                        if new.slot() != item.slot() && hero.item(new.slot()).is_some() => {}
                    Some(Record::Item(new)) => {
                        hero.unequip(item.slot());
                        hero.equipment[new.slot()] = Some(new.clone());
                    }
                    _ => drop(hero.unequip(item.slot())),
                }
            }
            if hero != **before {
                updated.push((entry.key.clone(), hero));
            }
        }
        updated
    }
}

/// The position of each change, by the JSON of its old version.
fn places_of_old(changes: &[(Record, Option<Record>)]) -> HashMap<String, usize> {
    changes.iter().map(|(old, _)| old.to_json()).zip(0..).collect()
}
