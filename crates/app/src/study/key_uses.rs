//! How a game's formulas use each value that gear can give.

use panoply_rules::{
    Formula, Holder, Reference, Total, Value,
    formula::{Function, Node, Operator},
};

use crate::character::Character;

#[derive(Clone, Default)]
pub struct KeyUse {
    /// The slots whose own amount of it is read.
    pub slots: Vec<usize>,
    /// The ways in which it is totalled over all sources.
    pub totals: Vec<Total>,
    /// Whether a formula asks if there is any of it.
    pub is_tested: bool,
    /// Whether an item or a mod has it.
    pub is_on_gear: bool,
    /// Whether any source gives it as something other than 0 or 1.
    has_amounts: bool,
}

impl KeyUse {
    /// Whether it is a yes or a no, as "Loading" is, and so has no points.
    pub fn is_flag(&self) -> bool {
        !self.has_amounts && (self.is_tested || !self.slots.is_empty())
    }

    pub fn is_factor(&self) -> bool {
        self.totals.contains(&Total::Product)
    }
}

/// For each of the ruleset's keys, as its stats, checks and slots use it, and as the goal does.
pub fn key_uses(character: &Character, goal: Option<&Formula>) -> Vec<KeyUse> {
    let ruleset = &character.ruleset;
    let mut uses = vec![KeyUse::default(); ruleset.keys.len()];
    for formula in ruleset.stats.iter().map(|stat| &stat.formula).chain(goal) {
        note_reads(&formula.node, false, &mut uses);
    }
    let openings = ruleset
        .slots
        .iter()
        .filter_map(|slot| slot.condition.as_ref());
    let checks = ruleset.checks.iter().map(|check| &check.formula);
    for condition in openings.map(|when| &when.formula).chain(checks) {
        note_reads(&condition.node, true, &mut uses);
    }

    // Where the ruleset lists no items, those on offer stand for them.
    let offered = ruleset
        .items
        .is_empty()
        .then(|| character.offered_items.items());
    let offered = offered.into_iter().flatten().map(|listed| &listed.item);
    let gear = ruleset.items.iter().chain(&ruleset.mods).chain(offered);
    for (key, _) in gear.clone().flat_map(|source| &source.values) {
        // A player's own item can have keys that no formula knows.
        if let Some(usage) = uses.get_mut(*key) {
            usage.is_on_gear = true;
        }
    }
    let options = ruleset.choices.iter().flat_map(|choice| &choice.options);
    let sources = gear.chain(&ruleset.classes).chain(options);
    for (key, value) in sources.flat_map(|source| &source.values) {
        if let Some(usage) = uses.get_mut(*key) {
            usage.has_amounts |= !matches!(value, Value::Number(0.0 | 1.0));
        }
    }
    uses
}

fn note_reads(node: &Node<Reference>, is_condition: bool, uses: &mut [KeyUse]) {
    match node {
        Node::Read(Reference::Total(total, key), _) => {
            add_once(&mut uses[*key].totals, *total);
            uses[*key].is_tested |= is_condition;
        }
        Node::Read(Reference::Held(Holder::Slot(slot), key), _) => {
            add_once(&mut uses[*key].slots, *slot);
            uses[*key].is_tested |= is_condition;
        }
        Node::Number(_) | Node::Read(..) => {}
        Node::Not(operand) => note_reads(operand, true, uses),
        Node::Negative(operand) | Node::Table(_, operand) => note_reads(operand, false, uses),
        Node::Shared(inner) => note_reads(inner, is_condition, uses),
        Node::Noted(_, inner) => note_reads(inner, is_condition, uses),
        Node::Chain(first, rest) => {
            let is_logical = matches!(rest.first(), Some((Operator::And | Operator::Or, _)));
            note_reads(first, is_logical, uses);
            rest.iter()
                .for_each(|(_, operand)| note_reads(operand, is_logical, uses));
        }
        Node::Call(function, arguments) => {
            for (at, argument) in arguments.iter().enumerate() {
                note_reads(argument, *function == Function::If && at == 0, uses);
            }
        }
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, entry: T) {
    if !list.contains(&entry) {
        list.push(entry);
    }
}
