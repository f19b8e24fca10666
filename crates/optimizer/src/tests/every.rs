//! Every loadout that a query permits, made without the search's help.

use std::sync::Arc;

use panoply_rules::{Gear, Loadout, Plan, Ruleset, Source, Worn};

use crate::{ModSupply, Query};

/// Of one game. Larger ones are passed over.
pub const MOST_OUTFITS: usize = 3_000;
const ANY_NUMBER: usize = 100;

/// Each entry of `mods`, with how many it adds.
fn supply(ruleset: &Ruleset, query: &Query) -> Vec<(Arc<Source>, usize)> {
    let entry = |added: &Arc<Source>| {
        let ModSupply::Listed(listed) = &query.mods else {
            return Some((added.clone(), ANY_NUMBER));
        };
        let entries = listed.iter().filter(|(id, _)| **id == *added.id);
        let counts = entries.map(|(_, count)| count.unwrap_or(ANY_NUMBER));
        Some((added.clone(), counts.reduce(|sum, count| sum + count)?))
    };
    ruleset.mods.iter().filter_map(entry).collect()
}

/// The loadouts with each way to put one mod on the gear in these slots.
fn with_mod(
    mut all: Vec<Loadout>,
    slots: &[usize],
    (added, count): &(Arc<Source>, usize),
) -> Option<Vec<Loadout>> {
    for slot in slots {
        let one_more = |loadout: &Loadout| {
            let mods = loadout.worn.iter().flatten().flat_map(|gear| &gear.mods);
            let is_left = mods.filter(|other| *other == added).count() < *count;
            let mut loadout = loadout.clone();
            let gear = loadout.worn[*slot].as_mut().filter(|_| is_left)?;
            gear.check_mod(added).ok()?;
            gear.mods.push(added.clone());
            Some(loadout)
        };
        let ways = |loadout| std::iter::successors(Some(loadout), one_more);
        all = all.into_iter().flat_map(ways).collect();
        (all.len() <= MOST_OUTFITS).then_some(())?;
    }
    Some(all)
}

pub fn every_loadout(ruleset: &Ruleset, plan: &Plan, query: &Query) -> Option<Vec<Loadout>> {
    let base = ruleset.loadout(plan).unwrap();
    let supply = supply(ruleset, query);
    let bare = |mut gear: Gear| {
        gear.mods
            .retain(|added| supply.iter().all(|(other, _)| other != added));
        gear
    };
    // Each entry, with how many it adds.
    let counted: Vec<(Gear, usize)> = match &query.only {
        Some(_) => {
            let counted = |(worn, count): (&Worn, Option<usize>)| {
                let gear = ruleset.resolve_worn(worn).0.unwrap();
                let uncounted = if gear.mods.is_empty() { ANY_NUMBER } else { 1 };
                (bare(gear), count.unwrap_or(uncounted))
            };
            query.drawn_on().map(counted).collect()
        }
        None => {
            let listed = ruleset
                .items
                .iter()
                .map(|item| (Gear::from(item), ANY_NUMBER));
            listed
                .chain(
                    base.worn
                        .iter()
                        .flatten()
                        .map(|gear| (bare(gear.clone()), 1)),
                )
                .collect()
        }
    };
    let given: Vec<Gear> = counted.iter().map(|(gear, _)| gear.clone()).collect();
    let is_first = |(at, gear): &(usize, &Gear)| !given[..*at].contains(gear);
    let mut pool: Vec<&Gear> = given
        .iter()
        .enumerate()
        .filter(is_first)
        .map(|gear| gear.1)
        .collect();
    pool.retain(|gear| !query.excluded.contains(&gear.item.id.to_string()));
    let mut all = vec![base.clone()];
    let mut vary = |count: usize, change: &dyn Fn(&mut Loadout, usize)| {
        let changed = |(mut loadout, way)| {
            change(&mut loadout, way);
            loadout
        };
        all = all
            .iter()
            .flat_map(|loadout| (0..count).map(|way| (loadout.clone(), way)))
            .map(changed)
            .collect();
        (all.len() <= MOST_OUTFITS).then_some(())
    };
    for (at, choice) in ruleset
        .choices
        .iter()
        .enumerate()
        .filter(|choice| query.vary.contains(&choice.1.id.to_string()))
    {
        vary(1, &|loadout, _| loadout.picks[at].clear())?;
        let own = base.picks[at].iter().filter(|pick| pick.written.is_some());
        match choice.picks {
            None => vary(choice.options.len(), &|loadout, way| {
                loadout.picks[at].push(choice.options[way].clone())
            })?,
            Some(_) => choice.options.iter().chain(own).try_for_each(|option| {
                vary(option.times + 1, &|loadout, times| {
                    loadout.picks[at].extend(vec![Arc::<Source>::clone(option); times])
                })
            })?,
        }
    }
    for (at, input) in ruleset.inputs.iter().enumerate() {
        if query.vary.contains(&input.id.to_string()) {
            let steps = ((input.max - input.min) / input.step) as usize;
            vary(steps + 1, &|loadout, way| {
                loadout.inputs[at] = input.min + way as f64 * input.step
            })?;
        }
    }
    let is_free = |at: &usize| !query.locked.contains(&ruleset.slots[*at].id.to_string());
    for at in (0..ruleset.slots.len()).filter(is_free) {
        let fitting: Vec<_> = pool
            .iter()
            .filter(|gear| ruleset.accepts(at, &gear.item))
            .collect();
        vary(fitting.len() + 1, &|loadout, way| {
            loadout.worn[at] = fitting.get(way).map(|gear| Gear::clone(gear))
        })?;
    }
    let has_enough = |loadout: &Loadout| {
        let mut free = (0..ruleset.slots.len())
            .filter(is_free)
            .filter_map(|at| loadout.worn[at].as_ref());
        free.all(|gear| {
            let worn = loadout
                .worn
                .iter()
                .flatten()
                .filter(|gear_worn| bare(Gear::clone(gear_worn)) == *gear)
                .count();
            worn <= counted
                .iter()
                .filter(|(each, _)| each == gear)
                .map(|(_, count)| count)
                .sum()
        })
    };
    all.retain(has_enough);
    let free = Vec::from_iter((0..ruleset.slots.len()).filter(is_free));
    supply
        .iter()
        .try_fold(all, |all, entry| with_mod(all, &free, entry))
}
