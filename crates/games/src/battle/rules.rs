//! The numbers of battle: the fixed ones, and those that content tunes.

use panoply_classic::Scales;
use serde::{Deserialize, Serialize};

use super::{Ability, Chart};

/// Rises whenever the same values, seed and commands would give another battle.
pub const RULES_VERSION: i32 = 1;
/// The most heroes, and the most enemies.
pub const MAX_SIDE: usize = 4;
pub const MAX_FIGHTERS: usize = 2 * MAX_SIDE;
/// What a fighter knows is one bit an ability.
pub const MAX_ABILITIES: usize = 64;
pub const MAX_SECONDS: u32 = 600;
pub const MAX_TURNS: u32 = 2_000;
/// A full party on the training dummy, at the highest attack speed.
pub const MAX_COMMANDS: usize = MAX_SIDE * MAX_SECONDS as usize * 100;
/// How often a fighter must act before it can be paralysed again.
pub const IMMUNE_ACTIONS: u8 = 2;

/// Every tunable value. A replay carries its own copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub scales: Scales,
    /// The share of full energy that a rest restores.
    pub rest_share: f64,
    /// The share that poison takes off its victim's weapon hits.
    pub poison_weakening: f64,
    /// How often an enemy that could use an ability does.
    pub enemy_ability_chance: f64,
    pub chart: Chart,
    pub abilities: Vec<Ability>,
}

impl Rules {
    pub fn ability_ids(&self) -> Vec<&str> {
        self.abilities
            .iter()
            .map(|ability| ability.id.as_str())
            .collect()
    }
}
