//! The choices whose options lead to each other, and what their picks cost.
//!
//! Exclusions and points spent first become needs. No formula says that picks are linked to a start,
//! so the search follows the links itself.

use std::sync::Arc;

use panoply_rules::{Holder, Links, MOST_PICKS, Source, formula::Operator};

use super::{Need, lower::Lowering, seats::Role};
use crate::tape::{Binary, Id, Unary};

/// A varied choice with links. Each option has a seat, whose places are its numbers of picks.
pub struct Tree {
    pub first_seat: usize,
    /// By option: those that lead to it, those that it leads to, and those that it excludes.
    pub after: Vec<Vec<usize>>,
    pub next: Vec<Vec<usize>>,
    pub rivals: Vec<Vec<usize>>,
    pub costs: Vec<usize>,
    /// The most that the picks may cost.
    pub budget: Id,
}

impl Tree {
    pub fn seats(&self) -> std::ops::Range<usize> {
        self.first_seat..self.first_seat + self.costs.len()
    }

    pub fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.costs.len()).filter(|option| self.after[*option].is_empty())
    }

    /// The picked options that no chain of picks leads to.
    pub fn unlinked(&self, is_picked: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut is_loose = Vec::from_iter((0..self.costs.len()).map(is_picked));
        let mut waiting = Vec::from_iter(self.starts());
        while let Some(option) = waiting.pop() {
            if std::mem::take(&mut is_loose[option]) {
                waiting.extend(&self.next[option]);
            }
        }
        (0..is_loose.len())
            .filter(|option| is_loose[*option])
            .collect()
    }
}

impl Lowering<'_> {
    /// Tests that no choice's picks cost more than it allows, that those of a kept choice hold each
    /// other up, and that a plan can hold them all.
    #[inline(never)]
    pub fn pick_limits(&mut self) -> Vec<Id> {
        let mut tests = Vec::new();
        let mut total = self.builder.number(0.0);
        for choice in 0..self.ruleset.choices.len() {
            let count = self.over_picks(choice, |_| 1);
            total = self.builder.binary(Binary::Add, total, count);
            let cost = self.over_picks(choice, |pick| pick.cost);
            let budget = self.budget(choice);
            tests.push(self.builder.operate(Operator::AtMost, cost, budget));
        }
        let most = self.builder.number(MOST_PICKS as f64);
        tests.push(self.builder.operate(Operator::AtMost, total, most));
        tests
    }

    #[inline(never)]
    pub fn trees(&mut self, is_varied: &[bool]) -> Vec<Tree> {
        let mut trees = Vec::new();
        for (at, choice) in self.ruleset.choices.iter().enumerate() {
            if choice.links.is_some() {
                let granted = self.granted_in(at);
                self.watched.extend(granted.iter().map(|(_, test)| *test));
            }
            let is_counted = is_varied[at] && choice.picks.is_some();
            let first_seat = self
                .seats
                .all
                .iter()
                .position(|seat| seat.role == Role::Choice(at));
            if let (true, Some(links), Some(first_seat)) = (is_counted, &choice.links, first_seat) {
                // What a granted option may lead to is taken for a start, and has a need instead.
                let mut after = links.after.clone();
                for (option, _) in self.granted_in(at) {
                    links.next[option]
                        .iter()
                        .for_each(|next| after[*next].clear());
                }
                trees.push(Tree {
                    first_seat,
                    after,
                    next: links.next.clone(),
                    rivals: links.rivals.clone(),
                    costs: choice.options.iter().map(|option| option.cost).collect(),
                    budget: self.budget(at),
                });
            }
        }
        trees
    }

    /// What the links ask of a seat that has these picks. A tree's seat has one option, and any
    /// other seat has all of its choice's picks.
    #[inline(never)]
    pub fn link_needs(&mut self, choice: usize, seat: usize, picks: &[&Source]) -> Vec<Need> {
        let Some(links) = &self.ruleset.choices[choice].links else {
            return Vec::new();
        };
        let mut trees = self.trees.iter();
        if let Some(tree) = trees.find(|tree| tree.seats().contains(&seat)) {
            return self.option_needs(choice, links, tree.first_seat, seat - tree.first_seat);
        }
        let granted = self.granted_in(choice);
        if granted
            .iter()
            .any(|(_, test)| self.builder.constant(*test).is_none())
        {
            return self.needs_of_grants(choice, picks, &granted);
        }
        let granted = Vec::from_iter(granted.iter().map(|(option, _)| *option));
        let mut flaws = vec![Vec::new(); picks.len()];
        self.ruleset
            .add_link_flaws(choice, picks, &granted, &mut flaws);
        let is_sound = flaws.iter().all(Vec::is_empty);
        vec![(self.builder.number(is_sound.into()), 1.0)]
    }

    /// Of picks that are made together, while the outfit decides what their choice is granted: no
    /// granted option excludes one, and something leads to each.
    #[inline(never)]
    fn needs_of_grants(
        &mut self,
        choice: usize,
        picks: &[&Source],
        granted: &[(usize, Id)],
    ) -> Vec<Need> {
        let ruleset = self.ruleset;
        let Some(links) = &ruleset.choices[choice].links else {
            return Vec::new();
        };
        let picked = Vec::from_iter(
            picks
                .iter()
                .filter_map(|pick| ruleset.option_at(choice, pick)),
        );
        let mut needs = Vec::new();
        for option in picked.iter().copied() {
            let after = &links.after[option];
            let is_led_to = after.is_empty() || after.iter().any(|before| picked.contains(before));
            let mut is_led_to = self.builder.number(is_led_to.into());
            for (other, test) in granted {
                if after.contains(other) {
                    is_led_to = self.builder.binary(Binary::Max, is_led_to, *test);
                }
                if links.rivals[option].contains(other) {
                    needs.push((self.builder.not(*test), 1.0));
                }
            }
            needs.push((is_led_to, 1.0));
        }
        needs
    }

    #[inline(never)]
    fn option_needs(
        &mut self,
        choice: usize,
        links: &Links,
        first_seat: usize,
        option: usize,
    ) -> Vec<Need> {
        let seats = self.seats;
        let mut needs = Vec::new();
        let spent = self.ruleset.choices[choice].options[option].spent;
        if spent > 0 {
            // The first pick that needs so many points has only those before it which need fewer.
            let earlier = match self.tiers.get(&(choice, spent)) {
                Some(known) => *known,
                None => self.over_picks(
                    choice,
                    |pick| if pick.spent < spent { pick.cost } else { 0 },
                ),
            };
            self.tiers.insert((choice, spent), earlier);
            needs.push((earlier, spent as f64));
        }
        let is_there = |lowering: &mut Self, other: usize| {
            let is_picked = lowering.any(seats.all[first_seat + other].candidates.clone().skip(1));
            match lowering.granted.get(&(choice, other)).copied() {
                Some(is_granted) => lowering.builder.binary(Binary::Max, is_picked, is_granted),
                None => is_picked,
            }
        };
        for rival in links.rivals[option]
            .iter()
            .filter(|rival| **rival != option)
        {
            let is_there = is_there(self, *rival);
            needs.push((self.builder.not(is_there), 1.0));
        }
        let after = &links.after[option];
        if after
            .iter()
            .any(|before| self.granted.contains_key(&(choice, *before)))
        {
            let mut is_led_to = self.builder.number(0.0);
            for before in after {
                let is_there = is_there(self, *before);
                is_led_to = self.builder.binary(Binary::Max, is_led_to, is_there);
            }
            needs.push((is_led_to, 1.0));
        }
        needs
    }

    /// The sum of a number for each of a choice's picks.
    pub fn over_picks(&mut self, choice: usize, number: impl Fn(&Source) -> usize) -> Id {
        let seats = self.seats;
        let entry = |candidate: usize| {
            let piece = seats.piece_for(candidate);
            let numbers = piece
                .sources
                .iter()
                .map(|pick: &Arc<Source>| number(pick) as f64);
            (candidate, numbers.sum::<f64>() * piece.times as f64)
        };
        self.column(
            seats.held_by(Holder::Choice(choice)).map(entry).collect(),
            0.0,
        )
    }

    fn budget(&mut self, choice: usize) -> Id {
        let zero = self.builder.number(0.0);
        let most = match &self.ruleset.choices[choice].picks {
            Some(picks) => self.node(&picks.node),
            None => self.builder.number(1.0),
        };
        let is_positive = self.builder.unary(Unary::IsPositive, most);
        let has_any = self.builder.unary(Unary::Holds, is_positive);
        self.builder.branch(has_any, most, zero)
    }
}
