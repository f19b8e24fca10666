//! The items that a player has in a ruleset's game.

use std::sync::Arc;

use panoply_rules::{Carrier, Gear, Ruleset};

use super::{Belongings, Games, Possession, RulesetCache, Session};
use crate::{
    built_in::CLASSIC_ID,
    format::{Kind, OwnGear, Record, most_copies},
    storage::{Key, Library, Write},
};

/// The gear that a player has recorded, in any game.
pub struct OwnedGear<'a> {
    library: &'a Library,
    cache: &'a RulesetCache,
    games: Games,
}

impl<'a> OwnedGear<'a> {
    pub fn new(library: &'a Library, cache: &'a RulesetCache, games: Games) -> Self {
        Self {
            library,
            cache,
            games,
        }
    }

    /// The player's own items for a game, in order of name.
    pub fn own_items(&self, game: &str) -> Vec<(&'a Key, Arc<OwnGear>)> {
        self.records(game)
            .filter(|(_, gear)| gear.listed_id().is_none())
            .collect()
    }

    /// All that the player has recorded in a game.
    pub fn all(&self, game: &str) -> Vec<Arc<OwnGear>> {
        self.records(game).map(|(_, gear)| gear).collect()
    }

    /// The ids of the ruleset's items among those.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn listed_ids(&self, game: &str) -> Vec<panoply_rules::Text> {
        self.records(game)
            .filter_map(|(_, gear)| gear.listed_id().map(Into::into))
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
    fn records(&self, game: &str) -> impl Iterator<Item = (&'a Key, Arc<OwnGear>)> {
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
        let mut entries = self.library.list(Kind::Gear);
        if game == CLASSIC_ID {
            entries.extend(self.library.list(Kind::Item));
        }
        entries
            .into_iter()
            .filter_map(move |entry| match entry.record() {
                Record::Item(item) => Some((&entry.key, Arc::new(item.into()))),
                Record::Gear(gear) if *gear.game == *game => Some((&entry.key, carry(gear))),
                _ => None,
            })
    }

    /// The file with the game's longest line of revisions, and the open build's place in that line.
    fn open_line(&self, game: &str) -> Option<(Arc<Ruleset>, usize)> {
        let edition = self.games.open_edition(game)?;
        let own = self.cache.get(edition)?;
        let place = edition.place(&own);
        let present = self
            .games
            .newer_edition()
            .and_then(|present| self.cache.get(&present));
        Some((
            present
                .filter(|present| present.renamed.len() >= place)
                .unwrap_or(own),
            place,
        ))
    }
}

/// Changes how much gear the player has in the open build's game.
pub struct GearMut<'a>(pub(super) &'a mut Session);

impl GearMut<'_> {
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
        let count = count
            .max(belongings.fewest(gear))
            .min(most_copies(ruleset.id(), gear));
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
            self.0.commit_lightly(description, writes, None);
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
        writes.insert(
            0,
            (self.0.open.key.clone(), Some(self.0.library.stamp(build))),
        );
        self.0.commit(description, writes);
    }

    /// For the open build, once its ruleset is here.
    fn belongings(&self) -> Option<(Arc<Ruleset>, Belongings)> {
        let build = &self.0.open.build;
        let ruleset = self.0.stock.as_ref()?.ruleset.clone();
        let loadout = ruleset.resolve(&build.plan).0;
        let belongings = Belongings::new(&ruleset, &self.0.gear().all(ruleset.id()), &loadout);
        Some((ruleset, belongings))
    }

    /// The writes after which the records have these counts.
    fn recording(&mut self, ruleset: &Ruleset, possessions: &[Possession]) -> Vec<Write> {
        let owned = self.0.gear();
        let records = owned.records(ruleset.id()).filter_map(|(key, record)| {
            Some((key.clone(), record.count, record.resolve(ruleset)?))
        });
        let records: Vec<_> = records.collect();
        let mut writes = Vec::new();
        for Possession { gear, count, .. } in possessions {
            let mut old = records.iter().filter(|(.., recorded)| recorded == gear);
            let new = self
                .0
                .gear()
                .placed(OwnGear::of(ruleset.id.clone(), gear, *count));
            let new = Record::from(new);
            if *count > 0 {
                match old.next() {
                    Some((_, recorded, _)) if recorded == count => {}
                    Some((key, ..)) => writes.push((key.clone(), Some(self.0.library.stamp(new)))),
                    None => writes.push(self.0.addition(new)),
                }
            }
            writes.extend(old.map(|(key, ..)| (key.clone(), None)));
        }
        writes
    }
}
