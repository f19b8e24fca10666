//! Throws the dice of a roll.

use panoply_rules::{Edge, Roll, TEST_SIDES, Text};

/// Of one kind in one roll. A ruleset could ask for more than any screen can show.
const MOST_DICE: u32 = 1_000;

/// Gives a face from 1 to the number of sides.
pub type DiceCup<'a> = &'a mut dyn FnMut(u32) -> u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThrownDie {
    pub sides: u32,
    pub face: u32,
    /// False for one that was rerolled, or lost to the other of a pair.
    pub counts: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub name: Text,
    pub text: String,
    pub dice: Vec<ThrownDie>,
    pub total: f64,
    pub is_critical: bool,
}

impl Throw {
    pub fn of(name: &Text, roll: &Roll, edge: Edge, cup: DiceCup) -> Self {
        let mut throw = Self {
            name: name.clone(),
            text: roll.text.clone(),
            dice: Vec::new(),
            total: roll.bonus,
            is_critical: false,
        };
        match roll.dice.split_first() {
            Some((_, others)) if roll.is_test() => {
                throw.add_test(roll.rerolls, edge.and(roll.edge()), cup);
                throw.add(others, 0, cup);
            }
            _ => throw.add(&roll.dice, roll.rerolls, cup),
        }
        throw
    }

    /// With every die thrown twice, and then `extra` once.
    pub fn critical(name: &Text, roll: &Roll, extra: Option<&Roll>, cup: DiceCup) -> Self {
        let mut throw = Self::of(name, roll, Edge::None, cup);
        throw.is_critical = true;
        throw.add(&roll.dice, roll.rerolls, cup);
        if let Some(extra) = extra {
            throw.add(&extra.dice, extra.rerolls, cup);
            throw.total += extra.bonus;
        }
        throw
    }

    /// The first face that counts.
    pub fn natural(&self) -> Option<u32> {
        Some(self.dice.iter().find(|die| die.counts)?.face)
    }

    /// Of a pair, only the lower die is ever rerolled.
    fn add_test(&mut self, rerolls: u32, edge: Edge, cup: DiceCup) {
        let count = if edge == Edge::None { 1 } else { 2 };
        let mut faces = Vec::from_iter((0..count).map(|_| cup(TEST_SIDES)));
        faces.sort_unstable();
        if faces[0] <= rerolls {
            self.show(TEST_SIDES, faces[0], false);
            faces[0] = cup(TEST_SIDES);
            faces.sort_unstable();
        }
        if edge == Edge::Advantage {
            faces.reverse();
        }
        self.total += f64::from(faces[0]);
        for (at, face) in faces.into_iter().enumerate() {
            self.show(TEST_SIDES, face, at == 0);
        }
    }

    /// Dice of the first kind are thrown once more if they show `rerolls` or less.
    fn add(&mut self, dice: &[(i32, u32)], mut rerolls: u32, cup: DiceCup) {
        for &(count, sides) in dice {
            for _ in 0..count.unsigned_abs().min(MOST_DICE) {
                let mut face = cup(sides);
                if face <= rerolls {
                    self.show(sides, face, false);
                    face = cup(sides);
                }
                self.show(sides, face, true);
                self.total += f64::from(count.signum()) * f64::from(face);
            }
            rerolls = 0;
        }
    }

    fn show(&mut self, sides: u32, face: u32, counts: bool) {
        self.dice.push(ThrownDie {
            sides,
            face,
            counts,
        });
    }
}
