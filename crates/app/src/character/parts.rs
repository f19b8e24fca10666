//! The parts that the builder divides a build into, and what is left to spend in each.

use panoply_rules::{
    Calculation, Reference, Text,
    formula::{Node, Operator, Span, World},
    shown,
};

use super::Character;

/// A game with no more slots than this, and no options, fits on one screen.
const FEW_SLOTS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
pub enum BuildPart {
    Character,
    #[default]
    Gear,
    Tree,
    Sheet,
}

/// Picks or points that a player has yet to spend.
#[derive(Clone, Debug, PartialEq)]
pub struct Unspent {
    pub name: Text,
    pub left: String,
    /// Where they are spent.
    pub part: BuildPart,
}

impl Character {
    /// None, for a game that fits on one screen.
    pub fn parts(&self) -> Vec<BuildPart> {
        let has_options = !self.ruleset.inputs.is_empty()
            || !self.ruleset.choices.is_empty()
            || self.ruleset.reads_pack;
        if !has_options && self.ruleset.slots.len() <= FEW_SLOTS {
            return Vec::new();
        }
        let mut parts = Vec::new();
        if has_options {
            parts.push(BuildPart::Character);
        }
        parts.push(BuildPart::Gear);
        if !self.trees().is_empty() {
            parts.push(BuildPart::Tree);
        }
        parts.push(BuildPart::Sheet);
        parts
    }

    /// Whether the play view has anything for its game.
    pub fn is_played(&self) -> bool {
        self.ruleset.is_played
    }

    pub fn unspent(&self) -> Vec<Unspent> {
        let mut unspent = Vec::new();
        for stat in self.shown() {
            let points = self.now.stats[stat];
            if points > 0.0 && self.is_budget(stat) {
                unspent.push(Unspent {
                    name: self.ruleset.stats[stat].name.clone(),
                    left: shown::plain(points),
                    part: BuildPart::Character,
                });
            }
        }
        for at in 0..self.ruleset.choices.len() {
            unspent.extend(self.left_in(at).into_iter().map(|(name, left)| Unspent {
                name,
                left: left.to_string(),
                part: self.part_of(at),
            }));
        }
        unspent
    }

    /// Each of a choice's counters that waits for picks, with how many.
    pub(super) fn left_in(&self, at: usize) -> Vec<(Text, usize)> {
        let choice = &self.ruleset.choices[at];
        if choice.is_optional || self.why_closed(at).is_some() {
            return Vec::new();
        }
        let counters = self.counters(at).into_iter();
        let left = counters.map(|(name, points)| {
            let name = name.unwrap_or_else(|| choice.name.clone());
            (name, points.left().min(self.room_in(at)))
        });
        left.filter(|(_, left)| *left > 0).collect()
    }

    pub(super) fn part_of(&self, choice: usize) -> BuildPart {
        match self.is_tree(choice) {
            true => BuildPart::Tree,
            false => BuildPart::Character,
        }
    }

    /// Whether the stat is what remains once inputs are paid for, and a check keeps it from going below 0.
    fn is_budget(&self, stat: usize) -> bool {
        let Node::Chain(_, terms) = &self.ruleset.stats[stat].formula.node else {
            return false;
        };
        let mut checks = self.ruleset.checks.iter();
        checks.any(|check| forbids_debt(&check.formula.node, stat))
            && terms.iter().any(|(operator, term)| {
                *operator == Operator::Subtract && reads_input(term, &self.now)
            })
    }
}

/// Whether the condition has `stat >= 0` in it.
fn forbids_debt(condition: &Node<Reference>, stat: usize) -> bool {
    let Node::Chain(first, rest) = condition else {
        return false;
    };
    match (&**first, &rest[..]) {
        (Node::Read(Reference::Stat(read), _), [(Operator::AtLeast, Node::Number(0.0))]) => {
            *read == stat
        }
        _ => forbids_debt(first, stat) || rest.iter().any(|(_, term)| forbids_debt(term, stat)),
    }
}

fn reads_input(term: &Node<Reference>, calculation: &Calculation) -> bool {
    let mut listener = InputListener {
        calculation,
        has_heard: false,
    };
    term.evaluate(&mut listener);
    listener.has_heard
}

struct InputListener<'a> {
    calculation: &'a Calculation,
    has_heard: bool,
}

impl World<Reference> for InputListener<'_> {
    fn read(&mut self, reference: &Reference, span: Option<Span>) -> f64 {
        self.has_heard |= matches!(reference, Reference::Input(_));
        self.calculation.read(reference, span)
    }
}
