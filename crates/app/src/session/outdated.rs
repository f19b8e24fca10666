//! Builds and encounters that still hold an item, class or enemy as it was before an edit.

use std::{rc::Rc, sync::Arc};

use panoply_games::battle::Encounter;
use panoply_input::{order, words::fold};
use panoply_rules::{Gain, Gear, Ruleset};
use rustc_hash::FxHashMap;

use super::{Session, listing::headline_rank};
use crate::{
    character::{SlotView, View},
    format::{Kind, Record, RulesetBuild, describe_records},
    storage::{Key, Version},
};

const NOTE: &str = "outdated";
const KINDS: [Kind; 7] = [
    Kind::Build,
    Kind::Plan,
    Kind::Gear,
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
    /// For a build.
    ruleset: Option<Arc<Ruleset>>,
}

impl Update {
    /// What becomes of a build's first headline stat: "8.16 → 9.00 DPS", and the gain.
    pub fn headline(&self) -> Option<(String, Gain)> {
        let [before, after] = self.views()?;
        let at = *after.ruleset.headline.first()?;
        let stat = &after.ruleset.stats[at];
        let old = before.now.stats[at];
        let new = after.now.stats[at];
        let step = format!("{} → {} {}", stat.show(old), stat.show(new), stat.name);
        Some((step, stat.gain(old, new)))
    }

    /// The pieces that would come off, or stop counting.
    pub fn losses(&self) -> Vec<String> {
        let Some([before, after]) = self.views() else {
            return Vec::new();
        };
        let loss = |(old, new): (SlotView, SlotView)| {
            let old_name = &old.item.name;
            let new_name = &new.item.name;
            match &new.inactive {
                Some(why) if old.inactive.is_none() => {
                    Some(format!("{new_name} would be inactive. {why}"))
                }
                _ if !old.is_filled() || fold(old_name) == fold(new_name) => None,
                _ if new.is_filled() => Some(format!("{new_name} in place of {old_name}.")),
                _ => Some(format!(
                    "No {old_name} in the {} slot.",
                    old.name.to_lowercase()
                )),
            }
        };
        let slots = before.slots().into_iter().zip(after.slots());
        slots.filter_map(loss).collect()
    }

    fn views(&self) -> Option<[View; 2]> {
        let ruleset = self.ruleset.as_ref()?;
        let view = |record: &Record| Some(View::of_plan(record.build()?.clone(), ruleset.clone()));
        Some([view(&self.before)?, view(&self.after)?])
    }

    fn gain(&self) -> i64 {
        let rank = |record: &Record| match (&self.ruleset, record.build()) {
            (Some(ruleset), Some(build)) => headline_rank(ruleset, &ruleset.resolve(&build.plan).0),
            _ => 0,
        };
        rank(&self.after).saturating_sub(rank(&self.before))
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
    of: FxHashMap<Record, (usize, Option<&'a Record>)>,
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
        let brought = self.0.content.brought_by(&self.0.open.build).into_iter();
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
        let of = of.map(|(at, (key, old))| (old.record.as_part(), (at, now(key))));
        let is_replaced = |(old, (_, new)): &(Record, (usize, Option<&Record>))| match new {
            Some(new) => new.as_part() != *old,
            // An item has a record for each set of mods that it has.
            None => old.kind() != Kind::Gear || !self.0.keeps(old),
        };
        let mut successors = Successors {
            of: of.filter(is_replaced).collect(),
            is_held: vec![false; self.0.superseded.len()],
        };
        let mut updates = Vec::new();
        for entry in [Kind::Build, Kind::Plan, Kind::Encounter]
            .iter()
            .flat_map(|kind| self.0.library.of_kind(*kind))
        {
            let edition = entry.record().edition();
            let ruleset = edition.and_then(|edition| self.0.ruleset_cache.get(edition));
            let after = match (entry.record(), &ruleset) {
                (Record::Build(build), Some(ruleset)) if successors.is_outdated(build) => {
                    successors.updated_build(build, ruleset).into()
                }
                (Record::Encounter(encounter), _) => {
                    Record::Encounter(Arc::new(successors.updated_encounter(encounter)))
                }
                _ => continue,
            };
            if after != *entry.record() {
                updates.push(Update {
                    key: entry.key.clone(),
                    before: entry.record().clone(),
                    after,
                    ruleset,
                });
            }
        }
        order::sort_by_key(&mut updates, |update| {
            (update.gain(), update.before.name().folded())
        });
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
        (new.is_some() || matches!(part.kind(), Kind::Item | Kind::Gear)).then(|| {
            self.is_held[at] = true;
            new
        })
    }

    fn is_outdated(&self, build: &RulesetBuild) -> bool {
        let parts = build.own_parts();
        parts.iter().any(|part| self.of.contains_key(part))
    }

    fn updated_build(&mut self, build: &RulesetBuild, ruleset: &Ruleset) -> RulesetBuild {
        let mut loadout = ruleset.resolve(&build.plan).0;
        if let Some(Some(class)) = build.own_class().and_then(|class| self.find(&class)) {
            loadout.class = class.source(ruleset);
        }
        let mut arrivals = Vec::new();
        for (slot, worn) in loadout.worn.iter_mut().enumerate() {
            let written = worn.as_ref().and_then(|gear| gear.item.written.as_ref());
            let Some(successor) = written.and_then(|item| self.find(&build.own_item(item))) else {
                continue;
            };
            let mods = worn.take().map(|old| old.mods).unwrap_or_default();
            let item = successor.and_then(|record| record.source(ruleset));
            arrivals.extend(item.map(|item| (slot, Gear { item, mods })));
        }
        // Only now, since an item may have moved to a slot that another has left.
        for (old_slot, gear) in arrivals {
            let mut slots = [old_slot].into_iter().chain(0..ruleset.slots.len());
            if let Some(slot) = slots.find(|slot| ruleset.accepts(*slot, &gear.item)) {
                // A mod that no longer fits is left off.
                loadout.worn[slot] = ruleset.resolve_worn(&gear.written()).0;
            }
        }
        RulesetBuild {
            plan: ruleset.plan_of(&loadout),
            ..build.clone()
        }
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
