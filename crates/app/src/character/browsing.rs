//! Searching, filtering and sorting a ruleset's items.

use std::{ops::Range, rc::Rc, sync::Arc};

use panoply_input::order;
use panoply_rules::{Flaw, Gear, Least, Loadout, Place, Shortcut, Slot, Source, Text};
use rustc_hash::FxHashSet;

use super::{
    Character,
    mods::{is_mod, place_of, put_mod},
};
use crate::{
    character::{Filters, ListQuery, ListSource},
    session::OfferedItems,
};

/// What items are sorted by, or asked to have.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    /// What the hero may use, newest first. Equipping does not change this order, so the list stays
    /// still under the pointer.
    BestFit,
    Level,
    Name,
    /// In a stat.
    Gain(usize),
    /// Of a key.
    Value(usize),
}

/// All that a list's items and their order rest on. While it stays equal, so does the list.
#[derive(PartialEq)]
pub struct ListBasis {
    offered_items: Rc<OfferedItems>,
    query: ListQuery,
    level: u16,
    inputs: Vec<f64>,
    allowed_types: Vec<Vec<Text>>,
    /// Only for a query that tries items on.
    loadout: Option<Loadout>,
}

/// Tries items on the build, for one stat.
pub struct ItemTrial<'a> {
    character: &'a Character,
    goal: Option<usize>,
    shortcut: Shortcut<'a>,
    loadout: Loadout,
}

pub struct Tried {
    pub slot: usize,
    /// Why the item would not count there.
    pub flaws: Vec<Flaw>,
    /// The goal's, with the item on.
    pub value: f64,
}

impl<'a> ItemTrial<'a> {
    pub fn new(character: &'a Character, goal: Option<usize>) -> Self {
        let shortcut = character.ruleset.shortcut(&character.now, goal.as_slice());
        Self {
            character,
            goal,
            shortcut,
            loadout: character.loadout.clone(),
        }
    }

    /// The item where it does best: in `wanted` if that takes it; else where it counts and gains
    /// most, and among equals in an empty slot.
    pub fn best(&mut self, item: &Arc<Source>, wanted: Option<usize>) -> Option<Tried> {
        if is_mod(item) {
            return self.best_for_mod(item, wanted);
        }
        let Character {
            ruleset, loadout, ..
        } = self.character;
        let wanted =
            wanted.filter(|slot| *slot < ruleset.slots.len() && ruleset.accepts(*slot, item));
        // What is worn takes nothing else off, though a second one may fill an empty slot.
        let is_worn = loadout.worn.iter().flatten().any(|gear| gear.item == *item);
        let is_open = |slot: usize| {
            !is_worn
                || loadout.worn[slot]
                    .as_ref()
                    .map_or(item.unique.is_none(), |gear| gear.item == *item)
        };
        let slots = (0..ruleset.slots.len()).filter(|slot| {
            wanted.map_or_else(
                || ruleset.accepts(*slot, item) && is_open(*slot),
                |wanted| wanted == *slot,
            )
        });
        let mut best: Option<(Tried, _)> = None;
        for slot in slots {
            let tried = self.try_in(item, slot);
            let merit = (
                tried.flaws.is_empty(),
                self.shown_merit(&tried),
                loadout.worn[slot].is_none(),
            );
            if best.as_ref().is_none_or(|(_, other)| merit > *other) {
                best = Some((tried, merit));
            }
        }
        best.map(|(tried, _)| tried)
    }

    /// The mod where it does best, among the items that have room for it.
    fn best_for_mod(&mut self, added: &Arc<Source>, wanted: Option<usize>) -> Option<Tried> {
        let Character {
            ruleset, loadout, ..
        } = self.character;
        let mut best: Option<(Tried, _)> = None;
        for (slot, worn) in loadout.worn.iter().enumerate() {
            let Some(mut gear) = worn.clone() else {
                continue;
            };
            if wanted.is_some_and(|wanted| wanted != slot)
                || put_mod(&mut gear, added, true).is_err()
            {
                continue;
            }
            self.loadout.worn[slot] = Some(gear);
            let after = ruleset.calculate_by(&self.shortcut, &self.loadout);
            let tried = Tried {
                slot,
                flaws: after.flaws(place_of(&self.loadout, slot, added)).to_vec(),
                value: self.goal.map_or(0.0, |goal| after.stats[goal]),
            };
            self.loadout.worn[slot] = worn.clone();
            let merit = (tried.flaws.is_empty(), self.shown_merit(&tried));
            if best.as_ref().is_none_or(|(_, other)| merit > *other) {
                best = Some((tried, merit));
            }
        }
        best.map(|(tried, _)| tried)
    }

    fn try_in(&mut self, item: &Arc<Source>, slot: usize) -> Tried {
        let worn = self.loadout.worn[slot].take();
        // One that is worn there or carried has its mods.
        let carried = self.loadout.extras.pack.iter().map(|(gear, _)| gear);
        let own = worn.iter().chain(carried).find(|gear| gear.item == *item);
        self.loadout.worn[slot] = Some(own.cloned().unwrap_or_else(|| Gear::from(item)));
        let after = self
            .character
            .ruleset
            .calculate_by(&self.shortcut, &self.loadout);
        self.loadout.worn[slot] = worn;
        Tried {
            slot,
            flaws: after.flaws(Place::Item { slot }).to_vec(),
            value: self.goal.map_or(0.0, |goal| after.stats[goal]),
        }
    }

    /// As [`Self::merit`], but rounded as the goal is shown, so that no gear comes off for a gain
    /// that a row cannot show.
    fn shown_merit(&self, tried: &Tried) -> f64 {
        let advantage =
            |goal: usize| self.character.ruleset.stats[goal].advantage(0.0, tried.value);
        self.goal
            .map(advantage)
            .filter(|merit| !merit.is_nan())
            .unwrap_or(f64::MIN)
    }

    /// Higher is better, and no value is worst.
    fn merit(&self, tried: &Tried) -> f64 {
        let is_reversed = self
            .goal
            .is_some_and(|goal| self.character.ruleset.stats[goal].is_lower_better);
        match tried.value {
            value if value.is_nan() => f64::MIN,
            value if is_reversed => -value,
            value => value,
        }
    }
}

impl Character {
    /// A gain in each stat that can be shown, the headline first, and then each value.
    fn merits(&self) -> impl Iterator<Item = Measure> {
        let gains = self.ruleset.offered_stats().map(Measure::Gain);
        gains.chain(self.ruleset.item_keys.iter().copied().map(Measure::Value))
    }

    fn orders(&self) -> impl Iterator<Item = Measure> {
        let level = self.ruleset.levels.map(|_| Measure::Level);
        [Measure::BestFit, Measure::Name]
            .into_iter()
            .chain(level)
            .chain(self.merits())
    }

    /// The stat whose gain the rows show.
    pub(super) fn goal(&self, query: &ListQuery) -> Option<usize> {
        let chosen = query.gain.and_then(|at| self.merits().nth(at));
        let order = self.orders().nth(query.order);
        let mut measures = chosen.into_iter().chain(order).chain(self.wanted(query));
        let stat = measures.find_map(|measure| match measure {
            Measure::Gain(stat) => Some(stat),
            Measure::Value(key) => self.stat_named_as(key),
            Measure::BestFit | Measure::Level | Measure::Name => None,
        });
        stat.or(self.ruleset.headline.first().copied())
    }

    /// The same, as a position in [`Filters::gains`].
    pub fn shown_gain(&self, query: &ListQuery) -> usize {
        let goal = self.goal(query);
        let mut stats = self.ruleset.offered_stats();
        stats.position(|stat| Some(stat) == goal).unwrap_or(0)
    }

    fn stat_named_as(&self, key: usize) -> Option<usize> {
        let name = &self.ruleset.keys[key].name;
        let mut stats = self.ruleset.offered_stats();
        stats.find(|stat| self.ruleset.stats[*stat].name == *name)
    }

    fn wanted(&self, query: &ListQuery) -> impl Iterator<Item = Measure> {
        query.merits.iter().filter_map(|at| self.merits().nth(*at))
    }

    pub fn filters(&self, slot: Option<usize>) -> Filters {
        let label = |measure| match measure {
            Measure::BestFit => "Best fit".to_owned(),
            Measure::Level => "Level".to_owned(),
            Measure::Name => "Name".to_owned(),
            Measure::Gain(stat) => format!("{} gain", self.ruleset.stats[stat].name),
            Measure::Value(key) => format!("{} on the item", self.ruleset.keys[key].name),
        };
        let items = self
            .offered_items
            .items()
            .iter()
            .map(|listed| &listed.item)
            .filter(|item| self.is_for(slot, item));
        let mut types: Vec<Text> = items
            .map(|item| sort_of(item).clone())
            .collect::<FxHashSet<_>>()
            .into_iter()
            .collect();
        order::sort_by(&mut types, Ord::cmp);
        let gains = self.ruleset.offered_stats();
        Filters {
            slots: self
                .ruleset
                .slots
                .iter()
                .map(|slot| slot.name.to_string())
                .collect(),
            types,
            sets: Vec::from_iter(self.ruleset.sets.iter().map(|set| set.name.to_string())),
            gains: Vec::from_iter(gains.map(|stat| self.ruleset.stats[stat].name.to_string())),
            merits: self.merits().map(label).collect(),
            orders: self.orders().map(label).collect(),
        }
    }

    /// Whether the item passes the tests that need no calculation.
    pub(super) fn may_use(&self, item: &Source) -> bool {
        self.is_allowed(item)
            && item
                .requires
                .iter()
                .all(|(of, least)| matches!(of, Least::Stat(_)) || self.now.measure(*of) >= *least)
    }

    fn is_allowed(&self, item: &Source) -> bool {
        let is_lenient =
            |(at, slot): (usize, &Slot)| slot.is_lenient && self.ruleset.accepts(at, item);
        self.now.allows(item)
            || item.allows.is_some()
            || self.ruleset.slots.iter().enumerate().any(is_lenient)
    }

    fn is_for(&self, slot: Option<usize>, item: &Source) -> bool {
        let mut slots = 0..self.ruleset.slots.len();
        match slot.filter(|slot| slots.contains(slot)) {
            Some(slot) => self.takes(slot, item),
            // What can only be carried is found under Pack.
            None if self.ruleset.reads_pack && !is_mod(item) => {
                slots.any(|slot| self.takes(slot, item))
            }
            None => true,
        }
    }

    /// Whether the slot takes the item, or what it holds takes the mod.
    pub(super) fn takes(&self, slot: usize, item: &Source) -> bool {
        match &self.loadout.worn[slot] {
            worn if is_mod(item) => worn.as_ref().is_some_and(|gear| item.goes_on(&gear.item)),
            _ => self.ruleset.accepts(slot, item),
        }
    }

    /// The positions of all that the query looks among.
    fn searched(&self, query: &ListQuery) -> Range<usize> {
        let items = self.offered_items.items().len();
        let all = items + self.offered_items.mods().len();
        match query.lists_mods {
            true => items..all,
            false if !query.search.is_empty() && query.slot.is_none() && self.has_sockets() => {
                0..all
            }
            false => 0..items,
        }
    }

    pub fn list_basis(&self, query: &ListQuery) -> ListBasis {
        let is_by_gain = matches!(self.orders().nth(query.order), Some(Measure::Gain(_)));
        let tries_items = is_by_gain
            || !query.merits.is_empty()
            || query.usable_only
            || query.lists_mods
            || query.source != ListSource::All;
        let active = self.now.active.iter();
        ListBasis {
            offered_items: self.offered_items.clone(),
            query: query.clone(),
            level: self.now.level,
            inputs: self.now.inputs.clone(),
            allowed_types: active
                .filter_map(|(_, source)| source.allows.clone())
                .collect(),
            loadout: tries_items.then(|| self.loadout.clone()),
        }
    }

    /// The positions of the items that the query finds, in its order.
    pub fn browse(&self, query: &ListQuery) -> Vec<usize> {
        let filter = self.offered_items.filter(&query.search);
        let order = self.orders().nth(query.order).unwrap_or(Measure::BestFit);
        let sorted_gain = match order {
            Measure::Gain(stat) => Some(stat),
            _ => None,
        };
        let mut sorter = ItemTrial::new(self, sorted_gain);
        let mut plain_trial = ItemTrial::new(self, None);
        let mut wanted_keys = Vec::new();
        let mut wanted_gains = Vec::new();
        for measure in self.wanted(query) {
            match measure {
                Measure::Gain(stat) => wanted_gains.push((stat, ItemTrial::new(self, Some(stat)))),
                Measure::Value(key) => wanted_keys.push(key),
                Measure::BestFit | Measure::Level | Measure::Name => {}
            }
        }

        let mut found = Vec::new();
        for index in self.searched(query) {
            let Some(listed) = self.offered_items.get(index) else {
                continue;
            };
            let item = &listed.item;
            let usable = |trial: &mut ItemTrial| {
                self.may_use(item)
                    .then(|| trial.best(item, query.slot))
                    .flatten()
                    .filter(|trial| trial.flaws.is_empty())
            };
            let is_match = self.is_for(query.slot, item)
                && query
                    .item_type
                    .as_ref()
                    .is_none_or(|wanted| wanted == sort_of(item))
                && query.set.is_none_or(|set| item.set == Some(set))
                && filter.takes(&listed.words)
                && self.is_at_hand(item, query)
                && wanted_keys.iter().all(|key| self.amount(item, *key) != 0.0)
                && wanted_gains.iter_mut().all(|(stat, trial)| {
                    let before = self.now.stats[*stat];
                    let stat = &self.ruleset.stats[*stat];
                    usable(trial).is_some_and(|tried| stat.advantage(before, tried.value) > 0.0)
                })
                && (!query.usable_only || usable(&mut plain_trial).is_some());
            if !is_match {
                continue;
            }
            let level = item.least_level();
            let unusable = || (if self.is_allowed(item) { 1 } else { 2 }, level);
            let rank = match order {
                Measure::Name => (0, 0.0),
                Measure::Level => (0, level),
                Measure::Value(key) => {
                    (u8::from(item.value(key).is_none()), -self.amount(item, key))
                }
                Measure::BestFit if self.may_use(item) => (0, -level),
                Measure::BestFit => unusable(),
                Measure::Gain(_) => {
                    usable(&mut sorter).map_or_else(unusable, |trial| (0, -sorter.merit(&trial)))
                }
            };
            found.push((rank, index));
        }
        order::sort_by(&mut found, |(first, at), (second, other)| {
            first
                .0
                .cmp(&second.0)
                .then(first.1.total_cmp(&second.1))
                .then(at.cmp(other))
        });
        found.into_iter().map(|(_, index)| index).collect()
    }

    fn amount(&self, item: &Source, key: usize) -> f64 {
        item.value(key).map_or(0.0, |value| self.now.amount(value))
    }
}

/// An item's type, or its kind if it has none.
fn sort_of(item: &Source) -> &Text {
    item.item_type.as_ref().unwrap_or(&item.kind)
}
