//! A found outfit, set against the build as it is.

use std::sync::Arc;

use super::{Asking, Study};
use crate::{
    character::{Gain, ItemView},
    optimizer::Outfit,
    ruleset::{Calculation, Loadout, Source, Text},
};

#[derive(Clone, PartialEq)]
pub struct Outcome {
    pub loadout: Loadout,
    /// The goal's.
    pub value: f64,
    pub gain: Gain,
    pub differences: Vec<Difference>,
    /// Each other shown stat that would change, the headline first.
    pub changes: Vec<(String, Gain)>,
}

/// One slot or choice that is not as before.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub place: Text,
    /// Names, or "nothing".
    pub old: String,
    pub new: String,
    /// A slot's new item, and its id.
    pub item: Option<(ItemView, Text)>,
}

impl Study {
    /// In the order given, without those that come to the same outfit.
    pub fn outcomes<'a>(
        &self,
        asking: &Asking,
        outfits: impl IntoIterator<Item = &'a Outfit>,
    ) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        for outfit in outfits {
            let found = self.ruleset.resolve(&outfit.plan).0;
            let is_allowed = |it: &Calculation| asking.allows(self, it);
            let loadout = self.nearest_to(&self.loadout, found, asking, &is_allowed);
            if outcomes.iter().all(|other| other.loadout != loadout) {
                outcomes.push(self.outcome(asking, loadout, &self.loadout));
            }
        }
        outcomes
    }

    /// An outfit exactly as it was found.
    pub fn outcome_of(&self, asking: &Asking, outfit: &Outfit) -> Outcome {
        self.outcome(asking, self.ruleset.resolve(&outfit.plan).0, &self.loadout)
    }

    /// Whether the build as it is could be a result.
    pub fn meets(&self, asking: &Asking) -> bool {
        asking.allows(self, &self.now)
    }

    pub(super) fn outcome(&self, asking: &Asking, loadout: Loadout, from: &Loadout) -> Outcome {
        let (after, goal) = (self.ruleset.calculate(&loadout), &asking.goal);
        let value = after.of(&goal.formula);
        let others =
            self.ruleset.shown_stats(&after).filter(|at| self.ruleset.stats[*at].id != goal.id);
        let change = |at: usize| self.ruleset.stats[at].change(self.now.stats[at], after.stats[at]);
        Outcome {
            value,
            gain: goal.gain(self.value(goal), value),
            differences: self.differences(from, &loadout),
            changes: others.filter_map(change).collect(),
            loadout,
        }
    }

    /// The search neither knows nor cares where the goal is indifferent. So whatever of `old` can
    /// stay at no cost stays, and in its slot.
    pub(super) fn nearest_to(
        &self,
        old: &Loadout,
        mut found: Loadout,
        asking: &Asking,
        is_allowed: &dyn Fn(&Calculation) -> bool,
    ) -> Loadout {
        let goal = &asking.goal;
        let value = self.ruleset.calculate(&found).of(&goal.formula);
        let mut try_change = |change: &dyn Fn(&mut Loadout)| {
            let mut tried = found.clone();
            change(&mut tried);
            if tried != found {
                let it = self.ruleset.calculate(&tried);
                // Another order of the same terms may differ in the last bit.
                if (it.of(&goal.formula) - value).abs() <= value.abs() * 1e-12 && is_allowed(&it) {
                    found = tried;
                }
            }
        };
        for (slot, gear) in old.worn.iter().enumerate() {
            try_change(&|it| {
                let is_stray =
                    |other: &usize| it.worn[*other] == *gear && old.worn[*other] != *gear;
                let fits = |other: &usize| {
                    it.worn[slot].as_ref().is_none_or(|own| self.ruleset.accepts(*other, &own.item))
                };
                let other = (0..it.worn.len()).filter(is_stray).find(fits);
                if let Some(other) = other.filter(|_| gear.is_some() && it.worn[slot] != *gear) {
                    it.worn.swap(slot, other);
                }
            });
        }
        for (slot, gear) in old.worn.iter().enumerate() {
            if !asking.excludes(gear.as_ref()) {
                try_change(&|it| it.worn[slot] = gear.clone());
            }
        }
        for (choice, picks) in old.picks.iter().enumerate() {
            try_change(&|it| it.picks[choice] = picks.clone());
            for pick in picks {
                try_change(&|it| {
                    if times(pick, &it.picks[choice]) < times(pick, picks) {
                        it.picks[choice].push(pick.clone());
                    }
                });
            }
        }
        found
    }

    fn differences(&self, old: &Loadout, new: &Loadout) -> Vec<Difference> {
        let slots = self.view(new).slots();
        let worn = old.worn.iter().zip(&new.worn).zip(slots).filter(|((old, new), _)| old != new);
        let gear = worn.map(|((old, new), slot)| {
            let [old, name] = [old, new].map(|gear| match gear {
                Some(gear) if gear.mods.is_empty() => gear.item.name.to_string(),
                Some(gear) => format!("{} with {}", gear.item.name, names(gear.mods.iter())),
                None => names([].iter()),
            });
            let item = new.as_ref().map(|gear| (slot.item, gear.item.id.clone()));
            Difference { place: slot.name, old, new: name, item }
        });
        let picks = old.picks.iter().zip(&new.picks).zip(&self.ruleset.choices);
        let picks = picks.map(|((old, new), choice)| Difference {
            place: choice.name.clone(),
            old: names(surplus(old, new)),
            new: names(surplus(new, old)),
            item: None,
        });
        gear.chain(picks.filter(|it| it.old != it.new)).collect()
    }
}

fn times(source: &Arc<Source>, among: &[Arc<Source>]) -> usize {
    among.iter().filter(|it| *it == source).count()
}

/// What `list` has more of than `other`.
fn surplus<'a>(
    list: &'a [Arc<Source>],
    other: &'a [Arc<Source>],
) -> impl Iterator<Item = &'a Arc<Source>> {
    let is_surplus = |(at, it): &(usize, &Arc<Source>)| times(it, &list[..*at]) >= times(it, other);
    list.iter().enumerate().filter(is_surplus).map(|(_, it)| it)
}

fn names<'a>(sources: impl Iterator<Item = &'a Arc<Source>>) -> String {
    let names: Vec<&str> = sources.map(|it| &*it.name).collect();
    if names.is_empty() { "nothing".to_owned() } else { names.join(", ") }
}
