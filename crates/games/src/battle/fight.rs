//! Everything that decides a battle, but for the heroes' commands.

use std::sync::Arc;

use panoply_classic::{Hero, HeroClass, Sheet, files::class::Kit};

use super::{Battle, Encounter, Enemy, MAX_SIDE, Rules, Stats, set::BitSet};
use crate::{Dice, seeded};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A side has 1 to {MAX_SIDE} fighters, not {0}.")]
pub struct SideError(usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    pub party: Vec<Arc<Hero>>,
    /// One for each hero.
    pub kits: Vec<Kit>,
    pub encounter: Arc<Encounter>,
    pub rules: Arc<Rules>,
    pub seed: u32,
}

impl Fight {
    /// Keeps only the abilities that some fighter knows, so that a replay's link stays short.
    pub fn new(
        party: Vec<Arc<Hero>>,
        encounter: Arc<Encounter>,
        rules: &Rules,
        seed: u32,
    ) -> Result<Self, SideError> {
        for size in [party.len(), encounter.enemies.len()] {
            if !(1..=MAX_SIDE).contains(&size) {
                return Err(SideError(size));
            }
        }
        let kit = |hero: &Arc<Hero>| {
            let class = hero.class();
            Kit {
                health: class.health,
                energy: class.energy,
                spells: class.spells.clone(),
            }
        };
        let kits: Vec<Kit> = party.iter().map(kit).collect();
        let mut rules = rules.clone();
        rules.abilities.retain(|ability| {
            kits.iter().any(|kit| kit.spells.contains(&ability.id))
                || encounter
                    .enemies
                    .iter()
                    .any(|enemy| enemy.abilities.contains(&ability.id))
        });
        Ok(Self {
            party,
            kits,
            encounter,
            rules: Arc::new(rules),
            seed,
        })
    }

    /// The battle, before its first action.
    pub fn battle(&self) -> Battle {
        self.battle_with(seeded(self.seed))
    }

    pub(super) fn battle_with<D: Dice>(&self, dice: D) -> Battle<D> {
        let heroes = self
            .party
            .iter()
            .zip(&self.kits)
            .map(|(hero, kit)| self.hero_stats(hero, kit));
        let enemies = self
            .encounter
            .enemies
            .iter()
            .map(|enemy| self.enemy_stats(enemy));
        let all: Vec<Stats> = heroes.chain(enemies).collect();
        Battle::new(&all, self.party.len(), self.rules.clone(), dice)
    }

    /// The enemy with this fighter's number; `None` for a hero.
    pub fn enemy(&self, fighter: usize) -> Option<&Enemy> {
        self.encounter
            .enemies
            .get(fighter.checked_sub(self.party.len())?)
    }

    pub(super) fn hero_stats(&self, hero: &Hero, kit: &Kit) -> Stats {
        let health = kit.health;
        let energy = kit.energy;
        let scales = self.rules.scales;
        let class = HeroClass {
            health,
            energy,
            scales,
            ..hero.class().clone()
        };
        let sheet = Sheet::calculate(&class, hero.level(), hero.gear());
        Stats {
            health: sheet.health,
            energy: sheet.energy as i32,
            hit: sheet.hit,
            spell_power: sheet.spell_power,
            defence: sheet.defence,
            unwarded: 1.0 - sheet.ward / 100.0,
            delay: 1.0 / sheet.attack_speed,
            element: None,
            is_dummy: false,
            abilities: self.known(&kit.spells),
        }
    }

    pub(super) fn enemy_stats(&self, enemy: &Enemy) -> Stats {
        Stats {
            health: enemy.health,
            energy: enemy.energy,
            hit: enemy.damage,
            spell_power: enemy.spell_power,
            defence: enemy.defence,
            unwarded: 1.0 - enemy.ward / 100.0,
            delay: enemy.weight / 10.0,
            element: (!enemy.is_dummy).then_some(enemy.element),
            is_dummy: enemy.is_dummy,
            abilities: self.known(&enemy.abilities),
        }
    }

    fn known(&self, ids: &[String]) -> BitSet {
        let abilities = self.rules.abilities.iter().enumerate();
        BitSet(
            abilities
                .map(|(index, ability)| u64::from(ids.contains(&ability.id)) << index)
                .sum(),
        )
    }
}
