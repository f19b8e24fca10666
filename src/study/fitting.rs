//! Making a build legal at another level, or as another class.

use super::Study;
use crate::ruleset::{Loadout, Place};

impl Study {
    /// Without what would be inactive, and with its points scaled down if a check asks for that.
    pub(super) fn fitted(&self, loadout: Loadout) -> Loadout {
        let mut it = self.with_affordable_points(loadout);
        let mut places = Vec::from_iter(self.ruleset.calculate(&it).inactive.iter().map(|it| it.0));
        places.sort_unstable();
        for place in places.into_iter().rev() {
            match place {
                Place::Pick { choice, at } if self.ruleset.choices[choice].picks.is_some() => {
                    it.picks[choice].remove(at);
                }
                Place::Item { slot } => it.worn[slot] = None,
                Place::Mod { slot, at } => it.worn[slot].iter_mut().for_each(|gear| {
                    gear.mods.remove(at);
                }),
                _ => {}
            }
        }
        it
    }

    /// The numbers keep their proportions. Checkboxes stay as they are.
    fn with_affordable_points(&self, loadout: Loadout) -> Loadout {
        let inputs_at = |share: f64| {
            let inputs = self.ruleset.inputs.iter().zip(&loadout.inputs);
            let scaled = inputs.map(|(input, value)| match input.is_checkbox() {
                true => *value,
                false => input.nearest(input.default + (value - input.default) * share),
            });
            scaled.collect::<Vec<f64>>()
        };
        let broken_at = |share| {
            let worn = vec![None; loadout.worn.len()];
            let bare = Loadout { inputs: inputs_at(share), worn, ..loadout.clone() };
            self.ruleset.broken(&self.ruleset.calculate(&bare)).len()
        };
        let broken = if self.ruleset.checks.is_empty() { 0 } else { broken_at(1.0) };
        if broken == 0 || broken_at(0.0) >= broken {
            return loadout;
        }
        let (fewest, mut good, mut bad) = (broken_at(0.0), 0.0, 1.0);
        for _ in 0..12 {
            let share = f64::midpoint(good, bad);
            *(if broken_at(share) <= fewest { &mut good } else { &mut bad }) = share;
        }
        Loadout { inputs: inputs_at(good), ..loadout }
    }
}
