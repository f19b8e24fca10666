//! The items that a player has in a ruleset's game.

use std::{collections::BTreeMap, sync::Arc};

use panoply_rules::{Carrier, Gear, Ruleset, Source};

use super::{Belongings, Games, Possession, RulesetCache, Session};
use crate::{
    built_in::CLASSIC_ID,
    character::is_mod,
    format::{Kind, OwnGear, Record, RulesetBuild, most_copies},
    storage::{Entry, Key, Library, Write},
};

/// In one game's inventory, where any number of equal copies count as one.
pub const MOST_PIECES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("An inventory holds at most 10,000 pieces, and this would make {0}.")]
pub struct InventoryFull(pub usize);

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

    /// Whether any copy of its item is recorded.
    pub(super) fn has(&self, wanted: &OwnGear) -> bool {
        let is_copy = |gear: &OwnGear| gear.game == wanted.game && gear.item == wanted.item;
        // Listing sorts and carries every record, so those that need neither are asked first.
        let mut saved = self.library.of_kind(Kind::Gear);
        saved.any(|entry| matches!(entry.record(), Record::Gear(gear) if is_copy(gear)))
            || self.records(&wanted.game).any(|(_, gear)| is_copy(&gear))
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

    /// Each record that the ruleset can read, as its key, its count and its gear.
    fn resolved(&self, ruleset: &Ruleset) -> Vec<(Key, usize, Gear)> {
        let records = self.records(ruleset.id());
        records
            .filter_map(|(key, record)| Some((key.clone(), record.count, record.resolve(ruleset)?)))
            .collect()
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
    pub fn toggle_owned(&mut self, id: &str) -> Result<(), InventoryFull> {
        let Some((ruleset, belongings)) = self.belongings() else {
            return Ok(());
        };
        let Some(at) = ruleset.names.items.get(id) else {
            return Ok(());
        };
        let gear = Gear::from(&ruleset.items[at]);
        self.set_owned(&gear, usize::from(belongings.of(&gear).count == 0))
    }

    /// Says how many the player has of a piece of gear, in the open build's game.
    pub fn set_owned(&mut self, gear: &Gear, count: usize) -> Result<(), InventoryFull> {
        let Some((ruleset, belongings)) = self.belongings() else {
            return Ok(());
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
        self.check_room(&ruleset, &writes)?;
        if !writes.is_empty() {
            let description = format!("Changed how many you own of “{}”.", gear.item.name);
            // An earlier count is nothing for "Recently deleted".
            self.0.commit_lightly(description, writes, None);
        }
        Ok(())
    }

    /// One more of an item or a mod of the player's own.
    pub fn add_piece(&mut self, piece: &Arc<Source>) -> Result<(), InventoryFull> {
        let Some((ruleset, belongings)) = self.belongings() else {
            return Ok(());
        };
        let mut had = belongings.of(&Gear::from(piece));
        had.count += 1;
        self.record(&ruleset, format!("Saved “{}”.", piece.name), &[had])
    }

    /// The table's pieces get its counts, and all others keep theirs.
    pub fn take_table(
        &mut self,
        summary: &str,
        pieces: impl Iterator<Item = (Gear, usize)>,
    ) -> Result<(), InventoryFull> {
        let Some((ruleset, _)) = self.belongings() else {
            return Ok(());
        };
        let owned = |(gear, count)| Possession {
            count,
            ..Belongings::default().of(&gear)
        };
        let pieces = Vec::from_iter(pieces.map(owned));
        self.record(&ruleset, format!("Took {summary}."), &pieces)
    }

    /// Every copy of one of the player's own pieces.
    pub fn delete_piece(&mut self, piece: &Source) {
        let Some((ruleset, _)) = self.belongings() else {
            return;
        };
        let records = self.0.gear().resolved(&ruleset).into_iter();
        let copies = records.filter(|(.., gear)| *gear.item == *piece);
        let keys = Vec::from_iter(copies.map(|(key, ..)| key));
        self.0.records_mut().delete(&keys);
    }

    /// Changes one of the player's own pieces, in the inventory and on the open build at once.
    pub fn replace_piece(&mut self, old: &Arc<Source>, new: &Arc<Source>) {
        let Some((ruleset, _)) = self.belongings().filter(|_| old != new) else {
            return;
        };
        let mut writes = Vec::new();
        let mut is_recorded = false;
        for (key, count, gear) in self.0.gear().resolved(&ruleset) {
            if gear.sources().any(|source| source == old) {
                is_recorded |= gear.item == *old;
                let record = self.record_of(&ruleset, &replaced(&gear, old, new), count);
                writes.push((key, Some(self.0.library.stamp(record))));
            }
        }
        if !is_recorded {
            let record = self.record_of(&ruleset, &Gear::from(new), 1);
            writes.push(self.0.addition(record));
        }

        let build = self.0.open.build.clone();
        let before = ruleset.resolve(&build.plan).0;
        let mut after = before.clone();
        for (slot, worn) in after.worn.iter_mut().enumerate() {
            let gear = worn.as_ref().map(|gear| replaced(gear, old, new));
            *worn = gear.filter(|gear| ruleset.accepts(slot, &gear.item));
        }
        for (gear, _) in &mut Arc::make_mut(&mut after.extras).pack {
            *gear = replaced(gear, old, new);
        }
        if after != before {
            let changed = RulesetBuild {
                plan: ruleset.plan_of(&after),
                ..RulesetBuild::clone(&build)
            };
            let version = self.0.library.stamp(changed.into());
            writes.push((self.0.open.key.clone(), Some(version)));
        }
        self.0.commit(format!("Saved “{}”.", new.name), writes);
    }

    /// Puts the planner's advice in the open build's place. What that takes off stays owned, with
    /// its mods.
    pub fn follow_advice(&mut self, description: String, build: Record) {
        let mut writes = Vec::new();
        if let (Some((ruleset, belongings)), Record::Build(advised)) = (self.belongings(), &build) {
            let after = Belongings::new(&ruleset, &[], &ruleset.resolve(&advised.plan).0);
            let comes_off = |had: &Possession| after.of(&had.gear).worn < had.worn;
            // Gear that is new only for its mods is the old piece, and the mods are what came off.
            let is_refitted =
                |new: &Possession| !new.gear.mods.is_empty() && belongings.of(&new.gear).count == 0;
            let has_moved_mods = after.all().any(is_refitted);
            let is_put_away = |had: &Possession| match is_mod(&had.gear.item) {
                true => has_moved_mods,
                false => !after.of_item(&had.gear.item).any(is_refitted),
            };
            let mut touched: Vec<Possession> = Vec::new();
            for taken_off in belongings
                .with_mods()
                .filter(|had| had.worn > 0 && comes_off(had) && is_put_away(had))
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
        let offered_items = self.0.offered_items.as_ref()?;
        let ruleset = offered_items.ruleset.clone();
        let loadout = ruleset.resolve(&self.0.open.build.plan).0;
        // What Classic offers is the workshop's, and has no counts.
        let belongings = match self.0.open.build.is_classic() {
            true => Belongings::new(&ruleset, &self.0.gear().all(ruleset.id()), &loadout),
            false => offered_items.belongings().clone().wearing(&loadout),
        };
        Some((ruleset, belongings))
    }

    /// Gives the pieces these counts, as one step.
    fn record(
        &mut self,
        ruleset: &Ruleset,
        description: String,
        possessions: &[Possession],
    ) -> Result<(), InventoryFull> {
        let writes = self.recording(ruleset, possessions);
        self.check_room(ruleset, &writes)?;
        if !writes.is_empty() {
            self.0.commit_lightly(description, writes, None);
        }
        Ok(())
    }

    fn check_room(&self, ruleset: &Ruleset, writes: &[Write]) -> Result<(), InventoryFull> {
        let is_new =
            |(key, _): &&Write| key.kind() == Kind::Gear && self.0.library.get(key).is_none();
        let more = writes.iter().filter(is_new).count();
        let is_of_game = |entry: &&Entry| matches!(entry.record(), Record::Gear(gear) if gear.game == ruleset.id);
        match self
            .0
            .library
            .of_kind(Kind::Gear)
            .filter(is_of_game)
            .count()
            + more
        {
            total if more > 0 && total > MOST_PIECES => Err(InventoryFull(total)),
            _ => Ok(()),
        }
    }

    fn record_of(&self, ruleset: &Ruleset, gear: &Gear, count: usize) -> Record {
        let record = OwnGear::of(ruleset.id.clone(), gear, count);
        self.0.gear().placed(record).into()
    }

    /// The writes after which the records have these counts.
    fn recording(&mut self, ruleset: &Ruleset, possessions: &[Possession]) -> Vec<Write> {
        // By the item's JSON, so that only the records of these items have to be read.
        let mut records = BTreeMap::<String, Vec<_>>::new();
        for (key, record) in self.0.gear().records(ruleset.id()) {
            let copies = records.entry(record.item.to_string()).or_default();
            copies.push((key.clone(), record));
        }
        let mut writes = Vec::new();
        for Possession { gear, count, .. } in possessions {
            let written = gear.item.entry().written().to_string();
            let copies = records.get(&written).into_iter().flatten();
            let mut old =
                copies.filter(|(_, record)| record.resolve(ruleset).as_ref() == Some(gear));
            let new = self.record_of(ruleset, gear, *count);
            if *count > 0 {
                match old.next() {
                    Some((_, record)) if record.count == *count => {}
                    Some((key, ..)) => writes.push((key.clone(), Some(self.0.library.stamp(new)))),
                    None => writes.push(self.0.addition(new)),
                }
            }
            writes.extend(old.map(|(key, ..)| (key.clone(), None)));
        }
        writes
    }
}

/// The gear with `new` wherever it has `old`. A mod that then no longer fits comes off.
fn replaced(gear: &Gear, old: &Arc<Source>, new: &Arc<Source>) -> Gear {
    let mut sources = gear
        .sources()
        .map(|source| if source == old { new } else { source });
    let mut changed = Gear::from(sources.next().unwrap_or(new));
    for added in sources {
        if changed.check_mod(added).is_ok() {
            changed.mods.push(added.clone());
        }
    }
    changed
}
