//! A plan and a query whose ids and formulas have been looked up in a ruleset.

use panoply_input::{Problem, Read, ReadError, invalid, nest};
use panoply_rules::{Formula, Gear, Loadout, Plan, Ruleset};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Query,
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
    /// By slot, and by choice.
    pub is_locked: Vec<bool>,
    pub is_varied: Vec<bool>,
    /// Each piece of gear once, with how many there are, if there is an end to them.
    pub pool: Vec<(Gear, Option<usize>)>,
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
        let varied = faults.each("vary", &query.vary, |id| {
            Ok(names.choices.find(id, "a choice")?)
        });

        let worn = || loadout.worn.iter().flatten().cloned();
        let mut pool = match &query.only {
            Some(_) => {
                let only = Vec::from_iter(query.drawn_on());
                counted(faults.each("only", &only, |(worn, count)| {
                    match ruleset.resolve_worn(worn) {
                        (Some(gear), problems) if problems.is_empty() => {
                            // A second copy of gear with mods would add mods.
                            let copies = count.or((!gear.mods.is_empty()).then_some(1));
                            Ok((gear, copies))
                        }
                        (_, problems) => Err(problems),
                    }
                }))
            }
            None => {
                let special = worn().filter(|gear| !gear.is_stock());
                let plain = ruleset.items.iter().map(|item| (Gear::from(item), None));
                plain
                    .chain(counted(special.map(|gear| (gear, Some(1))).collect()))
                    .collect()
            }
        };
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
                false => Ok(names.items.find(id, "an item")?),
            }
        });
        let excluded: FxHashSet<&str> = query.excluded.iter().map(|id| &**id).collect();
        pool.retain(|(gear, copies)| *copies != Some(0) && !excluded.contains(&*gear.item.id));

        let Some(goal) = goal.filter(|_| faults.0.is_empty()) else {
            return Err(faults.0.into());
        };
        Ok(Self {
            is_locked: (0..ruleset.slots.len())
                .map(|at| locked.contains(&at))
                .collect(),
            is_varied: (0..ruleset.choices.len())
                .map(|at| varied.contains(&at))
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
        })
    }
}

/// Each piece once, with its counts added up.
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
