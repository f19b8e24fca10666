//! A battle of one hero and one enemy, whose turns alternate.

use super::{Battle, BattleAction, Command, Fight, Reach, Sink, Stats, set::BitSet};
use crate::seeded;

pub const HERO: usize = 0;
pub const MONSTER: usize = 1;

/// On the timeline, equal delays alternate with the hero first. A microsecond less puts the enemy
/// first, and adds up to no extra turn before the turn cap.
const DELAY: f64 = 0.01;
const SOONER: f64 = 0.009_999;

/// How the hero comes into a duel.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub health: f64,
    pub energy: i32,
    pub hit: f64,
    pub ability_power: f64,
    pub is_first: bool,
}

impl Fight {
    /// The first hero against the first enemy.
    pub fn duel(&self, opening: Opening) -> Battle {
        let hero = Stats {
            hit: opening.hit,
            spell_power: opening.ability_power,
            delay: DELAY,
            ..self.hero_stats(&self.party[0], &self.kits[0])
        };
        let delay = if opening.is_first { DELAY } else { SOONER };
        let enemy = Stats {
            delay,
            ..self.enemy_stats(&self.encounter.enemies[0])
        };
        let mut battle = Battle::new(&[hero, enemy], 1, self.rules.clone(), seeded(self.seed));
        let hero = &mut battle.fighters[HERO];
        hero.health = opening.health;
        hero.energy = opening.energy;
        hero.opening_health = opening.health;
        battle
    }
}

impl Battle {
    /// Plays the enemy's turn in a duel. `effort` is the energy that it costs beyond an ability's
    /// own. An enemy that is left with none is beaten, unless the hero fell first.
    pub fn play_monster(&mut self, action: BattleAction, effort: i32, sink: &mut Sink) {
        let target = if self.reach(action) == Reach::User {
            MONSTER
        } else {
            HERO
        };
        self.fighters[MONSTER].immunity = self.fighters[MONSTER].immunity.saturating_sub(1);
        self.perform(
            Command {
                actor: MONSTER,
                action,
                target,
            },
            sink,
        );
        let energy = (self.fighters[MONSTER].energy - effort).max(0);
        self.fighters[MONSTER].energy = energy;
        if energy == 0 && self.living.has(HERO) {
            self.living = BitSet::only(HERO);
        }
        self.pass_turn(sink);
    }

    /// What the enemy's action would deal to a hero who neither defends nor rests.
    pub fn threat(&self, action: BattleAction) -> f64 {
        let damage = match action {
            BattleAction::Attack => self.attack_damage(MONSTER, HERO),
            BattleAction::Ability(ability) => {
                self.ability_damage(MONSTER, self.ability(ability), HERO)
            }
            BattleAction::Defend | BattleAction::Rest => 0.0,
        };
        damage / self.fighter(HERO).stance.factor()
    }
}
