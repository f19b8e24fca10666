//! Corridors, their doors, and what waits behind them.

use super::{Content, GuardianTrial, Monster, RoomKind};
use crate::{
    Dice,
    battle::{Element, Enemy},
};

/// In each corridor.
pub const DOORS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum CastlePlace {
    Corridor([Door; DOORS]),
    Healing { is_dry: bool },
    Lair { foe: Foe, is_beaten: bool },
}

impl CastlePlace {
    pub fn kind(&self) -> RoomKind {
        match self {
            Self::Corridor(_) => RoomKind::Corridor,
            Self::Healing { .. } => RoomKind::Healing,
            Self::Lair { .. } => RoomKind::Monster,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Healing,
    Monster {
        /// Its place among the content's monsters.
        monster: usize,
        has_chest: bool,
    },
}

/// What a door gives away, besides a chest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A healing room, or an ice monster.
    White,
    Element(Element),
}

impl Door {
    /// No two doors hide the same monster, while there are enough, and one always hides some.
    pub(super) fn roll(content: &Content, depth: u32, dice: &mut impl Dice) -> [Self; DOORS] {
        let is_met = |at: &usize| content.monsters[*at].depth <= depth;
        let mut met: Vec<usize> = (0..content.monsters.len()).filter(is_met).collect();
        let mut doors = [Self::Healing; DOORS];
        for at in 0..DOORS {
            let is_last_chance = at == DOORS - 1 && doors == [Self::Healing; DOORS];
            if is_last_chance || !dice.happens(content.numbers.healing_chance) {
                let pick = dice.below(met.len() as u32) as usize;
                let monster = if met.len() > 1 {
                    met.remove(pick)
                } else {
                    met[0]
                };
                // A chest on a white door would give it away.
                let is_white = content.monsters[monster].enemy.element == Element::Ice;
                let has_chest = !is_white && dice.may_happen(content.numbers.chest_chance);
                doors[at] = Self::Monster { monster, has_chest };
            }
        }
        doors
    }

    pub fn has_chest(self) -> bool {
        matches!(
            self,
            Self::Monster {
                has_chest: true,
                ..
            }
        )
    }

    pub fn sign(self, content: &Content) -> Sign {
        match self {
            Self::Healing => Sign::White,
            Self::Monster { monster, .. } => match content.monsters[monster].enemy.element {
                Element::Ice => Sign::White,
                element => Sign::Element(element),
            },
        }
    }
}

/// A monster as it is met.
#[derive(Clone, Debug, PartialEq)]
pub struct Foe {
    pub enemy: Enemy,
    pub level: u16,
    pub speed: u32,
    /// From the weakest up; never empty.
    pub abilities: Vec<usize>,
    pub strike_chance: f64,
    pub has_chest: bool,
    /// Only a guardian has one.
    pub trial: Option<GuardianTrial>,
}

impl Foe {
    /// `pressure` is what the depth multiplies health and damage by.
    pub(super) fn meet(
        content: &Content,
        monster: &Monster,
        level: u16,
        pressure: f64,
        dice: &mut impl Dice,
    ) -> Self {
        let numbers = &content.numbers;
        let base = &monster.enemy;
        let gained = f64::from(level - 1);
        let expected = 1.0 + numbers.attribute_per_level * gained / 100.0;
        let toughness = numbers.level_factor(level) * expected;
        let power = base.damage * (1.0 + numbers.damage_per_level * gained) * pressure;
        let enemy = Enemy {
            health: (base.health * toughness * pressure).round(),
            defence: base.defence * numbers.level_factor(level),
            damage: power * numbers.strike_power,
            spell_power: power,
            ..base.clone()
        };
        let ranks = 1 + (gained / numbers.levels_per_rank) as usize;
        let abilities = content.ladder(base.element).take(ranks).collect();
        let speed = 1 + dice.below(monster.speed * (u32::from(level) + 1));
        let strike_chance = monster.strike_chance;
        Self {
            enemy,
            level,
            speed,
            abilities,
            strike_chance,
            has_chest: false,
            trial: None,
        }
    }
}
