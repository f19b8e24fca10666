//! The items that a player has in a ruleset's game.

use std::sync::Arc;

use panoply_input::Json;
use panoply_rules::{Carrier, Gear, Ruleset};

use super::{Belongings, Possession, Session, history::StepSide};
use crate::{
    format::{Kind, MOST_COPIES, OwnGear, Record},
    storage::{Key, Write},
};

impl Session {
    /// The player's own items for a game, in order of name.
    pub fn own_gear(&self, game: &str) -> Vec<(&Key, Arc<OwnGear>)> {
        self.gear(game)
            .filter(|(_, gear)| gear.listed_id().is_none())
            .collect()
    }

    /// All that the player has recorded in a game.
    pub fn owned_gear(&self, game: &str) -> Vec<Arc<OwnGear>> {
        self.gear(game).map(|(_, gear)| gear).collect()
    }

    /// The ids of the ruleset's items among those.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn owned_ids(&self, game: &str) -> Vec<panoply_rules::Text> {
        self.gear(game)
            .filter_map(|(_, gear)| gear.listed_id().map(Into::into))
            .collect()
    }

    /// For one of the items of the open build's game, without mods.
    pub fn toggle_owned(&mut self, id: &str) {
        let Some((ruleset, belongings)) = self.belongings() else {
            return;
        };
        let Some(at) = ruleset.names.items.get(id) else {
            return;
        };
        let gear = Gear::from(&ruleset.items[at]);
        self.set_owned(&gear, usize::from(belongings.of(&gear).count == 0));
    }

    /// Says how many the player has of a piece of gear, in the open build's game.
    pub fn set_owned(&mut self, gear: &Gear, count: usize) {
        let Some((ruleset, belongings)) = self.belongings() else {
            return;
        };
        let count = count.max(belongings.fewest(gear)).min(MOST_COPIES);
        let others = belongings
            .of_item(&gear.item)
            .filter(|other| other.gear != *gear)
            .cloned();
        let all = Vec::from_iter(others.chain([Possession {
            count,
            ..belongings.of(gear)
        }]));
        let writes = self.recording(&ruleset, &all);
        if !writes.is_empty() {
            let description = format!("Changed how many you own of “{}”.", gear.item.name);
            // An earlier count is nothing for "Recently deleted".
            let mut step = self.perform(
                description,
                StepSide {
                    writes,
                    ..StepSide::default()
                },
            );
            step.superseded = self.superseded.clone();
            self.history.record(step, None);
            self.settle();
        }
    }

    /// Puts the planner's advice in the open build's place. What that takes off stays owned, with
    /// its mods.
    pub fn follow_advice(&mut self, description: String, build: Record) {
        let mut writes = Vec::new();
        if let (Some((ruleset, belongings)), Record::Plan(advised)) = (self.belongings(), &build) {
            let after = Belongings::new(&ruleset, &[], &ruleset.resolve(&advised.plan).0);
            let comes_off = |had: &Possession| after.of(&had.gear).worn < had.worn;
            let mut touched: Vec<Possession> = Vec::new();
            for taken_off in belongings
                .all()
                .filter(|had| had.worn > 0 && comes_off(had))
            {
                if !touched.contains(taken_off) {
                    touched.extend(belongings.of_item(&taken_off.gear.item).cloned());
                }
            }
            writes = self.recording(&ruleset, &touched);
        }
        writes.insert(0, (self.open.key.clone(), Some(self.library.stamp(build))));
        self.commit(description, writes);
    }

    /// For the open build, once its ruleset is here.
    fn belongings(&self) -> Option<(Arc<Ruleset>, Belongings)> {
        let Record::Plan(build) = &self.open.build else {
            return None;
        };
        let ruleset = self.stock.as_ref()?.ruleset.clone();
        let loadout = ruleset.resolve(&build.plan).0;
        let belongings = Belongings::new(&ruleset, &self.owned_gear(ruleset.id()), &loadout);
        Some((ruleset, belongings))
    }

    /// The writes after which the records have these counts.
    fn recording(&mut self, ruleset: &Ruleset, possessions: &[Possession]) -> Vec<Write> {
        let records = self.gear(ruleset.id()).filter_map(|(key, record)| {
            Some((key.clone(), record.count, record.resolve(ruleset)?))
        });
        let records: Vec<_> = records.collect();
        let mut writes = Vec::new();
        for Possession { gear, count, .. } in possessions {
            let mut old = records.iter().filter(|(.., recorded)| recorded == gear);
            let new = self.placed(OwnGear::of(ruleset.id.clone(), gear, *count));
            let new = Record::Gear(Arc::new(new));
            if *count > 0 {
                match old.next() {
                    Some((_, recorded, _)) if recorded == count => {}
                    Some((key, ..)) => writes.push((key.clone(), Some(self.library.stamp(new)))),
                    None => writes.push(self.addition(new)),
                }
            }
            writes.extend(old.map(|(key, ..)| (key.clone(), None)));
        }
        writes
    }

    /// The own items that the open build wears and `after` does not, and that are kept nowhere.
    pub(super) fn stranded_gear(&self, after: &Record) -> Vec<Record> {
        let (Record::Plan(before), Record::Plan(after)) = (&self.open.build, after) else {
            return Vec::new();
        };
        let is_kept = |item: &Arc<Json>| {
            after.plan.own_items().any(|worn| worn == item)
                || self
                    .own_gear(&before.edition.id)
                    .iter()
                    .any(|(_, gear)| gear.item == *item)
        };
        let stranded = before.plan.own_items().filter(|item| !is_kept(item));
        stranded
            .map(|item| {
                Record::Gear(Arc::new(
                    self.placed(OwnGear::new(before.edition.id.clone(), item.clone())),
                ))
            })
            .collect()
    }

    /// Gear whose ids are those of the open build's edition, marked so that later editions can read it.
    pub fn placed(&self, gear: OwnGear) -> OwnGear {
        OwnGear {
            renames: self.open_line(&gear.game).map(|(_, place)| place),
            ..gear
        }
    }

    /// Gear belongs to a game and not to an edition. It is read with the ids of the open build's.
    fn gear<'a>(&'a self, game: &str) -> impl Iterator<Item = (&'a Key, Arc<OwnGear>)> {
        let line = self.open_line(game);
        let carry = move |gear: &Arc<OwnGear>| match &line {
            Some((latest, place)) if gear.renames != Some(*place) => {
                let carried = Carrier::along(latest, gear.renames, *place).carry(&**gear);
                Arc::new(OwnGear {
                    renames: Some(*place),
                    ..carried
                })
            }
            _ => gear.clone(),
        };
        self.library
            .list(Kind::Gear)
            .into_iter()
            .filter_map(move |entry| match entry.record() {
                Record::Gear(gear) if *gear.game == *game => Some((&entry.key, carry(gear))),
                _ => None,
            })
    }

    /// The file with the game's longest line of revisions, and the open build's place in that line.
    fn open_line(&self, game: &str) -> Option<(Arc<Ruleset>, usize)> {
        let edition = self
            .open
            .build
            .edition()
            .filter(|edition| *edition.id == *game)?;
        let own = self.shelf.get(edition)?;
        let place = edition.place(&own);
        let present = self
            .newer_edition()
            .and_then(|present| self.shelf.get(&present));
        Some((
            present
                .filter(|present| present.renamed.len() >= place)
                .unwrap_or(own),
            place,
        ))
    }
}
