//! Builds and encounters that still hold an item, class or enemy as it was before an edit.

use std::{rc::Rc, sync::Arc};

use panoply_classic::{Hero, Item, Refusal};
use panoply_games::battle::Encounter;
use rustc_hash::FxHashMap;

use super::Session;
use crate::{
    format::{Kind, Record, describe_records},
    storage::{Key, Version},
};

const NOTE: &str = "outdated";
const KINDS: [Kind; 5] = [
    Kind::Build,
    Kind::Item,
    Kind::Class,
    Kind::Enemy,
    Kind::Encounter,
];

/// Earlier versions, each with the key that holds its successor, whatever that is now called.
pub type Superseded = Rc<Vec<(Key, Version)>>;

/// The offer to bring builds and encounters up to date.
#[derive(Default)]
pub struct Outdated {
    /// The greatest loss first.
    pub updates: Vec<Update>,
    /// Whether all that they hold was deleted, and not changed.
    pub is_deletion: bool,
    /// What it was worked out from.
    superseded: Superseded,
    revision: u32,
}

pub struct Update {
    key: Key,
    pub before: Record,
    pub after: Record,
}

impl Update {
    /// The pieces that would come off, or stop counting.
    pub fn losses(&self) -> Vec<String> {
        let (Some(before), Some(after)) = (self.before.hero(), self.after.hero()) else {
            return Vec::new();
        };
        let loss = |(slot, new): (_, &Option<Item>)| match (before.item(slot), new) {
            (old, Some(new))
                if !after.can_use(new) && old.is_none_or(|old_item| before.can_use(old_item)) =>
            {
                let why = Refusal::sentences(&after.refusals(new));
                Some(format!("{} would be inactive. {why}", new.name()))
            }
            (Some(old), Some(new)) if !old.name.is_like(&new.name) => {
                Some(format!("{} in place of {}.", new.name(), old.name()))
            }
            (Some(old), None) => Some(format!("No {} in the {slot} slot.", old.name())),
            _ => None,
        };
        after.equipment.iter().filter_map(loss).collect()
    }

    fn dps_gain(&self) -> i64 {
        let dps = |record: &Record| record.hero().map_or(0, |hero| hero.sheet().dps.rank());
        dps(&self.after) - dps(&self.before)
    }
}

impl Outdated {
    /// "2 builds and 1 encounter".
    pub fn describe(&self) -> String {
        describe_records(&Vec::from_iter(
            self.updates.iter().map(|update| &update.before),
        ))
    }
}

/// Finds what has become of a part, and notes which of the earlier versions are still held.
struct Successors<'a> {
    /// `None` for one that was deleted.
    of: FxHashMap<&'a Record, (usize, Option<&'a Record>)>,
    is_held: Vec<bool>,
}

/// Keeps the offer true, and takes the answer to it.
pub struct OutdatedMut<'a>(pub(super) &'a mut Session);

impl OutdatedMut<'_> {
    /// Accepts the offer, as one step.
    pub fn update(&mut self) {
        let Some(outdated) = self.0.outdated().cloned() else {
            return;
        };
        let write = |update: &Update| {
            (
                update.key.clone(),
                Some(self.0.library.stamp(update.after.clone())),
            )
        };
        let writes = outdated.updates.iter().map(write).collect();
        self.0
            .workshop_mut()
            .commit_refit(format!("Updated {}.", outdated.describe()), writes);
    }

    pub fn decline(&mut self) {
        self.0.superseded = Rc::default();
        self.0.settle();
    }

    /// Offers the user's own versions for the open build's class and gear of the same names.
    pub fn offer_own_versions(&mut self) {
        let brought = self.0.content.brought_by(self.0.hero()).into_iter();
        let brought = brought.filter_map(|record| {
            Some((
                self.0.content.own_namesake(&record)?.clone(),
                self.0.library.stamp(record),
            ))
        });
        self.supersede(brought.collect::<Vec<_>>().into_iter());
        self.0.settle();
    }

    pub(super) fn supersede(&mut self, versions: impl Iterator<Item = (Key, Version)>) {
        let mut versions = versions.peekable();
        if versions.peek().is_some() {
            Rc::make_mut(&mut self.0.superseded).extend(versions);
        }
    }

    /// Takes up the offer that was open at the last visit.
    pub(super) fn resume_offer(&mut self) {
        let noted = self
            .0
            .library
            .note(NOTE)
            .and_then(|text| Version::read_all(&text));
        self.supersede(noted.into_iter().flatten());
    }

    /// Works the offer out again if anything has changed, and forgets the versions that nothing holds.
    pub(super) fn review(&mut self) {
        let is_same_list = Rc::ptr_eq(&self.0.superseded, &self.0.outdated.superseded);
        let is_settled = self.0.superseded.is_empty() && self.0.outdated.superseded.is_empty();
        if is_settled
            || (is_same_list && self.0.outdated.revision == self.0.library.revision(&KINDS))
        {
            return;
        }
        self.0.library.begin_loading_builds();
        if self.0.library.is_loading() {
            return;
        }
        let outdated = self.work_out_updates();
        if !is_same_list || outdated.superseded != self.0.superseded {
            let held = &outdated.superseded;
            let text = if held.is_empty() {
                String::new()
            } else {
                Version::write_all(held)
            };
            self.0.library.set_note(NOTE, text);
        }
        self.0.superseded = outdated.superseded.clone();
        self.0.outdated = Rc::new(outdated);
    }

    fn work_out_updates(&self) -> Outdated {
        let now = |key| self.0.library.get(key).map(|entry| entry.record());
        let of = self.0.superseded.iter().enumerate();
        let of = of.map(|(at, (key, old))| (&old.record, (at, now(key))));
        let mut successors = Successors {
            of: of.filter(|(old, (_, new))| Some(*old) != *new).collect(),
            is_held: vec![false; self.0.superseded.len()],
        };
        let mut updates = Vec::new();
        for entry in [Kind::Build, Kind::Encounter]
            .iter()
            .flat_map(|kind| self.0.library.of_kind(*kind))
        {
            let after = match entry.record() {
                Record::Build(hero) => successors.updated_hero(hero).into(),
                Record::Encounter(encounter) => {
                    Record::Encounter(Arc::new(successors.updated_encounter(encounter)))
                }
                _ => continue,
            };
            if after != *entry.record() {
                updates.push(Update {
                    key: entry.key.clone(),
                    before: entry.record().clone(),
                    after,
                });
            }
        }
        updates.sort_by_cached_key(|update| (update.dps_gain(), update.before.name().folded()));
        let held = self
            .0
            .superseded
            .iter()
            .zip(successors.is_held)
            .filter(|(_, is_held)| *is_held);
        let superseded: Vec<_> = held.map(|(version, _)| version.clone()).collect();
        Outdated {
            updates,
            is_deletion: superseded
                .iter()
                .all(|(key, _)| self.0.library.get(key).is_none()),
            superseded: Rc::new(superseded),
            revision: self.0.library.revision(&KINDS),
        }
    }
}

impl<'a> Successors<'a> {
    /// `Some(None)` for a deleted item. A build cannot do without its class, nor an encounter
    /// without its enemies, so those stay when they are deleted.
    fn find(&mut self, part: &Record) -> Option<Option<&'a Record>> {
        let (at, new) = *self.of.get(part)?;
        (new.is_some() || part.kind() == Kind::Item).then(|| {
            self.is_held[at] = true;
            new
        })
    }

    fn updated_hero(&mut self, hero: &Hero) -> Hero {
        let mut hero = hero.clone();
        let mut arrivals = Vec::new();
        for part in Vec::from_iter(Record::parts_of(&hero)) {
            match (self.find(&part), part) {
                (Some(Some(Record::Class(new))), _) => hero.class = new.clone(),
                (Some(new), Record::Item(old)) => {
                    hero.unequip(old.slot());
                    arrivals.extend(new);
                }
                _ => {}
            }
        }
        // Only now, since an item may have moved to a slot that another has left.
        for arrival in arrivals {
            if let Record::Item(item) = arrival {
                hero.equipment[item.slot()] = Some(item.clone());
            }
        }
        hero
    }

    fn updated_encounter(&mut self, encounter: &Encounter) -> Encounter {
        let mut updated = encounter.clone();
        for enemy in &mut updated.enemies {
            // A dummy must stand alone.
            if let Some(Some(Record::Enemy(new))) =
                self.find(&Record::Enemy(Arc::new(enemy.clone())))
                && (!new.is_dummy || encounter.enemies.len() == 1)
            {
                *enemy = (**new).clone();
            }
        }
        updated
    }
}
