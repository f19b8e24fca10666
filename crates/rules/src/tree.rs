//! A choice whose options lead to each other: its links, and which picks they hold up.
//!
//! Options are named by their positions in the choice.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Flaw, Ruleset, Source, Text, model::Choice, names::Ids};

/// Each list has an entry for each option.
#[derive(Debug, Default)]
pub struct Links {
    /// The options of which any one leads to it. A start has none.
    pub after: Vec<Vec<usize>>,
    /// The options that it leads to.
    pub next: Vec<Vec<usize>>,
    /// The options that it excludes, and those that exclude it.
    pub rivals: Vec<Vec<usize>>,
}

impl Links {
    /// `None` if no option has `after`, `spent` or `excludes`.
    pub(super) fn among(options: &[Arc<Source>], ids: &Ids) -> Option<Self> {
        let is_linked = |option: &Arc<Source>| {
            !option.after.is_empty() || !option.excludes.is_empty() || option.spent > 0
        };
        if !options.iter().any(is_linked) {
            return None;
        }
        let positions =
            |listed: &[Text]| Vec::from_iter(listed.iter().filter_map(|id| ids.get(id)));
        let mut links = Self {
            after: Vec::new(),
            next: vec![Vec::new(); options.len()],
            rivals: vec![Vec::new(); options.len()],
        };
        for (at, option) in options.iter().enumerate() {
            let earlier = positions(&option.after);
            for before in &earlier {
                links.next[*before].push(at);
            }
            links.after.push(earlier);
            for rival in positions(&option.excludes) {
                links.rivals[at].push(rival);
                links.rivals[rival].push(at);
            }
        }
        Some(links)
    }
}

impl Choice {
    /// Whether any of its options has `after`.
    pub fn is_tree(&self) -> bool {
        self.options.iter().any(|option| !option.after.is_empty())
    }
}

/// One pick of a choice that has links.
#[derive(Clone, Copy)]
struct Taken {
    /// `None` for a player's own option, which has no links.
    option: Option<usize>,
    cost: usize,
    spent: usize,
}

/// What a set of picks holds up.
struct Support {
    /// The options that are linked to a start, and have their points.
    held: FxHashSet<usize>,
    /// The options that are linked to a start, whether or not they have their points.
    linked: FxHashSet<usize>,
    points: usize,
}

impl Support {
    /// Grows from the starts and from what is granted, so no pick helps to hold itself up.
    fn of(links: &Links, granted: &[usize], picks: impl Iterator<Item = Taken>) -> Self {
        let mut points = 0;
        let mut taken = FxHashMap::<usize, Taken>::default();
        for pick in picks {
            match pick.option {
                Some(option) => {
                    let ranks = taken.entry(option).or_insert(Taken { cost: 0, ..pick });
                    ranks.cost += pick.cost;
                }
                None => points += pick.cost,
            }
        }
        let starts = taken
            .keys()
            .filter(|option| links.after[**option].is_empty());
        let led_to = granted.iter().flat_map(|option| &links.next[*option]);
        let led_to = led_to.filter(|next| taken.contains_key(next));
        let mut linked: FxHashSet<usize> = starts.chain(led_to).copied().collect();
        let in_line = |option: &usize| Reverse((taken[option].spent, *option));
        let mut waiting: BinaryHeap<_> = linked.iter().map(in_line).collect();
        let mut held = FxHashSet::default();
        while let Some(Reverse((spent, option))) = waiting.pop()
            && spent <= points
        {
            held.insert(option);
            points += taken[&option].cost;
            for next in &links.next[option] {
                if taken.contains_key(next) && linked.insert(*next) {
                    waiting.push(in_line(next));
                }
            }
        }
        Self {
            held,
            linked,
            points,
        }
    }
}

impl Ruleset {
    /// Where a pick is among its choice's options. `None` for a player's own.
    pub fn option_at(&self, choice: usize, pick: &Source) -> Option<usize> {
        let listed = self.names.options[choice].get(&pick.id);
        listed.filter(|_| pick.written.is_none())
    }

    /// Adds what the links say against each of a choice's active picks to the flaws that it has.
    pub fn add_link_flaws(
        &self,
        choice: usize,
        picks: &[&Source],
        granted: &[usize],
        flaws: &mut [Vec<Flaw>],
    ) {
        let Some(links) = &self.choices[choice].links else {
            return;
        };
        let options = &self.choices[choice].options;
        let taken = Vec::from_iter(picks.iter().map(|pick| Taken {
            option: self.option_at(choice, pick),
            cost: pick.cost,
            spent: pick.spent,
        }));
        let listed = || (0..taken.len()).filter_map(|at| Some((at, taken[at].option?)));

        let support = Support::of(links, granted, taken.iter().copied());
        for (at, option) in listed().filter(|(_, option)| !support.held.contains(option)) {
            flaws[at].push(if support.linked.contains(&option) {
                Flaw::Early {
                    needed: taken[at].spent,
                    spent: support.points,
                }
            } else {
                let earlier = links.after[option].iter().take(Flaw::MOST_NAMED + 1);
                Flaw::Unlinked(
                    earlier
                        .map(|before| options[*before].name.clone())
                        .collect(),
                )
            });
        }

        // A pick that is about to fall excludes nothing.
        let sound = |flaws: &[Vec<Flaw>]| {
            let flawless = taken.iter().zip(flaws).filter(|(_, own)| own.is_empty());
            Support::of(links, granted, flawless.map(|(pick, _)| *pick)).held
        };
        let mut standing = None;
        let mut earlier = FxHashSet::from_iter(granted.iter().copied());
        for (at, option) in listed() {
            let mut rivals = links.rivals[option]
                .iter()
                .filter(|rival| earlier.contains(*rival));
            let rival = rivals.find(|rival| {
                granted.contains(*rival)
                    || standing
                        .get_or_insert_with(|| sound(flaws))
                        .contains(*rival)
            });
            match rival {
                Some(rival) => {
                    flaws[at].push(Flaw::Excluded(options[*rival].name.clone()));
                    standing = None;
                }
                None => _ = earlier.insert(option),
            }
        }
    }
}
