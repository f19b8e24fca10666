//! Making a build legal at another level, or as another class.
//!
//! A check says only that it is broken, and not why. So a build that breaks one gives up all that
//! it can, and then takes back whatever breaks no check.

use panoply_rules::{Gear, Loadout, Place, Ruleset};

use super::Study;

/// How often the share of the points that can be afforded is halved in on.
const HALVINGS: usize = 12;
/// What is taken back late can make room for more, as a belt of strength does for a pack.
const ROUNDS: usize = 3;

/// A build on its way back to the one that is wanted.
struct Refit<'a> {
    ruleset: &'a Ruleset,
    wanted: &'a Loadout,
    loadout: Loadout,
    /// For each check.
    holds: Vec<bool>,
}

impl Study {
    /// Without what would be inactive, and with no more given up than the checks ask for.
    pub(super) fn fitted(&self, loadout: Loadout) -> Loadout {
        let mut fitted = self.within_checks(loadout);
        let inactive = self.ruleset.calculate(&fitted).inactive;
        let mut places = Vec::from_iter(inactive.iter().map(|(place, _)| *place));
        places.sort_unstable();
        for place in places.into_iter().rev() {
            match place {
                Place::Pick { choice, at } if self.ruleset.choices[choice].picks.is_some() => {
                    fitted.picks[choice].remove(at);
                }
                Place::Item { slot } => fitted.worn[slot] = None,
                Place::Mod { slot, at } => {
                    if let Some(gear) = &mut fitted.worn[slot] {
                        gear.mods.remove(at);
                    }
                }
                _ => {}
            }
        }
        fitted
    }

    /// The loadout as it is, unless giving something up mends a check.
    fn within_checks(&self, wanted: Loadout) -> Loadout {
        let held = checks_that_hold(&self.ruleset, &wanted);
        if !held.contains(&false) {
            return wanted;
        }
        let mut refit = Refit::from_nothing(&self.ruleset, &wanted);
        for _ in 0..ROUNDS {
            let before = refit.loadout.clone();
            refit.take_back_inputs();
            refit.take_back_picks();
            refit.take_back_gear();
            if refit.loadout == before {
                break;
            }
        }
        let is_better = refit.holds != held && breaks_no_more(&held, &refit.holds);
        if is_better { refit.loadout } else { wanted }
    }
}

impl<'a> Refit<'a> {
    /// Checkboxes stay as they are, and so do choices that always have one option.
    fn from_nothing(ruleset: &'a Ruleset, wanted: &'a Loadout) -> Self {
        let mut loadout = wanted.clone();
        for (input, value) in ruleset.inputs.iter().zip(&mut loadout.inputs) {
            if !input.is_checkbox() {
                *value = input.default;
            }
        }
        for (choice, picks) in ruleset.choices.iter().zip(&mut loadout.picks) {
            if choice.picks.is_some() {
                picks.clear();
            }
        }
        loadout.worn.fill(None);
        let holds = checks_that_hold(ruleset, &loadout);
        Self {
            ruleset,
            wanted,
            loadout,
            holds,
        }
    }

    /// Makes the change unless it breaks a check, and tells whether it was made.
    fn attempt(&mut self, change: impl FnOnce(&mut Loadout)) -> bool {
        let mut changed = self.loadout.clone();
        change(&mut changed);
        if changed == self.loadout {
            return true;
        }
        let holds = checks_that_hold(self.ruleset, &changed);
        let is_harmless = breaks_no_more(&self.holds, &holds);
        if is_harmless {
            self.loadout = changed;
            self.holds = holds;
        }
        is_harmless
    }

    /// Points under a budget keep their proportions. Every other number comes back whole.
    fn take_back_inputs(&mut self) {
        let ruleset = self.ruleset;
        let wanted = &self.wanted.inputs;
        if self.attempt(|loadout| loadout.inputs.clone_from(wanted)) {
            return;
        }
        let start = self.loadout.inputs.clone();
        let mut affordable = 0.0;
        let mut too_much = 1.0;
        for _ in 0..HALVINGS {
            let share = f64::midpoint(affordable, too_much);
            let scale = |loadout: &mut Loadout| {
                for (at, input) in ruleset.inputs.iter().enumerate() {
                    loadout.inputs[at] =
                        input.nearest(start[at] + (wanted[at] - start[at]) * share);
                }
            };
            match self.attempt(scale) {
                true => affordable = share,
                false => too_much = share,
            }
        }
        for (at, value) in wanted.iter().enumerate() {
            self.attempt(|loadout| loadout.inputs[at] = *value);
        }
    }

    /// The earlier picks have the better claim.
    fn take_back_picks(&mut self) {
        for (choice, wanted) in self.wanted.picks.iter().enumerate() {
            if self.attempt(|loadout| loadout.picks[choice].clone_from(wanted)) {
                continue;
            }
            for (at, pick) in wanted.iter().enumerate() {
                let due = wanted[..=at].iter().filter(|other| *other == pick).count();
                let taken = self.loadout.picks[choice]
                    .iter()
                    .filter(|other| *other == pick)
                    .count();
                if taken < due {
                    self.attempt(|loadout| loadout.picks[choice].push(pick.clone()));
                }
            }
        }
    }

    /// An item whose mods break a check comes back without them.
    fn take_back_gear(&mut self) {
        let wanted = &self.wanted.worn;
        if self.attempt(|loadout| loadout.worn.clone_from(wanted)) {
            return;
        }
        for (slot, gear) in wanted.iter().enumerate() {
            let Some(gear) = gear else { continue };
            if !self.attempt(|loadout| loadout.worn[slot] = Some(gear.clone())) {
                self.attempt(|loadout| loadout.worn[slot] = Some(Gear::from(&gear.item)));
            }
        }
    }
}

fn checks_that_hold(ruleset: &Ruleset, loadout: &Loadout) -> Vec<bool> {
    if ruleset.checks.is_empty() {
        return Vec::new();
    }
    let calculation = ruleset.calculate(loadout);
    ruleset
        .checks
        .iter()
        .map(|check| calculation.holds(&check.formula))
        .collect()
}

fn breaks_no_more(before: &[bool], after: &[bool]) -> bool {
    before
        .iter()
        .zip(after)
        .all(|(held, holds)| *holds || !held)
}
