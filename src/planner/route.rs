//! The best gear at every level of a range.

use std::{ops::RangeInclusive, sync::Arc};

use super::{best_gear::Merit, goal::Aim};
use crate::hero::{BySlot, Dps, Hero, HeroClass, Item, Keyword, Name, Slot};

#[derive(Clone, Debug, PartialEq)]
pub struct Swap {
    pub slot: Slot,
    pub old: Option<Item>,
    pub new: Item,
    /// At the swap's level, just before and just after it.
    pub before: Dps,
    pub after: Dps,
}

/// One level of a route.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// In that level's best gear.
    pub hero: Hero,
    pub dps: Dps,
    /// What changed since the level before. The first stop has none.
    pub swaps: Vec<Swap>,
}

pub type Route = Vec<Stop>;

/// Takes one pass over the items and one over the levels.
pub fn route(
    name: &Name,
    class: &Arc<HeroClass>,
    levels: RangeInclusive<u16>,
    items: &[Item],
    excluded: &[Item],
) -> Route {
    // A candidate's position breaks ties, as in `advise`: the earlier item wins.
    type Rank = (Merit, std::cmp::Reverse<usize>);
    let aim = Aim::at(class.main_attribute);
    let empty: BySlot<Rank> =
        BySlot::from_fn(|slot| (Merit::of_empty(slot, aim), Default::default()));

    let mut arrivals = vec![empty; levels.len()];
    for (index, item) in items.iter().enumerate() {
        let stop = item.required_level.saturating_sub(*levels.start());
        if let Some(arrival) = arrivals.get_mut(usize::from(stop))
            && class.allows(item)
        {
            let rank = (Merit::of(item, aim), std::cmp::Reverse(index));
            if rank > arrival[item.slot()] && !excluded.contains(item) {
                arrival[item.slot()] = rank;
            }
        }
    }

    let mut best = empty;
    let mut hero = Hero::bare(name.clone(), class.clone(), 1);
    let mut stops = Route::new();
    for (level, arrival) in levels.zip(arrivals) {
        hero.level = level;
        let mut swaps = Vec::new();
        for slot in Slot::ALL.iter().copied() {
            if arrival[slot] > best[slot] {
                best[slot] = arrival[slot];
                let new = items[best[slot].1.0].clone();
                let before = hero.sheet().dps;
                let old = hero.equipment[slot].replace(new.clone());
                let after = hero.sheet().dps;
                swaps.extend((!stops.is_empty()).then_some(Swap { slot, old, new, before, after }));
            }
        }
        let (hero, dps) = (hero.clone(), hero.sheet().dps);
        stops.push(Stop { hero, dps, swaps });
    }
    stops
}
