//! The best blend of the choices that the groups have proposed so far, by the primal simplex method.
//!
//! A group's own limit has no row. One of its choices, the key, takes whatever the others leave, and
//! the others count by how they differ from it. A row can be broken at a penalty, so there is always
//! a blend to start from. Only the prices that come of it are used, and any prices give a true bound.

use crate::search::inverse::{Inverse, dot};

const TOLERANCE: f64 = 1e-9;
const LEAST_RATE: f64 = 1e-7;
/// For each unit by which a cut is broken, and for each seat that is left unfilled.
const CUT_PENALTY: f64 = 1e3;
const SEAT_PENALTY: f64 = 1e6;
/// The first variable, which may be of any sign.
const GOAL: usize = 0;

struct Variable {
    gain: f64,
    group: Option<usize>,
    /// By row.
    entries: Vec<f64>,
    is_basic: bool,
}

/// A group that has proposed something.
struct Keyed {
    key: usize,
    most: f64,
    /// The key's value, and how fast that falls along the present edge.
    value: f64,
    rate: f64,
    /// What the key's entries cost at the present prices.
    cost: f64,
}

#[derive(Default)]
pub struct Master {
    /// By row: the benches' come first, and then the cuts.
    pub prices: Vec<f64>,
    sides: Vec<f64>,
    variables: Vec<Variable>,
    groups: Vec<Keyed>,
    /// By row: the variable that is solved for, its value, and how fast that falls.
    basis: Vec<usize>,
    values: Vec<f64>,
    rates: Vec<f64>,
    inverse: Inverse,
    is_stale: bool,
    difference: Vec<f64>,
}

impl Master {
    pub fn start(&mut self, rooms: &[usize]) {
        self.sides.clear();
        self.variables.clear();
        self.groups.clear();
        self.basis.clear();
        self.prices.clear();
        self.sides.extend(rooms.iter().map(|room| *room as f64));
        self.add_variable(1.0, None, vec![0.0; rooms.len()]);
        self.variables[GOAL].is_basic = true;
        for row in 0..rooms.len() {
            let unfilled = self.add_unit(row, 1.0, -SEAT_PENALTY);
            self.variables[unfilled].is_basic = true;
            self.basis.push(unfilled);
        }
    }

    /// Demands that `constant` and the variables' numbers come to the goal, or else to 0. The first
    /// cut must bound the goal.
    pub fn add_cut(&mut self, constant: f64, bounds_goal: bool, number: impl Fn(usize) -> f64) {
        let row = self.sides.len();
        self.sides.push(constant);
        for (at, variable) in self.variables.iter_mut().enumerate() {
            variable.entries.push(match at {
                GOAL => bounds_goal.into(),
                _ => -number(at),
            });
        }
        let spare = self.add_unit(row, 1.0, 0.0);
        // The shortfall follows what is spare, and takes its place if that is negative.
        self.add_unit(row, -1.0, -CUT_PENALTY);
        let basic = if self.basis.contains(&GOAL) {
            spare
        } else {
            GOAL
        };
        self.variables[basic].is_basic = true;
        self.basis.push(basic);
        self.is_stale = true;
    }

    /// Gives the group's number.
    pub fn add_group(&mut self, most: usize) -> usize {
        let group = self.groups.len();
        let nothing = self.add_variable(0.0, Some(group), vec![0.0; self.sides.len()]);
        self.variables[nothing].is_basic = true;
        self.groups.push(Keyed {
            key: nothing,
            most: most as f64,
            value: most as f64,
            rate: 0.0,
            cost: 0.0,
        });
        group
    }

    /// Gives the variable's number.
    pub fn add_choice(&mut self, group: usize, entries: Vec<f64>) -> usize {
        self.add_variable(0.0, Some(group), entries)
    }

    /// What a new choice of a group must make, to improve the blend.
    pub fn profit_to_beat(&self, group: usize) -> f64 {
        -self.groups[group].cost
    }

    /// The variables that are in the blend, each with its part.
    pub fn blend(&self) -> impl Iterator<Item = (usize, f64)> {
        let solved = self.basis.iter().copied().zip(self.values.iter().copied());
        let keys = self.groups.iter().map(|group| (group.key, group.value));
        solved.chain(keys).filter(|(_, part)| *part > 1e-7)
    }

    /// The value of the best blend, or `None` if rounding has got the better of the method.
    #[inline(never)]
    pub fn solve(&mut self) -> Option<f64> {
        if std::mem::take(&mut self.is_stale) {
            self.refresh()?;
            self.admit_shortfalls()?;
        }
        self.find_prices();
        for _ in 0..20 * self.sides.len() + 2 * self.groups.len() {
            let Some(entering) = self.most_gainful() else {
                break;
            };
            self.enter(entering)?;
            self.find_prices();
        }
        let gains = self.basis.iter().map(|at| self.variables[*at].gain);
        Some(
            gains
                .zip(&self.values)
                .map(|(gain, value)| gain * value)
                .sum(),
        )
    }

    fn add_unit(&mut self, row: usize, entry: f64, gain: f64) -> usize {
        let mut entries = vec![0.0; self.sides.len()];
        entries[row] = entry;
        self.add_variable(gain, None, entries)
    }

    fn add_variable(&mut self, gain: f64, group: Option<usize>, entries: Vec<f64>) -> usize {
        self.variables.push(Variable {
            gain,
            group,
            entries,
            is_basic: false,
        });
        self.variables.len() - 1
    }

    /// A variable's entries, less those of its group's key.
    fn against_key(&self, at: usize) -> impl Iterator<Item = f64> {
        let Variable { group, entries, .. } = &self.variables[at];
        let key = group.map(|group| &self.variables[self.groups[group].key].entries);
        let entries = entries.iter().enumerate();
        entries.map(move |(row, entry)| entry - key.map_or(0.0, |key| key[row]))
    }

    fn invert(&mut self) -> Option<()> {
        let mut inverse = std::mem::take(&mut self.inverse);
        let entries = self.basis.iter().flat_map(|at| self.against_key(*at));
        let is_regular = inverse.set(self.basis.len(), entries);
        self.inverse = inverse;
        is_regular.then_some(())
    }

    /// Works out the inverse and all values afresh.
    fn refresh(&mut self) -> Option<()> {
        self.invert()?;
        self.difference.clone_from(&self.sides);
        for group in &mut self.groups {
            group.value = group.most;
            let entries = &self.variables[group.key].entries;
            for (side, entry) in self.difference.iter_mut().zip(entries) {
                *side -= group.most * entry;
            }
        }
        self.values.clear();
        for (row, basic) in self.basis.iter().enumerate() {
            let value = dot(self.inverse.column(row), &self.difference);
            self.values.push(value);
            if let Some(group) = self.variables[*basic].group {
                self.groups[group].value -= value;
            }
        }
        Some(())
    }

    fn admit_shortfalls(&mut self) -> Option<()> {
        let mut is_changed = false;
        for (basic, value) in self.basis.iter_mut().zip(&self.values) {
            let Variable { gain, group, .. } = self.variables[*basic];
            if *value < -TOLERANCE && gain == 0.0 && group.is_none() {
                self.variables[*basic].is_basic = false;
                *basic += 1;
                self.variables[*basic].is_basic = true;
                is_changed = true;
            }
        }
        if is_changed { self.refresh() } else { Some(()) }
    }

    fn find_prices(&mut self) {
        self.prices.clear();
        self.prices.resize(self.sides.len(), 0.0);
        for (row, basic) in self.basis.iter().enumerate() {
            let gain = self.variables[*basic].gain;
            if gain != 0.0 {
                for (price, entry) in self.prices.iter_mut().zip(self.inverse.column(row)) {
                    *price += gain * entry;
                }
            }
        }
        for group in &mut self.groups {
            group.cost = dot(&self.prices, &self.variables[group.key].entries);
        }
    }

    #[inline(never)]
    fn most_gainful(&self) -> Option<usize> {
        let mut best = None;
        let mut most = TOLERANCE;
        for (at, variable) in self.variables.iter().enumerate() {
            if !variable.is_basic {
                let saved = variable.group.map_or(0.0, |group| self.groups[group].cost);
                let gain = variable.gain + saved - dot(&self.prices, &variable.entries);
                if gain > most {
                    most = gain;
                    best = Some(at);
                }
            }
        }
        best
    }

    /// Raises a variable until another falls to nothing.
    #[inline(never)]
    fn enter(&mut self, entering: usize) -> Option<()> {
        self.find_rates(entering);
        let (leaving, distance) = self.first_to_vanish()?;
        for (value, rate) in self.values.iter_mut().zip(&self.rates) {
            *value -= distance * rate;
        }
        for group in &mut self.groups {
            group.value -= distance * group.rate;
        }
        self.variables[leaving].is_basic = false;
        self.variables[entering].is_basic = true;
        if let Some(row) = self.basis.iter().position(|basic| *basic == leaving) {
            self.basis[row] = entering;
            self.values[row] = distance;
            let entries = self.difference.iter().copied();
            return self.inverse.replace(row, entries).then_some(());
        }
        let group = self.variables[leaving].group?;
        let is_sibling = |basic: &usize| self.variables[*basic].group == Some(group);
        let Some(row) = self.basis.iter().position(is_sibling) else {
            self.groups[group].key = entering;
            self.groups[group].value = distance;
            return Some(());
        };
        self.groups[group].key = std::mem::replace(&mut self.basis[row], entering);
        self.groups[group].value = std::mem::replace(&mut self.values[row], distance);
        self.invert()
    }

    fn find_rates(&mut self, entering: usize) {
        let mut difference = std::mem::take(&mut self.difference);
        difference.clear();
        difference.extend(self.against_key(entering));
        self.groups.iter_mut().for_each(|group| group.rate = 0.0);
        if let Some(group) = self.variables[entering].group {
            self.groups[group].rate = 1.0;
        }
        self.rates.clear();
        for (row, basic) in self.basis.iter().enumerate() {
            let rate = dot(self.inverse.column(row), &difference);
            self.rates.push(rate);
            if let Some(group) = self.variables[*basic].group {
                self.groups[group].rate -= rate;
            }
        }
        self.difference = difference;
    }

    /// The variable, and how far along the edge. Of several, the one that falls fastest.
    fn first_to_vanish(&self) -> Option<(usize, f64)> {
        let solved =
            (0..self.basis.len()).map(|row| (self.basis[row], self.values[row], self.rates[row]));
        let keys = (self.groups.iter()).map(|group| (group.key, group.value, group.rate));
        let mut first = None;
        let mut earliest = f64::INFINITY;
        for (variable, value, rate) in solved.chain(keys) {
            if variable != GOAL && rate > LEAST_RATE {
                let value = value.max(0.0);
                if (value + 1e-11) / rate < earliest {
                    earliest = (value + 1e-11) / rate;
                    first = Some((variable, value / rate));
                }
            }
        }
        first
    }
}
