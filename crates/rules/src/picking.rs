//! What a player asks of a choice: the points left, the way to an option, and what a removal costs.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{Calculation, Holder, Loadout, Place, Reference, Ruleset, Source, Text, tree::Links};

/// What a choice's picks cost, against what it allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points {
    pub spent: usize,
    pub most: usize,
}

impl Points {
    pub fn left(self) -> usize {
        self.most.saturating_sub(self.spent)
    }
}

/// The cheapest way from a build's picks to each option of one choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Paths {
    /// By option. `None` for one that no way leads to.
    ways: Vec<Option<Way>>,
    is_picked: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Way {
    /// The option before it, unless it is a start or is active already.
    from: Option<usize>,
    cost: usize,
}

impl Paths {
    /// The options to pick, in order and ending with this one. It is empty for one that is active.
    /// `None` if every way is barred. It may cost more than the points left.
    pub fn to(&self, option: usize) -> Option<Vec<usize>> {
        self.ways[option]?;
        let steps = self.back_from(option);
        let mut path = Vec::from_iter(steps.filter(|step| !self.is_picked[*step]));
        path.reverse();
        Some(path)
    }

    pub fn cost_to(&self, option: usize) -> Option<usize> {
        Some(self.ways[option]?.cost)
    }

    fn back_from(&self, option: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(option), |step| self.ways[*step]?.from)
    }

    /// Whether the way to `from` passes an option that excludes `option`.
    fn passes_rival(&self, links: &Links, from: usize, option: usize) -> bool {
        let rivals = &links.rivals[option];
        !rivals.is_empty() && self.back_from(from).any(|step| rivals.contains(&step))
    }
}

impl Ruleset {
    /// Inactive picks are among those spent, since the player has to take them back.
    pub fn points(&self, choice: usize, loadout: &Loadout, calculation: &Calculation) -> Points {
        Points {
            spent: loadout.picks[choice].iter().map(|pick| pick.cost).sum(),
            most: self.most_picks(choice, calculation),
        }
    }

    /// What a choice's counters show: its points, which have no name, and each of its limits.
    pub fn counters(
        &self,
        choice: usize,
        loadout: &Loadout,
        calculation: &Calculation,
    ) -> Vec<(Option<Text>, Points)> {
        let points = self.choices[choice]
            .is_capped
            .then(|| (None, self.points(choice, loadout, calculation)));
        let limits = self.choices[choice].limits.iter().map(|limit| {
            let spent = calculation.of(&limit.spent) as usize;
            let most = calculation.of(&limit.most) as usize;
            (Some(limit.name.clone()), Points { spent, most })
        });
        points.into_iter().chain(limits).collect()
    }

    /// No way leads through an option whose requirements the build does not meet now, that a pick
    /// excludes, or that the way itself would reach with too few points spent.
    pub fn paths(&self, choice: usize, loadout: &Loadout, calculation: &Calculation) -> Paths {
        let options = &self.choices[choice].options;
        let links = self.choices[choice].links.as_ref();
        let mut paths = Paths {
            ways: vec![None; options.len()],
            is_picked: vec![false; options.len()],
        };
        let position = |pick: &Source| self.option_at(choice, pick);
        for option in loadout.picks[choice]
            .iter()
            .filter_map(|pick| position(pick))
        {
            paths.is_picked[option] = true;
        }
        let mut is_active = vec![false; options.len()];
        let spent = calculation.look_up(&Reference::Picked(choice, None)) as usize;
        for (_, pick) in calculation.held_by(Holder::Choice(choice)) {
            if let Some(option) = position(pick) {
                paths.is_picked[option] = true;
                is_active[option] = true;
            }
        }
        let is_open = |option: usize, cost_before: usize| {
            let mut rivals = links.iter().flat_map(|links| &links.rivals[option]);
            options[option].spent <= spent + cost_before
                && !rivals.any(|rival| is_active[*rival])
                && options[option].unmet(calculation).is_empty()
        };
        let costs = options.iter().zip(&paths.is_picked);
        let costs = Vec::from_iter(costs.map(|(option, is_picked)| match is_picked {
            true => 0,
            false => option.cost,
        }));

        // The cheapest first, and then the shortest, so that an active option is its own way.
        let mut frontier = BinaryHeap::new();
        for option in 0..options.len() {
            if is_active[option] {
                frontier.push(Reverse((0, 0, option, None)));
            } else if options[option].after.is_empty() && is_open(option, 0) {
                frontier.push(Reverse((costs[option], 1, option, None)));
            }
        }
        while let Some(Reverse((cost, steps, option, from))) = frontier.pop() {
            if paths.ways[option].is_some() {
                continue;
            }
            paths.ways[option] = Some(Way { from, cost });
            let Some(links) = links else { continue };
            for next in links.next[option].iter().copied() {
                if paths.ways[next].is_none()
                    && is_open(next, cost)
                    && !paths.passes_rival(links, option, next)
                {
                    frontier.push(Reverse((cost + costs[next], steps + 1, next, Some(option))));
                }
            }
        }
        paths
    }

    /// The other picks of a choice that count now, and would not without the one at `removed`. All
    /// are positions in the loadout's picks, in rising order.
    pub fn falling(
        &self,
        choice: usize,
        removed: usize,
        loadout: &Loadout,
        calculation: &Calculation,
    ) -> Vec<usize> {
        let mut without = loadout.clone();
        without.picks[choice].remove(removed);
        let inactive = self.calculate(&without).inactive;
        let fallen = inactive.iter().filter_map(|(place, _)| match *place {
            Place::Pick { choice: of, at } if of == choice => Some(at + usize::from(at >= removed)),
            _ => None,
        });
        let counts_now = |at: &usize| {
            calculation
                .flaws(Place::Pick { choice, at: *at })
                .is_empty()
        };
        let mut falling = Vec::from_iter(fallen.filter(counts_now));
        falling.sort_unstable();
        falling
    }
}
