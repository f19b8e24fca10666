//! A plan whose ids have been looked up.

use std::{error::Error, sync::Arc};

use panoply_input::{PlaceStep, Problem, Read, nest, nest_at};

use crate::{
    LoadoutExtras, Misfit, Place, Plan, Ruleset, Source, Text, UnknownId, Worn,
    names::{Ids, MOST_PROBLEMS},
    plan::{Picks, PlanEntry},
};

/// Its lists have an entry for each of the ruleset's inputs, choices and slots.
#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub class: Option<Arc<Source>>,
    pub level: u16,
    pub inputs: Vec<f64>,
    pub picks: Vec<Vec<Arc<Source>>>,
    pub worn: Vec<Option<Gear>>,
    pub extras: Arc<LoadoutExtras>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gear {
    pub item: Arc<Source>,
    pub mods: Vec<Arc<Source>>,
}

impl Loadout {
    /// The pick, item or mod at a place.
    pub fn source_at(&self, place: Place) -> Option<&Arc<Source>> {
        match place {
            Place::Pick { choice, at } => self.picks[choice].get(at),
            Place::Item { slot } => Some(&self.worn[slot].as_ref()?.item),
            Place::Mod { slot, at } => self.worn[slot].as_ref()?.mods.get(at),
            Place::Class | Place::Empty { .. } | Place::Bonus | Place::Granted { .. } => None,
        }
    }
}

impl From<&Arc<Source>> for Gear {
    fn from(item: &Arc<Source>) -> Self {
        Self {
            item: item.clone(),
            mods: Vec::new(),
        }
    }
}

/// Collects what is wrong with a plan.
#[derive(Default)]
struct Faults(Vec<Problem>);

impl Faults {
    fn report(&mut self, keys: &[&str], error: &dyn Error) {
        let steps: Vec<PlaceStep> = keys.iter().map(|key| (*key).into()).collect();
        self.0.push(Problem::at(&steps, error.to_string()));
    }

    fn note<T>(&mut self, keys: &[&str], result: Result<T, impl Error>) -> Option<T> {
        result.map_err(|error| self.report(keys, &error)).ok()
    }

    /// What was read of a player's own entry.
    fn own(&mut self, keys: &[&str], read: Read<Arc<Source>>) -> Option<Arc<Source>> {
        let placed = |problems| {
            keys.iter()
                .rev()
                .fold(problems, |problems, key| nest(key, problems))
        };
        read.map_err(|problems| self.0.extend(placed(problems)))
            .ok()
    }

    /// The search for what an unknown id was meant to be is slow, so only the first few get one.
    fn find(&mut self, keys: &[&str], ids: &Ids, id: &str, what: &'static str) -> Option<usize> {
        let found = if self.0.len() < MOST_PROBLEMS {
            ids.find(id, what)
        } else {
            ids.get(id)
                .ok_or_else(|| UnknownId::among(std::iter::empty(), id, what))
        };
        self.note(keys, found)
    }
}

impl Ruleset {
    /// As much of the plan as fits this ruleset, and what is wrong with the rest.
    pub fn resolve(&self, plan: &Plan) -> (Loadout, Vec<Problem>) {
        let mut faults = Faults::default();
        let class = plan.class.as_ref().and_then(|class| match class {
            PlanEntry::Id(id) => {
                let at = faults.note(&["class"], self.names.classes.find(id, "a class"))?;
                Some(self.classes[at].clone())
            }
            PlanEntry::Own(json) => self
                .read_own_class(json)
                .map_err(|problems| faults.0 = nest("class", problems))
                .ok(),
        });
        let level = plan.level.unwrap_or(1);
        let highest = self.levels.unwrap_or(1);
        if level > highest {
            faults.report(&["level"], &Misfit::AboveHighestLevel { level, highest });
        }
        let mut loadout = Loadout {
            class: class.or_else(|| self.classes.first().cloned()),
            level: level.min(highest),
            inputs: self.inputs.iter().map(|input| input.default).collect(),
            picks: vec![Vec::new(); self.choices.len()],
            worn: vec![None; self.slots.len()],
            extras: Arc::default(),
        };
        for (id, value) in &plan.inputs {
            let place = ["inputs", id];
            if let Some(at) = faults.find(&place, &self.names.inputs, id, "an input") {
                loadout.inputs[at] = self.inputs[at].nearest(*value);
                faults.note(&place, self.check_input(at, *value));
            }
        }
        for (id, Picks { options, .. }) in &plan.choices {
            let place = ["choices", id];
            let Some(at) = faults.find(&place, &self.names.choices, id, "a choice") else {
                continue;
            };
            let found = options.iter().filter_map(|entry| match entry {
                PlanEntry::Id(id) => {
                    let option =
                        faults.find(&place, &self.names.options[at], id, "one of its options")?;
                    Some(self.choices[at].options[option].clone())
                }
                PlanEntry::Own(json) => faults.own(&place, self.read_own_option(json)),
            });
            loadout.picks[at] = found.collect();
        }
        for (choice, picks) in self.choices.iter().zip(&mut loadout.picks) {
            if choice.picks.is_none() && picks.is_empty() {
                picks.extend(choice.options.first().cloned());
            }
        }
        for (id, worn) in &plan.equipment {
            let place = ["equipment", id];
            let Some(slot) = faults.find(&place, &self.names.slots, id, "a slot") else {
                continue;
            };
            let (gear, problems) = self.resolve_worn(worn);
            faults.0.extend(nest("equipment", nest(id, problems)));
            loadout.worn[slot] = gear.filter(|gear| {
                faults
                    .note(&place, self.check_kind(slot, &gear.item))
                    .is_some()
            });
        }
        loadout.extras = Arc::new(self.resolve_extras(plan, &mut faults));
        (loadout, faults.0)
    }

    fn resolve_extras(&self, plan: &Plan, faults: &mut Faults) -> LoadoutExtras {
        let mut pack = Vec::new();
        for (at, (worn, _)) in plan.extras.pack.iter().enumerate() {
            let (gear, problems) = self.resolve_worn(worn);
            faults.0.extend(nest("pack", nest_at(at, problems)));
            pack.push(gear);
        }
        let stats = plan
            .extras
            .adjustments
            .iter()
            .enumerate()
            .map(|(at, adjustment)| {
                let found = self.names.stats.find(&adjustment.stat, "a stat");
                let placed = |problems| nest("adjustments", nest_at(at, nest("stat", problems)));
                found
                    .map_err(|unknown| faults.0.extend(placed(unknown.into())))
                    .ok()
            });
        plan.extras.converted(pack, stats.collect())
    }

    pub fn check_input(&self, at: usize, value: f64) -> Result<(), Misfit> {
        let input = &self.inputs[at];
        if input.nearest(value) == value {
            return Ok(());
        }
        Err(Misfit::OffSteps {
            input: input.name.clone(),
            min: input.min,
            max: input.max,
            step: input.step,
        })
    }

    pub fn accepts(&self, slot: usize, item: &Source) -> bool {
        self.slots[slot].accepts.contains(&item.kind)
    }

    pub fn check_kind(&self, slot: usize, item: &Source) -> Result<(), Misfit> {
        if self.accepts(slot, item) {
            return Ok(());
        }
        let fitting: Vec<Text> = (0..self.slots.len())
            .filter(|slot| self.accepts(*slot, item))
            .map(|slot| self.slots[slot].name.clone())
            .collect();
        if fitting.is_empty() {
            return Err(Misfit::NoSlot {
                kind: item.kind.clone(),
            });
        }
        Err(Misfit::WrongSlot {
            item: item.name.clone(),
            slot: self.slots[slot].name.clone(),
            fitting,
        })
    }

    pub fn resolve_worn(&self, worn: &Worn) -> (Option<Gear>, Vec<Problem>) {
        let mut faults = Faults::default();
        let item = match &worn.item {
            PlanEntry::Id(id) => {
                let listed = self
                    .names
                    .items
                    .find(id, "an item")
                    .map(|at| &self.items[at]);
                let unlisted = |fault| {
                    self.unlisted
                        .iter()
                        .find(|item| item.id == *id)
                        .ok_or(fault)
                };
                faults.note(&[], listed.or_else(unlisted)).cloned()
            }
            PlanEntry::Own(json) => faults.own(&["item"], self.read_own_item(json)),
        };
        let mut gear = item.as_ref().map(Gear::from);
        for entry in &worn.mods {
            let found = match entry {
                PlanEntry::Id(id) => {
                    let at = faults.find(&["with"], &self.names.mods, id, "a mod");
                    at.map(|at| self.mods[at].clone())
                }
                PlanEntry::Own(json) => faults.own(&["with"], self.read_own_mod(json)),
            };
            if let (Some(gear), Some(added)) = (&mut gear, found)
                && faults.note(&["with"], gear.check_mod(&added)).is_some()
            {
                gear.mods.push(added);
            }
        }
        (gear, faults.0)
    }

    /// The plan that gives this loadout.
    pub fn plan_of(&self, loadout: &Loadout) -> Plan {
        let choices = self
            .choices
            .iter()
            .zip(&loadout.picks)
            .filter(|(_, picks)| !picks.is_empty());
        let picks = choices.map(|(choice, picks)| {
            (
                choice.id.clone(),
                Picks {
                    options: picks.iter().map(|pick| pick.entry()).collect(),
                    is_list: choice.picks.is_some(),
                },
            )
        });
        let worn = self.slots.iter().zip(&loadout.worn);
        let worn =
            worn.filter_map(|(slot, gear)| Some((slot.id.clone(), gear.as_ref()?.written())));
        let inputs = self
            .inputs
            .iter()
            .zip(&loadout.inputs)
            .filter(|(input, value)| input.default != **value);
        let extras = &loadout.extras;
        let pack = extras.pack.iter().map(|(gear, _)| Some(gear.written()));
        let stats = extras
            .adjustments
            .iter()
            .map(|each| Some(self.stats[each.stat].id.clone()));
        Plan {
            extras: extras.converted(pack.collect(), stats.collect()),
            class: loadout.class.as_ref().map(|class| class.entry()),
            level: self.levels.map(|_| loadout.level),
            inputs: inputs
                .map(|(input, value)| (input.id.clone(), *value))
                .collect(),
            choices: picks.collect(),
            equipment: worn.collect(),
        }
    }
}

impl Gear {
    /// As a plan holds it.
    pub fn written(&self) -> Worn {
        Worn {
            item: self.item.entry(),
            mods: self.mods.iter().map(|added| added.entry()).collect(),
        }
    }

    /// The item, and then its mods.
    pub fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        [&self.item].into_iter().chain(&self.mods)
    }

    /// Whether it is one of the ruleset's items as that comes, of which there are any number.
    pub fn is_stock(&self) -> bool {
        self.item.written.is_none() && self.mods.is_empty()
    }

    /// "Longsword with +1".
    pub fn title(&self) -> String {
        match self.mods.is_empty() {
            true => self.item.name.to_string(),
            false => format!(
                "{} with {}",
                self.item.name,
                Vec::from_iter(self.mods.iter().map(|added| &*added.name)).join(", ")
            ),
        }
    }
}
