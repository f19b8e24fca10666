//! What a point of each value would do to a goal. The points are put on the build, as a mod, an
//! input or a level, and its sheet is worked out.

use std::sync::Arc;

use panoply_rules::{
    Gain, Gear, Holder, Loadout, Place, Reference, Source, Stat, Total, Value, formula::World,
    shown::plain,
};

use super::{
    Study,
    audit::Leaning,
    key_uses::{KeyUse, key_uses},
};
use crate::character::Character;

/// Ten points show what a floor or a cap hides from one.
pub(super) const POINTS: [f64; 2] = [1.0, 10.0];

#[derive(Debug, Default, PartialEq)]
pub struct WorthTable {
    /// Its name, and its value as the build is.
    pub goal: String,
    pub now: String,
    /// From the best down.
    pub rows: Vec<Worth>,
    /// The names of what does nothing for the goal.
    pub idle: Vec<String>,
    /// Those of the inputs, and the level, that can go no higher.
    pub highest: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub struct Worth {
    pub name: String,
    /// For each of [`POINTS`].
    pub gains: [Gain; 2],
    /// The first gain as a share of the present value, unless that is 0.
    pub share: Option<String>,
    /// The highest value, where that is reached with fewer than ten points.
    pub stops_at: Option<String>,
    pub(super) lever: Lever,
    pub(super) values: [f64; 2],
}

/// What is given the points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lever {
    Key {
        key: usize,
        slot: usize,
    },
    /// A small value of a worn item, such as its speed, of which a whole point is a lot.
    Tenths,
    Input(usize),
    Level,
}

impl Study {
    pub fn worth(&self, goal: &Stat) -> WorthTable {
        self.view(&self.loadout).worth(goal)
    }
}

impl Character {
    /// The stat that matters most, if the game shows any.
    pub fn chief_stat(&self) -> Option<&Stat> {
        let first = self.ruleset.offered_stats().next()?;
        Some(&self.ruleset.stats[first])
    }

    /// For the values of items and mods, the inputs and the level. What is a yes or a no has no points.
    pub fn worth(&self, goal: &Stat) -> WorthTable {
        let mut table = WorthTable {
            goal: goal.name.to_string(),
            now: goal.show(self.value(goal)),
            ..WorthTable::default()
        };
        let uses = key_uses(self, Some(&goal.formula));
        for (key, usage) in uses.iter().enumerate() {
            if usage.is_on_gear && !usage.is_flag() {
                self.add_key(&mut table, goal, key, usage);
            }
        }
        for (at, input) in self.ruleset.inputs.iter().enumerate() {
            if !input.is_checkbox() {
                self.add_input(&mut table, goal, at);
            }
        }
        if let Some(highest) = self.ruleset.levels {
            self.add_level(&mut table, goal, highest);
        }
        table.put_in_order(goal);
        table
    }

    /// For each key, what more of it does to the stats that can be shown, and the value that does nothing.
    pub(super) fn leanings(&self) -> Vec<(Leaning, f64)> {
        let leaning = |(key, usage): (usize, &KeyUse)| {
            let mut steps = Vec::new();
            for slot in self.slots_for(usage) {
                let raised = self
                    .ruleset
                    .calculate(&self.raised(key, usage, slot, POINTS[1]));
                let step =
                    |at: usize| self.ruleset.stats[at].merit(raised.stats[at] - self.now.stats[at]);
                steps.extend(self.ruleset.offered_stats().map(step));
            }
            let gains = steps.iter().any(|step| *step > 0.0);
            let loses = steps.iter().any(|step| *step < 0.0);
            let leaning = match (gains, loses) {
                (true, false) => Leaning::Better,
                (false, true) => Leaning::Worse,
                _ => Leaning::Unclear,
            };
            (leaning, f64::from(usage.is_factor()))
        };
        key_uses(self, None)
            .iter()
            .enumerate()
            .map(leaning)
            .collect()
    }

    /// A row for each slot in which the key counts differently.
    fn add_key(&self, table: &mut WorthTable, goal: &Stat, key: usize, usage: &KeyUse) {
        let label = &self.ruleset.keys[key];
        let unit = if usage.is_factor() {
            Some("% more")
        } else {
            label.unit.as_deref()
        };
        let name = unit.map_or(label.name.to_string(), |unit| {
            format!("{} ({unit})", label.name)
        });

        let mut counting: Vec<(usize, [f64; 2])> = Vec::new();
        for slot in self.slots_for(usage) {
            // A first point would make the item another kind of thing: a shield with damage dice.
            let is_absent = self.read(Reference::Held(Holder::Slot(slot), key)) == 0.0;
            if is_absent && usage.is_tested && usage.slots.contains(&slot) {
                continue;
            }
            let values =
                POINTS.map(|points| self.value_of(goal, &self.raised(key, usage, slot, points)));
            if self.counts(goal, values) && counting.iter().all(|(_, other)| *other != values) {
                counting.push((slot, values));
            }
        }
        if counting.is_empty() {
            table.idle.push(name.clone());
        }
        for (slot, values) in counting.iter().copied() {
            let name = match counting.len() {
                1 => name.clone(),
                _ => format!("{name}, in {}", self.ruleset.slots[slot].name),
            };
            let held = self.read(Reference::Held(Holder::Slot(slot), key));
            if held.fract() != 0.0 && held.abs() < POINTS[1] && usage.slots.contains(&slot) {
                let raised = |points: f64| self.raised(key, usage, slot, points / 10.0);
                let values = POINTS.map(|points| self.value_of(goal, &raised(points)));
                let name = format!("{name}, in steps of 0.1");
                table
                    .rows
                    .push(self.worth_row(goal, name, Lever::Tenths, values));
            }
            table
                .rows
                .push(self.worth_row(goal, name, Lever::Key { key, slot }, values));
        }
    }

    fn add_input(&self, table: &mut WorthTable, goal: &Stat, at: usize) {
        let input = &self.ruleset.inputs[at];
        let group = input.group.as_deref().unwrap_or("setting");
        // A point is a whole one, unless the steps do not land on it or the range is no wider.
        let has_whole_points = (1.0 / input.step).fract() == 0.0 && input.max - input.min > 1.0;
        let (point, name) = match has_whole_points {
            true => (1.0, format!("{} ({group})", input.name)),
            false => (
                input.step,
                format!(
                    "{} ({group}), in steps of {}",
                    input.name,
                    plain(input.step)
                ),
            ),
        };
        let now = self.loadout.inputs[at];
        let highest = input.nearest(input.max);
        let values = POINTS.map(|points| {
            let mut loadout = self.loadout.clone();
            loadout.inputs[at] = input.nearest(now + points * point);
            self.value_of(goal, &loadout)
        });
        let row = self.worth_row(goal, name, Lever::Input(at), values);
        self.add_bounded(table, goal, row, (highest - now) / point, highest);
    }

    fn add_level(&self, table: &mut WorthTable, goal: &Stat, highest: u16) {
        let now = self.loadout.level;
        let values = POINTS.map(|points| {
            let level = now.saturating_add(points as u16).min(highest);
            self.value_of(
                goal,
                &Loadout {
                    level,
                    ..self.loadout.clone()
                },
            )
        });
        let row = self.worth_row(goal, "Level".to_owned(), Lever::Level, values);
        self.add_bounded(table, goal, row, (highest - now).into(), highest.into());
    }

    /// `room` is the number of points that are left below `highest`.
    fn add_bounded(
        &self,
        table: &mut WorthTable,
        goal: &Stat,
        row: Worth,
        room: f64,
        highest: f64,
    ) {
        if room <= 0.0 {
            table.highest.push(row.name);
        } else if self.counts(goal, row.values) {
            table.rows.push(Worth {
                stops_at: (room < POINTS[1]).then(|| plain(highest)),
                ..row
            });
        } else {
            table.idle.push(row.name);
        }
    }

    fn worth_row(&self, goal: &Stat, name: String, lever: Lever, values: [f64; 2]) -> Worth {
        let finer = Stat {
            decimals: goal.decimals.max(2),
            unit: goal.unit.clone(),
            is_lower_better: goal.is_lower_better,
            ..Stat::default()
        };
        let now = self.value(goal);
        let gains = values.map(|value| finer.gain(now, value));
        let percent = Stat {
            decimals: 1,
            unit: Some("%".into()),
            ..Stat::default()
        };
        let share = (values[0] - now) / now.abs() * 100.0;
        Worth {
            name,
            gains,
            share: share.is_finite().then(|| percent.gain(0.0, share).text),
            stops_at: None,
            lever,
            values,
        }
    }

    fn counts(&self, goal: &Stat, values: [f64; 2]) -> bool {
        let now = self.value(goal);
        values
            .iter()
            .any(|value| *value != now && !(value.is_nan() && now.is_nan()))
    }

    fn value(&self, goal: &Stat) -> f64 {
        self.now.of(&goal.formula)
    }

    fn value_of(&self, goal: &Stat, loadout: &Loadout) -> f64 {
        self.ruleset.calculate(loadout).of(&goal.formula)
    }

    fn read(&self, reference: Reference) -> f64 {
        (&self.now).read(&reference, None)
    }

    /// The open slots whose own amount of a key is read, and one for its total.
    fn slots_for(&self, usage: &KeyUse) -> Vec<usize> {
        let is_open = |slot: &usize| {
            let when = self.ruleset.slots[*slot].condition.as_ref();
            when.is_none_or(|when| self.now.holds(&when.formula))
        };
        let open = (0..self.ruleset.slots.len()).filter(is_open);
        let (mut slots, others): (Vec<_>, Vec<_>) =
            open.partition(|slot| usage.slots.contains(slot));
        if !usage.totals.is_empty() {
            let filled = others
                .iter()
                .find(|slot| self.active_gear(**slot).is_some());
            slots.extend(filled.or(others.first()));
        }
        slots
    }

    fn active_gear(&self, slot: usize) -> Option<&Gear> {
        self.loadout.worn[slot]
            .as_ref()
            .filter(|_| self.now.flaws(Place::Item { slot }).is_empty())
    }

    /// The build, with a mod in the slot that gives so many more points of the key.
    fn raised(&self, key: usize, usage: &KeyUse, slot: usize, points: f64) -> Loadout {
        let amount = match usage.totals[..] {
            _ if usage.is_factor() => 1.0 + points / 100.0,
            [Total::Highest] if usage.slots.is_empty() => {
                self.read(Reference::Total(Total::Highest, key)) + points
            }
            _ => points,
        };
        let mut gear = self
            .active_gear(slot)
            .cloned()
            .unwrap_or_else(|| self.blank_gear(slot));
        gear.mods.push(giving(vec![(key, Value::Number(amount))]));
        let mut loadout = self.loadout.clone();
        loadout.worn[slot] = Some(gear);
        loadout
    }

    /// An item that is as good as none in the slot.
    fn blank_gear(&self, slot: usize) -> Gear {
        let values = self.ruleset.slots[slot]
            .empty
            .iter()
            .flat_map(|empty| &empty.values);
        let values = values.map(|(key, value)| (*key, Value::Number(self.now.amount(value))));
        Gear::from(&giving(values.collect()))
    }
}

impl WorthTable {
    /// A player cannot tell two values of one name apart, so the one that does more stands for both.
    fn put_in_order(&mut self, goal: &Stat) {
        let merit = |row: &Worth, at: usize| goal.merit(row.values[at]).max(f64::MIN);
        let mut rows = std::mem::take(&mut self.rows);
        rows.sort_by(|first, second| {
            let by = |at: usize| merit(second, at).total_cmp(&merit(first, at));
            by(1).then(by(0))
        });
        for row in rows {
            if self.rows.iter().all(|better| better.name != row.name) {
                self.rows.push(row);
            }
        }
        for name in std::mem::take(&mut self.idle) {
            if !self.idle.contains(&name) && self.rows.iter().all(|row| row.name != name) {
                self.idle.push(name);
            }
        }
    }
}

fn giving(values: Vec<(usize, Value)>) -> Arc<Source> {
    Arc::new(Source {
        values,
        ..Source::default()
    })
}
