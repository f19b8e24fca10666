//! The best gear at every level of a range.

use std::{cmp::Reverse, ops::RangeInclusive};

use panoply_input::words::Keyword;

use super::{Constraints, best_gear::Merit, goal::SlotRanking};
use crate::{BySlot, Dps, Hero, Item, Slot};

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

pub type RouteStops = Vec<Stop>;

/// The build's gear for the highest DPS, from `items` and what it wears, whatever the constraints'
/// goal. Takes one pass over the items and one over the levels.
pub fn route(
    build: &Hero,
    levels: RangeInclusive<u16>,
    items: &[Item],
    constraints: &Constraints,
) -> RouteStops {
    // A candidate's position breaks ties, as in `advise`: the earlier item wins.
    type Rank = (Merit, Reverse<usize>);
    let Constraints {
        locked, excluded, ..
    } = constraints;
    let aim = SlotRanking::at(build.class.main_attribute);
    let empty: BySlot<Rank> =
        BySlot::from_fn(|slot| (Merit::of_empty(slot, aim), Default::default()));
    let worn = build.equipment.iter().filter_map(|(_, item)| item.as_ref());
    let candidates: Vec<&Item> = worn.chain(items).collect();

    let mut arrivals = vec![empty; levels.len()];
    for (index, item) in candidates.iter().enumerate() {
        let stop = item.required_level.saturating_sub(*levels.start());
        if let Some(arrival) = arrivals.get_mut(usize::from(stop))
            && build.class.allows(item)
            && !locked[item.slot()]
        {
            let rank = (Merit::of(item, aim).on(build, item), Reverse(index));
            if rank > arrival[item.slot()] && !excluded.contains(item) {
                arrival[item.slot()] = rank;
            }
        }
    }

    let mut best = empty;
    let kept = BySlot::from_fn(|slot| build.item(slot).filter(|_| locked[slot]).cloned());
    let mut hero = Hero {
        equipment: kept,
        ..build.clone()
    };
    let mut stops = RouteStops::new();
    for (level, arrival) in levels.zip(arrivals) {
        hero.level = level;
        let mut swaps = Vec::new();
        for slot in Slot::ALL.iter().copied() {
            if arrival[slot] <= best[slot] {
                continue;
            }
            // Nothing is put on for no gain, but what the build has is not taken off for none.
            let (merit, Reverse(index)) = arrival[slot];
            if merit.gains_over(best[slot].0) || build.wears(candidates[index]) {
                best[slot] = arrival[slot];
                let new = candidates[index].clone();
                let before = hero.sheet().dps;
                let old = hero.equipment[slot].replace(new.clone());
                let after = hero.sheet().dps;
                swaps.extend((!stops.is_empty()).then_some(Swap {
                    slot,
                    old,
                    new,
                    before,
                    after,
                }));
            }
        }
        let dps = hero.sheet().dps;
        let hero = hero.clone();
        stops.push(Stop { hero, dps, swaps });
    }
    stops
}
