//! Everything tunable about the castle. A record carries its own copy.

use std::sync::Arc;

use crate::battle::{Ability, Element, Enemy, Rules};

/// With each action costing at least 1, a duel then ends before the engine's turn cap.
pub const MAX_MONSTER_ENERGY: i32 = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    /// The rules of battle, with the castle's abilities in place of the arena's.
    pub rules: Arc<Rules>,
    pub numbers: Numbers,
    /// The abilities that a hero enters with.
    pub starting: Vec<usize>,
    pub monsters: Vec<Monster>,
    /// The JSON that this was read from, on one line.
    pub source: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    /// Of each door.
    pub healing_chance: f64,
    /// What each corridor multiplies the monsters' health and damage by.
    pub depth_growth: f64,
    /// Ability power at level 1, before the main attribute raises it.
    pub power: f64,
    /// The share of that power, and of a monster's health, that each level adds.
    pub power_per_level: f64,
    /// The share of the sheet's spell power that is added to ability power.
    pub spell_share: f64,
    /// The main attribute that monsters expect of a hero, for each level.
    pub attribute_per_level: f64,
    /// The share of a monster's damage that each level adds.
    pub damage_per_level: f64,
    /// The levels that a monster needs for each further ability of its element.
    pub levels_per_rank: f64,
    pub guard_chance: f64,
    pub guard_energy: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    /// At level 1, behind the first corridor.
    pub enemy: Enemy,
    /// The most speed that it can roll for each level.
    pub speed: u32,
    /// The first corridor in which it is met.
    pub depth: u32,
}

impl Content {
    pub fn ability(&self, ability: usize) -> &Ability {
        &self.rules.abilities[ability]
    }

    /// An element's abilities, from the weakest up.
    pub fn ladder(&self, element: Element) -> impl Iterator<Item = usize> {
        (0..self.rules.abilities.len()).filter(move |at| self.ability(*at).element == element)
    }
}

impl Numbers {
    /// What a level multiplies ability power by.
    pub fn level_factor(&self, level: u16) -> f64 {
        1.0 + self.power_per_level * f64::from(level - 1)
    }
}
