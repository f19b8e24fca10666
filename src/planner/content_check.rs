//! Finds weak spots in a set of items and classes.

use std::{ops::RangeInclusive, sync::Arc};

use crate::hero::{BySlot, HeroClass, Item, ItemKind, Keyword, Slot};

#[derive(Debug, Default, PartialEq)]
pub struct Report<'a> {
    /// Items whose type no class allows.
    pub unusable: Vec<&'a Item>,
    /// Each outclassed item, with one that beats it.
    pub beaten: Vec<(&'a Item, &'a Item)>,
    /// Runs of levels at which a class gets no new item for a slot.
    pub gaps: Vec<(&'a HeroClass, Slot, RangeInclusive<u16>)>,
}

/// Reports gaps of at least `shortest_gap` levels, up to the highest level that any item needs.
pub fn check_content<'a>(
    items: &[&'a Item],
    classes: &'a [Arc<HeroClass>],
    shortest_gap: u16,
) -> Report<'a> {
    let is_unusable = |item: &&Item| !classes.iter().any(|class| class.allows(item));
    let mut report = Report {
        unusable: items.iter().copied().filter(is_unusable).collect(),
        beaten: beaten(items),
        gaps: Vec::new(),
    };
    let last = items.iter().map(|item| item.required_level).max().unwrap_or(0).max(1);
    for class in classes {
        let mut is_new = vec![BySlot::<bool>::default(); usize::from(last) + 1];
        for item in items.iter().filter(|item| class.allows(item)) {
            is_new[usize::from(item.required_level.max(1))][item.slot()] = true;
        }
        for slot in Slot::ALL.iter().copied() {
            let has_types = match slot {
                Slot::Weapon => !class.weapons.is_empty(),
                _ => !class.armor.is_empty(),
            };
            let arrivals = (1..=last).filter(|level| is_new[usize::from(*level)][slot]);
            let mut from = 1;
            for arrival in arrivals.chain([last + 1]) {
                if has_types && arrival - from >= shortest_gap.max(1) {
                    report.gaps.push((class, slot, from..=arrival - 1));
                }
                from = arrival + 1;
            }
        }
    }
    report
}

/// Every number of an item in which more is better.
fn numbers(item: &Item) -> [f64; 4] {
    let earliness = -f64::from(item.required_level.max(1));
    match item.kind {
        ItemKind::Weapon(it) => [earliness, it.damage, it.attack_speed, it.magic_damage],
        ItemKind::Armor(it) => {
            let bonuses = it.bonuses;
            [
                earliness,
                bonuses.strength.into(),
                bonuses.dexterity.into(),
                bonuses.intelligence.into(),
            ]
        }
    }
}

/// An item is beaten by one of its type and slot that is no worse in any number, required level
/// included, and better in one.
fn beaten<'a>(items: &[&'a Item]) -> Vec<(&'a Item, &'a Item)> {
    // Whatever beats an item has a greater sum, so it is met first and only the unbeaten need be kept.
    let mut items = items.to_vec();
    items.sort_by_cached_key(|item| -(numbers(item).iter().sum::<f64>() * 1e9) as i64);
    let mut unbeaten: Vec<Vec<([f64; 4], &Item)>> = Vec::new();
    let mut beaten = Vec::new();
    for item in items {
        let own = numbers(item);
        let is_alike =
            |other: &Item| other.slot() == item.slot() && other.type_id() == item.type_id();
        let Some(rivals) = unbeaten.iter_mut().find(|rivals| is_alike(rivals[0].1)) else {
            unbeaten.push(vec![(own, item)]);
            continue;
        };
        match rivals.iter().find(|(theirs, _)| (0..4).all(|at| theirs[at] >= own[at])) {
            Some((theirs, _)) if *theirs == own => {}
            Some((_, winner)) => beaten.push((item, *winner)),
            None => rivals.push((own, item)),
        }
    }
    beaten
}
