//! How many a player has of each piece of gear: what they have said that they own, and what they wear.

use std::{collections::BTreeMap, sync::Arc};

use panoply_rules::{Gear, Loadout, Ruleset, Source, Text, Value};

use crate::{
    character::is_mod,
    format::{MOST_COPIES, OwnGear, RulesetBuild},
};

/// A mod is held as an item with no mods is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Belongings(BTreeMap<Namesakes, Vec<Possession>>);

/// An id, and a digest of the numbers, since a player may have thousands of rolls of one item.
type Namesakes = (Text, u64);

/// The copies of an item that have the same mods.
#[derive(Clone, Debug, PartialEq)]
pub struct Possession {
    pub gear: Gear,
    pub count: usize,
    /// How many of those the build wears, and how many of the rest other builds do.
    pub worn: usize,
    pub lent: usize,
}

impl Possession {
    fn none_of(gear: &Gear) -> Self {
        Self {
            gear: gear.clone(),
            count: 0,
            worn: 0,
            lent: 0,
        }
    }
}

fn namesakes_of(item: &Source) -> Namesakes {
    let mix = |digest: u64, (_, value): &(usize, Value)| match value {
        Value::Number(number) => digest.rotate_left(13) ^ number.to_bits(),
        _ => digest,
    };
    (item.id.clone(), item.values.iter().fold(0, mix))
}

impl Belongings {
    pub fn new(ruleset: &Ruleset, records: &[Arc<OwnGear>], loadout: &Loadout) -> Self {
        Self::recorded(ruleset, records).wearing(loadout)
    }

    pub fn recorded(ruleset: &Ruleset, records: &[Arc<OwnGear>]) -> Self {
        let mut belongings = Self::default();
        for record in records {
            if let Some(gear) = record.resolve(ruleset) {
                // Two tabs, or a backup, can record the same copies twice.
                let possession = belongings.entry(&gear);
                possession.count = possession.count.max(record.count);
            }
        }
        belongings
    }

    /// A copy of each item and mod for each time that one of the builds wears it.
    pub fn worn_by(ruleset: &Ruleset, builds: &[Arc<RulesetBuild>]) -> Self {
        let mut belongings = Self::default();
        for build in builds {
            for gear in pieces(&ruleset.resolve(&build.plan).0) {
                belongings.add(&gear, 1);
            }
        }
        belongings
    }

    /// What is worn is owned, recorded or not.
    #[must_use]
    pub fn wearing(mut self, loadout: &Loadout) -> Self {
        let worn = pieces(loadout);
        worn.iter().for_each(|gear| self.entry(gear).worn += 1);
        worn.iter().for_each(|gear| self.account_for(gear));
        self
    }

    /// Marks the copies that other builds wear: those with the same mods, and failing that any.
    pub fn lend(&mut self, elsewhere: &Self) {
        for Possession { gear, count, .. } in elsewhere.with_mods() {
            let namesakes = self.0.get_mut(&namesakes_of(&gear.item));
            let namesakes = namesakes.map_or(&mut [][..], Vec::as_mut_slice);
            let mut wanted = *count;
            for has_same_mods in [true, false] {
                for had in namesakes.iter_mut() {
                    if had.gear.item == gear.item && (had.gear.mods == gear.mods) == has_same_mods {
                        let lent = wanted.min(had.count - had.worn - had.lent);
                        had.lent += lent;
                        wanted -= lent;
                    }
                }
            }
        }
    }

    pub fn add(&mut self, gear: &Gear, copies: usize) {
        let possession = self.entry(gear);
        possession.count = (possession.count + copies).min(MOST_COPIES);
    }

    /// The items.
    pub fn all(&self) -> impl Iterator<Item = &Possession> {
        self.with_mods().filter(|had| !is_mod(&had.gear.item))
    }

    /// The items, and the mods.
    pub fn with_mods(&self) -> impl Iterator<Item = &Possession> {
        self.0.values().flatten().filter(|had| had.count > 0)
    }

    /// The player's own items and mods, each once, whatever mods its copies have.
    pub fn own_pieces(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.0.values().flat_map(|namesakes| {
            let pieces = namesakes.iter().map(|had| &had.gear.item).enumerate();
            pieces.filter_map(|(at, piece)| {
                let is_first = namesakes[..at].iter().all(|had| had.gear.item != *piece);
                (piece.written.is_some() && is_first).then_some(piece)
            })
        })
    }

    /// The item with each set of mods that it has, or has been recorded with.
    pub fn of_item<'a>(&'a self, item: &'a Source) -> impl Iterator<Item = &'a Possession> {
        let namesakes = self.0.get(&namesakes_of(item)).into_iter().flatten();
        namesakes.filter(move |possession| *possession.gear.item == *item)
    }

    /// With whatever mods.
    pub fn total(&self, item: &Source) -> usize {
        self.of_item(item).map(|had| had.count).sum()
    }

    /// With a count of 0 if there is none.
    pub fn of(&self, gear: &Gear) -> Possession {
        let found = self
            .of_item(&gear.item)
            .find(|possession| possession.gear == *gear);
        found.cloned().unwrap_or_else(|| Possession::none_of(gear))
    }

    /// The fewest that a player can say that they have. The last copy of an own item is deleted
    /// where it was made.
    pub fn fewest(&self, gear: &Gear) -> usize {
        let is_other = |other: &Possession| other.gear != *gear && other.count > 0;
        let is_last = gear.item.written.is_some() && !self.of_item(&gear.item).any(is_other);
        self.of(gear).worn.max(is_last.into())
    }

    fn entry(&mut self, gear: &Gear) -> &mut Possession {
        let namesakes = self.0.entry(namesakes_of(&gear.item)).or_default();
        let known = namesakes
            .iter()
            .position(|possession| possession.gear == *gear);
        let at = known.unwrap_or(namesakes.len());
        if known.is_none() {
            namesakes.push(Possession::none_of(gear));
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
        let namesakes = self.0.get_mut(&namesakes_of(&gear.item));
        let spares = namesakes.into_iter().flatten().filter(is_spare);
        if let Some(spare) = spares.min_by_key(|spare| spare.gear.mods.len()) {
            spare.count -= 1;
        }
    }
}

/// Each worn item with its mods, and each of those mods by itself.
fn pieces(loadout: &Loadout) -> Vec<Gear> {
    let mut pieces = Vec::new();
    for gear in loadout.worn.iter().flatten() {
        pieces.push(gear.clone());
        pieces.extend(gear.mods.iter().map(Gear::from));
    }
    pieces
}
