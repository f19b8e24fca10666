//! Finds weak spots in a set of items and classes.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

use panoply_input::words::Keyword;

use crate::{HeroClass, Item, ItemKind, Slot};

#[derive(Debug, Default, PartialEq)]
pub struct ContentReport<'a> {
    /// Items whose type no class allows.
    pub unusable: Vec<&'a Item>,
    /// Each outclassed item, with one that beats it.
    pub beaten: Vec<(&'a Item, &'a Item)>,
    /// The user's own classes first.
    pub gaps: Vec<Gap<'a>>,
}

/// A run of levels at which a class gets no new item for a slot.
#[derive(Debug, PartialEq)]
pub struct Gap<'a> {
    pub class: &'a HeroClass,
    pub slot: Slot,
    /// `None` when it has no item for the slot at any level.
    pub levels: Option<RangeInclusive<u16>>,
}

/// Reports gaps of at least `shortest_gap` levels, up to the highest level that any item needs.
/// An item is usable if any of `classes` allows it, but only those in `checked` are looked at for gaps.
pub fn check_content<'a>(
    items: &[&'a Item],
    classes: &[Arc<HeroClass>],
    checked: &'a [Arc<HeroClass>],
    shortest_gap: u16,
) -> ContentReport<'a> {
    // Items of one type and slot are all alike to a class, so it is asked about one of each.
    let sorts = by_sort(items);
    let is_unusable = |sort: &&Vec<&Item>| !classes.iter().any(|class| class.allows(sort[0]));
    let last = items
        .iter()
        .map(|item| item.required_level)
        .max()
        .unwrap_or(0)
        .max(1);
    let arrivals: Vec<BTreeSet<u16>> = sorts
        .iter()
        .map(|sort| sort.iter().map(|item| item.required_level.max(1)).collect())
        .collect();

    let (own, built_in): (Vec<_>, Vec<_>) = checked.iter().partition(|class| class.id.is_none());
    let mut gaps = Vec::new();
    for class in own.into_iter().chain(built_in) {
        for slot in Slot::ALL
            .iter()
            .copied()
            .filter(|slot| has_types(class, *slot))
        {
            let mut is_new = vec![false; usize::from(last) + 1];
            for (sort, levels) in sorts.iter().zip(&arrivals) {
                if sort[0].slot() == slot && class.allows(sort[0]) {
                    levels
                        .iter()
                        .for_each(|level| is_new[usize::from(*level)] = true);
                }
            }
            let runs = empty_runs(&is_new, shortest_gap.max(1));
            gaps.extend(runs.into_iter().map(|levels| Gap {
                class,
                slot,
                levels,
            }));
        }
    }
    ContentReport {
        unusable: sorts
            .iter()
            .filter(is_unusable)
            .flatten()
            .copied()
            .collect(),
        beaten: sorts.iter().flat_map(|sort| beaten(sort)).collect(),
        gaps,
    }
}

/// The items, in groups of one type and slot.
fn by_sort<'a>(items: &[&'a Item]) -> Vec<Vec<&'a Item>> {
    let sort_of = |item: &Item| match item.kind {
        ItemKind::Weapon(weapon) => (Slot::Weapon, weapon.weapon_type as usize),
        ItemKind::Armor(armor) => (armor.slot, armor.armor_type as usize),
    };
    let mut sorts: Vec<Vec<&Item>> = Vec::new();
    for item in items {
        match sorts
            .iter_mut()
            .find(|sort| sort_of(sort[0]) == sort_of(item))
        {
            Some(sort) => sort.push(item),
            None => sorts.push(vec![item]),
        }
    }
    sorts
}

fn has_types(class: &HeroClass, slot: Slot) -> bool {
    if slot == Slot::Weapon {
        !class.weapons.is_empty()
    } else {
        !class.armor.is_empty()
    }
}

/// `is_new` is by level, from 0. With nothing at all, the one run is `None`, however few the levels.
fn empty_runs(is_new: &[bool], shortest: u16) -> Vec<Option<RangeInclusive<u16>>> {
    if !is_new.contains(&true) {
        return vec![None];
    }
    let mut runs = Vec::new();
    let mut from = 1;
    for (arrival, _) in (0..)
        .zip(is_new.iter().chain([&true]))
        .filter(|(_, is_new)| **is_new)
    {
        if arrival - from >= shortest {
            runs.push(Some(from..=arrival - 1));
        }
        from = arrival + 1;
    }
    runs
}

/// Every number of an item in which more is better.
fn numbers(item: &Item) -> [f64; 4] {
    let earliness = -f64::from(item.required_level.max(1));
    match item.kind {
        ItemKind::Weapon(weapon) => [
            earliness,
            weapon.damage,
            weapon.attack_speed,
            weapon.magic_damage,
        ],
        ItemKind::Armor(armor) => {
            let bonuses = armor.bonuses;
            [
                earliness,
                bonuses.strength.into(),
                bonuses.dexterity.into(),
                bonuses.intelligence.into(),
            ]
        }
    }
}

/// Among items of one type and slot, those for which another is no worse in any number, required
/// level included, and better in one.
fn beaten<'a>(items: &[&'a Item]) -> Vec<(&'a Item, &'a Item)> {
    // Whatever beats an item has a greater sum, so it is met first and only the unbeaten need be kept.
    let mut items = items.to_vec();
    items.sort_by_cached_key(|item| -(numbers(item).iter().sum::<f64>() * 1e9) as i64);
    let mut unbeaten: Vec<([f64; 4], &Item)> = Vec::new();
    let mut beaten = Vec::new();
    for item in items {
        let own = numbers(item);
        match unbeaten
            .iter()
            .find(|(theirs, _)| (0..4).all(|at| theirs[at] >= own[at]))
        {
            Some((theirs, _)) if *theirs == own => {}
            Some((_, winner)) => beaten.push((item, *winner)),
            None => unbeaten.push((own, item)),
        }
    }
    beaten
}
