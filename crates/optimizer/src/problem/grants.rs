//! Which options an outfit is granted, as tests on the tape.

use std::collections::{BTreeMap, BTreeSet};

use panoply_rules::{Grant, Holder, Reference, Ruleset, Source, formula::Operator};

use super::{lower::Lowering, seats::Seats};
use crate::tape::{Binary, Id, Unary};

/// A choice, and the place of one of its options.
pub type OptionAt = (usize, usize);

fn options_of(grant: &Grant) -> impl Iterator<Item = OptionAt> {
    grant.options.iter().map(|option| (grant.choice, *option))
}

/// The options that any outfit could be granted, in the order in which a sheet gathers them.
#[inline(never)]
pub fn grantable(ruleset: &Ruleset, seats: &Seats) -> BTreeSet<OptionAt> {
    let sources = seats.pieces.iter().flat_map(|piece| &piece.sources);
    let mut waiting = Vec::from_iter(sources.flat_map(|source| &source.grants));
    let mut grantable = BTreeSet::new();
    while let Some(grant) = waiting.pop() {
        for (choice, option) in options_of(grant).filter(|at| grantable.insert(*at)) {
            waiting.extend(&ruleset.choices[choice].options[option].grants);
        }
    }
    grantable
}

impl Lowering<'_> {
    /// For each option that can be granted, the test that it is. All that it reads must be as it is
    /// before any option is granted.
    #[inline(never)]
    pub fn grants(&mut self) -> BTreeMap<OptionAt, Id> {
        let ruleset = self.ruleset;
        let source_of = |(choice, option): OptionAt| &ruleset.choices[choice].options[option];
        let direct = self.direct_grants();
        let grantable = self.index.grantable.iter().copied();
        let granters = Vec::from_iter(grantable.filter(|at| !source_of(*at).grants.is_empty()));
        let mut offered = direct.clone();
        // No chain is longer than this, though a ring never writes the same steps twice.
        for _ in &granters {
            let mut further = direct.clone();
            for (granter, is_active) in granters
                .iter()
                .filter_map(|at| Some((*at, *offered.get(at)?)))
            {
                let granter = source_of(granter);
                for grant in &granter.grants {
                    let is_due = self.is_due(granter, grant);
                    let test = self.builder.binary(Binary::Min, is_active, is_due);
                    for option in options_of(grant) {
                        self.add_way(&mut further, option, test);
                    }
                }
            }
            if std::mem::replace(&mut offered, further) == offered || !self.spend(offered.len()) {
                break;
            }
        }
        for (at, test) in &mut offered {
            let seats = self.seats;
            let is_it = |pick: &Source| pick.written.is_none() && pick.id == source_of(*at).id;
            let picks = seats.held_by(Holder::Choice(at.0));
            let is_picked = self.any(picks.filter(|candidate| {
                seats
                    .piece_for(*candidate)
                    .sources
                    .iter()
                    .any(|pick| is_it(pick))
            }));
            let is_not_picked = self.builder.not(is_picked);
            *test = self.builder.binary(Binary::Min, *test, is_not_picked);
        }
        offered.retain(|_, test| self.builder.constant(*test) != Some(0.0));
        offered
    }

    /// The options of a choice that may be granted, each with its test.
    pub fn granted_in(&self, choice: usize) -> Vec<(usize, Id)> {
        let granted = self.granted.range((choice, 0)..(choice + 1, 0));
        granted
            .map(|((_, option), test)| (*option, *test))
            .collect()
    }

    /// Those that candidates grant themselves.
    #[inline(never)]
    fn direct_grants(&mut self) -> BTreeMap<OptionAt, Id> {
        let seats = self.seats;
        let mut granters = BTreeMap::<(OptionAt, Id), Vec<usize>>::new();
        for candidate in 0..seats.piece_of.len() {
            for source in &seats.piece_for(candidate).sources {
                for grant in &source.grants {
                    let is_due = self.is_due(source, grant);
                    if self.spend(4 * grant.options.len()) {
                        for option in options_of(grant) {
                            granters
                                .entry((option, is_due))
                                .or_default()
                                .push(candidate);
                        }
                    }
                }
            }
        }
        let mut offered = BTreeMap::new();
        for ((option, is_due), candidates) in granters {
            let is_active = self.any(candidates.into_iter());
            let test = self.builder.binary(Binary::Min, is_active, is_due);
            self.add_way(&mut offered, option, test);
        }
        offered
    }

    fn add_way(&mut self, offered: &mut BTreeMap<OptionAt, Id>, option: OptionAt, test: Id) {
        let known = offered.entry(option).or_insert(test);
        if *known != test {
            *known = self.builder.binary(Binary::Max, *known, test);
        }
    }

    /// Whether the source has reached the level of its grant.
    fn is_due(&mut self, source: &Source, grant: &Grant) -> Id {
        let Some(least) = grant.level else {
            return self.builder.number(1.0);
        };
        let level = match &source.level {
            Some(own) => self.node(&own.node),
            None => self.read(&Reference::Level),
        };
        let least = self.builder.number(least);
        let is_reached = self.builder.operate(Operator::AtLeast, level, least);
        self.builder.unary(Unary::Holds, is_reached)
    }
}
