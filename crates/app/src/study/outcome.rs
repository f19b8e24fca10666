//! A found outfit, set against the build as it is.

use std::sync::Arc;

use panoply_input::number::show;
use panoply_optimizer::Outfit;
use panoply_rules::{Calculation, Gain, Gear, Loadout, Source, Stat, Text};

use super::{CheckedSearch, Study, checked_search::beside, pool::times_worn};
use crate::character::{ItemView, TreeView};

#[derive(Clone, PartialEq)]
pub struct AdvisedBuild {
    pub loadout: Loadout,
    /// The goal's.
    pub value: f64,
    pub gain: Gain,
    pub differences: Vec<OutfitDifference>,
    /// The goal and each other shown stat that would change, the headline first.
    pub changes: Vec<(String, Gain)>,
    /// False for one that only comes nearest to the limits.
    pub meets_limits: bool,
}

/// One slot, choice or input that is not as before.
#[derive(Clone, Debug, PartialEq)]
pub struct OutfitDifference {
    pub place: Text,
    /// Names, or "nothing".
    pub old: String,
    pub new: String,
    /// A slot's new item, and its id.
    pub item: Option<(ItemView, Text)>,
    /// Whether the player has the new item, but too few of it.
    pub needs_another: bool,
    is_number: bool,
}

impl OutfitDifference {
    /// "Pike in place of Gaff", or "Might 12 in place of 10".
    pub fn in_brief(&self) -> String {
        let Self {
            place, old, new, ..
        } = self;
        match self.is_number {
            true => format!("{place} {new} in place of {old}"),
            false => format!("{new} in place of {old}"),
        }
    }
}

/// A tree as the build has it, in the terms of `<skill-tree>`, with the nodes that an outfit changes.
#[derive(Clone, PartialEq)]
pub struct TreeChange {
    pub name: Text,
    pub shape: String,
    pub marks: String,
    pub added: Vec<usize>,
    pub removed: Vec<usize>,
}

struct StepBack {
    loadout: Loadout,
    fills_slot: bool,
}

impl Study {
    /// The best first, without those that come to the same outfit. Of equal ones, that which takes
    /// off least comes first.
    pub fn outcomes<'a>(
        &self,
        checked_search: &CheckedSearch,
        outfits: impl IntoIterator<Item = &'a Outfit>,
    ) -> Vec<AdvisedBuild> {
        let mut outcomes: Vec<AdvisedBuild> = Vec::new();
        for outfit in outfits {
            let found = self.ruleset.resolve(&outfit.plan).0;
            let is_allowed = |_: &Loadout, sheet: &Calculation| checked_search.allows(self, sheet);
            let loadout = self.nearest_to(&self.loadout, found, checked_search, &is_allowed);
            let is_echo =
                |other: &AdvisedBuild| self.is_echo(checked_search, &loadout, &other.loadout);
            if outcomes
                .iter()
                .any(|other| other.loadout == loadout || is_echo(other))
            {
                continue;
            }
            let new = self.outcome(checked_search, loadout, &self.loadout);
            let is_behind = |old: &AdvisedBuild| match is_tie(old.value, new.value) {
                true => self.taken_off(&old.loadout) > self.taken_off(&new.loadout),
                false => {
                    checked_search.goal.merit(old.value) < checked_search.goal.merit(new.value)
                }
            };
            outcomes.insert(
                outcomes
                    .iter()
                    .position(is_behind)
                    .unwrap_or(outcomes.len()),
                new,
            );
        }
        outcomes
    }

    /// Whether a loadout is only a better one with new picks that do nothing for it, as a style of
    /// archery does for a greatsword.
    fn is_echo(&self, checked_search: &CheckedSearch, loadout: &Loadout, better: &Loadout) -> bool {
        if loadout.worn != better.worn {
            return false;
        }
        let mut without = loadout.clone();
        for (choice, picks) in without.picks.iter_mut().enumerate() {
            picks.retain(|pick| {
                better.picks[choice].contains(pick) || self.loadout.picks[choice].contains(pick)
            });
        }
        if without == *loadout {
            return false;
        }
        let sheet = self.ruleset.calculate(&without);
        let value = self
            .ruleset
            .calculate(loadout)
            .of(&checked_search.goal.formula);
        checked_search.allows(self, &sheet) && is_tie(sheet.of(&checked_search.goal.formula), value)
    }

    /// The trees in which a loadout differs from the build.
    pub fn tree_changes(&self, loadout: &Loadout) -> Vec<TreeChange> {
        let view = self.view(&self.loadout);
        let change = |(choice, name): (usize, Text)| {
            let old = &self.loadout.picks[choice];
            let new = &loadout.picks[choice];
            let nodes = |list, other| {
                let picks = surplus(list, other);
                Vec::from_iter(picks.filter_map(|pick| self.ruleset.option_at(choice, pick)))
            };
            let added = nodes(new, old);
            let removed = nodes(old, new);
            (added.len() + removed.len() > 0).then(|| TreeChange {
                name,
                shape: view.tree_shape(choice),
                marks: TreeView::new(&view, choice).marks(),
                added,
                removed,
            })
        };
        view.trees().into_iter().filter_map(change).collect()
    }

    /// How many of the build's pieces a loadout lacks.
    pub fn taken_off(&self, loadout: &Loadout) -> usize {
        let worn = &self.loadout.worn;
        let is_lost = |(slot, gear): &(usize, &Option<Gear>)| {
            let earlier = worn[..*slot].iter().filter(|other| other == gear).count();
            gear.as_ref()
                .is_some_and(|gear| earlier >= times_worn(gear, loadout))
        };
        worn.iter().enumerate().filter(is_lost).count()
    }

    /// Whether the build as it is could be a result.
    pub fn meets(&self, checked_search: &CheckedSearch) -> bool {
        checked_search.allows(self, &self.now)
    }

    pub(super) fn outcome(
        &self,
        checked_search: &CheckedSearch,
        loadout: Loadout,
        from: &Loadout,
    ) -> AdvisedBuild {
        let after = self.ruleset.calculate(&loadout);
        let goal = &checked_search.goal;
        let value = after.of(&goal.formula);
        let others = self.ruleset.shown_stats(&after);
        let others = others.filter(|at| self.ruleset.stats[*at].id != goal.id);
        let others =
            others.map(|at| (&self.ruleset.stats[at], self.now.stats[at], after.stats[at]));
        let change = |(stat, old, new): (&Stat, f64, f64)| {
            beside(stat, &[old, new], &checked_search.search.limits).change(old, new)
        };
        AdvisedBuild {
            value,
            meets_limits: checked_search.allows(self, &after),
            gain: goal.gain(self.value(goal), value),
            differences: self.differences(from, &loadout),
            changes: [(goal, self.value(goal), value)]
                .into_iter()
                .chain(others)
                .filter_map(change)
                .collect(),
            loadout,
        }
    }

    /// `found`, with whatever of `old` can stay at no cost to the goal, and in its slot. Nor is a
    /// slot emptied at a loss.
    pub(super) fn nearest_to(
        &self,
        old: &Loadout,
        mut found: Loadout,
        checked_search: &CheckedSearch,
        is_allowed: &dyn Fn(&Loadout, &Calculation) -> bool,
    ) -> Loadout {
        let merit = |sheet: &Calculation| {
            checked_search
                .goal
                .merit(sheet.of(&checked_search.goal.formula))
        };
        let mut reached = self.ruleset.calculate(&found);
        // What goes back can make room for more, so each change starts another round.
        'rounds: loop {
            for StepBack {
                loadout,
                fills_slot,
            } in self.steps_back(old, &found)
            {
                let sheet = self.ruleset.calculate(&loadout);
                let is_no_loss = is_tie(merit(&sheet), merit(&reached))
                    || (fills_slot && merit(&sheet) > merit(&reached));
                // A piece that has moved to another slot stays there if it does any good.
                let is_missed = || {
                    self.taken_off(&loadout) > self.taken_off(&found)
                        && self.is_worse_in_any(&reached, &sheet)
                };
                if is_no_loss
                    && is_allowed(&loadout, &sheet)
                    && self.can_supply(checked_search, &loadout)
                    && !is_missed()
                {
                    found = loadout;
                    reached = sheet;
                    continue 'rounds;
                }
            }
            return found;
        }
    }

    fn is_worse_in_any(&self, before: &Calculation, after: &Calculation) -> bool {
        let advantage =
            |at: usize| self.ruleset.stats[at].advantage(before.stats[at], after.stats[at]);
        self.ruleset
            .shown_stats(after)
            .any(|at| advantage(at) < 0.0)
    }

    /// Each way to make one slot or choice of `found` more like that of `old`.
    fn steps_back(&self, old: &Loadout, found: &Loadout) -> Vec<StepBack> {
        let mut steps = Vec::new();
        let mut add = |fills_slot: bool, change: &dyn Fn(&mut Loadout)| {
            let mut loadout = found.clone();
            change(&mut loadout);
            steps.push(StepBack {
                loadout,
                fills_slot,
            });
        };
        let changed = || (0..old.worn.len()).filter(|slot| old.worn[*slot] != found.worn[*slot]);
        for slot in changed() {
            let newcomer = found.worn[slot].as_ref();
            let can_swap = |other: &usize| {
                old.worn[slot].is_some()
                    && found.worn[*other] == old.worn[slot]
                    && newcomer.is_none_or(|gear| self.ruleset.accepts(*other, &gear.item))
            };
            for other in changed().filter(can_swap) {
                add(false, &|loadout| loadout.worn.swap(slot, other));
            }
        }
        for slot in changed() {
            add(found.worn[slot].is_none(), &|loadout| {
                loadout.worn[slot] = old.worn[slot].clone()
            });
        }
        for (choice, picks) in old.picks.iter().enumerate() {
            if *picks != found.picks[choice] {
                add(false, &|loadout| loadout.picks[choice] = picks.clone());
            }
            let mut lacking = Vec::from_iter(surplus(picks, &found.picks[choice]));
            lacking.dedup();
            for pick in lacking {
                add(false, &|loadout| loadout.picks[choice].push(pick.clone()));
            }
        }
        steps
    }

    pub fn differences(&self, old: &Loadout, new: &Loadout) -> Vec<OutfitDifference> {
        let slots = self.view(new).slots();
        let is_short =
            |gear: &Gear| (1..times_worn(gear, new)).contains(&self.belongings.of(gear).count);
        let worn = old
            .worn
            .iter()
            .zip(&new.worn)
            .zip(slots)
            .filter(|((old, new), _)| old != new);
        let gear = worn.map(|((old, new), slot)| {
            let title =
                |gear: &Option<Gear>| gear.as_ref().map_or_else(|| names([].iter()), Gear::title);
            let name = match title(new) {
                namesake if namesake == title(old) => format!("another {namesake}"),
                name => name,
            };
            let old = title(old);
            let item = new.as_ref().map(|gear| (slot.item, gear.item.id.clone()));
            let needs_another = new.as_ref().is_some_and(is_short);
            OutfitDifference {
                place: slot.name,
                old,
                new: name,
                item,
                needs_another,
                is_number: false,
            }
        });
        let picks = old.picks.iter().zip(&new.picks).zip(&self.ruleset.choices);
        let picks = picks.map(|((old, new), choice)| OutfitDifference {
            place: choice.name.clone(),
            old: names(surplus(old, new)),
            new: names(surplus(new, old)),
            item: None,
            needs_another: false,
            is_number: false,
        });
        let inputs = old.inputs.iter().zip(&new.inputs).zip(&self.ruleset.inputs);
        let inputs = inputs.map(|((old, new), input)| OutfitDifference {
            place: input.name.clone(),
            old: show(*old),
            new: show(*new),
            item: None,
            needs_another: false,
            is_number: true,
        });
        gear.chain(
            picks
                .chain(inputs)
                .filter(|change| change.old != change.new),
        )
        .collect()
    }
}

/// Another order of the same terms may differ in the last bits.
fn is_tie(first: f64, second: f64) -> bool {
    (first - second).abs() <= second.abs() * 1e-12
}

fn times(source: &Arc<Source>, among: &[Arc<Source>]) -> usize {
    among.iter().filter(|each| *each == source).count()
}

/// What `list` has more of than `other`.
fn surplus<'a>(
    list: &'a [Arc<Source>],
    other: &'a [Arc<Source>],
) -> impl Iterator<Item = &'a Arc<Source>> {
    let is_surplus =
        |(at, source): &(usize, &Arc<Source>)| times(source, &list[..*at]) >= times(source, other);
    list.iter()
        .enumerate()
        .filter(is_surplus)
        .map(|(_, source)| source)
}

fn names<'a>(sources: impl Iterator<Item = &'a Arc<Source>>) -> String {
    let names: Vec<&str> = sources.map(|source| &*source.name).collect();
    if names.is_empty() {
        return "nothing".to_owned();
    }
    let firsts = names
        .iter()
        .enumerate()
        .filter(|(at, name)| !names[..*at].contains(name));
    let counted =
        firsts.map(
            |(_, name)| match names.iter().filter(|other| *other == name).count() {
                1 => (*name).to_owned(),
                times => format!("{name} ×{times}"),
            },
        );
    Vec::from_iter(counted).join(", ")
}
