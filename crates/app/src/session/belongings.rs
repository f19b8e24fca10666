//! How many a player has of each piece of gear: what they have said that they own, and what they wear.

use std::{collections::BTreeMap, sync::Arc};

use panoply_rules::{Gear, Loadout, Ruleset, Source, Text};

use crate::format::OwnGear;

/// By the item's id.
#[derive(Default)]
pub struct Belongings(BTreeMap<Text, Vec<Possession>>);

/// The copies of an item that have the same mods.
#[derive(Clone, Debug, PartialEq)]
pub struct Possession {
    pub gear: Gear,
    pub count: usize,
    /// How many of those the build wears.
    pub worn: usize,
}

impl Belongings {
    pub fn new(ruleset: &Ruleset, records: &[Arc<OwnGear>], loadout: &Loadout) -> Self {
        let mut belongings = Self::default();
        for record in records {
            if let Some(gear) = record.resolve(ruleset) {
                // Two tabs, or a backup, can record the same copies twice.
                let possession = belongings.entry(&gear);
                possession.count = possession.count.max(record.count);
            }
        }
        for gear in loadout.worn.iter().flatten() {
            belongings.entry(gear).worn += 1;
        }
        for gear in loadout.worn.iter().flatten() {
            belongings.account_for(gear);
        }
        belongings
    }

    pub fn all(&self) -> impl Iterator<Item = &Possession> {
        self.0
            .values()
            .flatten()
            .filter(|possession| possession.count > 0)
    }

    /// The item with each set of mods that it has, or has been recorded with.
    pub fn of_item<'a>(&'a self, item: &'a Source) -> impl Iterator<Item = &'a Possession> {
        let namesakes = self.0.get(&item.id).into_iter().flatten();
        namesakes.filter(move |possession| *possession.gear.item == *item)
    }

    /// With a count of 0 if there is none.
    pub fn of(&self, gear: &Gear) -> Possession {
        let found = self
            .of_item(&gear.item)
            .find(|possession| possession.gear == *gear);
        found.cloned().unwrap_or_else(|| Possession {
            gear: gear.clone(),
            count: 0,
            worn: 0,
        })
    }

    /// The fewest that a player can say that they have. The last copy of an own item is deleted
    /// where it was made.
    pub fn fewest(&self, gear: &Gear) -> usize {
        let is_other = |other: &Possession| other.gear != *gear && other.count > 0;
        let is_last = gear.item.written.is_some() && !self.of_item(&gear.item).any(is_other);
        self.of(gear).worn.max(is_last.into())
    }

    fn entry(&mut self, gear: &Gear) -> &mut Possession {
        let namesakes = self.0.entry(gear.item.id.clone()).or_default();
        let known = namesakes
            .iter()
            .position(|possession| possession.gear == *gear);
        let at = known.unwrap_or(namesakes.len());
        if known.is_none() {
            namesakes.push(Possession {
                gear: gear.clone(),
                count: 0,
                worn: 0,
            });
        }
        &mut namesakes[at]
    }

    /// A worn copy that no record covers is one of the plain ones, to which mods have been added.
    /// An own item cannot be got anew, so any spare copy of that will do.
    fn account_for(&mut self, gear: &Gear) {
        let possession = self.entry(gear);
        if possession.count >= possession.worn {
            return;
        }
        possession.count += 1;
        let is_spare = |other: &&mut Possession| {
            other.gear.item == gear.item
                && other.count > other.worn
                && (other.gear.mods.is_empty() || gear.item.written.is_some())
        };
        let spares = self
            .0
            .get_mut(&gear.item.id)
            .into_iter()
            .flatten()
            .filter(is_spare);
        if let Some(spare) = spares.min_by_key(|spare| spare.gear.mods.len()) {
            spare.count -= 1;
        }
    }
}
