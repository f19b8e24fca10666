//! A plan and a query whose ids and formulas have been looked up in a ruleset.

use std::sync::Arc;

use panoply_input::{Problem, Read, ReadError, invalid, nest};
use panoply_rules::{Formula, Gear, Loadout, Plan, Ruleset, Source, Text, UnknownId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    ModSupply, Query,
    query::{MOST_CONSTRAINTS, MOST_RESULTS},
    read_limit,
};

pub struct Request {
    pub loadout: Loadout,
    pub goal: Formula,
    /// As they were written, and as they are tested.
    pub constraints: Vec<Formula>,
    pub limits: Vec<Formula>,
    pub top: usize,
    /// By slot, by choice, and by input.
    pub is_locked: Vec<bool>,
    pub is_varied: Vec<bool>,
    pub is_input_varied: Vec<bool>,
    /// Each piece of gear once, with how many there are, if there is an end to them. It is without
    /// the mods that are handed out.
    pub pool: Vec<(Gear, Option<usize>)>,
    /// Each mod that is handed out once, likewise.
    pub mods: Vec<(Arc<Source>, Option<usize>)>,
    mod_ids: FxHashSet<Text>,
}

#[derive(Default)]
struct Faults(Vec<Problem>);

impl Faults {
    fn note<T>(&mut self, place: &str, read: Read<T>) -> Option<T> {
        read.map_err(|problems| self.0.extend(nest(place, problems)))
            .ok()
    }

    /// The entries of a list that can be read.
    fn each<T, U>(&mut self, key: &str, list: &[T], read: impl Fn(&T) -> Read<U>) -> Vec<U> {
        let mut entries = Vec::new();
        for (at, entry) in list.iter().enumerate() {
            // Each unknown id is compared with hundreds, to suggest one.
            if self.0.len() < MOST_CONSTRAINTS {
                entries.extend(self.note(&format!("query.{key}[{at}]"), read(entry)));
            }
        }
        entries
    }
}

impl Request {
    /// With every problem of both, each at its place.
    pub fn new(ruleset: &Ruleset, plan: &Plan, query: &Query) -> Result<Self, ReadError> {
        let (loadout, problems) = ruleset.resolve(plan);
        let names = &ruleset.names;
        let mut faults = Faults(nest("plan", problems));
        if !(1..=MOST_RESULTS).contains(&query.top) {
            faults.note::<()>(
                "query.top",
                invalid("Ask for 1 to 1,000 results.".to_owned()),
            );
        }
        let goal = faults.note("query.maximize", ruleset.formula(&query.maximize));
        let constraints = match query.subject_to.len() {
            0..=MOST_CONSTRAINTS => {
                faults.each("subjectTo", &query.subject_to, |text| ruleset.formula(text))
            }
            _ => {
                return Err(ReadError::TooLarge(
                    "A query has at most 100 constraints.".into(),
                ));
            }
        };
        let locked = faults.each("locked", &query.locked, |id| {
            Ok(names.slots.find(id, "a slot")?)
        });
        faults.each("vary", &query.vary, |id| {
            if names.choices.get(id).or(names.inputs.get(id)).is_some() {
                return Ok(());
            }
            let choices = ruleset.choices.iter().map(|choice| &*choice.id);
            let known = choices.chain(ruleset.inputs.iter().map(|input| &*input.id));
            Err(UnknownId::among(known, id, "a choice or an input"))?
        });
        let is_varied = |id: &Text| query.vary.iter().any(|varied| **varied == **id);
        let mods = supplied(ruleset, &query.mods, &mut faults);
        let mod_ids = FxHashSet::from_iter(mods.iter().map(|(offered, _)| offered.id.clone()));

        let worn = || {
            loadout
                .worn
                .iter()
                .flatten()
                .map(|gear| without(&mod_ids, gear))
        };
        let mut pool = match &query.only {
            Some(_) => {
                let only = Vec::from_iter(query.drawn_on());
                counted(faults.each("only", &only, |(worn, count)| {
                    match ruleset.resolve_worn(worn) {
                        (Some(gear), problems) if problems.is_empty() => {
                            // A second copy of gear with mods would add mods.
                            let copies = count.or((!gear.mods.is_empty()).then_some(1));
                            Ok((without(&mod_ids, &gear), copies))
                        }
                        (_, problems) => Err(problems),
                    }
                }))
            }
            None => {
                let special = worn().filter(|gear| !gear.is_stock());
                let mut pool = plain(ruleset);
                pool.extend(counted(special.map(|gear| (gear, Some(1))).collect()));
                pool
            }
        };
        exclude(ruleset, query, &loadout, &mut pool, &mut faults);

        let Some(goal) = goal.filter(|_| faults.0.is_empty()) else {
            return Err(faults.0.into());
        };
        Ok(Self {
            is_locked: (0..ruleset.slots.len())
                .map(|at| locked.contains(&at))
                .collect(),
            is_varied: ruleset
                .choices
                .iter()
                .map(|choice| is_varied(&choice.id))
                .collect(),
            is_input_varied: ruleset
                .inputs
                .iter()
                .map(|input| is_varied(&input.id))
                .collect(),
            loadout,
            goal,
            limits: constraints
                .iter()
                .filter_map(|typed| read_limit(ruleset, &typed.text).ok())
                .collect(),
            constraints,
            top: query.top,
            pool,
            mods,
            mod_ids,
        })
    }

    pub fn hands_out(&self, added: &Source) -> bool {
        is_among(&self.mod_ids, added)
    }

    /// The gear without the mods that are handed out.
    pub fn bare(&self, gear: &Gear) -> Gear {
        without(&self.mod_ids, gear)
    }

    /// How many of a mod the locked slots hold.
    pub fn locked_copies(&self, offered: &Source) -> usize {
        let worn = self.loadout.worn.iter().zip(&self.is_locked);
        let locked = worn.filter_map(|(gear, is_locked)| gear.as_ref().filter(|_| *is_locked));
        let mods = locked.flat_map(|gear| &gear.mods);
        mods.filter(|added| ***added == *offered).count()
    }
}

#[inline(never)]
fn plain(ruleset: &Ruleset) -> Vec<(Gear, Option<usize>)> {
    ruleset
        .items
        .iter()
        .map(|item| (Gear::from(item), None))
        .collect()
}

/// Takes out of the pool what the query excludes, and what there is none of.
#[inline(never)]
fn exclude(
    ruleset: &Ruleset,
    query: &Query,
    loadout: &Loadout,
    pool: &mut Vec<(Gear, Option<usize>)>,
    faults: &mut Faults,
) {
    let at_hand = pool
        .iter()
        .map(|(gear, _)| gear)
        .chain(loadout.worn.iter().flatten());
    let own: FxHashSet<&str> = at_hand
        .filter(|gear| gear.item.written.is_some())
        .map(|gear| &*gear.item.id)
        .collect();
    faults.each("excluded", &query.excluded, |id| {
        match own.contains(&**id) {
            true => Ok(0),
            false => Ok(ruleset.names.items.find(id, "an item")?),
        }
    });
    let excluded: FxHashSet<&str> = query.excluded.iter().map(|id| &**id).collect();
    pool.retain(|(gear, copies)| *copies != Some(0) && !excluded.contains(&*gear.item.id));
}

fn is_among(ids: &FxHashSet<Text>, added: &Source) -> bool {
    added.written.is_none() && ids.contains(&added.id)
}

fn without(ids: &FxHashSet<Text>, gear: &Gear) -> Gear {
    let mut gear = gear.clone();
    gear.mods.retain(|added| !is_among(ids, added));
    gear
}

/// Each mod once, in the ruleset's order, with its counts added up.
#[inline(never)]
fn supplied(
    ruleset: &Ruleset,
    supply: &ModSupply,
    faults: &mut Faults,
) -> Vec<(Arc<Source>, Option<usize>)> {
    let ModSupply::Listed(listed) = supply else {
        return ruleset
            .mods
            .iter()
            .map(|offered| (offered.clone(), None))
            .collect();
    };
    let mut found = faults.each("mods", listed, |(id, count)| {
        Ok((ruleset.names.mods.find(id, "a mod")?, *count))
    });
    found.sort_unstable();
    let merged = |entries: &[(usize, Option<usize>)]| {
        let mut counts = entries.iter().map(|(_, count)| *count);
        let total = counts.try_fold(0, |total: usize, count| Some(total.saturating_add(count?)));
        (ruleset.mods[entries[0].0].clone(), total)
    };
    found
        .chunk_by(|first, second| first.0 == second.0)
        .map(merged)
        .collect()
}

/// Each piece once, with its counts added up.
#[inline(never)]
fn counted(all: Vec<(Gear, Option<usize>)>) -> Vec<(Gear, Option<usize>)> {
    let mut pool = Vec::<(Gear, Option<usize>)>::new();
    let mut places = FxHashMap::default();
    for (gear, copies) in all {
        let written = gear.item.written.as_ref().map(ToString::to_string);
        let mods: Vec<_> = gear.mods.iter().map(|each| each.id.clone()).collect();
        let at = *places
            .entry((gear.item.id.clone(), written, mods))
            .or_insert(pool.len());
        match pool.get_mut(at) {
            Some((_, total)) => {
                *total = total.zip(copies).map(|(old, new)| old.saturating_add(new))
            }
            None => pool.push((gear, copies)),
        }
    }
    pool
}
