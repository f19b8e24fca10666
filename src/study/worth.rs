//! What a point of each value would do to a goal.

use super::Study;
use crate::{
    character::Gain,
    formula::{Span, World},
    ruleset::{Calculation, Holder, Loadout, Reference, Stat, Total},
};

/// Ten points show what a floor or a cap hides from one.
const POINTS: [f64; 2] = [1.0, 10.0];

#[derive(Debug, PartialEq)]
pub struct Worth {
    pub name: String,
    /// For each of [`POINTS`].
    pub gains: [Gain; 2],
}

/// The build, with more of one key on its gear. What is active stays as it is.
struct Raised<'a> {
    now: &'a Calculation,
    stats: Vec<f64>,
    key: usize,
    points: f64,
    /// The one slot that has the points, where formulas read the key by slot.
    slot: Option<usize>,
    is_factor: bool,
}

impl World<Reference> for Raised<'_> {
    fn read(&mut self, reference: &Reference, span: Option<Span>) -> f64 {
        let value = self.now.read(reference, span);
        match *reference {
            Reference::Stat(at) => self.stats[at],
            Reference::Total(Total::Product, key) if key == self.key => {
                self.is_factor = true;
                value * (1.0 + self.points / 100.0)
            }
            Reference::Total(_, key) if key == self.key => value + self.points,
            Reference::Held(Holder::Slot(slot), key)
                if key == self.key && *self.slot.get_or_insert(slot) == slot =>
            {
                value + self.points
            }
            _ => value,
        }
    }
}

impl Study {
    /// The items' values, the inputs and the level: those that count, from the best down, and the
    /// names of the rest.
    pub fn worth(&self, goal: &Stat) -> (Vec<Worth>, Vec<String>) {
        let ruleset = &self.ruleset;
        let changed = |change: &dyn Fn(&mut Loadout, f64)| {
            POINTS.map(|points| {
                let mut loadout = self.loadout.clone();
                change(&mut loadout, points);
                ruleset.calculate(&loadout).of(&goal.formula)
            })
        };
        let mut rows: Vec<_> =
            ruleset.item_keys.iter().map(|key| self.raised(goal, *key)).collect();
        for (at, input) in ruleset.inputs.iter().enumerate().filter(|(_, it)| !it.is_checkbox()) {
            let values =
                changed(&|it, points| it.inputs[at] = (it.inputs[at] + points).min(input.max));
            let group = input.group.as_deref().unwrap_or("setting");
            rows.push((format!("{} ({group})", input.name), values));
        }
        if let Some(highest) = ruleset.levels {
            let values = changed(&|it, points| it.level = (it.level + points as u16).min(highest));
            rows.push(("Level".to_owned(), values));
        }

        let now = self.value(goal);
        let idle =
            rows.extract_if(.., |(_, values)| *values == [now; 2]).map(|(name, _)| name).collect();
        rows.sort_by(|(_, first), (_, second)| {
            goal.merit(second[1]).total_cmp(&goal.merit(first[1]))
        });
        let (decimals, unit) = (goal.decimals.max(2), goal.unit.clone());
        let finer =
            Stat { decimals, unit, is_lower_better: goal.is_lower_better, ..Stat::default() };
        let row = |(name, values): (String, [f64; 2])| Worth {
            name,
            gains: values.map(|it| finer.gain(now, it)),
        };
        (rows.into_iter().map(row).collect(), idle)
    }

    fn raised(&self, goal: &Stat, key: usize) -> (String, [f64; 2]) {
        let stats = self.now.stats.clone();
        let mut world =
            Raised { now: &self.now, stats, key, points: 0.0, slot: None, is_factor: false };
        let values = POINTS.map(|points| {
            world.points = points;
            for at in &self.ruleset.graph.order {
                world.stats[*at] = self.ruleset.stats[*at].formula.node.evaluate(&mut world);
            }
            goal.formula.node.evaluate(&mut world)
        });
        let key = &self.ruleset.keys[key];
        let unit = if world.is_factor { Some("% more") } else { key.unit.as_deref() };
        (unit.map_or(key.name.to_string(), |unit| format!("{} ({unit})", key.name)), values)
    }
}
