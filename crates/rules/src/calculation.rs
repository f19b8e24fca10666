//! The one calculation. Every number that the product shows of a build starts here.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Flaw, Gear, Loadout, LoadoutExtras, Ruleset, Source, Value,
    compile::{Formula, Holder, Reference, Total},
    formula::{Span, World, is_true},
};

/// A value's formula of more nodes than this is not evaluated anew each time that it is read.
const SMALL_FORMULA: usize = 50;

/// Where in a loadout a source is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    Class,
    Pick {
        choice: usize,
        at: usize,
    },
    Item {
        slot: usize,
    },
    Mod {
        slot: usize,
        at: usize,
    },
    /// The values of a slot that has no active item.
    Empty {
        slot: usize,
    },
    Bonus,
    /// An option that a source grants, by its position in the choice.
    Granted {
        choice: usize,
        option: usize,
    },
}

/// Active sources that stand together. The runs come in this order, so one is found by halving.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Run {
    Class,
    Picks(usize),
    Slot(usize),
    Bonuses,
    Granted(usize),
}

pub(super) type Placed = (Place, Arc<Source>);

#[derive(Clone, Debug)]
pub struct Calculation {
    pub level: u16,
    /// A closed one is at its least.
    pub inputs: Vec<f64>,
    pub closed_inputs: Vec<usize>,
    /// In the order in which they are summed.
    pub active: Vec<(Place, Arc<Source>)>,
    pub inactive: Vec<(Place, Vec<Flaw>)>,
    /// NaN for no value.
    pub stats: Vec<f64>,
    pub extras: Arc<LoadoutExtras>,
    /// By key, the pack's total. Empty with no pack.
    carried: Vec<f64>,
    /// Whether an item with a type needs something that allows it.
    has_allows: bool,
    /// By key. `None` for one that no active source has.
    totals: Vec<Option<Totals>>,
    /// What holders have of the keys whose formulas are large.
    held: FxHashMap<(Holder, usize), f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Totals {
    sum: f64,
    product: f64,
    highest: f64,
}

/// A way to try many small changes of one loadout. Only the stats that are asked for are kept up to
/// date, and of those, only the ones that a change reaches are evaluated again.
pub struct Shortcut<'a> {
    base: &'a Calculation,
    needed: Vec<usize>,
}

impl Place {
    fn run(self) -> Run {
        match self {
            Self::Class => Run::Class,
            Self::Pick { choice, .. } => Run::Picks(choice),
            Self::Item { slot } | Self::Mod { slot, .. } | Self::Empty { slot } => Run::Slot(slot),
            Self::Bonus => Run::Bonuses,
            Self::Granted { choice, .. } => Run::Granted(choice),
        }
    }

    pub(super) fn holder(self) -> Option<Holder> {
        match self {
            Self::Class => Some(Holder::Class),
            Self::Pick { choice, .. } | Self::Granted { choice, .. } => {
                Some(Holder::Choice(choice))
            }
            Self::Item { slot } | Self::Mod { slot, .. } | Self::Empty { slot } => {
                Some(Holder::Slot(slot))
            }
            Self::Bonus => None,
        }
    }
}

impl Ruleset {
    pub fn calculate(&self, loadout: &Loadout) -> Calculation {
        self.settle(loadout, None)
    }

    pub fn shortcut<'a>(&self, base: &'a Calculation, stats: &[usize]) -> Shortcut<'a> {
        Shortcut {
            base,
            needed: self.graph.needed_for(stats),
        }
    }

    /// As [`Self::calculate`], but only the shortcut's stats are right.
    pub fn calculate_by(&self, shortcut: &Shortcut, loadout: &Loadout) -> Calculation {
        // The ruleset cannot know which stats a player's own source asks for.
        let is_demanding = |source: &Source| {
            source.written.is_some() && (source.condition.is_some() || !source.requires.is_empty())
        };
        let gear = loadout.worn.iter().flatten();
        let mut sources = gear
            .flat_map(Gear::sources)
            .chain(loadout.picks.iter().flatten());
        let is_unforeseen = sources.any(|source| is_demanding(source));
        self.settle(loadout, (!is_unforeseen).then_some(shortcut))
    }

    /// Starts with everything active, and takes out the gravest flaws until none is left.
    fn settle(&self, loadout: &Loadout, shortcut: Option<&Shortcut>) -> Calculation {
        let mut inactive = Vec::new();
        loop {
            let calculation = self.evaluate(loadout, inactive, shortcut);
            let mut flawed = self.flawed(&calculation);
            if flawed.is_empty() && self.is_ordered {
                flawed = self.out_of_order(loadout, &calculation);
            }
            let Some(gravest) = flawed.iter().map(|(_, flaws)| Flaw::round(flaws)).min() else {
                return calculation;
            };
            flawed.retain(|(_, flaws)| Flaw::round(flaws) == gravest);
            inactive = calculation.inactive;
            inactive.append(&mut flawed);
        }
    }

    fn evaluate(
        &self,
        loadout: &Loadout,
        inactive: Vec<(Place, Vec<Flaw>)>,
        shortcut: Option<&Shortcut>,
    ) -> Calculation {
        let mut calculation = self.gathered(loadout, inactive);
        match shortcut.filter(|Shortcut { base, .. }| {
            base.level == calculation.level
                && base.inputs == calculation.inputs
                && base.extras == calculation.extras
        }) {
            Some(shortcut) => self.update_stats(&mut calculation, shortcut),
            None => self.work_out(&mut calculation, &self.graph.order),
        }
        calculation
    }

    /// These stats, in this order. The others are 0.
    pub(super) fn work_out(&self, calculation: &mut Calculation, stats: &[usize]) {
        calculation.stats = vec![0.0; self.stats.len()];
        for stat in stats {
            calculation.stats[*stat] = self.adjusted(*stat, calculation);
        }
    }

    /// A stat's formula, with the player's adjustments.
    pub(super) fn adjusted(&self, stat: usize, calculation: &Calculation) -> f64 {
        let extras = &calculation.extras;
        let base = extras
            .replacement(stat)
            .unwrap_or_else(|| calculation.of(&self.stats[stat].formula));
        let value = extras.bonus(stat).map_or(base, |bonus| base + bonus);
        if value.is_finite() { value } else { f64::NAN }
    }

    /// All of a calculation but its stats.
    pub(super) fn gathered(
        &self,
        loadout: &Loadout,
        inactive: Vec<(Place, Vec<Flaw>)>,
    ) -> Calculation {
        let mut calculation = Calculation {
            extras: loadout.extras.clone(),
            carried: Vec::new(),
            level: loadout.level,
            inputs: loadout.inputs.clone(),
            closed_inputs: Vec::new(),
            active: self.gather(loadout, &inactive),
            inactive,
            stats: Vec::new(),
            has_allows: self.has_allows
                || loadout
                    .class
                    .as_ref()
                    .is_some_and(|class| class.allows.is_some()),
            totals: Vec::new(),
            held: FxHashMap::default(),
        };
        calculation.keep_large_values();
        self.close_inputs(loadout, &mut calculation);
        let mut granted = self.granted(&calculation);
        if !granted.is_empty() {
            calculation.active.append(&mut granted);
            calculation.inputs.clone_from(&loadout.inputs);
            calculation.closed_inputs.clear();
            calculation.keep_large_values();
            self.close_inputs(loadout, &mut calculation);
        }
        calculation.totals = calculation.add_up(self.keys.len());
        calculation.carried = calculation.add_up_pack(self.keys.len());
        calculation
    }

    /// The active sources, in the order class, choices, slots, sets.
    fn gather(
        &self,
        loadout: &Loadout,
        inactive: &[(Place, Vec<Flaw>)],
    ) -> Vec<(Place, Arc<Source>)> {
        let mut active = Vec::with_capacity(2 * self.slots.len() + self.choices.len() + 4);
        let inactive: FxHashSet<Place> = inactive.iter().map(|(place, _)| *place).collect();
        let mut add = |place: Place, source: &Arc<Source>| {
            let is_active = !inactive.contains(&place);
            if is_active {
                active.push((place, source.clone()));
            }
            is_active
        };
        if let Some(class) = &loadout.class {
            add(Place::Class, class);
        }
        for (choice, picks) in loadout.picks.iter().enumerate() {
            for (at, option) in picks.iter().enumerate() {
                add(Place::Pick { choice, at }, option);
            }
        }
        let mut sets = Vec::new();
        for (slot, gear) in loadout.worn.iter().enumerate() {
            match (
                gear.as_ref()
                    .filter(|gear| add(Place::Item { slot }, &gear.item)),
                &self.slots[slot].empty,
            ) {
                (Some(gear), _) => {
                    for (at, each) in gear.mods.iter().enumerate() {
                        add(Place::Mod { slot, at }, each);
                    }
                    sets.extend(gear.item.set);
                }
                (None, Some(empty)) => _ = add(Place::Empty { slot }, empty),
                (None, None) => {}
            }
        }
        sets.sort_unstable();
        for pieces in sets.chunk_by(usize::eq) {
            for bonus in self.sets[pieces[0]].reached(pieces.len()) {
                add(Place::Bonus, bonus);
            }
        }
        active
    }

    /// Closing one input can open or close another, whatever their order. Inputs that depend on each
    /// other in a ring may never settle, so none reopens once a round repeats an earlier one, or
    /// there have been more than any chain needs.
    fn close_inputs(&self, loadout: &Loadout, calculation: &mut Calculation) {
        let mut earlier = Vec::new();
        let mut is_stuck = false;
        loop {
            let before = std::mem::take(&mut calculation.closed_inputs);
            is_stuck = is_stuck || earlier.len() > self.inputs.len() || earlier.contains(&before);
            for (at, input) in self.inputs.iter().enumerate() {
                let is_closed = (is_stuck && before.binary_search(&at).is_ok())
                    || input
                        .condition
                        .as_ref()
                        .is_some_and(|when| !calculation.holds(&when.formula));
                calculation.closed_inputs.extend(is_closed.then_some(at));
                let value = if is_closed {
                    input.min
                } else {
                    loadout.inputs[at]
                };
                if std::mem::replace(&mut calculation.inputs[at], value) != value
                    && !calculation.held.is_empty()
                {
                    calculation.keep_large_values();
                }
            }
            if calculation.closed_inputs == before {
                return;
            }
            earlier.push(before);
        }
    }

    fn update_stats(&self, calculation: &mut Calculation, Shortcut { base, needed }: &Shortcut) {
        let graph = &self.graph;
        let mut is_due = vec![false; self.stats.len()];
        let mark = |is_due: &mut [bool], readers: &[usize]| {
            readers.iter().for_each(|stat| is_due[*stat] = true)
        };
        mark(&mut is_due, &graph.allowance_readers);
        // What lies between the sources that both begin with and both end with may have changed.
        let is_same =
            |(old, new): &(&Placed, &Placed)| old.0 == new.0 && Arc::ptr_eq(&old.1, &new.1);
        let start = base
            .active
            .iter()
            .zip(&calculation.active)
            .take_while(is_same)
            .count();
        let old = &base.active[start..];
        let new = &calculation.active[start..];
        let end = old
            .iter()
            .rev()
            .zip(new.iter().rev())
            .take_while(is_same)
            .count();
        for (place, source) in old[..old.len() - end].iter().chain(&new[..new.len() - end]) {
            if self.has_own_levels && !matches!(place.holder(), Some(Holder::Slot(_)) | None) {
                is_due.fill(true);
            }
            let readers = place
                .holder()
                .and_then(|holder| graph.holder_readers.get(&holder));
            mark(&mut is_due, readers.map_or(&[], Vec::as_slice));
            for (key, _) in source
                .values
                .iter()
                .filter(|(key, _)| calculation.totals.get(*key) != base.totals.get(*key))
            {
                mark(&mut is_due, &graph.key_readers[*key]);
            }
        }
        calculation.stats = base.stats.clone();
        for stat in needed {
            if is_due[*stat] {
                calculation.stats[*stat] = self.adjusted(*stat, calculation);
                if calculation.stats[*stat].to_bits() != base.stats[*stat].to_bits() {
                    mark(&mut is_due, &graph.stat_readers[*stat]);
                }
            }
        }
    }
}

impl Calculation {
    /// NaN for no value.
    pub fn of(&self, formula: &Formula) -> f64 {
        formula.node.evaluate(&mut &*self)
    }

    pub fn holds(&self, condition: &Formula) -> bool {
        is_true(self.of(condition))
    }

    /// A source's value, at this level and with these inputs.
    pub fn amount(&self, value: &Value) -> f64 {
        match value {
            Value::Number(number) => *number,
            Value::ByLevel(numbers) => numbers[usize::from(self.level).clamp(1, numbers.len()) - 1],
            Value::Formula(formula) => self.of(formula),
        }
    }

    /// A source's own level, or else the build's.
    pub fn level_of(&self, source: &Source) -> f64 {
        source
            .level
            .as_ref()
            .map_or(self.level.into(), |level| self.of(level))
    }

    /// Why the source at a place does not count; nothing if it does.
    pub fn flaws(&self, place: Place) -> &[Flaw] {
        self.inactive
            .iter()
            .find(|(each, _)| *each == place)
            .map_or(&[], |(_, flaws)| flaws)
    }

    /// Whether the item has no type, needs no allowance, or has one.
    pub fn allows(&self, item: &Source) -> bool {
        let Some(item_type) = item.item_type.as_ref().filter(|_| self.has_allows) else {
            return true;
        };
        self.active
            .iter()
            .filter_map(|(_, source)| source.allows.as_ref())
            .any(|types| types.contains(item_type))
    }

    pub(super) fn held_by(&self, holder: Holder) -> impl Iterator<Item = &(Place, Arc<Source>)> {
        let (own, granted) = match holder {
            Holder::Class => (Run::Class, None),
            Holder::Choice(choice) => (Run::Picks(choice), Some(Run::Granted(choice))),
            Holder::Slot(slot) => (Run::Slot(slot), None),
        };
        let granted = granted.map_or(&[][..], |run| self.run(run));
        self.run(own).iter().chain(granted)
    }

    fn run(&self, run: Run) -> &[Placed] {
        let start = self.active.partition_point(|(place, _)| place.run() < run);
        let rest = &self.active[start..];
        let length = rest
            .iter()
            .take_while(|(place, _)| place.run() == run)
            .count();
        &rest[..length]
    }

    fn keep_large_values(&mut self) {
        // A value can read others by way of its source's level, and must not read old ones.
        self.held.clear();
        let mut held = FxHashMap::default();
        for (place, source) in &self.active {
            for (key, value) in &source.values {
                if matches!(value, Value::Formula(it) if it.size > SMALL_FORMULA)
                    && let Some(holder) = place.holder()
                {
                    held.entry((holder, *key))
                        .or_insert_with(|| self.add_up_held(holder, *key));
                }
            }
        }
        self.held = held;
    }

    fn add_up_held(&self, holder: Holder, key: usize) -> f64 {
        let values = self
            .held_by(holder)
            .filter_map(|(_, source)| source.value(key));
        values.fold(0.0, |sum, value| sum + self.amount(value))
    }

    fn add_up_pack(&self, keys: usize) -> Vec<f64> {
        let pack = &self.extras.pack;
        let mut totals = vec![0.0; if pack.is_empty() { 0 } else { keys }];
        for (gear, count) in pack {
            for (key, value) in gear.sources().flat_map(|source| &source.values) {
                if let Some(total) = totals.get_mut(*key) {
                    *total += *count as f64 * self.amount(value);
                }
            }
        }
        totals
    }

    fn add_up(&self, keys: usize) -> Vec<Option<Totals>> {
        let mut totals = vec![None; keys];
        for (key, value) in self.active.iter().flat_map(|(_, source)| &source.values) {
            // A player's own item can have keys that no formula knows.
            let (amount, Some(entry)) = (self.amount(value), totals.get_mut(*key)) else {
                continue;
            };
            *entry = Some(match *entry {
                None => Totals {
                    sum: amount,
                    product: amount,
                    highest: amount,
                },
                Some(Totals {
                    sum,
                    product,
                    highest,
                }) => Totals {
                    sum: sum + amount,
                    product: product * amount,
                    highest: if amount > highest || amount.is_nan() {
                        amount
                    } else {
                        highest
                    },
                },
            });
        }
        totals
    }

    pub(super) fn look_up(&self, reference: &Reference) -> f64 {
        let value = match reference {
            Reference::Stat(at) => return self.stats[*at],
            Reference::Level => self.level.into(),
            Reference::Input(at) => self.inputs[*at],
            Reference::Total(total, key) => {
                match (total, self.totals.get(*key).and_then(Option::as_ref)) {
                    (Total::Sum, Some(totals)) => totals.sum,
                    (Total::Product, Some(totals)) => totals.product,
                    (Total::Highest, Some(totals)) => totals.highest,
                    (total, None) => (*total == Total::Product).into(),
                }
            }
            Reference::Held(holder, key) => match self.held.get(&(*holder, *key)) {
                Some(kept) => *kept,
                None => self.add_up_held(*holder, *key),
            },
            Reference::Has(holder, id) => self
                .held_by(*holder)
                .any(|(_, source)| source.id == *id)
                .into(),
            Reference::Carried(key) => self.carried.get(*key).copied().unwrap_or(0.0),
            Reference::Picked(choice, word) => {
                let picks = self
                    .held_by(Holder::Choice(*choice))
                    .filter(|(place, pick)| {
                        matches!(place, Place::Pick { .. })
                            && word.as_ref().is_none_or(|word| pick.is_called(word))
                    });
                picks.map(|(_, pick)| pick.cost).sum::<usize>() as f64
            }
            Reference::Allowed(slot) => self
                .held_by(Holder::Slot(*slot))
                .all(|(_, source)| self.allows(source))
                .into(),
        };
        if value.is_finite() { value } else { f64::NAN }
    }
}

impl World<Reference> for &Calculation {
    fn read(&mut self, reference: &Reference, _: Option<Span>) -> f64 {
        self.look_up(reference)
    }
}
