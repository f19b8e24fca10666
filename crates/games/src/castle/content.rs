//! Everything tunable about the castle. A record carries its own copy, so a run goes on under the
//! rules that it began with. What the first edition's content lacks reads as "none".

use std::sync::Arc;

use panoply_classic::HeroClass;

use crate::battle::{Ability, Element, Enemy, Rules};

/// With each action costing at least 1, a duel then ends before the engine's turn cap.
pub const MAX_MONSTER_ENERGY: i32 = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    /// The rules of battle, with the castle's abilities in place of the arena's.
    pub rules: Arc<Rules>,
    /// Scores of different editions are not ranked together.
    pub edition: u32,
    /// Whether a seed gives the same doors however the duels go.
    pub has_fixed_doors: bool,
    pub numbers: Numbers,
    /// What a hero of any other class enters with.
    pub starting: Vec<usize>,
    /// By the class's figure, which a user-made class has too.
    pub talents: Vec<(&'static str, Talent)>,
    pub monsters: Vec<Monster>,
    /// In the order in which they are met. Beating the last wins the run.
    pub guardians: Vec<Guardian>,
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
    /// What a monster spends to defend or to strike.
    pub guard_energy: i32,
    /// The share of the sheet's DPS that is added to ability power.
    pub weapon_share: f64,
    /// A strike, as a multiple of the monster's power.
    pub strike_power: f64,
    /// Of each door that shows an element.
    pub chest_chance: f64,
    /// Added to the score of a run that is won.
    pub victory_points: u32,
}

/// What a class brings to the castle.
#[derive(Clone, Debug, PartialEq)]
pub struct Talent {
    pub starting: Vec<usize>,
    /// What its ability power is multiplied by.
    pub power: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    /// At level 1, behind the first corridor.
    pub enemy: Enemy,
    /// The most speed that it can roll for each level.
    pub speed: u32,
    /// The first corridor in which it is met.
    pub depth: u32,
    /// How often its attack is physical.
    pub strike_chance: f64,
}

/// It stands in place of the corridor of its monster's depth.
#[derive(Clone, Debug, PartialEq)]
pub struct Guardian {
    pub monster: Monster,
    pub trial: GuardianTrial,
}

/// What a guardian's numbers ask of a build. It is told to the player, and no rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum GuardianTrial {
    Defence,
    Ward,
    Weapon,
    Abilities,
}

impl Content {
    pub fn talent(&self, class: &HeroClass) -> Option<&Talent> {
        self.talents
            .iter()
            .find(|(figure, _)| *figure == class.figure)
            .map(|(_, talent)| talent)
    }

    /// The first that stands at this depth or further on.
    pub fn next_guardian(&self, depth: u32) -> Option<&Guardian> {
        self.guardians
            .iter()
            .find(|guardian| guardian.monster.depth >= depth)
    }

    /// The depth of the last guardian. A castle with none has no end.
    pub fn last_depth(&self) -> Option<u32> {
        self.guardians.last().map(|guardian| guardian.monster.depth)
    }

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
